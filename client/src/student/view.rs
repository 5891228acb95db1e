//! Which of the student's screens is showing, and what each key does there.

use std::time::Duration;

use quizcast_protocol::Row;
use ratatui::layout::Size;
use tokio::time::Instant;

use super::answers::{Answer, Delivery};
use super::player::Player;
use super::work::screens::WorkView;
use super::{finished, lobby, open_round, result, rules};
use crate::draft::Pressed;
use crate::form::{self, Stop};
use crate::net::Status;
use crate::phase::Phase;
use crate::ui::text::{self, Line, gap, line, span, then};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, WRONG};
use crate::ui::{Key, Page, board, question, reveal};

/// Someone whose round closed under their fingers has noticed once they stop for this long.
const TYPING_GAP: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Rules,
    Leaving,
    /// Leaving a game played alone, for the menu.
    GivingUp,
}

#[derive(Default)]
pub(super) struct StudentView {
    /// The phase that was last drawn. Keys mean nothing to a phase that has not been seen.
    seen: Option<(&'static str, u32)>,
    /// What covers that phase. The next one sweeps it away, so nobody misses a question.
    overlay: Option<Overlay>,
    /// The round whose draft they are busy with, and when they last pressed a key at it.
    typing: Option<(u32, Instant)>,
    work: WorkView,
}

impl StudentView {
    /// Notes that the player's phase is now on the screen.
    pub(super) fn shown(&mut self, player: &Player) {
        self.overlay = self.overlay(player);
        self.seen = player.phase.as_ref().map(Phase::id);
    }

    fn has_seen(&self, player: &Player) -> bool {
        self.seen == player.phase.as_ref().map(Phase::id)
    }

    fn overlay(&self, player: &Player) -> Option<Overlay> {
        self.overlay.filter(|_| self.has_seen(player))
    }

    pub(super) fn press(&mut self, key: Key, player: &mut Player, now: Instant) {
        if player.work().is_some() && (key == Key::Quit || self.has_seen(player)) {
            return self.work.press(key, player, now);
        }
        let (playing, asking) = match &player.phase {
            Some(phase) => (phase.is_playing(), matches!(phase, Phase::Question(..))),
            None if key == Key::Esc => return player.stop(Stop::Back),
            None => (false, false),
        };
        if key != Key::Quit && self.is_left_over(&key, player, now) {
            return;
        }
        player.hint = None;
        let (has_draft, is_typing) = (player.draft.is_some(), player.is_typing());
        match (key.clone().lower(), self.overlay.take()) {
            (Key::Quit, _) => player.stop(Stop::Quit),
            _ if !self.has_seen(player) => {}
            (Key::Tab, None) if is_typing => self.overlay = Some(Overlay::Rules),
            (Key::Esc, None) if is_typing && !player.alone => self.overlay = Some(Overlay::Leaving),
            (lower, None) if is_typing && lower != Key::Esc => self.edit(&key, player, now),
            (Key::Char('y'), Some(Overlay::Leaving)) => player.stop(Stop::Quit),
            (Key::Char('y'), Some(Overlay::GivingUp)) => player.stop(Stop::Back),
            (Key::Char('q'), None | Some(Overlay::Rules)) if playing => {
                self.overlay = Some(Overlay::Leaving);
            }
            (Key::Char('q'), None | Some(Overlay::Rules)) => player.stop(Stop::Quit),
            // The choices are still in sight under the question about leaving.
            (
                Key::Char(c @ ('a'..='l' | '1'..='9')),
                Some(Overlay::Leaving | Overlay::GivingUp),
            ) if !has_draft => player.answer(Some(c), now),
            (_, Some(_)) => {}
            (Key::Char('?'), None) => self.overlay = Some(Overlay::Rules),
            (Key::Esc, None) if player.alone => self.overlay = Some(Overlay::GivingUp),
            _ if has_draft => self.edit(&key, player, now),
            (Key::Char(letter), None) if asking => player.answer(Some(letter), now),
            _ if asking => player.answer(None, now),
            (Key::Enter | Key::Right | Key::Char(' '), None) if player.alone => player.move_on(),
            (Key::Char(_), None) if player.alone => player.hint = Some(t!("press-enter")),
            (Key::Char(_), None) if playing => {
                player.hint = Some(t!("wait-for-next"));
            }
            (Key::Char(_), None) => player.hint = Some(t!("press-for-rules")),
            _ => {}
        }
    }

