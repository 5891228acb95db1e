//! One connection, from its first message to its last.

mod greeting;
mod packs;
mod parse;
mod rate_limit;
mod session;
mod staged;
mod websocket;

use std::sync::Arc;

use crate::connection::{Stream, Transport};
use crate::pending::Slot;
use crate::room::Inbox;
use websocket::WebSocket;

/// Speaks the protocol over `stream`, whose handshake is done, for `room` if the code named one.
pub(crate) async fn serve(
    stream: impl Transport,
    already_read: Vec<u8>,
    room: Option<Inbox>,
    slot: Arc<Slot>,
) {
    let mut socket = WebSocket::new(Stream::new(stream), already_read);
    let greeted = Box::pin(greeting::greet(&mut socket, room, &slot)).await;
    drop(slot);
    let ending = match greeted {
        Ok((admitted, kinds)) => session::run(&mut socket, admitted, &kinds).await,
        Err(ending) => ending,
    };
    Box::pin(socket.close(ending)).await;
}
