//! The task that owns a room: it feeds the engine, stores the events, and then delivers the messages.

mod admitting;
mod batch;
mod clock;
mod heartbeat;
mod inbox;
mod journal;
mod members;
mod outage;
mod storing;

use std::iter::from_fn;
use std::pin::pin;
use std::time::SystemTime;

use quizcast_engine::{Progress, Room, Viewer};
use quizcast_protocol::{
    Command, Millis, PlayerMessage, Refusal, RoomCode, SeatCode, Secret, ServerMessage, make,
};
use quizcast_records::secret;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use crate::limits;
use crate::student_codes::StudentCodes;
use clock::Clock;
pub(crate) use inbox::{Admitted, Inbox, News};
use inbox::{Input, Request};
use journal::Journal;
pub(crate) use journal::{Memory, Storage};
use members::{MemberId, Members};
use outage::Outage;

/// How many inputs wait for a room before their sockets do.
const INBOX: usize = 4096;
/// How many players' final results are made at once. Each has a review of every round.
const RESULTS_AT_ONCE: usize = 256;

/// What a room is known by.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) code: RoomCode,
    pub(crate) host_key: Secret,
    pub(crate) links: Vec<String>,
    pub(crate) ssh: Option<quizcast_protocol::Ssh>,
}

/// The way in to a room, and the task that runs it until it is told to `stop`.
pub(crate) fn start(
    mut engine: Room,
    identity: Identity,
    storage: Storage,
    stop: CancellationToken,
) -> (Inbox, impl Future<Output = ()>) {
    prepare(&mut engine);
    let (sender, inputs) = mpsc::channel(INBOX);
    let class = if let Storage::Store(writer) = &storage { writer.class() } else { None };
    let class = class.filter(|_| engine.quiz().needs_codes());
    let codes = class.map(|class| StudentCodes::new(class, identity.host_key.clone()).into());
    let slows_guesses = !engine.quiz().roster().is_empty() || engine.progress().own_pace;
    let inbox = Inbox { sender, slows_guesses, codes };
    let task = RoomTask {
        own_inbox: inbox.sender.downgrade(),
        keep_alive: None,
        engine,
        identity,
        members: Members::default(),
        is_leased: storage.lease().is_some(),
        journal: Journal::new(storage),
        outage: None,
        stop,
        clock: Clock::new(Instant::now(), SystemTime::now()),
    };
    (inbox, task.run(inputs))
}

/// Tells an engine how it will be driven.
fn prepare(engine: &mut Room) {
    engine.check_connections(limits::LONGEST_SILENCE.into());
    engine.send_results_in_parts(RESULTS_AT_ONCE);
}

struct RoomTask {
    engine: Room,
    identity: Identity,
    members: Members,
    /// A room under a lease goes on elsewhere when it is stopped here.
    is_leased: bool,
    journal: Journal,
    outage: Option<Outage>,
    clock: Clock,
    stop: CancellationToken,
    own_inbox: mpsc::WeakSender<Input>,
    /// Held while a student's timer runs. It counts as a caller, so the room is not put away.
    keep_alive: Option<mpsc::Sender<Input>>,
}

impl RoomTask {
    async fn run(mut self, mut inputs: mpsc::Receiver<Input>) {
        let (mut batch, stop) = (Vec::new(), self.stop.clone());
        // Made once, since setting either up costs as much as taking an answer.
        let (mut stopped, mut timer) = (pin!(stop.cancelled()), pin!(sleep_until(Instant::now())));
        self.advance(Instant::now());
        loop {
            let progress = self.engine.progress();
            self.clock.running = self.is_running(progress);
            let is_timing = self.clock.running && progress.own_pace;
            self.keep_alive = is_timing.then(|| self.own_inbox.upgrade()).flatten();
            // Inputs have their own times, so while a hall's answers gather they can be taken many at once.
            let gathering = self.journal.gathers_until();
            let alarms = [self.clock.alarm(self.engine.deadline()), self.members.next_sweep()];
            let alarm = alarms.into_iter().flatten().chain(gathering).min();
            // One that goes off too soon does no harm, so it is never put back.
            if let Some(alarm) = alarm.filter(|&at| at < timer.deadline() || timer.is_elapsed()) {
                timer.as_mut().reset(alarm);
            }
            let has_more = self.engine.has_more_results() && self.journal.is_clear();
            tokio::select! {
                // Inputs go before the clock, so that an answer that arrived in time is never late for queueing.
                biased;
                () = &mut stopped => return self.close().await,
                report = self.journal.news() => self.hear_journal(report),
                1.. = inputs.recv_many(&mut batch, INBOX), if gathering.is_none() => {
                    batch.drain(..).for_each(|input| self.take(input));
                }
                () = &mut timer, if alarm.is_some() => self.keep_time(&mut inputs),
                () = self.members.all_written(), if has_more => self.queue_more_results(),
            }
            self.deliver_if_clear();
        }
    }

