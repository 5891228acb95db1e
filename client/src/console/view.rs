//! Which of the console's screens is showing, and what each key does there.

use quizcast_protocol::Command;
use ratatui::layout::Size;
use tokio::time::Instant;

use super::action::{self, Action, EXTRA_SECONDS};
use super::class::{self, ClassList};
use super::room::Room;
use super::{finished, lobby, menu, round};
use crate::form::{self, Stop};
use crate::phase::Phase;
use crate::picker::{self, Library, Picked, Picker};
use crate::ui::text::{self, Line, line};
use crate::ui::theme::{self, BOLD, MUTED, WARNING, WRONG};
use crate::ui::{Key, Page, question};

enum Panel<'a> {
    Main,
    Menu(usize),
    Class(ClassList),
    HowToJoin,
    Browser,
    HostKey,
    Notes,
    Picker(Box<Picker<'a>>),
}

/// Something that waits for a yes.
struct Confirm {
    question: String,
    /// What `y` does, in a word or two.
    yes: &'static str,
    then: Then,
}

enum Then {
    Send(Command),
    /// Moves on from a round with everyone out, or revives them on `r`.
    Finish(u32),
    ShowClass,
    ShowKey,
    Quit,
}

pub(super) struct View<'a> {
    library: &'a dyn Library,
    /// Whether quitting stops the room.
    owns_room: bool,
    panel: Panel<'a>,
    confirm: Option<Confirm>,
    phase: Option<(&'static str, u32)>,
}

impl<'a> View<'a> {
    pub(super) fn new(library: &'a dyn Library, owns_room: bool) -> Self {
        Self { library, owns_room, panel: Panel::Main, confirm: None, phase: None }
    }

    /// Drops what the room's moving on has made stale.
    pub(super) fn follow(&mut self, room: &Room) {
        let phase = room.phase.as_ref().map(Phase::id);
        if std::mem::replace(&mut self.phase, phase) == phase {
            return;
        }
        self.confirm.take_if(|confirm| {
            matches!(confirm.then, Then::Finish(_) | Then::Send(Command::Next { .. }))
        });
        let playing = room.phase.as_ref().is_some_and(Phase::is_playing);
        match self.panel {
            // Its rows depend on the phase, and Enter must not land on another.
            Panel::Menu(_) => self.panel = Panel::Menu(0),
            Panel::Picker(_) if playing => self.panel = Panel::Main,
            _ => {}
        }
    }

    pub(super) fn press(&mut self, key: Key, room: &mut Room) {
        room.hint = None;
        if key == Key::Quit {
            return room.stop(Stop::Quit);
        }
        if room.phase.is_none() && key == Key::Esc {
            return room.stop(Stop::Back);
        }
        if let Panel::Picker(picker) = &mut self.panel {
            match picker.press(key) {
                Some(Picked::Quiz(quiz)) => {
                    room.notes.clear();
                    quiz.into_commands().into_iter().for_each(|command| room.send(command));
                }
                Some(Picked::Nothing) => {}
                None => return,
            }
            return self.panel = Panel::Main;
        }
        let key = key.lower();
        if let Some(confirm) = self.confirm.take() {
            return self.answer(confirm, &key, room);
        }
        match (&mut self.panel, &key) {
            (_, Key::Paste(_)) => {}
            (_, Key::Esc) | (Panel::Menu(_), Key::Char('m')) => self.panel = Panel::Main,
            (Panel::Main, _) => self.shortcut(&key, room),
            (Panel::Menu(at), Key::Enter | Key::Char(' ')) => {
                if let Some(offer) = menu::items(room).get(*at) {
                    self.act(offer.action, room);
                }
            }
            (Panel::Menu(_), Key::Char(_)) => self.shortcut(&key, room),
            (Panel::Menu(at), _) => *at = key.moves(*at, menu::items(room).len()).unwrap_or(*at),
            (Panel::Class(_), Key::Char('s' | 'q')) => self.panel = Panel::Main,
            (Panel::Class(list), _) => {
                if let Some((question, seats)) = list.press(&key, &room.class) {
                    self.ask(question, "remove", Then::Send(Command::Remove { seats }));
                }
            }
            (Panel::Browser, Key::Char('k')) => self.shortcut(&key, room),
            _ => self.panel = Panel::Main,
        }
    }

