//! Moodle's answers, each worth a percentage, as GIFT and Moodle XML both have them.
//!
//! An answer here is right or it isn't. Where that loses some of a file's marking, the author is told.

use itertools::Itertools;

use super::draft::{ANY_ONE, Detail, Draft};
use super::markup::Rendered;
use super::note::quote;
use crate::Kind;

pub(super) struct Weighted {
    pub(super) percent: f64,
    pub(super) text: Rendered,
    pub(super) feedback: Rendered,
}

impl Weighted {
    fn is_full(&self) -> bool {
        self.percent > 99.9
    }
}

/// Adds them as choices. `is_multi` if the file says that several may be ticked.
pub(super) fn add_choices(draft: &mut Draft, answers: Vec<Weighted>, is_multi: bool) {
    let credits = || answers.iter().map(|answer| answer.percent).filter(|&percent| percent > 0.0);
    let full = answers.iter().filter(|answer| answer.is_full()).count();
    // The marks are shared among the right ones, unless one earns them all.
    let is_shared = credits().count() > 1 && (full == 0 || is_multi && full > 1);
    let is_uneven =
        credits().minmax().into_option().is_some_and(|(least, most)| most - least > 1.0);
    if is_multi {
        draft.stated.allow_several();
    }
    draft.marking = match (is_shared, full) {
        (true, _) => {
            is_uneven.then(|| "its right answers had unequal weights. Here they count alike".into())
        }
        (false, 2..) => Some(ANY_ONE.into()),
        (false, _) => partly_right(&answers),
    };
    for answer in answers {
        let is_right = answer.is_full() || is_shared && answer.percent > 0.0;
        // The feedback on one of several right answers doesn't explain the rest.
        if is_right && full == 1 {
            draft.explain(answer.feedback);
        }
        draft.add_rendered(answer.text, is_right);
    }
}

/// Adds those that earn full marks as what may be typed.
pub(super) fn add_typed(draft: &mut Draft, answers: Vec<Weighted>, kind: Kind) {
    draft.stated.kind = Some(kind);
    draft.marking = partly_right(&answers);
    // Moodle takes the first answer that fits, so a wrong one can make an exception to a later one.
    let last_right = answers.iter().rposition(Weighted::is_full).unwrap_or(0);
    let has_exception = answers[..last_right].iter().any(|answer| !answer.is_full())
        && answers[last_right].text.text.contains(['*', '±']);
    if has_exception && draft.marking.is_none() {
        let warning =
            "a wrong answer comes before a right one that may cover it. Here the right one wins";
        draft.marking = Some(warning.into());
    }
    for answer in answers.into_iter().filter(Weighted::is_full) {
        draft.stated.wildcard |= kind == Kind::Text && answer.text.text.contains('*');
        draft.explain(answer.feedback);
        draft.add_answer(answer.text.text);
    }
}

pub(super) fn add_pair(draft: &mut Draft, item: Rendered, choice: Rendered) {
    let (item, choice) = (draft.keep_text(item), draft.keep_text(choice));
    draft.add_pair(item, choice);
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}

/// Gives it its marks as points. Programs write 1 for every question whose author gave none.
pub(super) fn set_grade(draft: &mut Draft, grade: &str) {
    if let Some(grade) = number(grade).filter(|&grade| grade != 1.0) {
        draft.set(Detail::Points, grade.to_string());
    }
}

/// A number and its tolerance, which may be blank, as one answer.
pub(super) fn within(value: &str, tolerance: &str) -> String {
    match (value.trim(), tolerance.trim()) {
        (value, "" | "0") => value.into(),
        (value, tolerance) => format!("{value} ± {tolerance}"),
    }
}

fn partly_right(answers: &[Weighted]) -> Option<String> {
    let mut partial = answers.iter().filter(|answer| answer.percent > 0.0 && !answer.is_full());
    let first = partial.next()?;
    let others = if partial.next().is_some() { ", as are others like it" } else { "" };
    let (text, percent) = (quote(&first.text.text), first.percent);
    Some(format!("{text} earned {percent:.0}% of the marks. Here it is wrong{others}"))
}
