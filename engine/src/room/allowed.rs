//! When the host may do what. The same checks refuse a command and tell screens what to offer.

use quizcast_locales::{Wording, wording};
use quizcast_protocol::CommandKind::{self, *};
use quizcast_protocol::{Millis, Refusal};

use super::Room;
use crate::game::Phase;
use crate::refusals::not_now;

impl Room {
    pub(super) fn allowed(&self) -> impl Iterator<Item = CommandKind> {
        [Pause, AddTime, VoteAgain, Skip, Rekey, Revive, ReviveAll, Configure, End, NewGame]
            .into_iter()
            .filter(|&kind| self.why_not(kind).is_none())
    }

    pub(super) fn must_allow(&self, kind: CommandKind) -> Result<(), Refusal> {
        self.why_not(kind).map_or(Ok(()), |why| Err(not_now(why())))
    }

    /// When, by the stopwatch, the passing of time next changes what is allowed.
    pub(super) fn overtime_at(&self) -> Option<Millis> {
        let limit = self.game.voting()?.limits.room?;
        self.why_not(AddTime).is_none().then_some(limit + Millis(1))
    }

    /// It runs on every input, so it makes no pass over the room, and words nothing yet.
    fn why_not(&self, kind: CommandKind) -> Option<fn() -> Wording> {
        let game = &self.game;
        Some(match (kind, game.open_round()) {
            (Rekey, _) if game.work.is_some() => return None,
            (End, _) if game.work.is_some() && game.phase != Phase::Finished => return None,
            (End, _) if game.work.is_some() => || wording!("work-closed"),
            _ if game.work.is_some() => || wording!("not-at-own-pace"),
            (Pause, _) if !game.is_playing() => || wording!("no-game"),
            (NewGame, _) if game.is_playing() => || wording!("end-game-first"),
            (Revive | ReviveAll | Configure | End, _) if game.phase == Phase::Finished => {
                || wording!("game-is-over")
            }
            (ReviveAll, _) if game.ranking.still_in == game.ranking.len() => {
                || wording!("nobody-is-out")
            }
            (Rekey, _) if game.rounds.is_empty() => || wording!("no-closed-round"),
            (AddTime | VoteAgain | Skip, None) => || wording!("no-open-round"),
            (VoteAgain, Some(round)) if round.first_vote.is_some() => {
                || wording!("already-second-vote")
            }
            (AddTime, Some(round)) => match round.limits.room {
                None => || wording!("no-timer-to-add-to"),
                Some(limit)
                    if round.held.is_some()
                        || self.closed_at.is_some()
                        || self.elapsed() > limit =>
                {
                    || wording!("time-is-over")
                }
                Some(_) => return None,
            },
            _ => return None,
        })
    }
}
