//! A report as one page that prints well and loads nothing. The template escapes all text.

use std::borrow::Borrow;
use std::ops::Range;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use quizcast_locales::{Language, Wording, isolated, runs_from_right, wording};
use quizcast_protocol::{Kind, NumberLine, Outcome, Span, whole_percent};

use super::rich::RichText;
use super::{Answer, Given, Line, QuestionStats, Report};

/// More columns of answers than this would run off a printed page.
const ANSWERS_ACROSS: usize = 25;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
    language: Language,
}

/// One bar of a chart.
struct Bar {
    count: u32,
    /// Its length, as a percent of the longest.
    length: u64,
}

impl Report {
    /// The page, in English.
    pub fn to_html(&self) -> Result<String, askama::Error> {
        self.to_html_in(Language::english())
    }

    /// The page.
    pub fn to_html_in(&self, language: Language) -> Result<String, askama::Error> {
        // The page may be printed to a terminal.
        let page = Page { report: self, language }.render()?;
        Ok(page.replace(|c: char| c.is_control() && !c.is_ascii_whitespace(), "\u{FFFD}"))
    }
}

impl Page<'_> {
    /// A message that takes no arguments.
    fn t(&self, key: &str) -> String {
        self.say(Wording::new(key))
    }

    fn say(&self, wording: impl Borrow<Wording>) -> String {
        self.language.say(wording.borrow())
    }

    fn decimal(&self, number: impl ToString) -> String {
        self.language.decimal(&number.to_string())
    }

    fn percent(&self, value: impl Borrow<Option<f64>>) -> String {
        let said = |value| self.say(wording!("percent", percent = whole_percent(value)));
        value.borrow().map_or("–".into(), said)
    }

    fn started(&self) -> String {
        let at = self.report.game.started.to_zoned_datetime(self.report.zone.clone());
        let (month, time) =
            (u32::from(at.month().unsigned_abs()), at.strftime("%H:%M").to_string());
        self.say(wording!(
            "report-date",
            day = at.day().to_string(),
            month,
            year = at.year().to_string(),
            time
        ))
    }

    /// How many students' percents fall in each tenth. The last takes 100 too.
    fn spread(&self) -> Vec<Bar> {
        let mut counts = [0; 10];
        for percent in self.report.players.iter().filter_map(|student| student.percent) {
            counts[(percent as usize / 10).min(9)] += 1;
        }
        bars(&counts)
    }

    fn has_discrimination(&self) -> bool {
        self.report.questions.iter().any(|question| question.discrimination.is_some())
    }

    fn doubtful(&self) -> impl Iterator<Item = (&QuestionStats, String)> {
        self.report.questions.iter().filter_map(|question| Some((question, question.rival()?)))
    }

    fn has_rich(&self) -> bool {
        self.report.questions.iter().any(|question| question.rich.is_some())
    }

    /// In base64, if there is a formula. Many computers have no font that draws a root or a tall bracket.
    fn maths_font(&self) -> Option<String> {
        let rich = self.report.questions.iter().filter_map(|question| question.rich.as_ref());
        let has_maths = rich.flat_map(|rich| rich.spans()).any(|span| span.mathml.is_some());
        has_maths.then(|| BASE64_STANDARD.encode(crate::MATHS_FONT))
    }

    fn text<'a>(&'a self, plain: &'a str, spans: Option<&'a Vec<Span>>) -> RichText<'a> {
        RichText { plain, spans: spans.map_or(&[], Vec::as_slice), files: &self.report.files }
    }

    fn prompt<'a>(&'a self, question: &'a QuestionStats) -> RichText<'a> {
        self.text(&question.prompt, question.rich.as_ref().map(|rich| &rich.prompt))
    }

    fn explanation<'a>(&'a self, question: &'a QuestionStats) -> Option<RichText<'a>> {
        let spans = question.rich.as_ref().map(|rich| &rich.explanation);
        Some(self.text(question.explanation.as_ref()?, spans))
    }

    /// The choice that a line is about, or else its text.
    fn choice<'a>(&'a self, question: &'a QuestionStats, line: &'a Line) -> RichText<'a> {
        let place = line.letter.map(|letter| letter.index());
        let plain = place.and_then(|place| question.choices.get(place)).unwrap_or(&line.text);
        self.text(plain, question.rich.as_ref().and_then(|rich| rich.choices.get(place?)))
    }

    fn item<'a>(&'a self, question: &'a QuestionStats, place: impl Borrow<usize>) -> RichText<'a> {
        let place = *place.borrow();
        let plain = question.items.get(place).map_or("", String::as_str);
        self.text(plain, question.rich.as_ref().and_then(|rich| rich.items.get(place)))
    }

    /// What students were asked to do.
    fn how(&self, question: &QuestionStats) -> String {
        self.say(match question.kind {
            Kind::Multi => wording!("how-multi"),
            Kind::Text => wording!("how-text"),
            Kind::Number => wording!("how-number"),
            Kind::Order => wording!("how-order"),
            Kind::Match => wording!("how-match"),
            _ => wording!("not-marked"),
        })
    }

    fn given(&self, place: &usize) -> Vec<Given<'_>> {
        self.report.given(*place)
    }

    /// The heading of the commonest wrong order or pair, and then that.
    fn mistake(&self, question: &QuestionStats) -> Option<(String, String)> {
        let (words, count) = question.mistake_in_words()?;
        let heading = match question.kind {
            Kind::Order => wording!("commonest-wrong-order", count),
            _ => wording!("commonest-wrong-pair", count),
        };
        Some((self.say(heading), words))
    }

    /// To two places, rounded down so that only a right answer shows 1.
    fn mark(&self, mark: &f64) -> String {
        self.decimal(((mark * 1000.0).round() / 10.0).floor() / 100.0)
    }

    /// An end of a number line.
    fn end(&self, number: impl Borrow<f64>) -> String {
        let plain = number.borrow().to_string();
        if plain.len() > 12 { format!("{:e}", number.borrow()) } else { self.decimal(plain) }
    }

    fn sign(&self, answer: &Answer) -> String {
        let sign = match (answer.choice, answer.outcome) {
            (Some(choice), _) => choice.letter(),
            (_, Outcome::Partial) => return self.mark(&answer.mark.unwrap_or_default()),
            (_, Outcome::Correct) => '✓',
            (_, Outcome::Wrong) => '✗',
            (_, Outcome::Timeout) => '–',
            (_, Outcome::Missed) => '?',
            _ if answer.was_given() => '●',
            (_, Outcome::Unscored) => '○',
            _ => '·',
        };
        sign.into()
    }

    /// The places of the questions in each table of answers.
    fn answer_tables(&self) -> Vec<Range<usize>> {
        let all = self.report.questions.len();
        (0..all)
            .step_by(ANSWERS_ACROSS)
            .map(|first| first..all.min(first + ANSWERS_ACROSS))
            .collect()
    }
}

