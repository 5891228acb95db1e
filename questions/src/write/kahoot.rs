//! The workbook that Kahoot imports: its template's header on row 8, from column B.

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::settings::{affected, listed};
use crate::shuffle::Shuffler;
use crate::{Form, Key, Kind, Question, Span};

const MAX_CHOICES: usize = 4;
const MAX_PROMPT_CHARS: usize = 120;
const MAX_CHOICE_CHARS: usize = 75;
const TIME_LIMITS: [u32; 8] = [5, 10, 20, 30, 60, 90, 120, 240];
const HEADER_ROW: u32 = 7;
const HEADINGS: [&str; 7] = [
    "Question - max 120 characters",
    "Answer 1 - max 75 characters",
    "Answer 2 - max 75 characters",
    "Answer 3 - max 75 characters",
    "Answer 4 - max 75 characters",
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
];

/// The questions that Kahoot can take, in an order of choices that gives nothing away.
pub(super) fn fit(
    questions: &[Question],
    losses: &mut Vec<String>,
) -> Result<Vec<Question>, &'static str> {
    let mut report = |affects: &dyn Fn(&Question) -> bool, rule: &str, outcome: &str| {
        losses.extend(affected(questions, affects, &format!("Kahoot {rule}"), outcome));
    };
    let is_chosen = |question: &Question| matches!(question.kind(), Kind::Single | Kind::Multi);
    let fits = |question: &Question| is_chosen(question) && question.choices().len() <= MAX_CHOICES;
    let is_long = |question: &Question| {
        question.prompt().chars().count() > MAX_PROMPT_CHARS
            || question.choices().iter().any(|choice| choice.chars().count() > MAX_CHOICE_CHARS)
    };
    report(&|it| !is_chosen(it), "imports only questions with right choices", "Left out");
    report(&|it| is_chosen(it) && !fits(it), "takes 4 choices at most", "Left out");
    report(
        &|it| fits(it) && it.kind() == Kind::Multi,
        "imports a select-all as a question with one answer to pick",
        "Make it multi-select there",
    );
    report(
        &|it| fits(it) && is_long(it),
        "takes 120 characters in a question and 75 in a choice",
        "Shorten before importing",
    );
    report(
        &|it| fits(it) && it.seconds().is_some_and(|own| own != time_limit(it)),
        "has only some time limits",
        "Given the next one up, or 240 s",
    );
    report(
        &|it| fits(it) && it.pictures().next().is_some(),
        "imports no pictures",
        "Add them there",
    );
    let is_marked = |span: &Span| matches!(span.form, Form::Maths { .. } | Form::Code { .. });
    report(
        &|it| fits(it) && it.rich().is_some_and(|rich| rich.spans().any(is_marked)),
        "imports no maths or code",
        "Written as plain text",
    );
    let has = |name, has: fn(&Question) -> bool| questions.iter().any(has).then_some(name);
    let dropped = [
        has("points", |it| it.grading().0.is_some()),
        has("levels", |it| it.grading().1.is_some()),
        has("categories", |it| it.category().is_some()),
        has("explanations", |it| it.explanation().is_some()),
    ];
    if let Some(dropped) = listed(dropped.into_iter().flatten().collect()) {
        losses.push(format!("Kahoot's sheet cannot hold {dropped}. They were left out"));
    }

    let mut fitted: Vec<_> = questions.iter().filter(|question| fits(question)).cloned().collect();
    let (shuffler, mut random) = (Shuffler::new(questions), ChaCha8Rng::seed_from_u64(0));
    for question in fitted.iter_mut().filter(|question| question.must_shuffle()) {
        shuffler.shuffle(question, &mut random);
    }
    for question in &mut fitted {
        let (prompt, choices) = (question.prompt().into(), question.choices().into());
        *question = question.reworded(prompt, choices, Vec::new(), None);
        if let &[place] = question.key().places() {
            *question = question.rekeyed(Key::Single(place));
        }
    }
    if !questions.is_empty() && !questions.iter().any(is_chosen) {
        return Err("Kahoot imports only questions with right choices, and there are none");
    } else if fitted.is_empty() {
        return Err("Kahoot takes 4 choices at most, and every question has more");
    }
    Ok(fitted)
}

fn time_limit(question: &Question) -> u32 {
    let own = question.seconds().unwrap_or(20);
    TIME_LIMITS.into_iter().find(|&limit| own > 0 && limit >= own).unwrap_or(240)
}

pub(super) fn write(questions: &[Question]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    let bold = Format::new().set_bold().set_text_wrap();
    sheet.write_string_with_format(1, 1, "Quiz template", &bold)?;
    sheet.write_row_with_format(HEADER_ROW, 1, HEADINGS, &bold)?;
    sheet.set_column_width(1, 60)?.set_column_range_width(2, 7, 28)?;
    for (number, question) in (1..).zip(questions) {
        let row = HEADER_ROW + number;
        sheet.write_number(row, 0, number)?.write_string(row, 1, question.prompt())?;
        for (column, choice) in (2..).zip(question.choices()) {
            sheet.write_string(row, column, choice)?;
        }
        sheet.write_number(row, 6, time_limit(question))?;
        match question.key().places() {
            &[place] => sheet.write_number(row, 7, place as f64 + 1.0)?,
            places => sheet.write_string(row, 7, places.iter().map(|place| place + 1).join(","))?,
        };
    }
    book.save_to_buffer()
}
