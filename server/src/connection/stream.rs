//! The socket task's end of a connection, on which the WebSocket library runs.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::{Connection, State, Transport};

/// Dropping it closes the connection, whoever else still holds it.
pub(crate) struct Stream(Connection);

impl Stream {
    pub(crate) fn new(transport: impl Transport) -> Self {
        let state = State { transport: Some(Box::pin(transport)), ..State::default() };
        Self(Connection(Arc::new(Mutex::new(state))))
    }

    pub(crate) fn connection(&self) -> &Connection {
        &self.0
    }

    fn poll_transport(
        &self,
        poll: impl FnOnce(Pin<&mut dyn Transport>) -> Poll<io::Result<()>>,
    ) -> Poll<io::Result<()>> {
        self.0.state().transport.as_mut().map_or(Poll::Ready(Ok(())), |to| poll(to.as_mut()))
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.poll_transport(|transport| transport.poll_read(context, buffer))
    }
}

impl AsyncWrite for Stream {
    /// Takes every byte, so that no frame of the room's can land inside one of the library's. What
    /// bounds them is that a socket task reads nothing, and so owes no reply, until it has flushed.
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.0.state();
        state.bytes.extend_from_slice(bytes);
        state.send();
        Poll::Ready(Ok(bytes.len()))
    }

    /// Finishes the write that has blocked, if one has, and starts the next.
    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut state = self.0.state();
        if state.blocked {
            ready!(state.poll_write(context));
            state.blocked = false;
            state.send();
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_transport(|transport| transport.poll_shutdown(context))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.0.state().transport = None;
    }
}