    /// Whether a key was meant for a draft that has gone since they last looked up.
    fn is_left_over(&mut self, key: &Key, player: &Player, now: Instant) -> bool {
        let Some((round, at)) = self.typing.take() else { return false };
        let is_live =
            player.can_edit() && player.phase.as_ref().is_some_and(|it| it.id().1 == round);
        let is_left_over = !is_live && now - at < TYPING_GAP;
        // Enter is the last key of an answer.
        self.typing = (is_left_over && *key != Key::Enter).then_some((round, now));
        is_left_over
    }

    fn edit(&mut self, key: &Key, player: &mut Player, now: Instant) {
        let is_late = |answer: &Answer| answer.delivery == Delivery::TooLate;
        let can_edit = player.can_edit();
        let Some(draft) = &mut player.draft else { return };
        let round = draft.asked.round;
        if !can_edit {
            // The status already says if it came too late. Otherwise this says why nothing can change.
            if !player.answer_to(round).is_some_and(is_late) {
                player.answer(None, now);
            }
            return;
        }
        match draft.press(key) {
            Pressed::Send => return player.send_draft(now),
            Pressed::Hint(hint) => player.hint = Some(hint),
            Pressed::Changed | Pressed::Moved => {}
        }
        self.typing = Some((round, now));
    }

