//! Everything that a teacher can do: its key, its name, and where it is shown. The room says what is allowed.

use quizcast_protocol::{CommandKind, Group};

use super::room::Room;
use crate::phase::Phase;
use crate::ui::{Key, question, text};

/// What `+` adds to a round.
pub(super) const EXTRA_SECONDS: u32 = 15;

/// The most of a near miss that its key's name holds.
const OFFERED_COLUMNS: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Next,
    /// It has a key of its own, so that a double press of Next cannot close a round unseen.
    Close,
    /// Shows the answer of a held round.
    Reveal,
    VoteAgain,
    /// Ends the talk before a second vote.
    OpenVote,
    Pause,
    AddTime,
    Revive,
    /// Lets in the student who has been asking longest.
    Admit,
    /// Lets them in as the listed student whose name is like theirs.
    AdmitListed,
    TurnAway,
    /// Counts the near miss on offer as right.
    Accept,
    Undo,
    /// Lists the typed answers of the round that is showing.
    Typed,
    Fix,
    Skip,
    Settings,
    FullBoard,
    AnotherQuiz,
    /// For work at each student's own pace: students by questions.
    Grid,
    MoveDue,
    Menu,
    Class,
    Lock,
    HowToJoin,
    Browser,
    HostKey,
    Notes,
    End,
    Quit,
}

impl Action {
    /// What the room must allow for this to be on offer.
    fn needs(self) -> Option<CommandKind> {
        Some(match self {
            Self::Pause => CommandKind::Pause,
            Self::AddTime => CommandKind::AddTime,
            Self::VoteAgain => CommandKind::VoteAgain,
            Self::Skip => CommandKind::Skip,
            Self::Fix | Self::Accept | Self::Undo => CommandKind::Rekey,
            Self::Revive => CommandKind::ReviveAll,
            Self::Settings => CommandKind::Configure,
            Self::End => CommandKind::End,
            Self::AnotherQuiz => CommandKind::NewGame,
            _ => return None,
        })
    }
}

/// An action that makes sense now.
pub(super) struct Offer {
    pub action: Action,
    pub key: &'static str,
    /// Its name at the foot of the main view, if an ordinary lesson needs it.
    pub short: Option<String>,
    /// Its name in the menu, if it is there.
    pub long: Option<&'static str>,
}

impl Offer {
    pub(super) fn is_pressed_by(&self, key: &Key) -> bool {
        match key {
            Key::Char(' ') | Key::Enter | Key::Right => self.key == "Space",
            Key::Char('=') => self.action == Action::AddTime,
            Key::Char('?') => self.action == Action::Menu,
            Key::Char(c) => self.key.chars().eq([*c]),
            _ => false,
        }
    }
}

pub(super) fn offers(room: &Room) -> Vec<Offer> {
    let Some(phase) = &room.phase else { return Vec::new() };
    let main =
        |action, key, name: &str| Offer { action, key, short: Some(name.into()), long: None };
    let more = |action, key, name| Offer { action, key, short: None, long: Some(name) };
    let pause = main(Action::Pause, "p", if phase.is_paused() { "resume" } else { "pause" });
    let (lock, locking) = match room.headcount.locked {
        true => ("unlock", "Unlock the room"),
        false => ("lock", "Lock the room against new players"),
    };
    let in_lobby = matches!(phase, Phase::Lobby(_)) && room.work().is_none();
    let revive = more(Action::Revive, "r", "Revive everyone who is out");

    let mut offers = Vec::new();
    match phase {
        _ if room.work().is_some() => offers.extend([
            main(Action::Grid, "g", "grid"),
            main(Action::MoveDue, "e", "due time"),
            main(Action::End, "x", "end"),
        ]),
        Phase::Lobby(_) => offers.push(main(Action::Next, "Space", "start")),
        Phase::Question(message, _) => {
            if message.held {
                offers.push(main(Action::Reveal, "Space", "reveal"));
            } else if question::is_talk(message) {
                offers.push(main(Action::OpenVote, "Space", "open the vote"));
                offers.push(Offer { short: None, ..pause });
            } else {
                offers.extend([main(Action::Close, "c", "close"), pause]);
                offers.push(main(Action::AddTime, "+", "time"));
            }
            let again = more(Action::VoteAgain, "v", "Talk and vote again");
            let again =
                Offer { short: message.held.then(|| "talk and vote again".into()), ..again };
            offers.extend([again, more(Action::Skip, ">", "Skip this question"), revive]);
        }
        Phase::Scoreboard(board, _) => {
            let next = if board.last { "results" } else { "next" };
            let revive =
                Offer { short: (board.still_in == 0).then(|| "revive all".into()), ..revive };
            offers.push(main(Action::Next, "Space", next));
            if let Some(Group { text, count, .. }) = &room.near_misses.offered {
                let name = format!("accept “{}” ({count})", text::shorten(text, OFFERED_COLUMNS));
                offers.push(main(Action::Accept, "a", &name));
            }
            offers.extend(room.near_misses.undo().map(|_| main(Action::Undo, "u", "undo")));
            if board.reveal.asked.kind.is_typed() {
                let typed = more(Action::Typed, "t", "Typed answers: accept, hide, show");
                offers.push(Offer { short: Some("all answers".into()), ..typed });
            }
            offers.extend([pause, revive]);
        }
        Phase::Finished(_) => offers.push(main(Action::AnotherQuiz, "n", "another quiz")),
    }
    if let Some(first) = room.class.asking.first() {
        offers.extend(first.may_be.as_ref().map(|_| main(Action::AdmitListed, "y", "it is them")));
        offers.extend([
            main(Action::Admit, "i", if first.may_be.is_some() { "add as new" } else { "let in" }),
            more(Action::TurnAway, "d", "Decline the student who asks to join"),
        ]);
    }
    let class = more(Action::Class, "s", "Class: names, seats, extra time");
    offers.extend([
        more(Action::Fix, "f", "Fix a question: change its answer, void it"),
        Offer { short: (room.headcount.flagged > 0).then(|| "name waiting".into()), ..class },
        more(Action::Settings, "o", "Options: teams, reveal, changing answers"),
        Offer { short: in_lobby.then(|| lock.into()), ..more(Action::Lock, "l", locking) },
        more(Action::HowToJoin, "j", "How to join, and what to check"),
        more(Action::Browser, "b", "Browser links: projector and teacher"),
        more(Action::HostKey, "k", "Show the host key"),
    ]);
    if matches!(phase, Phase::Scoreboard(..) | Phase::Finished(_)) && room.work().is_none() {
        let name =
            if room.full_board { "Show only the leaders" } else { "Show the full scoreboard" };
        offers.push(more(Action::FullBoard, "h", name));
    }
    let noted = !room.notes.is_empty();
    offers.extend(noted.then(|| more(Action::Notes, "w", "Warnings about the question file")));
    offers.extend(in_lobby.then(|| more(Action::AnotherQuiz, "n", "Pick another quiz")));
    offers.extend(phase.is_playing().then(|| more(Action::End, "x", "End the game now")));
    offers.push(main(Action::Menu, "m", "more"));
    let short = (!phase.is_playing()).then(|| "quit".into());
    offers.push(Offer { short, ..more(Action::Quit, "q", "Quit") });
    offers.retain(|offer| offer.action.needs().is_none_or(|kind| room.allows(kind)));
    offers
}
