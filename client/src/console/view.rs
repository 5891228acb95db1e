//! Which of the console's screens is showing, and what each key does there.

use std::ops::ControlFlow;
use std::time::Duration;

use quizcast_protocol::{Command, JoinRequest};
use ratatui::layout::Size;
use tokio::time::Instant;

use super::action::{self, Action, EXTRA_SECONDS};
use super::class::{self, ClassList};
use super::confirm::{Confirm, Step, Then};
use super::corrections::Corrections;
use super::room::Room;
use super::settings::{self, GameSettings};
use super::typed::TypedList;
use super::work::{self, GridView, NewDue};
use super::{finished, frame, lobby, menu, question, round};
use crate::form::{self, Stop};
use crate::net::Status;
use crate::phase::Phase;
use crate::picker::{self, Library, Picker};
use crate::ui::theme::{BOLD, RIGHT, WRONG};
use crate::ui::{Key, Page};

/// Space both reveals and moves on, and a second press this soon is a bounce of the first.
const BOUNCE: Duration = Duration::from_millis(600);

enum Panel<'a> {
    Main,
    Menu(usize),
    Class(Box<ClassList>),
    Corrections(Corrections),
    /// With the list of questions to go back to, if it was opened from there.
    Typed(TypedList, Option<Corrections>),
    Settings(GameSettings),
    Grid(GridView),
    Due(NewDue),
    HowToJoin,
    Browser,
    HostKey,
    Notes,
    /// The same, unasked, before the lobby: a guessed key must not go unread.
    NotesFirst,
    Picker(Box<Picker<'a>>),
}

pub(super) struct ConsoleView<'a> {
    pub library: &'a dyn Library,
    /// Whether quitting stops the room.
    owns_room: bool,
    panel: Panel<'a>,
    /// The question that waits for a yes, if one does.
    pub confirm: Option<Confirm>,
    /// The phase last followed, while the connection is up.
    phase: Option<(&'static str, u32)>,
    revealed_at: Option<Instant>,
}

impl<'a> ConsoleView<'a> {
    pub(super) fn new(library: &'a dyn Library, owns_room: bool) -> Self {
        Self {
            library,
            owns_room,
            panel: Panel::Main,
            confirm: None,
            phase: None,
            revealed_at: None,
        }
    }

    /// Opens on the warnings about the room's questions, if there are any.
    pub(super) fn warning_of(mut self, room: &Room) -> Self {
        if !room.notes.is_empty() {
            self.panel = Panel::NotesFirst;
        }
        self
    }

    /// Drops what the room's moving on has made stale.
    pub(super) fn follow(&mut self, room: &mut Room) {
        if matches!(self.panel, Panel::NotesFirst) && room.headcount.players > 0 {
            self.panel = Panel::Main;
        }
        if let Panel::Class(list) = &mut self.panel {
            list.follow(room);
        }
        if let Panel::Typed(list, _) = &mut self.panel {
            self.confirm = list.follow(room).or(self.confirm.take());
        }
        let phase = room.phase.as_ref().map(Phase::id).filter(|_| room.status == Status::Up);
        if std::mem::replace(&mut self.phase, phase) == phase || phase.is_none() {
            return;
        }
        self.confirm.take_if(|confirm| confirm.goes_stale());
        match (&self.panel, &room.phase) {
            // Its rows depend on the phase, and Enter must not land on another.
            (Panel::Menu(_), _) => self.panel = Panel::Menu(0),
            (Panel::Picker(_), _) if room.is_playing() => self.panel = Panel::Main,
            (Panel::Corrections(_) | Panel::Typed(..), Some(Phase::Lobby(_)))
            | (Panel::Settings(_), Some(Phase::Finished(_))) => {
                (self.panel, self.confirm) = (Panel::Main, None);
            }
            (Panel::Corrections(_), _) => room.send(Command::History),
            (Panel::Typed(list, _), _) => {
                room.send(Command::History);
                room.send(Command::ListResponses { round: list.round() });
            }
            _ => {}
        }
    }

