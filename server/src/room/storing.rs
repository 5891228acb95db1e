//! Telling nobody of what is not stored, and what a room does while it cannot store anything.

use quizcast_engine::{Room, Viewer};
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{Command, ErrorCode, ServerMessage, Trouble};
use quizcast_records::StoreError;
use tokio::time::Instant;

use super::journal::JournalNews;
use super::outage::Outage;
use super::{RoomTask, prepare};

impl RoomTask {
    pub(super) fn hear_journal(&mut self, report: JournalNews) {
        match report {
            JournalNews::Due => {
                self.members.seal_batch();
                self.journal.commit();
            }
            JournalNews::Stored => {
                self.members.deliver_sealed();
                if let Some(outage) = self.outage.take() {
                    self.recover(&outage);
                }
            }
            // Its players will find its new owner, and need hear nothing more.
            JournalNews::Failed(StoreError::Deposed) => {
                self.outage = Some(Outage { for_hosts: wording!("room-moved"), paused: false });
                self.stop.cancel();
            }
            JournalNews::Failed(_) if self.outage.is_some() => {}
            JournalNews::Failed(error) => self.fail(&error),
            JournalNews::Undone(room, why) => self.go_back(*room, &why),
        }
    }

    /// Carries on from what is stored, as after a crash. Callers come back by themselves, and send
    /// again any answer that has no receipt. A newcomer must not, as their name may be the cause.
    fn go_back(&mut self, room: Room, why: &str) {
        tracing::error!("a change could not be saved, and was undone: {why}");
        self.members.drop_all(|viewer, is_new| match viewer {
            Viewer::Host => Some(refusal(ErrorCode::NotNow, wording!("change-undone", why))),
            Viewer::Player(seat) if is_new && room.name_of(seat).is_none() => {
                Some(refusal(ErrorCode::BadName, wording!("name-not-saved")))
            }
            _ => None,
        });
        self.outage = None;
        self.engine = room;
        prepare(&mut self.engine);
        self.advance(Instant::now());
    }

    fn fail(&mut self, error: &StoreError) {
        tracing::error!("the game is paused, because it cannot be saved: {error}");
        let now = self.advance(Instant::now());
        let paused =
            !self.engine.progress().paused && self.engine.command(now, Command::Pause).is_ok();
        self.engine.stop_timers(now, true);
        self.journal.note(&mut self.engine);
        for outgoing in self.engine.take_messages() {
            // This stops the countdowns. A pause is safe to tell of, since a resumed round has one anyway.
            if self.journal.phase_is_stored() {
                self.members.send_outgoing_now(&outgoing);
            }
            self.members.queue_outgoing(outgoing);
        }
        let for_hosts = wording!("paused-cannot-save", why = error.to_string());
        let outage = Outage { for_hosts, paused };
        self.members.send_now_to_all(|viewer| outage.message(viewer));
        self.outage = Some(outage);
    }

    fn recover(&mut self, outage: &Outage) {
        tracing::info!("the game can be saved again");
        self.members.send_now_to_all(|_| ServerMessage::Trouble(Trouble::default()));
        let now = self.advance(Instant::now());
        self.engine.stop_timers(now, false);
        if outage.paused {
            self.run_command(Command::Unpause);
        }
    }

    /// Stores where the clock has got to, and sends what is owed.
    pub(super) async fn close(mut self) {
        if self.engine.progress().asking {
            self.run_command(Command::Pause);
        }
        while self.engine.has_more_results() {
            self.queue_more_results();
        }
        self.journal.hurry();
        while !self.journal.is_clear() && self.outage.is_none() {
            let report = self.journal.news().await;
            self.hear_journal(report);
        }
        self.deliver_if_clear();
        if !self.is_leased {
            self.members.send_now_to_all(|_| ServerMessage::Closed);
        }
        self.journal.close().await;
    }

    /// With nothing waiting to be stored, frames go out at once.
    pub(super) fn deliver_if_clear(&mut self) {
        if self.journal.is_clear() {
            self.members.seal_batch();
            self.members.deliver_sealed();
        }
    }

    fn run_command(&mut self, command: Command) {
        let now = self.advance(Instant::now());
        // A game that has moved on meanwhile has no need of it.
        let _ = self.engine.command(now, command);
        self.queue_messages(now);
    }
}