    fn shortcut(&mut self, key: &Key, room: &mut Room) {
        let offers = action::offers(room);
        if let Some(offer) = offers.iter().find(|offer| offer.is_pressed_by(key)) {
            self.act(offer.action, room);
        } else if let (Key::Char(_) | Key::Enter, Some(first)) = (key, offers.first()) {
            let hint = match first.action {
                Action::Close => "Press c to close the round now",
                Action::AnotherQuiz => "Press n for another quiz",
                _ => "Press Space to go on",
            };
            room.hint = Some(format!("{hint}, or m for more"));
        }
    }

    fn act(&mut self, action: Action, room: &mut Room) {
        let Some(phase) = &room.phase else { return };
        let (round, players) = (phase.id().1, room.headcount.players);
        self.panel = Panel::Main;
        match action {
            Action::Next => match phase {
                Phase::Lobby(lobby) if players == 0 && lobby.players == 0 => {
                    let next = Then::Send(Command::Next { round });
                    self.ask("Nobody has joined yet. Start anyway?", "start", next);
                }
                Phase::Scoreboard(board, _) if round::can_be_saved(board) => {
                    let question = "Everyone is out, so moving on ends the game. Revive them?";
                    self.ask(question, "end the game", Then::Finish(round));
                }
                _ => room.send(Command::Next { round }),
            },
            Action::Close => room.send(Command::Close { round }),
            Action::Pause if phase.is_paused() => room.send(Command::Unpause),
            Action::Pause => room.send(Command::Pause),
            Action::AddTime => room.send(Command::AddTime { round, seconds: EXTRA_SECONDS }),
            Action::Revive => room.send(Command::ReviveAll),
            Action::Lock => room.send(Command::Lock { locked: !room.headcount.locked }),
            Action::AnotherQuiz => self.panel = Panel::Picker(Picker::new(self.library).into()),
            Action::Menu => self.panel = Panel::Menu(0),
            Action::HowToJoin => self.panel = Panel::HowToJoin,
            Action::Browser => self.panel = Panel::Browser,
            Action::Notes => self.panel = Panel::Notes,
            Action::Class => {
                let warning = "This shows every student's score. Is the projector off?";
                self.ask(warning, "show the class", Then::ShowClass);
            }
            Action::HostKey => {
                let warning = "Whoever sees the key can run this room. Is the projector off?";
                self.ask(warning, "show the key", Then::ShowKey);
            }
            Action::End => {
                let question = match phase {
                    Phase::Question(..) => "End the game now? This question will not count.",
                    _ => "End the game now, and show the podium?",
                };
                self.ask(question, "end the game", Then::Send(Command::End));
            }
            Action::Quit if self.owns_room && phase.is_playing() => {
                self.ask("Quit? This stops the game for everyone.", "quit", Then::Quit);
            }
            Action::Quit if self.owns_room && players > 0 => {
                self.ask("Quit? This closes the room.", "quit", Then::Quit);
            }
            Action::Quit => room.stop(Stop::Quit),
        }
    }

    fn ask(&mut self, question: impl Into<String>, yes: &'static str, then: Then) {
        self.confirm = Some(Confirm { question: question.into(), yes, then });
    }

    fn answer(&mut self, confirm: Confirm, key: &Key, room: &mut Room) {
        match (key, confirm.then) {
            (Key::Char('r' | 'y'), Then::Finish(_)) => room.send(Command::ReviveAll),
            (Key::Char('x'), Then::Finish(round)) => room.send(Command::Next { round }),
            (Key::Char('y'), Then::Send(command)) => room.send(command),
            (Key::Char('y'), Then::ShowClass) => self.panel = Panel::Class(ClassList::default()),
            (Key::Char('y'), Then::ShowKey) => self.panel = Panel::HostKey,
            (Key::Char('y'), Then::Quit) => room.stop(Stop::Quit),
            (Key::Char('n') | Key::Esc, _) => {}
            (_, then) => self.confirm = Some(Confirm { then, ..confirm }),
        }
    }