    pub(super) fn press(&mut self, key: Key, room: &mut Room, now: Instant) {
        (room.hint, room.notice, room.bad_name) = (None, None, None);
        if key == Key::Quit {
            return room.stop(Stop::Quit);
        }
        if room.phase.is_none() && key == Key::Esc {
            return room.stop(Stop::Back);
        }
        if let Panel::Picker(picker) = &mut self.panel {
            let ControlFlow::Break(picked) = picker.press(key) else { return };
            if let Some(quiz) = picked {
                room.notes.clear();
                quiz.into_commands().into_iter().for_each(|command| room.send(command));
            }
            return self.panel = Panel::Main;
        }
        let (typed, key) = (key.clone(), key.lower());
        if let Some(confirm) = self.confirm.take() {
            return self.answer(confirm, &key, room);
        }
        let step = match &mut self.panel {
            Panel::Class(list) => list.press(typed, room, now),
            Panel::Corrections(corrections) => corrections.press(&key, room),
            Panel::Typed(list, _) => list.press(&key, room),
            Panel::Grid(grid) => grid.press(typed, room),
            Panel::Due(due) => due.press(&typed, room),
            Panel::Settings(settings) => settings.press(&key, room),
            _ => return self.browse(&key, room, now),
        };
        match step {
            Step::Stay => {}
            Step::Close => {
                if let Panel::Typed(_, Some(back)) = std::mem::replace(&mut self.panel, Panel::Main)
                {
                    self.panel = Panel::Corrections(back);
                }
            }
            Step::Ask(confirm) => self.confirm = Some(confirm),
            Step::ListTyped(round) => self.list_typed(round, room),
        }
    }

    fn list_typed(&mut self, round: u32, room: &mut Room) {
        let back = match std::mem::replace(&mut self.panel, Panel::Main) {
            Panel::Corrections(corrections) => Some(corrections),
            _ => None,
        };
        let mut list = TypedList::open(round, room);
        self.confirm = list.follow(room);
        self.panel = Panel::Typed(list, back);
    }

    /// A key on the main view, the menu, or a panel that is only read.
    fn browse(&mut self, key: &Key, room: &mut Room, now: Instant) {
        match (&mut self.panel, key) {
            (_, Key::Paste(_)) => {}
            (_, Key::Esc) | (Panel::Menu(_), Key::Char('m')) => self.panel = Panel::Main,
            (Panel::Main, _) => self.shortcut(key, room, now),
            (Panel::Menu(at), Key::Enter | Key::Char(' ')) => {
                if let Some(offer) = menu::items(room).get(*at) {
                    self.act(offer.action, room, now);
                }
            }
            (Panel::Menu(_), Key::Char(_)) => self.shortcut(key, room, now),
            (Panel::Menu(at), _) => *at = key.moves(*at, menu::items(room).len()).unwrap_or(*at),
            (Panel::Browser, Key::Char('k')) => self.shortcut(key, room, now),
            _ => self.panel = Panel::Main,
        }
    }

    fn shortcut(&mut self, key: &Key, room: &mut Room, now: Instant) {
        let offers = action::offers(room);
        if let Some(offer) = offers.iter().find(|offer| offer.is_pressed_by(key)) {
            self.act(offer.action, room, now);
        } else if let (Key::Char(_) | Key::Enter, Some(first)) = (key, offers.first()) {
            let hint = match first.action {
                Action::Close if room.phase.as_ref().is_some_and(Phase::is_paused) => {
                    "Paused. Press p to go on"
                }
                Action::Close => "Press c to close the round now",
                Action::Grid => "Press g for the grid",
                Action::AnotherQuiz => "Press n for another quiz",
                _ => "Press Space to go on",
            };
            room.hint = Some(format!("{hint}, or m for more"));
        }
    }

