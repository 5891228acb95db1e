//! The screens of work at one's own pace, and the keys that move between its questions.

use quizcast_protocol::{Finished, Work};
use ratatui::layout::Size;
use tokio::time::Instant;

use super::words;
use crate::draft::Pressed;
use crate::form::Stop;
use crate::net::Status;
use crate::phase::Phase;
use crate::student::player::Player;
use crate::student::{finished, open_round, result, rules};
use crate::ui::text::{self, Line, centred, gap, line, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use crate::ui::{Key, Page, question};

/// How many questions the list has on a row.
const ACROSS: u32 = 10;

#[derive(Default)]
pub(in crate::student) struct WorkView {
    /// While the list of questions is showing, the number at its pointer.
    list: Option<u32>,
    /// Whether they have been asked about handing in with blanks.
    is_asking: bool,
    /// Whether they have been told that quitting would lose an answer.
    is_warned: bool,
}

impl WorkView {
    pub(in crate::student) fn press(&mut self, key: Key, player: &mut Player, now: Instant) {
        let (was_asking, lower) = (std::mem::take(&mut self.is_asking), key.clone().lower());
        let is_typing = self.list.is_none() && player.is_typing();
        player.hint = None;
        let (quits, was_warned) =
            (lower == Key::Char('q') && !is_typing, std::mem::take(&mut self.is_warned));
        if quits && !was_warned && (player.answers.is_on_its_way() || player.unsent().is_some()) {
            (player.hint, self.is_warned) = (Some(t!("work-quit-unsent")), true);
            return;
        } else if quits || key == Key::Quit {
            return player.stop(Stop::Quit);
        }
        let Some((shown, _)) = player.showing() else {
            self.list = None;
            if key == Key::Enter && player.can_begin() {
                player.go(1, now);
            }
            return;
        };
        let of = player.phase.as_ref().map_or(1, |phase| phase.game().of);
        let is_asked = matches!(player.phase, Some(Phase::Question(..)));
        let is_editing = player.can_edit() && player.draft.is_some();
        let is_done = !is_editing || player.unsent().is_none() && player.has_answered(shown);
        match (self.list, lower) {
            (_, Key::Char('y')) if was_asking => player.hand_in(now),
            _ if was_asking => {}
            (Some(_), Key::Char('h')) => self.hand_in(player, now),
            (Some(at), Key::Enter | Key::Char(' ')) => self.go(at, player, now),
            (Some(_), Key::Esc) => self.list = None,
            (Some(at), Key::Left | Key::BackTab) => self.list = Some(1.max(at.saturating_sub(1))),
            (Some(at), Key::Right | Key::Tab) => self.list = Some(of.min(at + 1)),
            (Some(at), Key::Up) if at > ACROSS => self.list = Some(at - ACROSS),
            (Some(at), Key::Down) => self.list = Some(of.min(at + ACROSS)),
            (Some(_), _) => {}
            (None, Key::Esc) => self.list = Some(shown),
            (None, Key::BackTab) => player.go(1.max(shown.saturating_sub(1)), now),
            (None, Key::Tab) if shown < of => player.go(shown + 1, now),
            (None, Key::Tab) => self.list = Some(shown),
            (None, Key::Enter) if is_done => match player.next_blank() {
                Some(number) => player.go(number, now),
                None if player.answers_stand() && player.blanks().is_empty() => player.hand_in(now),
                None => self.list = Some(player.blanks().first().copied().unwrap_or(shown)),
            },
            // A key for the next question must not land on the one that they are leaving.
            _ if player.pace.wanted.is_some() => {}
            _ if is_editing => match player.draft.as_mut().map(|draft| draft.press(&key)) {
                Some(Pressed::Send) => player.send_draft(now),
                Some(Pressed::Hint(hint)) => player.hint = Some(hint),
                _ => {}
            },
            (None, Key::Char(letter)) if is_asked => player.answer(Some(letter), now),
            (None, Key::Char(_)) => player.hint = Some(t!("press-enter")),
            _ => {}
        }
    }

    fn go(&mut self, number: u32, player: &mut Player, now: Instant) {
        self.list = None;
        player.go(number, now);
    }

    fn hand_in(&mut self, player: &mut Player, now: Instant) {
        self.is_asking = words::warning(player).is_some();
        if !self.is_asking {
            player.hand_in(now);
        }
    }

    pub(in crate::student) fn page(
        &self,
        player: &Player,
        (phase, work): (&Phase, &Work),
        size: Size,
        now: Instant,
    ) -> Page {
        let (game, list) = (phase.game(), self.list.filter(|_| phase.is_playing()));
        let mut page = Page::new(size, if list.is_some() { ("list", 0) } else { phase.id() });
        page.is_typing = list.is_none() && player.is_typing();
        let progress = match player.showing() {
            Some((number, _)) => question::progress(&page, number, game.of),
            None => t!("questions", questions = game.of),
        };
        let name = line(text::shorten(&player.name, page.width() / 4), BOLD);
        let left = words::time_left(player, now)
            .map(|left| name.clone() + gap(2) + span(left, ACCENT.bold()));
        page.header(&game.title, &progress, left.unwrap_or(name));
        foot(&mut page, player, (phase, work), list.is_some(), now);
        if let Some(warning) =
            words::warning(player).filter(|_| self.is_asking && phase.is_playing())
        {
            page.ask(
                &warning,
                &[(t!("locale-yes-key"), t!("do-hand-in")), ("n".into(), t!("do-back"))],
            );
        }
        match (phase, list) {
            (_, Some(at)) => questions(&mut page, player, work, at),
            (Phase::Lobby(_), _) => {
                let width = page.width();
                let terms =
                    words::terms(player, work).into_iter().flat_map(|it| rules::bullet(&it, width));
                let title = centred(&game.title, width, ACCENT.bold());
                page.body(text::stack([title, text::centre_block(terms.collect(), width)]));
            }
            (Phase::Question(message, _), _) => open_round::draw(&mut page, player, message),
            (Phase::Scoreboard(board, _), _) => result::draw(&mut page, board, None, true),
            (Phase::Finished(message), _) => handed_in(&mut page, message, work),
        }
        page
    }
}

/// The keys, the timer, and how far what they have done has got.
fn foot(
    page: &mut Page,
    player: &Player,
    (phase, work): (&Phase, &Work),
    has_list: bool,
    now: Instant,
) {
    let (enter, mut keys) = (t!("key-enter"), Vec::new());
    match phase {
        _ if has_list => keys.extend([
            (enter, t!("do-go-there")),
            ("h".into(), t!("do-hand-in")),
            (t!("key-esc"), t!("do-back")),
        ]),
        Phase::Lobby(_) | Phase::Finished(_) => {
            let action = if work.attempt == 0 { t!("do-begin") } else { t!("do-try-again") };
            keys.extend(player.can_begin().then_some((enter, action)));
            words::obstacle(player, work)
                .filter(|_| work.attempt == 0)
                .inspect(|it| page.status(it, WARNING.bold()));
        }
        Phase::Question(message, countdown) => {
            let is_saved = player.has_answered(message.asked.number) && player.unsent().is_none();
            keys = if is_saved {
                vec![(enter, t!("do-next"))]
            } else {
                open_round::keys(player, message)
            };
            keys.truncate(2);
            keys.extend((!is_saved).then(|| (t!("key-tab"), t!("do-skip"))));
            page.pinned.extend(
                countdown.as_ref().map(|it| question::timer(message, Some(it), now, page.width())),
            );
            let (status, style) = open_round::advice(player, message, false, page.width());
            match is_saved && !player.is_sending() {
                true if message.change_answers => {
                    page.status(&t!("work-saved-changeable"), ACCENT.bold())
                }
                _ => page.status(&status, style),
            }
        }
        Phase::Scoreboard(..) => {
            keys.push((
                enter,
                if player.blanks().is_empty() { t!("do-hand-in") } else { t!("do-next") },
            ));
        }
    }
    keys.extend((phase.is_playing() && !has_list).then(|| (t!("key-esc"), t!("do-all-questions"))));
    keys.extend((!page.is_typing).then(|| ("q".into(), t!("do-quit"))));
    page.keys(&keys);
    if let Some(hint) = &player.hint {
        page.status(hint, WRONG.bold());
    } else if player.is_sending() && player.status != Status::Up {
        page.status(&t!("work-will-be-sent"), WARNING.bold());
    }
    player.trouble.clone().or(player.status.trouble()).inspect(|trouble| page.banner(trouble));
}

/// Which have an answer, and the terms again.
fn questions(page: &mut Page, player: &Player, work: &Work, at: u32) {
    let (width, of) = (page.width(), player.phase.as_ref().map_or(0, |phase| phase.game().of));
    let cell = |number: u32| {
        let (sign, style) =
            if player.has_answered(number) { ('●', ACCENT) } else { ('○', PLAIN) };
        line(
            format!("{number:>3} {sign} "),
            if number == at { theme::solid(ACCENT) } else { style },
        )
    };
    let rows = page.height().saturating_sub(6).clamp(1, 8) as u32;
    let first = at.saturating_sub(1) / (ACROSS * rows) * (ACROSS * rows) + 1;
    let shown = Vec::from_iter((first..=of).take((ACROSS * rows) as usize).map(cell));
    let cells: Vec<Line> = shown
        .chunks(ACROSS as usize)
        .flat_map(|row| text::flow(row.iter().cloned(), 1, width))
        .collect();
    let answered = t!("work-answered", answered = of - player.blanks().len() as u32, of);
    let due = work.due.map(|due| t!("work-due", time = crate::times::show_time(due)));
    let notes =
        due.into_iter().chain(player.pace.way_back()).flat_map(|it| centred(&it, width, MUTED));
    page.body(text::stack([
        centred(&answered, width, BOLD),
        text::centre_block(cells, width),
        notes.collect(),
    ]));
}

fn handed_in(page: &mut Page, message: &Finished, work: &Work) {
    finished::show_pictures(page, message);
    let (width, percent) = (page.width(), message.you.as_ref().and_then(|you| you.percent));
    let outcome = words::outcome(work, percent, !message.rounds.is_empty());
    page.body(text::stack([
        centred(&format!("✓ {}", t!("work-handed-in")), width, RIGHT.bold()),
        outcome.iter().flat_map(|it| centred(it, width, BOLD)).collect(),
        finished::reviews(message, width),
    ]));
}
