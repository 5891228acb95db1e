//! What the plain console says unasked: each thing once, when it changes.

use quizcast_protocol::{Command, CommandKind};
use tokio::time::Instant;

use crate::console::room::Room;
use crate::console::{finished, round, work};
use crate::net::Status;
use crate::phase::Phase;
use crate::student::plain::kinds::{self, sentence};
use crate::student::plain::words;
use crate::ui::{question, reveal, rich, text};

/// What has been said, by subject.
#[derive(Default)]
pub(super) struct Announcer {
    phase: Option<(&'static str, u32)>,
    /// The title and length of a lobby's quiz, which another can replace within the phase.
    quiz: Option<(String, u32)>,
    said: [Option<String>; 8],
}

impl Announcer {
    pub(super) fn tell(&mut self, room: &mut Room, now: Instant) -> Vec<String> {
        let mut lines = Vec::new();
        let id = room.phase.as_ref().map(Phase::id);
        let quiz = match &room.phase {
            Some(Phase::Lobby(it)) => Some((it.game.title.clone(), it.game.of)),
            _ => None,
        };
        if (id, &quiz) != (self.phase, &self.quiz) {
            lines.push(String::new());
            lines.extend(phase(room, now));
            // Corrections name a question by its number, and the room by its round.
            if room.status == Status::Up && !only_opens_a_round(self.phase, id) {
                room.send(Command::History);
            }
            (self.phase, self.quiz) = (id, quiz);
        }
        for (said, news) in self.said.iter_mut().zip(subjects(room)) {
            lines.extend(news.clone().filter(|_| *said != news));
            *said = news;
        }
        let seat_code = room
            .seat_code
            .take()
            .map(|it| format!("On the new device, type {} in place of a name.", it.code.expose()));
        let once = [room.hint.take(), room.notice.take(), room.bad_name.take()];
        lines.extend(once.into_iter().flatten().chain(seat_code));
        lines
    }
}

/// Whether the closed rounds are sure to be the same after a change of phase.
fn only_opens_a_round(from: Option<(&str, u32)>, to: Option<(&str, u32)>) -> bool {
    matches!((from, to), (Some(("lobby" | "scoreboard", last)), Some(("question", round))) if round.checked_sub(1) == Some(last))
}

fn subjects(room: &Room) -> [Option<String>; 8] {
    let (heads, phase) = (&room.headcount, room.phase.as_ref());
    let state = match phase {
        Some(Phase::Question(it, _)) if it.held => {
            "Voting is over. Press Enter to reveal, or type v to vote again."
        }
        Some(Phase::Question(it, _)) if question::is_talk(it) => {
            "The class is talking. Press Enter to open the vote."
        }
        Some(phase) if phase.is_paused() => "Paused. Type p to go on.",
        Some(Phase::Question(..)) => "The class is answering.",
        Some(Phase::Scoreboard(it, _)) if it.last => "Press Enter for the final results.",
        Some(Phase::Scoreboard(..)) => "Press Enter for the next question.",
        Some(Phase::Finished(_)) if room.allows(CommandKind::NewGame) => {
            "Type n for another quiz, or q to quit."
        }
        _ => "",
    };
    let is_gathering = matches!(phase, Some(Phase::Lobby(_))) && heads.players > 0;
    let asking = room.class.asking.first();
    let near = room.near_misses.offered.as_ref();
    let limit = if let Some(Phase::Question(it, _)) = phase { it.limit_ms } else { None };
    [
        room.trouble.clone().or(room.status.trouble()),
        limit.map(|limit| format!("The time limit is {} seconds.", limit.0 / 1000)),
        (!state.is_empty()).then(|| state.into()),
        is_gathering.then(|| format!("{} here.", text::count(heads.players, "player"))),
        heads.locked.then(|| "The room is locked.".into()),
        (heads.flagged > 0)
            .then(|| format!("{} may be rude. Type s.", text::count(heads.flagged, "name"))),
        asking.map(|it| {
            let keys = it.may_be.as_ref().map_or("i to let them in".into(), |listed| {
                format!("y if it is {listed}, i to add a new student")
            });
            format!("{} asks to join. Type {keys}, or d to decline.", it.name)
        }),
        near.map(|it| {
            format!("{} typed {}, which is close. Type a to accept it.", it.count, it.text)
        }),
    ]
}

/// All that there is to say of the phase that the room is in.
pub(super) fn phase(room: &Room, now: Instant) -> Vec<String> {
    let Some(phase) = &room.phase else { return Vec::new() };
    let game = phase.game();
    let scores = |top, players, teams| {
        let rows = Vec::from_iter(room.shown(top, players).iter().map(words::row));
        let rows =
            (!rows.is_empty()).then(|| format!("{}: {}.", t!("scoreboard"), rows.join("; ")));
        rows.into_iter().chain(words::teams(teams, None, usize::MAX))
    };
    let (title, questions) = (&game.title, text::count(game.of, "question"));
    let way_in = if room.is_closed() { work::MARKS_AT } else { "Students join at" };
    let joining = format!("{title}, with {questions}. {way_in} {}", room.link());
    let mut lines = Vec::new();
    match phase {
        _ if let Some(terms) = room.work() => {
            lines.extend([joining, sentence(&work::when(terms))]);
            lines.push("Type g for each student's progress, or ? for what you can do.".into());
        }
        Phase::Lobby(_) => {
            lines.extend([joining, "Press Enter to start, or type ? for what you can do.".into()]);
        }
        Phase::Question(message, countdown) => {
            let asked = &message.asked;
            let number = t!("question-progress", number = asked.number, of = game.of);
            lines.push(format!("{number}. {}", rich::prompt(asked).plain()));
            lines.extend(kinds::offered(asked));
            let heads = Some(&room.headcount).filter(|it| it.round == asked.round);
            lines.extend(
                heads.map(|it| format!("{} of {} have answered.", it.answered, it.expected)),
            );
            let left = countdown.filter(|_| heads.is_some()).map(|it| it.seconds(now));
            lines.extend(left.map(|seconds| sentence(&t!("seconds-left", seconds))));
        }
        Phase::Scoreboard(board, _) => {
            lines.push(sentence(&round::how_it_went(&board.reveal).replace(" ·", ",")));
            lines.extend(reveal::corrected(&board.reveal));
            lines.extend(words::right_answer(&board.reveal));
            lines.extend(words::all_votes(&board.reveal));
            lines.extend(kinds::commonest(&board.reveal));
            lines.extend(scores(&board.top, board.players, &board.teams));
            let out = text::count(board.went_out, "player");
            lines.extend((board.went_out > 0).then(|| format!("{out} just went out.")));
        }
        Phase::Finished(message) => {
            lines.push(format!("Game over. {}", sentence(&finished::headline(message))));
            lines.extend(scores(&message.top, message.players, &message.teams));
        }
    }
    lines
}