    pub(super) fn act(&mut self, action: Action, room: &mut Room, now: Instant) {
        let Some(phase) = &room.phase else { return };
        let (round, players) = (phase.id().1, room.headcount.players);
        self.panel = Panel::Main;
        match action {
            Action::Next | Action::Reveal
                if self.revealed_at.is_some_and(|at| now - at < BOUNCE) => {}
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
            Action::Close if phase.is_paused() => {
                let question = "Close it while paused? Answers that wait to be sent will be lost.";
                self.ask(question, "close", Then::Send(Command::Close { round }));
            }
            Action::Close => room.send(Command::Close { round }),
            Action::Reveal => {
                self.revealed_at = Some(now);
                room.send(Command::Reveal { round });
            }
            Action::VoteAgain => room.send(Command::VoteAgain { round }),
            Action::OpenVote => room.send(Command::Unpause),
            Action::Skip => {
                let skip = Then::Send(Command::Skip { round });
                self.ask("Skip this question? It will count for nobody.", "skip", skip);
            }
            Action::Accept => room.near_misses.accept(now).into_iter().for_each(|it| room.send(it)),
            Action::Undo => room.near_misses.undo().into_iter().for_each(|it| room.send(it)),
            Action::Admit | Action::AdmitListed | Action::TurnAway => {
                let Some(JoinRequest { request, name, flagged, .. }) =
                    room.class.asking.first().cloned()
                else {
                    return;
                };
                if action == Action::TurnAway {
                    room.send(Command::TurnAway { request });
                } else if action == Action::AdmitListed {
                    room.send(Command::AdmitListed { request });
                } else if flagged {
                    let question = format!("Their name, {name}, looks rude. Let them in under it?");
                    self.ask(&question, "let in", Then::Send(Command::Admit { request }));
                } else {
                    room.send(Command::Admit { request });
                }
            }
            Action::Typed => self.list_typed(round, room),
            Action::Fix => {
                room.history = None;
                room.send(Command::History);
                self.panel = Panel::Corrections(Corrections::default());
            }
            Action::Settings => self.panel = Panel::Settings(GameSettings::new(&room.class)),
            Action::Pause if phase.is_paused() => room.send(Command::Unpause),
            Action::Pause => room.send(Command::Pause),
            Action::AddTime => room.send(Command::AddTime { round, seconds: EXTRA_SECONDS }),
            Action::Revive if matches!(phase, Phase::Question(..)) => {
                let notice = "Everyone is back in once this question is over.";
                room.send_saying(Command::ReviveAll, notice.into());
            }
            Action::Revive => room.send_saying(Command::ReviveAll, "Everyone is back in.".into()),
            Action::Lock => room.send(Command::Lock { locked: !room.headcount.locked }),
            Action::AnotherQuiz => {
                self.panel = Panel::Picker(Picker::after(self.library, room.class.settings).into());
            }
            Action::FullBoard => room.full_board = !room.full_board,
            Action::Menu => self.panel = Panel::Menu(0),
            Action::HowToJoin => self.panel = Panel::HowToJoin,
            Action::Browser => self.panel = Panel::Browser,
            Action::Notes => self.panel = Panel::Notes,
            Action::MoveDue => self.panel = Panel::Due(NewDue::default()),
            Action::Grid => {
                let warning = "This shows every student's marks. Is this screen off the projector?";
                self.ask(warning, "show the grid", Then::ShowGrid);
            }
            Action::Class => {
                let warning = "This shows private things about every student. Is this screen off the projector?";
                self.ask(warning, "show the class", Then::ShowClass);
            }
            Action::HostKey => {
                let warning =
                    "Whoever sees the key can run this room. Is this screen off the projector?";
                self.ask(warning, "show the key", Then::ShowKey);
            }
            Action::End => {
                let question = match phase {
                    _ if room.work().is_some() => {
                        "End it now? Every attempt is handed in as it stands."
                    }
                    Phase::Question(..) => "End the game now? This question will not count.",
                    _ => "End the game now, and show the podium?",
                };
                self.ask(question, "end the game", Then::Send(Command::End));
            }
            Action::Quit if self.owns_room && room.is_closed() => {
                self.ask(
                    "Quit? Students can see their marks only while this runs.",
                    "quit",
                    Then::Quit,
                );
            }
            Action::Quit if self.owns_room && room.work().is_some() => {
                self.ask("Quit? Students cannot reach it until you resume it.", "quit", Then::Quit);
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
        self.confirm = Some(Confirm::new(question, yes, then));
    }

    fn answer(&mut self, confirm: Confirm, key: &Key, room: &mut Room) {
        match (key, &confirm.then) {
            (Key::Char('r' | 'y'), Then::Finish(_)) => room.send(Command::ReviveAll),
            (Key::Char('x'), &Then::Finish(round)) => room.send(Command::Next { round }),
            (Key::Char('e'), Then::Remove(_, seats)) => {
                room.send(Command::Erase { seats: seats.clone() })
            }
            (Key::Char('y'), Then::Send(command) | Then::Remove(command, _)) => {
                room.send(command.clone());
                // The class is waiting to see what a void has done to the scores.
                if matches!(command, Command::Void { .. }) {
                    self.panel = Panel::Main;
                }
            }
            (Key::Char('y'), Then::ShowClass) => {
                self.panel = Panel::Class(ClassList::new(&room.class).into())
            }
            (Key::Char('y'), Then::ShowGrid) => self.panel = Panel::Grid(GridView::default()),
            (Key::Char('y'), Then::ShowKey) => self.panel = Panel::HostKey,
            (Key::Char('y'), Then::ShowHidden) => {
                if let Panel::Typed(list, _) = &mut self.panel {
                    list.is_private = true;
                }
            }
            (Key::Char('y'), Then::Quit) => room.stop(Stop::Quit),
            (Key::Char('n') | Key::Esc, _) => {}
            _ => self.confirm = Some(confirm),
        }
    }

    pub(super) fn page(&self, room: &Room, size: Size, now: Instant) -> Page {
        let Some(phase) = &room.phase else { return form::calling(size, &t!("connecting")) };
        let id = match &self.panel {
            Panel::Picker(picker) => return picker.page(size),
            Panel::Main => phase.id(),
            Panel::Menu(_) => ("menu", 0),
            Panel::Typed(list, _) => ("typed", list.round()),
            _ => ("panel", 0),
        };
        let mut page = Page::new(size, id);
        page.wide = matches!(
            (&self.panel, phase),
            (Panel::Main, Phase::Lobby(_)) | (Panel::HowToJoin | Panel::Grid(_), _)
        ) || room.work().is_some() && matches!(self.panel, Panel::Main);
        frame::draw(&mut page, room, phase, self.owns_room, now);
        match &self.panel {
            Panel::Menu(_) => page.keys(menu::KEYS),
            Panel::Class(list) => list.foot(&mut page, room),
            Panel::Corrections(corrections) => corrections.foot(&mut page, room),
            Panel::Typed(list, _) => list.foot(&mut page, room),
            Panel::Grid(grid) => page.keys(grid.keys()),
            Panel::Due(_) => page.keys(NewDue::KEYS),
            Panel::Settings(_) => page.keys(settings::KEYS),
            Panel::HowToJoin | Panel::Browser | Panel::Notes => page.keys(&[("Esc", "back")]),
            Panel::NotesFirst => {
                page.status(&format!("Students join at {}", room.link()), BOLD);
                page.keys(&[("Enter", "go on to the lobby")]);
            }
            _ => {}
        }
        if let Some(hint) = &room.hint {
            page.status(hint, WRONG.bold());
        } else if let Some(notice) = &room.notice {
            page.status(notice, RIGHT.bold());
        }
        if let Some(confirm) = &self.confirm {
            confirm.draw(&mut page);
        }
        match (&self.panel, phase) {
            (Panel::Menu(at), _) => menu::draw(&mut page, room, *at),
            (Panel::Class(list), _) => class::draw(&mut page, list, room, now),
            (Panel::Corrections(corrections), _) => corrections.draw(&mut page, room),
            (Panel::Typed(list, _), _) => list.draw(&mut page, room),
            (Panel::Settings(settings), _) => settings.draw(&mut page),
            (Panel::HowToJoin, _) => lobby::how_to_join(&mut page, room),
            (Panel::Notes | Panel::NotesFirst, _) => {
                page.body_from_top(picker::notes(&room.notes, page.width()))
            }
            (Panel::Browser, _) => menu::browser(&mut page, room),
            (Panel::HostKey, _) => menu::host_key(&mut page, room),
            (Panel::Grid(grid), _) => grid.draw(&mut page, room, now),
            (Panel::Due(due), _) => due.draw(&mut page, room),
            _ if room.is_closed() => work::closed(&mut page, room),
            _ if room.work().is_some() => lobby::draw(&mut page, room, now),
            (_, Phase::Lobby(_)) => lobby::draw(&mut page, room, now),
            (_, Phase::Question(message, _)) => question::draw(&mut page, message),
            (_, Phase::Scoreboard(message, _)) => {
                let mut shown = message.clone();
                shown.top = room.shown(&message.top, message.players);
                round::reveal(&mut page, &shown);
            }
            (_, Phase::Finished(message)) => {
                let mut shown = message.clone();
                shown.top = room.shown(&message.top, message.players);
                finished::draw(&mut page, &shown);
            }
        }
        page
    }
}
