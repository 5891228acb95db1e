//! A connection's stream and its outbox, which its room and its socket task share.
//!
//! Waking a task for each frame costs half as much again as writing it, so whoever releases a frame
//! also writes it, if that can be done without waiting. The socket task is woken only to wait on a
//! write that has blocked, or to close.

mod stream;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use parking_lot::{Mutex, MutexGuard};
use tokio::io::{AsyncRead, AsyncWrite};

use crate::frame::{Frame, FrameKind};
use crate::limits;
pub(crate) use stream::Stream;

/// Frames that wait together share a write, until it is this long.
const WRITE_BYTES: usize = 16 * 1024;

/// A whole WebSocket frame: a ping with no payload.
const PING: [u8; 2] = [0x89, 0];

/// What a connection can run over.
pub(crate) trait Transport: AsyncRead + AsyncWrite + Send + 'static {}

impl<T: AsyncRead + AsyncWrite + Send + 'static> Transport for T {}

#[derive(Default)]
struct State {
    /// None once the socket task has ended.
    transport: Option<Pin<Box<dyn Transport>>>,
    /// Each frame with the number of its batch, in order.
    outbox: VecDeque<(u64, Frame)>,
    /// The last batch that may go out.
    released: u64,
    /// Whether the outbox takes no more.
    closed: bool,
    /// The write that is under way. It is freed once done, or every player would keep their longest.
    bytes: Vec<u8>,
    written: usize,
    /// Whether that write is the socket task's to finish.
    blocked: bool,
    socket_task: Option<Waker>,
    questions: u32,
}

#[derive(Clone)]
pub(crate) struct Connection(Arc<Mutex<State>>);

/// Why a connection needs its socket task.
pub(crate) enum Need {
    /// A write has blocked, and flushing the [`Stream`] will finish it.
    Flush,
    /// The room has let it go, and everything is sent.
    Close,
}

impl Connection {
    /// The room's hold on the connection.
    pub(crate) fn outbox(self) -> Outbox {
        Outbox(self)
    }

    /// Sends the frames of this batch and of earlier ones.
    pub(crate) fn release(&self, batch: u64) {
        let mut state = self.state();
        state.released = state.released.max(batch);
        state.send();
    }

    /// Closes the outbox, and forgets the frames of this batch and of later ones.
    pub(crate) fn cancel(&self, batch: u64) {
        let mut state = self.state();
        state.outbox.retain(|(number, _)| *number < batch);
        state.closed = true;
        state.send();
    }

    /// Safe to cancel.
    pub(crate) async fn need(&self) -> Need {
        poll_fn(|context| {
            let mut state = self.state();
            if let Some(need) = state.need() {
                return Poll::Ready(need);
            }
            state
                .socket_task
                .get_or_insert_with(|| context.waker().clone())
                .clone_from(context.waker());
            Poll::Pending
        })
        .await
    }

    /// How many questions have gone out since the last call.
    pub(crate) fn take_questions(&self) -> u32 {
        std::mem::take(&mut self.state().questions)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }
}

/// A room's end of a connection. Once it is dropped, the connection sends what is on its way, and closes.
pub(crate) struct Outbox(Connection);

impl Outbox {
    /// Holds a frame until its batch is released on the connection that this returns. None if it is full.
    ///
    /// A closed connection takes the frame and forgets it. Its socket task tells the room that it has gone,
    /// after whatever it sent last, and the room must not drop it before hearing that.
    pub(crate) fn hold(&self, batch: u64, frame: Frame) -> Option<Connection> {
        let mut state = self.0.state();
        if state.has_space() {
            state.outbox.push_back((batch, frame));
        } else if !state.closed {
            return None;
        }
        Some(self.0.clone())
    }

    /// Sends a frame, if there is space for it, after a batch that is `released` and before any later one.
    pub(crate) fn send_now(&self, released: u64, frame: Frame) {
        let mut state = self.0.state();
        if state.has_space() {
            let place = state.outbox.partition_point(|(batch, _)| *batch <= released);
            state.outbox.insert(place, (released, frame));
        }
        drop(state);
        self.0.release(released);
    }

    /// Sends a WebSocket ping, ahead of whatever is held.
    pub(crate) fn ping(&self) {
        let mut state = self.0.state();
        if state.has_space() {
            state.bytes.extend_from_slice(&PING);
            state.send();
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0.cancel(u64::MAX);
    }
}

impl State {
    fn has_space(&self) -> bool {
        !self.closed && self.outbox.len() < limits::OUTBOX
    }

    fn need(&self) -> Option<Need> {
        if self.blocked {
            return Some(Need::Flush);
        }
        (self.closed && self.outbox.is_empty()).then_some(Need::Close)
    }

    /// Writes all that may go out, or as much of it as needs no waiting.
    fn send(&mut self) {
        while !self.blocked && self.gather() {
            self.blocked = self.poll_write(&mut Context::from_waker(Waker::noop())).is_pending();
        }
        if self.need().is_some()
            && let Some(socket_task) = self.socket_task.take()
        {
            socket_task.wake();
        }
    }

    /// Adds released frames to the next write, and says whether there is anything to write.
    fn gather(&mut self) -> bool {
        while self.bytes.len() < WRITE_BYTES
            && let Some((_, frame)) = self.outbox.pop_front_if(|(batch, _)| *batch <= self.released)
        {
            frame.encode(&mut self.bytes);
            let is_question = frame.kind() == FrameKind::Question;
            self.questions = self.questions.saturating_add(is_question.into());
        }
        !self.bytes.is_empty()
    }

    /// Never fails. A broken connection is left for its reader to find, once that has read whatever
    /// the other end sent before it went.
    fn poll_write(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if let Some(transport) = &mut self.transport {
            while let rest @ [_, ..] = &self.bytes[self.written..]
                && let Ok(count @ 1..) = ready!(transport.as_mut().poll_write(context, rest))
            {
                self.written += count;
            }
            let _ = ready!(transport.as_mut().poll_flush(context));
        }
        (self.bytes, self.written) = (Vec::new(), 0);
        Poll::Ready(())
    }
}
