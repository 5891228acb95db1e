//! The least that will pass for one end of a WebSocket, so that neither the load nor the floor pays for a library.

use std::io::{self, Cursor, ErrorKind, Read, Write};

use mio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};

pub(crate) const TEXT: OpCode = OpCode::Data(Data::Text);
pub(crate) const PING: OpCode = OpCode::Control(Control::Ping);
pub(crate) const PONG: OpCode = OpCode::Control(Control::Pong);
/// Room for one read.
pub(crate) const SCRATCH_BYTES: usize = 256 * 1024;

/// A frame as a server sends it.
pub(crate) fn server_frame(text: &str) -> Vec<u8> {
    frame(FrameHeader { opcode: TEXT, ..FrameHeader::default() }, text)
}

/// A frame as a client sends it. A mask of zeros is still a mask, and changes nothing.
pub(crate) fn client_frame(opcode: OpCode, text: &str) -> Vec<u8> {
    frame(FrameHeader { opcode, mask: Some([0; 4]), ..FrameHeader::default() }, text)
}

fn frame(header: FrameHeader, text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(header.len(text.len() as u64) + text.len());
    header.format(text.len() as u64, &mut bytes).expect("a vector takes any write");
    bytes.extend(text.as_bytes());
    bytes
}

/// A whole piece of what the other end has sent.
pub(crate) enum Piece<'a> {
    /// The HTTP request or response that comes first.
    Head(&'a [u8]),
    Frame(OpCode, &'a [u8]),
}

pub(crate) struct Line {
    pub(crate) stream: TcpStream,
    upgraded: bool,
    /// The start of a piece whose rest has not come.
    partial: Vec<u8>,
}

impl Line {
    pub(crate) fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        Ok(Self { stream, upgraded: false, partial: Vec::new() })
    }

    /// Nothing here sends enough to fill a socket, so a write that would block is an error.
    pub(crate) fn send(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.stream).write_all(bytes)
    }

    /// Hands over each piece that has come, with the stream to reply on. The end of the line is an error.
    pub(crate) fn read(
        &mut self,
        scratch: &mut [u8],
        mut take: impl FnMut(Piece<'_>, &TcpStream) -> io::Result<()>,
    ) -> io::Result<()> {
        loop {
            let count = match self.stream.read(scratch) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                result => result?,
            };
            let mut held = std::mem::take(&mut self.partial);
            let mut unread = &scratch[..count];
            if !held.is_empty() {
                held.extend(unread);
                unread = &held;
            }
            while let Some((piece, rest)) = split(unread, self.upgraded) {
                (self.upgraded, unread) = (true, rest);
                take(piece, &self.stream)?;
            }
            let untouched = !held.is_empty() && unread.len() == held.len();
            self.partial = if untouched { held } else { unread.into() };
            // A short read has emptied the socket.
            if count < scratch.len() {
                return Ok(());
            }
        }
    }
}

fn split(bytes: &[u8], upgraded: bool) -> Option<(Piece<'_>, &[u8])> {
    if !upgraded {
        let (head, rest) = bytes.split_at(bytes.windows(4).position(|end| end == b"\r\n\r\n")? + 4);
        return Some((Piece::Head(head), rest));
    }
    let mut cursor = Cursor::new(bytes);
    let (header, length) = FrameHeader::parse(&mut cursor).ok()??;
    let (payload, rest) = bytes[cursor.position() as usize..].split_at_checked(length as usize)?;
    Some((Piece::Frame(header.opcode, payload), rest))
}
