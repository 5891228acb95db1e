//! Messages on their way out, and who they are for.

use quizcast_protocol::{Seat, ServerMessage, You};

/// Someone looking at a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer {
    /// The player in a seat.
    Player(Seat),
    /// A projector.
    Watcher,
    /// The teacher.
    Host,
}

/// Who gets a message.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Audience {
    /// One player.
    Player(Seat),
    /// These players, each with their own `you` added. What they share need be encoded only once.
    Players(Vec<(Seat, Option<You>)>),
    /// Projectors and hosts.
    Screens,
    /// Hosts.
    Hosts,
    /// Projectors.
    Watchers,
}

/// A message to deliver. A viewer who is not connected needs none: [`Room::catch_up`](crate::Room::catch_up) has it all.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outgoing {
    /// Who gets it.
    pub to: Audience,
    /// What they get.
    pub message: ServerMessage,
}

impl Outgoing {
    /// The message as one viewer gets it, if they do.
    pub fn seen_by(&self, viewer: Viewer) -> Option<ServerMessage> {
        let you = match (&self.to, viewer) {
            (Audience::Player(seat), Viewer::Player(own)) if *seat == own => &None,
            (Audience::Players(seats), Viewer::Player(own)) => {
                &seats.iter().find(|(seat, _)| *seat == own)?.1
            }
            (Audience::Screens, Viewer::Watcher | Viewer::Host)
            | (Audience::Watchers, Viewer::Watcher)
            | (Audience::Hosts, Viewer::Host) => &None,
            _ => return None,
        };
        Some(you.iter().cloned().fold(self.message.clone(), ServerMessage::with_you))
    }
}
