//! Every bound on a connection, in one place. `docs/reference/limits.md` gives the reasons.

use std::time::Duration;

/// The longest message from anyone but the host.
pub(crate) const MESSAGE_BYTES: usize = 4 * 1024;
/// The same from a player who can give open answers. One of 500 emoji, escaped, takes 6,000 bytes.
pub(crate) const OPEN_ANSWER_BYTES: usize = 6 * 1024;
/// How many messages anyone but the host may send at once.
pub(crate) const MESSAGE_BURST: u32 = 100;
/// How long one of those takes to earn back.
pub(crate) const MESSAGE_GAP: Duration = Duration::from_millis(50);
/// How much JSON one quiz may come to with its pictures, staged by a host or sent to open a room.
pub(crate) const STAGED_BYTES: usize = 64 * 1024 * 1024;

/// The time to send a request's headers, and then again to send the first message.
pub(crate) const FIRST_MESSAGE: Duration = Duration::from_secs(10);
/// The time to think of another name after one is refused.
pub(crate) const ANOTHER_NAME: Duration = Duration::from_secs(120);
/// The wait before a wrong code, key, token or name on a roster is answered.
pub(crate) const WRONG_GUESS: Duration = Duration::from_secs(1);
/// Connections that are not in a room yet. Past this the oldest is turned away.
pub(crate) const PENDING: usize = 20_000;

/// Projectors in one room, with the key and again without. Past this one makes way.
pub(crate) const WATCHERS: usize = 200;
/// Consoles in one room.
pub(crate) const HOSTS: usize = 20;

/// Messages waiting for one connection. A reader further behind is dropped, and can resume.
pub(crate) const OUTBOX: usize = 256;
/// How long a write may stay blocked.
pub(crate) const STALLED_WRITE: Duration = Duration::from_secs(5);
/// The longest that a working connection goes unpinged while its player owes an answer.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// How long a closing socket waits for the other end.
pub(crate) const GOODBYE: Duration = Duration::from_secs(1);

/// A class list, or a question file to check or draw from.
pub(crate) const UPLOAD_BYTES: usize = 8 * 1024 * 1024;
/// The time to send one, or 64 MiB of anything longer.
pub(crate) const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// How many a teacher may have under way. More wait their turn.
pub(crate) const UPLOADS_AT_ONCE: usize = 2;
/// How long a school's server that is stopping takes to hand its rooms over, at most.
pub(crate) const DRAIN: Duration = Duration::from_secs(10);
/// How long a caller is kept while their room changes hands: a lease, and time to notice its end.
pub(crate) const HANDOVER: Duration = quizcast_records::LEASE.saturating_mul(2);

/// A backup that is sent to be restored.
pub(crate) const BACKUP_BYTES: usize = 512 * 1024 * 1024;
/// The rooms of a laptop's home. Past this the one that has been put away longest closes.
pub(crate) const HOME_ROOMS: u32 = 50;
/// How long one of those runs with nobody connected.
pub(crate) const HOME_IDLE: Duration = Duration::from_secs(600);
/// How often a student's request to be let in is repeated to their room.
pub(crate) const ASK_AGAIN: Duration = Duration::from_millis(500);
/// How often they are told that they are still waiting, since nothing else shows that the line is up.
pub(crate) const STILL_WAITING: Duration = Duration::from_secs(5);
