//! The floor: the system calls that a round needs, and nothing else.
//!
//! One thread writes ready-made frames and reads answers. It has no timers, names, scores or storage.

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
use mio::net::TcpListener;
use mio::{Events, Interest, Poll, Token};
use socket2::SockRef;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use crate::crowd::Frames;
use crate::line::{Line, Piece, SCRATCH_BYTES, server_frame};

const LISTENER: Token = Token(usize::MAX);

pub(crate) fn serve(frames: &Frames) -> Result<()> {
    let welcome = [server_frame(&frames.welcome), server_frame(&frames.lobby)].concat();
    let [question, accepted, scoreboard] =
        [&frames.question, &frames.accepted, &frames.scoreboard].map(|text| server_frame(text));

    let mut poll = Poll::new()?;
    let mut listener = TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)))?;
    SockRef::from(&listener).listen(65_535)?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!(r#"{{"ws":"ws://{}/ws/000000","host_key":""}}"#, listener.local_addr()?);

    let (mut lines, mut players, mut answers) = (Vec::<Line>::new(), Vec::new(), 0);
    let (mut events, mut scratch) = (Events::with_capacity(1024), vec![0; SCRATCH_BYTES]);
    loop {
        poll.poll(&mut events, None)?;
        for event in &events {
            if event.token() == LISTENER {
                accept(&listener, &poll, &mut lines)?;
                continue;
            }
            let mut broadcast = None;
            lines[event.token().0].read(&mut scratch, |piece, mut stream| match piece {
                Piece::Head(request) => stream.write_all(upgrade(request).as_bytes()),
                Piece::Frame(_, text) if text.starts_with(br#"{"type":"answer""#) => {
                    answers = (answers + 1) % players.len();
                    broadcast = (answers == 0).then_some(&scoreboard);
                    stream.write_all(&accepted)
                }
                Piece::Frame(_, text) if text.starts_with(br#"{"type":"next""#) => {
                    broadcast = Some(&question);
                    Ok(())
                }
                Piece::Frame(_, text) if text.starts_with(br#"{"type":"close""#) => {
                    (answers, broadcast) = (0, Some(&scoreboard));
                    Ok(())
                }
                Piece::Frame(_, hello) => {
                    players
                        .extend(hello.starts_with(br#"{"type":"join""#).then(|| event.token().0));
                    stream.write_all(&welcome)
                }
            })?;
            if let Some(frame) = broadcast {
                players.iter().try_for_each(|&player| lines[player].send(frame))?;
            }
        }
    }
}

fn accept(listener: &TcpListener, poll: &Poll, lines: &mut Vec<Line>) -> Result<()> {
    loop {
        let mut stream = match listener.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            accepted => accepted?.0,
        };
        poll.registry().register(&mut stream, Token(lines.len()), Interest::READABLE)?;
        lines.push(Line::new(stream)?);
    }
}

fn upgrade(request: &[u8]) -> String {
    let mut headers = request.split(|&byte| byte == b'\n');
    let key = headers.find_map(|header| header.strip_prefix(b"Sec-WebSocket-Key:"));
    format!(
        "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: {}\r\n\r\n",
        derive_accept_key(key.unwrap_or_default().trim_ascii())
    )
}