    pub(super) fn page(&self, player: &Player, size: Size, now: Instant) -> Page {
        let Some(phase) = &player.phase else {
            return form::calling(
                size,
                &if player.is_waiting { t!("waiting-to-be-let-in") } else { t!("connecting") },
            );
        };
        if let Some(work) = player.work() {
            return self.work.page(player, (phase, work), size, now);
        }
        let mut page = Page::new(size, phase.id());
        page.is_typing = player.is_typing();
        frame(&mut page, player, phase, now);
        if let Some(code) = player.return_code() {
            page.footnote(line(t!("return-code") + " ", MUTED) + span(code, BOLD));
        }
        if let Some(hint) = &player.hint {
            page.status(hint, WRONG.bold());
        }
        match self.overlay(player) {
            Some(Overlay::Rules) => {
                rules::draw(&mut page, phase.game(), player.alone);
                return page;
            }
            Some(Overlay::Leaving | Overlay::GivingUp) => {
                let is_over = matches!(phase, Phase::Scoreboard(board, _) if board.last);
                let question =
                    if player.alone && !is_over { t!("leave-unsaved") } else { t!("leave-game") };
                page.ask(
                    &question,
                    &[(t!("locale-yes-key"), t!("do-leave")), ("n".into(), t!("do-keep-playing"))],
                );
            }
            None => {}
        }
        match phase {
            Phase::Lobby(message) => lobby::draw(&mut page, message, &player.name),
            Phase::Question(message, _) => open_round::draw(&mut page, player, message),
            Phase::Scoreboard(message, _) => {
                let answer = player.answer_to(message.reveal.asked.round);
                result::draw(&mut page, message, answer, player.alone);
            }
            Phase::Finished(message) => finished::draw(&mut page, message),
        }
        page
    }
}

/// Everything around the body.
fn frame(page: &mut Page, player: &Player, phase: &Phase, now: Instant) {
    let game = phase.game();
    let keys = |page: &mut Page, mut keys: Vec<(String, String)>| {
        if player.is_typing() {
            let leave = if player.alone { t!("do-back") } else { t!("do-leave") };
            keys.extend([(t!("key-tab"), t!("do-rules")), (t!("key-esc"), leave)]);
            keys.push(("Ctrl-C".into(), t!("do-quit")));
        } else {
            let has_room = page.width() >= 50 && keys.len() < 4;
            keys.push(("?".into(), t!("do-rules")));
            keys.extend((player.alone && has_room).then(|| (t!("key-esc"), t!("do-back"))));
            keys.push(("q".into(), t!("do-quit")));
        }
        page.keys(&keys);
    };
    keys(page, Vec::new());
    let (progress, you) = match phase {
        Phase::Lobby(_) => {
            page.status(&t!("waiting-to-start"), MUTED);
            (String::new(), None)
        }
        Phase::Question(message, countdown) => {
            keys(page, open_round::keys(player, message));
            if countdown.is_some() || !player.alone {
                page.pinned = vec![question::timer(message, countdown.as_ref(), now, page.width())];
            }
            if let Some(news) = level_up(player) {
                page.cheer(&format!("▲ {news} ▲"));
            }
            let overtime =
                !message.paused && question::is_overtime(message, countdown.as_ref(), now);
            let (status, style) = open_round::advice(player, message, overtime, page.width());
            page.status(&status, style);
            (question::progress(page, message.asked.number, game.of), message.you.as_ref())
        }
        Phase::Scoreboard(message, countdown) => {
            match reveal::next(message, countdown.as_ref(), now) {
                Some(next) => page.status(&next, ACCENT.bold()),
                None if player.alone => {}
                None => page.status(&t!("waiting-for-host"), MUTED),
            }
            if player.alone {
                let action = if message.last { t!("do-results") } else { t!("do-next") };
                keys(page, vec![(t!("key-enter"), action)]);
            }
            let progress = question::progress(page, message.reveal.asked.number, game.of);
            (progress, message.you.as_ref().map(|you| &you.row))
        }
        Phase::Finished(_) => {
            if !player.alone && player.status.trouble().is_none() {
                page.status(&t!("stay-for-next"), MUTED);
            }
            (t!("game-over"), None)
        }
    };
    // There is no host to wait for.
    if player.status == Status::RoomGone {
        page.status("", MUTED);
    }
    let corner = corner(&player.name, you, game.strike_limit, page.width());
    page.header(&game.title, &progress, corner);
    match &player.news {
        Some(news) if news.is_good => page.cheer(&news.words),
        Some(news) => page.banner(&news.words),
        None => {}
    }
    if let Some(trouble) = player.trouble.clone().or(player.status.trouble()) {
        page.banner(&trouble);
    }
}

/// Whether a player alone is between two screens, where drawing would only flicker.
pub(super) fn is_fleeting(player: &Player) -> bool {
    let shows_result = matches!(player.phase, Some(Phase::Scoreboard(..)));
    player.alone && !shows_result && player.open_question().is_none()
}

/// The news that the open question is the first of a harder level.
pub(super) fn level_up(player: &Player) -> Option<String> {
    Some(t!("level-up", level = theme::level(player.new_level()?)?))
}

/// "Ada  45 pts  ✗ ✗ ·".
fn corner(name: &str, you: Option<&Row>, strike_limit: u32, width: usize) -> Line {
    let name = line(text::shorten(name, width / 4), BOLD);
    let Some(you) = you else { return name };
    let score = name + gap(2) + span(t!("points-short", points = you.score), ACCENT.bold());
    let strikes = board::strikes(you, strike_limit);
    if strikes.spans.is_empty() { score } else { then(score + gap(2), strikes) }
}

/// What is worth keeping in the terminal once the screen has gone.
pub(super) fn parting(player: &Player) -> Option<String> {
    let name = &player.name;
    let Phase::Finished(finished) = player.phase.as_ref()? else {
        return Some(player.way_back());
    };
    if finished.game.work.is_some() {
        return Some(t!("work-handed-in"));
    }
    let you = finished.you.as_ref()?;
    let (rank, points) = (you.row.rank, you.row.score);
    Some(t!("parting", name, rank, players = finished.players, points))
}
