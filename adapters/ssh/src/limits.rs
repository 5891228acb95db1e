//! Every bound on an SSH connection, in one place. `docs/reference/ssh.md` lists them.

use std::time::Duration;

/// Connections at once.
pub(crate) const CONNECTIONS: usize = 1000;
/// The time to reach the game, which includes reading ssh's question about the host key.
pub(crate) const LOGIN: Duration = Duration::from_secs(120);
/// The wait before a wrong room code is answered.
pub(crate) const WRONG_GUESS: Duration = Duration::from_secs(1);

/// The most columns and rows that are drawn.
pub(crate) const WINDOW: (u16, u16) = (300, 120);
/// The least time between two batches of input, and so between the redraws that they cause.
pub(crate) const INPUT_GAP: Duration = Duration::from_millis(30);
/// Bytes that are read from a connection at once.
pub(crate) const INPUT_BURST: u32 = 32 * 1024;
/// Bytes a second after that.
pub(crate) const INPUT_RATE: u32 = 4 * 1024;
/// The longest line.
pub(crate) const INPUT_BYTES: usize = 4 * 1024;
/// Packets of input that wait for the game. More are dropped.
pub(crate) const INPUT_PACKETS: usize = 1024;

/// The quiet after which a client is asked for a sign of life.
pub(crate) const PING: Duration = Duration::from_secs(2);
/// A client heard from this lately is known to be there, as when a key has just come.
pub(crate) const JUST_NOW: Duration = Duration::from_millis(200);
/// The quiet after which its student is away, as on a WebSocket.
pub(crate) const AWAY: Duration = Duration::from_secs(7);
/// The quiet, or the blocked write, after which a connection is closed.
pub(crate) const DEAD: Duration = Duration::from_secs(65);
/// How long a closing connection waits for the other end.
pub(crate) const GOODBYE: Duration = Duration::from_secs(2);
