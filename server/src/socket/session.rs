//! A connection that is in a room: its messages go to the room's inbox, and its outbox to the wire.

use std::convert::Infallible;
use std::pin::pin;

use quizcast_engine::Viewer;
use quizcast_protocol::{Command, ErrorCode, QuizQuestion};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, sleep_until};

use super::packs;
use super::parse::{self, Nothing, Reply};
use super::pulse::{Health, Pulse};
use super::wire::{Ending, Wire};
use crate::frame::{Cue, Frame};
use crate::limits;
use crate::room::{Admitted, News};

pub(super) async fn run<S: AsyncRead + AsyncWrite + Unpin>(
    wire: &mut Wire<S>,
    mut admitted: Admitted,
) -> Ending {
    if admitted.viewer() == Viewer::Host {
        wire.trust();
    }
    let Err(ending) = relay(wire, &mut admitted).await;
    admitted.tell(News::Gone).await;
    ending
}

async fn relay<S>(wire: &mut Wire<S>, room: &mut Admitted) -> Result<Infallible, Ending>
where
    S: AsyncRead + AsyncWrite + Unpin,
{
    let mut staged = Staged::default();
    let mut pulse = Pulse::new(Instant::now());
    let mut alarm = pin!(sleep_until(pulse.deadline()));
    loop {
        tokio::select! {
            // In this order, a burst of input cannot outrun its own replies, and a pong that is
            // already here is read before its sender is called away.
            biased;
            frame = room.outbox.recv() => send(wire, frame.ok_or(Ending::Dismissed)?, room, &mut pulse).await?,
            text = wire.receive() => {
                let text = text?;
                if pulse.heard(Instant::now()) {
                    room.tell(News::Back).await;
                }
                match text.map(|text| read(&text, room.viewer(), &mut staged)) {
                    Some(Ok(Some(news))) => room.tell(news).await,
                    Some(Err(reply)) => wire.reply(*reply).await?,
                    _ => {}
                }
            }
            () = &mut alarm => {
                match pulse.worsen(Instant::now()) {
                    Some(Health::Pinged) => wire.ping().await?,
                    Some(Health::Away) => room.tell(News::Away).await,
                    Some(Health::Dead) => return Err(Ending::Lost),
                    Some(Health::Heard) | None => {}
                }
                alarm.as_mut().reset(pulse.deadline());
            }
        }
        // An alarm that is too early is left to ring, which costs less than moving it for each message.
        if pulse.deadline() < alarm.deadline() {
            alarm.as_mut().reset(pulse.deadline());
        }
    }
}

/// Sends a frame, and in the same write those that wait behind it.
async fn send<S: AsyncRead + AsyncWrite + Unpin>(
    wire: &mut Wire<S>,
    first: Frame,
    room: &mut Admitted,
    pulse: &mut Pulse,
) -> Result<(), Ending> {
    let mut next = Some(first);
    while let Some(frame) = next {
        let has_room = wire.queue(&frame);
        match frame.cue() {
            Cue::Question if matches!(room.viewer(), Viewer::Player(_)) => {
                pulse.asked(Instant::now())
            }
            Cue::Settled => pulse.settled(),
            Cue::Last => return wire.flush().await.and(Err(Ending::Dismissed)),
            _ => {}
        }
        next = has_room.then(|| room.outbox.try_recv().ok()).flatten();
    }
    wire.flush().await
}

fn read(text: &str, viewer: Viewer, staged: &mut Staged) -> Result<Option<News>, Reply> {
    match viewer {
        Viewer::Player(_) => Ok(Some(News::Player(parse::message(text)?))),
        Viewer::Watcher => match parse::message::<Nothing>(text)? {},
        Viewer::Host => {
            let command = packs::resolve(parse::message(text)?)?;
            Ok(staged.gather(command, text.len())?.map(Box::new).map(News::Host))
        }
    }
}

/// The questions that a host has sent ahead of a `new_game`.
#[derive(Default)]
struct Staged {
    questions: Vec<QuizQuestion>,
    bytes: usize,
}

impl Staged {
    /// The command for the room, if this one completes it.
    fn gather(&mut self, command: Command, bytes: usize) -> Result<Option<Command>, Reply> {
        match command {
            Command::Stage { questions } => {
                self.bytes += bytes;
                if self.bytes <= limits::STAGED_BYTES {
                    self.questions.extend(questions);
                }
                Ok(None)
            }
            Command::NewGame(mut quiz) => {
                let staged = std::mem::take(self);
                if staged.bytes > limits::STAGED_BYTES {
                    return Err(parse::refuse(
                        ErrorCode::BadQuiz,
                        "That quiz is too long. Draw fewer questions.",
                    ));
                }
                quiz.questions.splice(..0, staged.questions);
                Ok(Some(Command::NewGame(quiz)))
            }
            command => Ok(Some(command)),
        }
    }
}
