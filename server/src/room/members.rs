//! Who is connected to a room, and the batch of frames that is on its way to them.

mod sweep;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use quizcast_engine::{Audience, Outgoing, Viewer, can_read, stand_in};
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Kind, Refusal, Seat, ServerMessage, You};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::batch::Batch;
use super::heartbeat::{Heartbeat, Sweep};
use crate::connection::{Connection, Outbox};
use crate::frame::Frame;
use crate::limits;

/// One connection. The number tells it from an older one to the same seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MemberId {
    pub(super) viewer: Viewer,
    number: u64,
}

/// A connection that is not a player's. Each sort has its own limit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Console,
    /// It has shown the projector's key.
    TeachersProjector,
    Projector,
}

struct Member {
    id: MemberId,
    kinds: Vec<Kind>,
    screen: Option<Screen>,
    outbox: Outbox,
    heartbeat: Heartbeat,
    /// The batch that has its welcome.
    first_batch: u64,
}

/// A message for one member or many. It is encoded once for all who can read it.
struct Shared<'a> {
    message: &'a ServerMessage,
    frame: OnceCell<Frame>,
    queued_at: Instant,
}

impl<'a> Shared<'a> {
    fn new(message: &'a ServerMessage) -> Self {
        Self { message, frame: OnceCell::new(), queued_at: Instant::now() }
    }

    /// What one member is sent for it, if anything.
    fn frame(&self, to: &Member, you: Option<&You>) -> Option<Frame> {
        if can_read(self.message, &to.kinds) {
            return Some(self.frame.get_or_init(|| Frame::new(self.message)).with_you(you));
        }
        let own = you.into_iter().cloned().fold(self.message.clone(), ServerMessage::with_you);
        Some(Frame::new(&stand_in(own, to.id.viewer, &to.kinds)?))
    }

    /// Adds it to a batch, and says whether the member's connection goes on.
    fn add(&self, batch: &mut Batch, to: &mut Member, you: Option<&You>) -> bool {
        let Some(frame) = self.frame(to, you) else { return true };
        if to.screen.is_none() {
            to.heartbeat.sent(frame.kind(), self.queued_at);
        }
        batch.add(&to.outbox, frame)
    }
}

#[derive(Default)]
pub(super) struct Members {
    players: BTreeMap<Seat, Member>,
    /// Projectors and hosts.
    screens: Vec<Member>,
    admitted: u64,
    batch: Batch,
    /// The batch before that, while it waits for its commit.
    sealed: Option<Batch>,
    /// The last batch that has gone out.
    delivered: u64,
    writers: TaskTracker,
    /// Seats whose connection has ended or gone silent, which the engine has yet to hear of.
    vacated: Vec<Seat>,
    /// None while nobody is connected.
    sweep: Option<Sweep>,
}

impl Members {
    /// Adds a player's connection, which takes over from any older one to the same seat.
    pub(super) fn add_player(
        &mut self,
        seat: Seat,
        kinds: Vec<Kind>,
        connection: Connection,
    ) -> MemberId {
        let member = self.connect(Viewer::Player(seat), None, kinds, connection);
        let id = member.id;
        if let Some(older) = self.players.insert(seat, member) {
            let why = wording!("seat-taken-over");
            self.dismiss(&older, refusal(ErrorCode::Replaced, why));
        }
        id
    }

    /// Anyone may watch, so a projector is never refused: in a full room another makes way for it.
    /// That is the one in the middle, which spares those who were first and those who have just come.
    pub(super) fn add_screen(
        &mut self,
        screen: Screen,
        kinds: Vec<Kind>,
        connection: Connection,
    ) -> Result<MemberId, Refusal> {
        let places = 0..self.screens.len();
        let alike: Vec<_> = places.filter(|&at| self.screens[at].screen == Some(screen)).collect();
        let viewer = if screen == Screen::Console { Viewer::Host } else { Viewer::Watcher };
        if viewer == Viewer::Host && alike.len() >= limits::HOSTS {
            let why = wording!("too-many-consoles", most = limits::HOSTS);
            return Err(refusal(ErrorCode::Full, why));
        } else if alike.len() >= limits::WATCHERS {
            let other = self.screens.remove(alike[alike.len() / 2]);
            let why = "Too many screens are watching this room. Connect again.";
            self.dismiss(&other, Refusal::new(ErrorCode::OverLimit, why));
        }
        let member = self.connect(viewer, Some(screen), kinds, connection);
        Ok(self.screens.push_mut(member).id)
    }

    fn connect(
        &mut self,
        viewer: Viewer,
        screen: Option<Screen>,
        kinds: Vec<Kind>,
        connection: Connection,
    ) -> Member {
        self.admitted += 1;
        let (id, first_batch) = (MemberId { viewer, number: self.admitted }, self.batch.number);
        let (outbox, now) = (connection.outbox(), Instant::now());
        self.start_sweeping(now);
        Member { id, kinds, screen, outbox, heartbeat: Heartbeat::new(now), first_batch }
    }

    fn dismiss(&mut self, member: &Member, why: Refusal) {
        self.batch.add(&member.outbox, Frame::new(&ServerMessage::Error(why)));
    }

    pub(super) fn kinds(&self, seat: Seat) -> &[Kind] {
        self.players.get(&seat).map_or(&[], |player| &player.kinds)
    }