    /// Takes what has arrived by now, and only then lets the clock reach now.
    fn keep_time(&mut self, inputs: &mut mpsc::Receiver<Input>) {
        let now = Instant::now();
        from_fn(|| inputs.try_recv().ok()).take(INBOX).for_each(|input| self.take(input));
        // Otherwise some are still on their way in, and the timer goes off again at once.
        if inputs.capacity() == INBOX {
            self.members.sweep(now);
            self.advance(now);
        }
    }

    fn queue_more_results(&mut self) {
        self.engine.send_more_results();
        self.queue_messages(self.clock.last_reading());
    }

    /// Whether a round is taking answers, or the next will open by itself.
    fn is_running(&self, progress: Progress) -> bool {
        let auto = self.engine.quiz().settings().auto;
        let between_rounds = progress.rounds > 0 && !progress.finished;
        !progress.paused && (progress.asking || auto.is_some() && between_rounds)
    }

    /// Lets the engine's time pass until `at`, and gives its reading then.
    fn advance(&mut self, at: Instant) -> Millis {
        let today = SystemTime::now();
        let (now, woken) = self.clock.read(at, today);
        self.engine.tick_at(now, (today - at.elapsed()).into());
        // The class has probably been cut off, and the teacher can see when it is back.
        if woken {
            let _ = self.engine.command(now, Command::Pause);
        }
        self.queue_messages(now);
        now
    }

    fn take(&mut self, input: Input) {
        let now = self.advance(input.at);
        match input.request {
            Request::Hello(hello, connection, reply) => {
                // The socket waits for this reply for as long as the server runs.
                let _ = reply.send(self.admit(now, *hello, connection));
            }
            // A connection that has been replaced or dropped speaks for nobody.
            Request::News(member, news) => {
                let Some(was_away) = self.members.heard(member, input.at) else { return };
                if was_away && !matches!(news, News::Gone) {
                    self.welcome_back(now, member);
                }
                self.take_news(now, member, news);
            }
        }
        self.queue_messages(now);
    }

    fn take_news(&mut self, now: Millis, member: MemberId, news: News) {
        if let (Some(outage), News::Player(_) | News::Host(_)) = (&self.outage, &news) {
            let mut refusal = outage.refusal();
            if let News::Player(answer) = news {
                refusal.round = Some(answer.round()).filter(|&round| round > 0);
            }
            self.members.send_now(member, &ServerMessage::Error(refusal));
        } else if let Err(refusal) = self.hear(now, member, news) {
            self.queue_messages(now);
            self.members.queue(member, &ServerMessage::Error(refusal));
        }
    }

    fn welcome_back(&mut self, now: Millis, member: MemberId) {
        let Viewer::Player(seat) = member.viewer else { return };
        self.engine.arrive(now, seat, self.members.kinds(seat));
        self.queue_messages(now);
        // A question that sat in a stalled connection shows more time than really remains.
        if let messages @ [ServerMessage::Question(_), ..] =
            &self.engine.catch_up(member.viewer)[..]
        {
            messages.iter().for_each(|message| self.members.queue(member, message));
        }
    }

    fn hear(&mut self, now: Millis, member: MemberId, news: News) -> Result<(), Refusal> {
        match (news, member.viewer) {
            (News::Host(command), Viewer::Host) if let Command::HandOver { seat } = *command => {
                let code = secret::seat_code();
                self.engine.offer_seat(now, seat, secret::hash_typed(code.expose()))?;
                self.members
                    .queue(member, &ServerMessage::SeatCode(make!(SeatCode { seat, code })));
            }
            (News::Host(command), Viewer::Host) if let Command::Admit { request } = *command => {
                self.engine.admit(now, request, Some(rand::random()))?;
            }
            (News::Host(command), Viewer::Host) => self.engine.command(now, *command)?,
            (News::Player(PlayerMessage::Answer { round, choice }), Viewer::Player(seat)) => {
                self.engine.answer(now, seat, round, &choice)?;
            }
            (
                News::Player(PlayerMessage::Respond { round, choices, text }),
                Viewer::Player(seat),
            ) => {
                self.engine.respond(now, seat, round, choices.as_deref(), text.as_deref())?;
            }
            (News::Player(PlayerMessage::Go { number, attempt }), Viewer::Player(seat)) => {
                self.engine.go(now, seat, number, attempt)?;
            }
            (News::Player(PlayerMessage::HandIn), Viewer::Player(seat)) => {
                self.engine.hand_in(now, seat)?
            }
            (News::Heard, Viewer::Player(seat)) => self.engine.heard(now, seat),
            (News::Gone, _) => self.members.remove(member),
            _ => {}
        }
        Ok(())
    }

    /// Takes the engine's events and addresses its messages, and tells it of the players whose members have ended.
    fn queue_messages(&mut self, now: Millis) {
        loop {
            self.journal.note(&mut self.engine);
            self.engine.take_pings().into_iter().for_each(|seat| self.members.ping(seat));
            self.engine
                .take_messages()
                .into_iter()
                .for_each(|outgoing| self.members.queue_outgoing(outgoing));
            let Some(seat) = self.members.next_vacated() else { return };
            self.engine.leave(now, seat);
        }
    }
}
