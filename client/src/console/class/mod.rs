//! The class list, for the teacher's eyes: finding a student in it, and marking several.

pub(super) mod removal;
mod student;
mod table;

use std::collections::BTreeSet;

use quizcast_protocol::{Class, ClassRow, Seat};
use tokio::time::Instant;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use self::student::{Card, StudentAction};
pub(super) use self::table::draw;
use super::confirm::{Confirm, Step};
use super::room::Room;
use crate::ui::theme::{MUTED, WRONG};
use crate::ui::{Field, Key, Page};

/// A row of the list.
#[derive(Clone, Copy)]
enum ListRow<'a> {
    Here(&'a ClassRow),
    /// On the roster, with no seat.
    Absent(&'a str),
}

impl<'a> ListRow<'a> {
    fn player(self) -> Option<&'a ClassRow> {
        if let Self::Here(player) = self { Some(player) } else { None }
    }

    fn matches(self, wanted: &str) -> bool {
        let has = |text: &str| folded(text).contains(wanted);
        match self {
            Self::Here(ClassRow { row, id, .. }) => {
                [&row.name].into_iter().chain(id).chain(&row.team).any(|text| has(text))
            }
            Self::Absent(name) => has(name),
        }
    }
}

/// Without case or accents, so that "zoe" finds Zoë.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// Players are held by seat, since rows change places as scores do.
#[derive(Default)]
pub(super) struct ClassList {
    cursor: Option<Seat>,
    /// Where the cursor was, for when it is on no player.
    near: usize,
    marked: BTreeSet<Seat>,
    by_arrival: bool,
    search: Field,
    /// Whether keys go to the search.
    searching: bool,
    /// What covers the list.
    card: Option<Card>,
    /// A rename that has been sent, to be opened again if it is refused.
    renaming: Option<Card>,
}

impl ClassList {
    /// It opens at a name that is waiting, if there is one.
    pub(super) fn new(class: &Class) -> Self {
        let waiting = class.players.iter().find(|player| player.flagged);
        Self { cursor: waiting.map(|player| player.row.seat), ..Self::default() }
    }

    fn entries<'a>(&self, class: &'a Class) -> Vec<ListRow<'a>> {
        let mut players: Vec<_> = class.players.iter().collect();
        if self.by_arrival {
            players.sort_unstable_by_key(|player| player.row.seat);
        }
        let absent = class.never_came.iter().map(|name| ListRow::Absent(name));
        let wanted = folded(self.search.value());
        let all = players.into_iter().map(ListRow::Here).chain(absent);
        all.filter(|entry| wanted.is_empty() || entry.matches(&wanted)).collect()
    }

    fn at(&self, entries: &[ListRow]) -> usize {
        let is_it =
            |entry: &ListRow| entry.player().is_some_and(|it| Some(it.row.seat) == self.cursor);
        entries.iter().position(is_it).unwrap_or(self.near.min(entries.len().saturating_sub(1)))
    }

    fn move_to(&mut self, at: usize, entries: &[ListRow]) {
        let player = entries.get(at).and_then(|entry| entry.player());
        (self.near, self.cursor) = (at, player.map(|player| player.row.seat));
    }

    pub(super) fn follow(&mut self, room: &Room) {
        if room.bad_name.is_some() && self.card.is_none() {
            self.card = self.renaming.take();
        }
        self.card.take_if(|card| room.player(card.seat).is_none());
    }

    pub(super) fn press(&mut self, key: Key, room: &mut Room, now: Instant) -> Step {
        self.renaming = None;
        if let Some(card) = self.card.take() {
            let outcome = card.press(key, room, now);
            return self.settle(outcome);
        }
        let entries = self.entries(&room.class);
        let at = self.at(&entries);
        let here = entries.get(at).and_then(|entry| entry.player()).map(|player| player.row.seat);
        // Keys must land on the student who is in sight, however the rows move afterwards.
        self.move_to(key.moves(at, entries.len()).unwrap_or(at), &entries);
        match (key.clone().lower(), here) {
            (Key::Up | Key::Down | Key::PageUp | Key::PageDown | Key::Tab | Key::BackTab, _) => {}
            (Key::Esc, _) if self.searching || !self.search.value().is_empty() => {
                (self.search, self.searching) = (Field::default(), false);
            }
            (Key::Enter, _) => (self.card, self.searching) = (here.map(Card::new), false),
            _ if self.searching => {
                self.search.press(&key);
                (self.cursor, self.near) = (None, 0);
            }
            (Key::Esc | Key::Char('s' | 'q'), _) => return Step::Close,
            (Key::Char('/'), _) => self.searching = true,
            (Key::Char('o'), _) => self.by_arrival = !self.by_arrival,
            (Key::Char(' '), Some(seat)) => {
                if !self.marked.remove(&seat) {
                    self.marked.insert(seat);
                }
                self.move_to((at + 1).min(entries.len() - 1), &entries);
            }
            (Key::Char('*'), _) => {
                let found = entries.iter().filter_map(|entry| Some(entry.player()?.row.seat));
                let found: BTreeSet<_> = found.collect();
                self.marked = if found.is_subset(&self.marked) {
                    &self.marked - &found
                } else {
                    &self.marked | &found
                };
            }
            (Key::Char('x'), _) if let Some(confirm) = self.remove_marked(room) => {
                return Step::Ask(confirm);
            }
            (Key::Char(c), Some(seat)) if let Some(action) = StudentAction::of(c, seat, room) => {
                return self.settle(action.begin(seat, room, now));
            }
            _ => {}
        }
        Step::Stay
    }

    fn settle(&mut self, outcome: student::Outcome) -> Step {
        match outcome {
            student::Outcome::Show(card) => self.card = Some(card),
            student::Outcome::Renaming(card) => self.renaming = Some(card),
            student::Outcome::Ask(confirm) => return Step::Ask(confirm),
            student::Outcome::Done => {}
        }
        Step::Stay
    }

    fn remove_marked(&self, room: &Room) -> Option<Confirm> {
        let is_marked = |player: &&ClassRow| self.marked.contains(&player.row.seat);
        removal::of(&Vec::from_iter(room.class.players.iter().filter(is_marked)), room)
    }

    /// Sets the keys and the status, which a hint or a question may then replace.
    pub(super) fn foot(&self, page: &mut Page, room: &Room) {
        let order = if self.by_arrival { "by score" } else { "by arrival" };
        let found = !self.search.value().is_empty();
        let back = ("Esc", if found || self.searching { "back" } else { "hide" });
        match &self.card {
            Some(card) => card.foot(page),
            None if self.searching => page.keys(&[("↑↓", "move"), ("Enter", "open"), back]),
            None if page.width() < 70 => page.keys(&[("Enter", "open"), ("/", "find"), back]),
            None => page.keys(&[
                ("Enter", "open"),
                ("/", "find"),
                ("Space", "mark"),
                ("*", "all"),
                ("x", "remove"),
                ("o", order),
                back,
            ]),
        }
        if let Some(why) = &room.bad_name {
            page.status(why, WRONG.bold());
        } else if room.headcount.flagged > 0 && !room.is_playing() {
            page.status("⚑ keeps a name off shared screens: a allows it, n renames.", MUTED);
        }
    }
}
