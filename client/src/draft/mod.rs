//! An answer that takes more than one key: what has been made of it so far, its keys and how it is drawn.

mod editor;
mod list;
mod order;
mod pairs;
mod ticks;
mod typed;

use quizcast_protocol::{Asked, Choice, Kind, Question, Response};

use self::editor::Editor;
pub(crate) use self::editor::Pressed;
use self::list::{Canvas, Spacing};
use self::order::Arrangement;
use self::pairs::Pairs;
use self::ticks::Ticks;
use self::typed::Typed;
use crate::ui::text::{self, Line, blank, line};
use crate::ui::theme::{self, ACCENT};
use crate::ui::{Key, Page};

/// Wider rows are hard to follow from a letter to the end of its text.
const WIDEST: usize = 100;

pub(crate) struct Draft {
    pub asked: Asked,
    editor: Box<dyn Editor>,
    /// Whether they have worked on it in this vote. Only then does it go when time runs out.
    pub is_touched: bool,
    /// The two numbers that the room says it could mean.
    pub readings: Vec<String>,
    /// Whether they have just been asked if they mean to send it as it is.
    is_doubted: bool,
    /// Which screenful of a question that does not fit they are reading. With none, the cursor is in view.
    reading_at: Option<usize>,
}

impl Draft {
    /// The draft for a question, if it takes one. That is the one `before` in the same round, and in its second vote.
    pub(crate) fn of(question: &Question, before: Option<Self>) -> Option<Self> {
        let asked = &question.asked;
        let is_first_vote = |before: &Self| {
            question.second_vote && before.asked.round.checked_add(1) == Some(asked.round)
        };
        match before.filter(|it| it.fits(asked)) {
            Some(before) if before.asked.round == asked.round => Some(before),
            Some(before) if is_first_vote(&before) => {
                Self::new(asked).map(|new| Self { editor: before.editor, ..new })
            }
            _ => Self::new(asked),
        }
    }

    /// An untouched draft, unless one key answers the question.
    pub(crate) fn new(asked: &Asked) -> Option<Self> {
        let editor: Box<dyn Editor> = match asked.kind {
            Kind::Multi => Box::new(Ticks::new(asked)),
            Kind::Order => Box::new(Arrangement::new(asked)),
            Kind::Match => Box::new(Pairs::new(asked)),
            kind if kind.is_typed() => Box::new(Typed::new(kind)),
            _ => return None,
        };
        Some(Self {
            asked: asked.clone(),
            editor,
            is_touched: false,
            readings: Vec::new(),
            is_doubted: false,
            reading_at: Some(0),
        })
    }

    fn fits(&self, asked: &Asked) -> bool {
        let own = &self.asked;
        (own.kind, &own.choices, &own.items) == (asked.kind, &asked.choices, &asked.items)
    }

    /// It as it stands, unless there is nothing in it.
    pub(crate) fn response(&self) -> Option<Response> {
        self.editor.response()
    }

    /// The same, or why it cannot be sent.
    pub(crate) fn to_send(&self) -> Result<Response, String> {
        let most = typed::most(self.asked.kind);
        match (self.response(), self.asked.kind) {
            (Some(Response::Text(text)), _) if text.chars().count() > most => {
                Err(t!("answer-too-long", most))
            }
            (Some(response), _) => Ok(response),
            (None, Kind::Multi) => Err(t!("tick-one-or-more")),
            (None, Kind::Match) => Err(t!("match-every-item")),
            (None, _) => Err(t!("answer-blank")),
        }
    }

    pub(crate) fn set(&mut self, response: &Response) {
        if self.response().as_ref() != Some(response) {
            self.editor.set(response);
            self.readings.clear();
        }
    }

    /// Notes that the room would not take a response, so that it is not sent again by itself.
    pub(crate) fn refuse(&mut self, response: &Response, readings: &[String]) {
        if self.response().as_ref() == Some(response) {
            (self.is_touched, self.readings) = (false, readings.into());
        }
    }

    /// Takes the reading that a letter stands for, and says whether it does stand for one.
    pub(crate) fn take_reading(&mut self, letter: &str) -> bool {
        let reading = Choice::lettered(letter).and_then(|it| self.readings.get(it.index()));
        reading.cloned().map(|reading| self.set(&Response::Text(reading))).is_some()
    }