    /// Drops a connection. Its socket sends what is already on its way, and closes.
    pub(super) fn remove(&mut self, member: MemberId) {
        match member.viewer {
            Viewer::Player(seat) => self.vacated.extend(self.players.remove(&seat).map(|_| seat)),
            _ => self.screens.retain(|screen| screen.id != member),
        }
    }

    pub(super) fn next_vacated(&mut self) -> Option<Seat> {
        self.vacated.pop()
    }

    pub(super) fn queue(&mut self, to: MemberId, message: &ServerMessage) {
        if find(&mut self.players, &mut self.screens, to)
            .is_some_and(|to| !Shared::new(message).add(&mut self.batch, to, None))
        {
            self.remove(to);
        }
    }

    pub(super) fn queue_outgoing(&mut self, Outgoing { to, message, .. }: Outgoing) {
        match to {
            Audience::Player(seat) => self.queue_for_seat(seat, &Shared::new(&message), None),
            Audience::Players(seats) => {
                // Speed points depend on who hears first, so that should not always be the same players.
                let (last, first) = seats.split_at(rand::random_range(..seats.len().max(1)));
                let shared = Shared::new(&message);
                for (seat, you) in first.iter().chain(last) {
                    self.queue_for_seat(*seat, &shared, you.as_ref());
                }
            }
            Audience::Screens => self.queue_for_screens(&message, |_| true),
            Audience::Hosts => self.queue_for_screens(&message, |viewer| viewer == Viewer::Host),
            Audience::Watchers => {
                self.queue_for_screens(&message, |viewer| viewer == Viewer::Watcher)
            }
            _ => {}
        }
    }

    pub(super) fn ping(&self, seat: Seat) {
        self.players.get(&seat).inspect(|to| to.outbox.ping());
    }

    /// Sets the batch aside until it is delivered, and starts the next.
    pub(super) fn seal_batch(&mut self) {
        let next = self.batch.next();
        self.sealed = Some(std::mem::replace(&mut self.batch, next));
    }

    pub(super) fn deliver_sealed(&mut self) {
        if let Some(batch) = self.sealed.take() {
            self.delivered = batch.number;
            batch.send(&self.writers);
        }
    }

    /// Waits until every batch that has gone out is written, or left to the sockets that have blocked.
    pub(super) async fn all_written(&self) {
        self.writers.close();
        self.writers.wait().await;
    }

    /// Sends a message ahead of the batch, if there is space for it.
    pub(super) fn send_now(&mut self, to: MemberId, message: &ServerMessage) {
        if let Some(to) = find(&mut self.players, &mut self.screens, to) {
            to.outbox.send_now(self.delivered, Frame::new(message));
        }
    }

    pub(super) fn send_now_to_all(&self, message: impl Fn(Viewer) -> ServerMessage) {
        for to in self.players.values().chain(&self.screens) {
            to.outbox.send_now(self.delivered, Frame::new(&message(to.id.viewer)));
        }
    }

    /// Hangs up on everyone, with a last word to some. Whatever has not gone out never does.
    pub(super) fn drop_all(&mut self, last_word: impl Fn(Viewer, bool) -> Option<Refusal>) {
        for to in self.players.values().chain(&self.screens) {
            let is_new = to.first_batch > self.delivered;
            if let Some(refusal) = last_word(to.id.viewer, is_new) {
                to.outbox.send_now(self.delivered, Frame::new(&ServerMessage::Error(refusal)));
            }
        }
        *self = Self { admitted: self.admitted, ..Self::default() };
    }

    /// Sends a message for the whole room ahead of the batch, to those who have had their welcome.
    pub(super) fn send_outgoing_now(&self, Outgoing { to, message, .. }: &Outgoing) {
        let shared = Shared::new(message);
        let send = |to: &Member, you: Option<&You>| {
            if to.first_batch <= self.delivered
                && let Some(frame) = shared.frame(to, you)
            {
                to.outbox.send_now(self.delivered, frame);
            }
        };
        match to {
            Audience::Players(seats) => (seats.iter())
                .filter_map(|(seat, you)| Some((self.players.get(seat)?, you)))
                .for_each(|(player, you)| send(player, you.as_ref())),
            Audience::Screens => self.screens.iter().for_each(|screen| send(screen, None)),
            _ => {}
        }
    }

    fn queue_for_seat(&mut self, seat: Seat, message: &Shared, you: Option<&You>) {
        if let Some(to) = self.players.get_mut(&seat)
            && !message.add(&mut self.batch, to, you)
        {
            let member = to.id;
            self.remove(member);
        }
    }

    fn queue_for_screens(&mut self, message: &ServerMessage, wanted: impl Fn(Viewer) -> bool) {
        let shared = Shared::new(message);
        self.screens.retain_mut(|screen| {
            !wanted(screen.id.viewer) || shared.add(&mut self.batch, screen, None)
        });
    }
}

fn find<'a>(
    players: &'a mut BTreeMap<Seat, Member>,
    screens: &'a mut [Member],
    member: MemberId,
) -> Option<&'a mut Member> {
    match member.viewer {
        Viewer::Player(seat) => players.get_mut(&seat).filter(|player| player.id == member),
        _ => screens.iter_mut().find(|screen| screen.id == member),
    }
}
