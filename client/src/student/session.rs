//! A player and their connection, which the full screen and plain mode both drive.

use quizcast_protocol::{Finished, Secret};
use tokio::time::Instant;

use super::auto_host::AutoHost;
use super::player::{Effect, Player};
use super::seats::Claim;
use crate::form::Stop;
use crate::net::{Connection, Dialer};
use crate::phase::Phase;

pub(crate) struct Session {
    pub(super) player: Player,
    pub(super) connection: Connection,
    pub(super) claim: Claim,
    /// The host of a game played alone.
    auto_host: Option<AutoHost>,
}

impl Session {
    pub(super) fn in_class(name: &str, dialer: Dialer, claim: Claim) -> Self {
        let player = Player::new(name, claim.token());
        Self { player, connection: Connection::open(dialer), claim, auto_host: None }
    }

    /// In a room of their own, which moves on when they do.
    pub(crate) fn alone(name: &str, dialer: Dialer, host_key: Secret) -> Self {
        let mut session = Self::in_class(name, dialer.clone(), Claim::default());
        session.player.alone = true;
        session.auto_host = Some(AutoHost::start(dialer, host_key));
        session
    }

    /// Does what the player wants done, and says if they have stopped.
    pub(super) fn act(&mut self) -> Option<Stop> {
        for effect in self.player.effects() {
            match effect {
                Effect::Hello(hello) => self.connection.send(&hello),
                Effect::Send(message) => self.connection.send(&message),
                Effect::Redial => self.connection.redial(),
                Effect::Remember(token) => self.claim.remember(token),
                Effect::Forget => self.claim.forget(),
                Effect::Named(name) => self.claim.add_name(&name),
                Effect::Next(round) => self.auto_host.iter().for_each(|host| host.next(round)),
                Effect::Stop(stop) => return Some(stop),
            }
        }
        None
    }

    /// The results of a game played alone, if its last question was reached and closed.
    /// Quitting on the last answer does not lose them.
    pub(crate) async fn results(mut self) -> Option<Finished> {
        while matches!(&self.player.phase, Some(Phase::Scoreboard(board, _)) if board.last) {
            self.player.move_on();
            if self.act().is_some() {
                break;
            }
            let event = self.connection.next().await;
            self.player.hear(event, Instant::now());
        }
        let Phase::Finished(finished) = self.player.phase? else { return None };
        Some(finished)
    }
}
