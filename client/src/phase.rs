//! The phase that a room last told of, with its countdown pinned to this machine's monotonic clock.

use std::time::Duration;

use quizcast_protocol::{
    Finished, GameInfo, Lobby, Millis, PodiumStep, Question, Row, Scoreboard, ServerMessage, make,
};
use tokio::time::Instant;

use crate::translate::translated;

/// How often a running countdown is drawn.
const STEP_MS: u128 = 250;

/// What a room is showing.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a client holds only one")]
pub(crate) enum Phase {
    Lobby(Lobby),
    Question(Question, Option<Countdown>),
    Scoreboard(Scoreboard, Option<Countdown>),
    Finished(Finished),
}

impl Phase {
    /// The phase that a message arriving at `now` announces, if it announces one.
    pub(crate) fn of(message: ServerMessage, now: Instant) -> Option<Self> {
        let countdown = |left: Option<Millis>, paused| {
            left.map(|left| Countdown { left: left.into(), since: now, paused })
        };
        Some(match translated(message) {
            ServerMessage::Lobby(lobby) => Self::Lobby(lobby),
            ServerMessage::Question(question) => {
                let countdown = countdown(question.remaining_ms, question.paused);
                Self::Question(question, countdown)
            }
            ServerMessage::Scoreboard(board) => {
                let countdown = countdown(board.next_in_ms, board.paused);
                Self::Scoreboard(board, countdown)
            }
            ServerMessage::Finished(mut finished) => {
                // One who came after the end, or a game with no rounds, has no result to show.
                finished.you.take_if(|you| you.review.is_empty() && finished.game.work.is_none());
                if finished.podium.is_empty() {
                    finished.podium = podium_of(&finished.top);
                }
                Self::Finished(finished)
            }
            _ => return None,
        })
    }

    pub(crate) fn game(&self) -> &GameInfo {
        match self {
            Self::Lobby(Lobby { game, .. })
            | Self::Question(Question { game, .. }, _)
            | Self::Scoreboard(Scoreboard { game, .. }, _)
            | Self::Finished(Finished { game, .. }) => game,
        }
    }

    /// The hashes of its question's pictures, and then of the next one's.
    pub(crate) fn pictures(&self) -> Vec<String> {
        let rich = match self {
            Self::Question(question, _) => question.asked.rich.as_ref(),
            Self::Scoreboard(board, _) => board.reveal.asked.rich.as_ref(),
            Self::Lobby(_) | Self::Finished(_) => None,
        };
        let own = rich.into_iter().flat_map(|rich| rich.pictures()).map(|picture| picture.hash);
        own.chain(self.game().next_pictures.iter().cloned()).collect()
    }

    /// A player's own row.
    pub(crate) fn you(&self) -> Option<&Row> {
        match self {
            Self::Lobby(Lobby { you, .. }) | Self::Question(Question { you, .. }, _) => {
                you.as_ref()
            }
            Self::Scoreboard(board, _) => board.you.as_ref().map(|you| &you.row),
            Self::Finished(finished) => finished.you.as_ref().map(|you| &you.row),
        }
    }

    /// What tells this phase from the next. It stays the same when a phase is sent again.
    pub(crate) fn id(&self) -> (&'static str, u32) {
        match self {
            Self::Lobby(lobby) => ("lobby", lobby.round),
            Self::Question(question, _) => ("question", question.asked.round),
            Self::Scoreboard(board, _) => ("scoreboard", board.reveal.asked.round),
            Self::Finished(finished) => ("finished", finished.game.first_round.unwrap_or(0)),
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        matches!(self, Self::Question(..) | Self::Scoreboard(..))
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(
            self,
            Self::Question(Question { paused: true, .. }, _)
                | Self::Scoreboard(Scoreboard { paused: true, .. }, _)
        )
    }

    /// When the passing of time next changes its screen.
    pub(crate) fn next_frame(&self, now: Instant) -> Option<Instant> {
        let (Self::Question(_, Some(countdown)) | Self::Scoreboard(_, Some(countdown))) = self
        else {
            return None;
        };
        let left = countdown.left(now).as_millis();
        let step = || Duration::from_millis(((left - 1) % STEP_MS + 1) as u64);
        (left > 0 && !countdown.paused).then(|| now + step())
    }
}

/// The podium as far as the scoreboard shows it, for an older host, which sends none.
fn podium_of(top: &[Row]) -> Vec<PodiumStep> {
    let ranks = top.chunk_by(|a, b| a.rank == b.rank);
    let step = |tied: &[Row]| make!(PodiumStep { rank: tied[0].rank, players: tied.len() as u32 });
    ranks.filter(|tied| tied[0].rank <= 3 && tied[0].score > 0).map(step).collect()
}

/// The time that a room said was left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Countdown {
    left: Duration,
    since: Instant,
    paused: bool,
}

impl Countdown {
    pub(crate) fn left(&self, now: Instant) -> Duration {
        if self.paused { self.left } else { self.left.saturating_sub(now - self.since) }
    }

    /// Rounded up, so that 0 means that time is up.
    pub(crate) fn seconds(&self, now: Instant) -> u64 {
        self.left(now).as_millis().div_ceil(1000) as u64
    }
}
