//! A question as an editor holds it.

use itertools::Itertools;

use super::markup::typed;
use super::texts::{Way, spans};
use crate::{Editable, EditableAnswer, Form, Key, Kind, Question, Span};

impl Editable {
    /// A question, ready to be edited. Its pictures are named by their hashes.
    pub fn of(question: &Question) -> Self {
        Self::with_key(question, question.key())
    }

    /// The same with another key of its kind, such as a correction has given it.
    pub fn with_key(question: &Question, key: &Key) -> Self {
        let pictures = question.pictures().map(|it| (it.hash().into(), it.clone())).collect();
        let reads_back = |editable: &Editable| {
            editable.question(&pictures).is_ok_and(|again| forms(&again) == forms(question))
        };
        // Emphasis that does not read back would show as stars.
        let mut ways = [Way::Usual, Way::Explicit].into_iter().map(|it| written(question, key, it));
        ways.find(reads_back).unwrap_or_else(|| written(question, key, Way::Unstressed))
    }
}

/// Its formulas, code and emphasis, in no order.
fn forms(question: &Question) -> Vec<String> {
    let spans = question.rich().into_iter().flat_map(|rich| rich.spans());
    let marked = spans.filter(|span| span.form != Form::PLAIN && span.picture().is_none());
    marked.map(|span| format!("{:?}", span.form)).sorted().dedup().collect()
}

fn written(question: &Question, key: &Key, way: Way) -> Editable {
    let rich = spans(question);
    let plain = |text: &str| EditableAnswer { text: text.into(), ..EditableAnswer::default() };
    let choice = |place: usize| plain(&text(rich.choices.get(place).map_or(&[], |it| it), way));
    let all = 0..rich.choices.len();
    let answers = match key {
        Key::Text { accept, .. } => accept.iter().map(|text| plain(text)).collect(),
        Key::Number { accept, .. } => (accept.iter())
            .map(|band| {
                let tolerance = if band.tolerance() == "0" { "" } else { band.tolerance() };
                EditableAnswer { tolerance: tolerance.into(), ..plain(band.value()) }
            })
            .collect(),
        Key::Order(places) => places.iter().map(|&place| choice(place)).collect(),
        Key::Match { correct, .. } => {
            let pair = |(item, &place): (&Vec<Span>, _)| EditableAnswer {
                item: text(item, way),
                ..choice(place)
            };
            let spare = all.filter(|place| !correct.contains(place)).map(choice);
            rich.items.iter().zip(correct).map(pair).chain(spare).collect()
        }
        _ => all
            .map(|place| EditableAnswer { right: key.places().contains(&place), ..choice(place) })
            .collect(),
    };
    let (points, level) = question.grading();
    Editable {
        id: question.id().unwrap_or_default().into(),
        kind: question.kind().word().into(),
        prompt: text(&rich.prompt, way),
        answers,
        explanation: text(&rich.explanation, way),
        category: question.category().unwrap_or_default().into(),
        points: points.map(|points| points.get()),
        level: level.map_or("", |level| level.word()).into(),
        seconds: question.seconds(),
        unit: question.unit().unwrap_or_default().into(),
        match_case: matches!(key, Key::Text { match_case: true, .. }),
        wildcard: matches!(key, Key::Text { wildcard: true, .. }),
        anonymous: question.is_anonymous(),
        shuffle: question.must_shuffle() && !matches!(question.kind(), Kind::Order | Kind::Match),
        skipped: String::new(),
    }
}

/// Each picture stays in its place among the words.
fn text(spans: &[Span], way: Way) -> String {
    let run = |run: &[Span]| match run {
        [Span { form: Form::Picture { picture, alt }, .. }] => {
            format!("![{}]({})", alt.replace('[', "(").replace(']', ")"), picture.hash())
        }
        _ => {
            let whole = crate::rich::plain(run);
            let before = &whole[..whole.len() - whole.trim_start().len()];
            let after = &whole[whole.trim_end().len().max(before.len())..];
            format!("{before}{}{after}", typed(run, way))
        }
    };
    let runs = spans.chunk_by(|one, next| one.picture().is_none() && next.picture().is_none());
    runs.map(run).join("").trim().into()
}