    pub(crate) fn press(&mut self, key: &Key) -> Pressed {
        let was_doubted = std::mem::take(&mut self.is_doubted);
        self.reading_at = match (key, self.reading_at) {
            (Key::PageUp, at) => Some(at.unwrap_or(0).saturating_sub(1)),
            (Key::PageDown, at) => Some(at.unwrap_or(0) + 1),
            _ => None,
        };
        let pressed = match key {
            Key::PageUp | Key::PageDown => Pressed::Moved,
            Key::Char(letter) if self.take_reading(&letter.to_string()) => Pressed::Send,
            _ => self.editor.press(key),
        };
        match pressed {
            Pressed::Changed => (self.is_touched, self.readings) = (true, Vec::new()),
            Pressed::Send
                if !was_doubted && let Some(doubt) = self.editor.doubt(self.is_touched) =>
            {
                self.is_doubted = true;
                return Pressed::Hint(doubt);
            }
            Pressed::Send => self.is_touched = true,
            Pressed::Moved | Pressed::Hint(_) => {}
        }
        pressed
    }

    pub(crate) fn advice(&self) -> String {
        self.editor.advice()
    }

    /// Its keys, and what Enter is said to do with it.
    pub(crate) fn keys(&self, enter: String) -> Vec<(String, String)> {
        let reading = (!self.readings.is_empty()).then(|| ("A B".into(), t!("do-choose")));
        reading.into_iter().chain(self.editor.keys((t!("key-enter"), enter))).collect()
    }

    /// Fills the page's body with it, under the parts of `head`, as loosely as fits.
    /// With no `button` to send it, it cannot change, and has no cursor and nothing to click.
    pub(crate) fn draw(
        &self,
        page: &mut Page,
        head: impl Fn(usize) -> [Vec<Line>; 3],
        button: Option<&str>,
    ) {
        let is_live = button.is_some();
        let (width, height) = (page.narrow(WIDEST), page.height());
        let [about, prompt, how] = head(width);
        let airy = text::stack([about.clone(), prompt.clone(), how.clone()]);
        let close = [&about[..], &prompt, &[blank()], &how].concat();
        let tight = [&about[..], &prompt, &how].concat();
        // The status and the keys say how to answer too, but not that it is anonymous.
        let bare = if self.asked.anonymous { [prompt, how].concat() } else { prompt };
        let attempts = [
            (&airy, Spacing::Boxed),
            (&close, Spacing::Boxed),
            (&tight, Spacing::Boxed),
            (&airy, Spacing::Spaced),
            (&close, Spacing::Spaced),
            (&airy, Spacing::Close),
            (&tight, Spacing::Close),
            (&tight, Spacing::Tight),
            (&bare, Spacing::Tight),
            (&tight, Spacing::Least),
            (&bare, Spacing::Least),
        ];
        let mut canvas = Canvas::default();
        for (head, spacing) in attempts {
            canvas = Canvas::under(head.clone(), width, spacing, is_live);
            self.editor.draw(&self.asked, &mut canvas);
            if let Some(button) = button {
                self.draw_buttons(button, &mut canvas);
            }
            if canvas.lines.len() <= height {
                break;
            }
        }
        page.is_cramped = canvas.spacing == Spacing::Least;
        if is_live {
            let rows = height.saturating_sub(1);
            let read = self.reading_at.map(|at| at * rows..(at + 1) * rows);
            (page.focus, page.cursor) = (read.or(canvas.focus), canvas.cursor);
            page.targets = canvas.targets;
        }
        page.body(canvas.lines);
    }

    /// What can be clicked to send it: the two readings, if the room has offered them.
    fn draw_buttons(&self, send: &str, canvas: &mut Canvas) {
        let reading = |(choice, reading): (Choice, &String)| {
            let badge = theme::badge(choice, theme::choice(choice));
            let reading = text::shorten(reading, canvas.width.saturating_sub(16) / 2);
            (
                text::then(badge, line(format!(" {reading}"), theme::BOLD)),
                Key::Char(choice.letter()),
            )
        };
        let mut buttons = Vec::from_iter(Choice::all().zip(&self.readings).map(reading));
        if buttons.is_empty() {
            let send = line(format!("  {send}  "), theme::solid(ACCENT));
            buttons.push((send, Key::Enter));
        }
        canvas.pause();
        canvas.buttons(buttons);
    }
}
