//! What a teacher can ask of a room.

use std::net::SocketAddr;
use std::path::PathBuf;

use quizcast_server::PublicUrl;

use crate::game::GameOptions;
use crate::sheet::SheetOptions;
use crate::which_game::WhichGame;

/// What to host, and where.
pub struct HostOptions {
    /// Files, links, packs, or the title of a quiz in the library. With none, and nothing to resume, the teacher picks from a list.
    pub questions: Vec<String>,
    /// A game to carry on, in place of a new one.
    pub resume: Option<WhichGame>,
    /// How each new game is read, drawn and played.
    pub game: GameOptions,
    /// The file of the students who may play.
    pub roster: Option<PathBuf>,
    /// The name of a class that they keep, in place of that.
    pub class: Option<String>,
    /// In place of any questions, up to this many that the class should see again, or at their own pace, each student.
    pub review: Option<u32>,
    /// In place of any questions, those of this game, for the students of its class who were absent.
    pub make_up: Option<WhichGame>,
    /// What the teacher calls the class.
    pub label: Option<String>,
    /// Where names and scores go.
    pub sheet: Option<SheetOptions>,
    /// A school's server to open the room on. The rest is for a room on this computer.
    pub server: Option<PublicUrl>,
    /// With none: where a resumed game listened, or else every interface.
    pub listen: Option<SocketAddr>,
    /// What the link begins with.
    pub public_url: Option<PublicUrl>,
    /// With none: as a resumed game had it, or else off.
    pub ssh: Option<SshOption>,
}

/// Whether students can play over SSH.
#[derive(Clone, Copy)]
pub enum SshOption {
    /// They cannot.
    Off,
    /// Where a resumed game had it, or else on every interface.
    On,
    /// At this address.
    At(SocketAddr),
}