impl QuestionStats {
    /// Each line with its bar. Those of an order or a match are shares of all who answered.
    fn vote(&self) -> impl Iterator<Item = (Line, Bar)> {
        let lines = self.lines();
        let all = self.totals.filter(|_| self.was_shuffled()).map(|totals| totals.answered);
        let bars = bars(&Vec::from_iter(lines.iter().map(|line| line.count).chain(all)));
        lines.into_iter().zip(bars)
    }
}

/// An order or some pairs, with the arrows pointing the way that the words run.
fn in_sequence(words: &str) -> String {
    let from_right = runs_from_right(words);
    let (start, arrow) = if from_right { ('\u{2067}', " ← ") } else { ('\u{2066}', " → ") };
    let steps = |pair: &str| {
        let step = |step| format!("\u{2068}{}\u{2069}", isolated(step));
        Vec::from_iter(pair.split(" → ").map(step)).join(arrow)
    };
    format!("{start}{}\u{2069}", Vec::from_iter(words.split("; ").map(steps)).join("; "))
}

/// Each part of a number line, with the percent of it that is right.
fn parts(line: &NumberLine) -> impl Iterator<Item = (Bar, u32)> {
    let right = line.right.iter().zip(&line.counts).map(|(right, all)| 100 * right / all.max(&1));
    bars(&line.counts).into_iter().zip(right)
}

/// Where each right stretch of a number line starts and how wide it is, as percents of the line.
fn bands(line: &NumberLine) -> impl Iterator<Item = (f64, f64)> {
    let percent = |length: f64| (1000.0 * length / (line.to - line.from)).round() / 10.0;
    line.bands.iter().map(move |[low, high]| (percent(low - line.from), percent(high - low)))
}

fn bars(counts: &[u32]) -> Vec<Bar> {
    let longest = u64::from(counts.iter().copied().max().unwrap_or(0).max(1));
    counts.iter().map(|&count| Bar { count, length: 100 * u64::from(count) / longest }).collect()
}