    pub(super) fn page(&self, room: &Room, size: Size, now: Instant) -> Page {
        let Some(phase) = &room.phase else { return form::calling(size) };
        let id = match &self.panel {
            Panel::Picker(picker) => return picker.page(size),
            Panel::Main => phase.id(),
            _ => ("panel", 0),
        };
        let mut page = Page::new(size, id);
        page.wide =
            matches!((&self.panel, phase), (Panel::Main, Phase::Lobby(_)) | (Panel::HowToJoin, _));
        frame(&mut page, room, phase, now);
        match &self.panel {
            Panel::Class(_) => page.keys(class::KEYS),
            Panel::HowToJoin | Panel::Browser | Panel::Notes => page.keys(&[("Esc", "back")]),
            _ => {}
        }
        if let Some(hint) = &room.hint {
            page.status(hint, WRONG.bold());
        }
        match &self.confirm {
            Some(Confirm { question, yes, then: Then::Finish(_) }) => {
                page.ask(question, &[("y", "revive all"), ("x", yes), ("Esc", "back")]);
            }
            Some(Confirm { question, yes, .. }) => page.ask(question, &[("y", yes), ("n", "back")]),
            None => {}
        }
        match (&self.panel, phase) {
            (Panel::Menu(at), _) => menu::draw(&mut page, room, *at),
            (Panel::Class(list), _) => list.draw(&mut page, &room.class, phase),
            (Panel::HowToJoin, _) => lobby::how_to_join(&mut page, room),
            (Panel::Notes, _) => page.body_from_top(picker::notes(&room.notes, page.width())),
            (Panel::Browser, _) => menu::browser(&mut page, room),
            (Panel::HostKey, _) => menu::host_key(&mut page, room),
            (_, Phase::Lobby(_)) => lobby::draw(&mut page, room, now),
            (_, Phase::Question(message, _)) => question::draw(&mut page, message, None),
            (_, Phase::Scoreboard(message, _)) => round::reveal(&mut page, message),
            (_, Phase::Finished(message)) => finished::draw(&mut page, message),
        }
        page
    }
}

/// Everything around the body. The timer and the count stay in sight whatever panel is open.
fn frame(page: &mut Page, room: &Room, phase: &Phase, now: Instant) {
    let game = phase.game();
    let offers = action::offers(room);
    let keys = offers.iter().filter_map(|offer| Some((offer.key, offer.short?)));
    page.keys(&keys.collect::<Vec<_>>());
    let progress = match phase {
        Phase::Lobby(_) => {
            let warnings = (!room.notes.is_empty()).then_some("The file has warnings: press w");
            let notices: Vec<_> = room.reminder.as_deref().into_iter().chain(warnings).collect();
            if !notices.is_empty() {
                page.status(&notices.join(" "), WARNING);
            }
            text::count(game.of, "question")
        }
        Phase::Question(message, countdown) => {
            round::open(page, message, countdown.as_ref(), &room.headcount, now);
            question::progress(page, message.asked.number, game.of)
        }
        Phase::Scoreboard(message, countdown) => {
            round::closed(page, message, countdown.as_ref(), now);
            question::progress(page, message.reveal.asked.number, game.of)
        }
        Phase::Finished(_) => "Game over".into(),
    };
    page.header(&game.title, &progress, corner(room, phase, page.width()));
    if let Some(trouble) = room.trouble.as_deref().or(room.line.trouble()) {
        page.banner(trouble);
    }
}

/// The code for latecomers, or that the room is locked against them.
fn corner(room: &Room, phase: &Phase, width: usize) -> Line {
    match phase {
        _ if room.headcount.locked => line(" LOCKED ", theme::solid(WARNING)),
        Phase::Lobby(_) => text::blank(),
        _ if width >= 76 => {
            let link = room.link().trim_start_matches("http://");
            line("Join ", MUTED) + text::span(text::shorten(link, width / 2), BOLD)
        }
        _ => line(room.welcome.code.to_string(), BOLD),
    }
}
