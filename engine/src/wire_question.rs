//! A question, to and from its form on the wire.

use std::collections::BTreeMap;

use quizcast_protocol::{self as wire, Accept, Choice, PictureFile, make};
use quizcast_questions::{Band, Invalid, Key, Kind, Level, Points, Question};

use crate::wire_rich;

pub(crate) fn from_wire(
    sent: wire::QuizQuestion,
    media: &BTreeMap<String, PictureFile>,
) -> Result<Question, Invalid> {
    let key = sent_key(&sent)?;
    let mut question = Question::with_key(sent.prompt, sent.choices, key)?;
    if sent.shuffled {
        question.set_shuffled();
    }
    sent.id.inspect(|id| question.set_id(id));
    if let Some(points) = sent.points {
        question.set_points(Points::new(points)?);
    }
    if let Some(level) = Level::ALL.into_iter().find(|&level| Some(wire_level(level)) == sent.level)
    {
        question.set_level(level);
    }
    sent.category.map(|category| question.set_category(category)).transpose()?;
    sent.seconds.map(|seconds| question.set_seconds(seconds)).transpose()?;
    sent.explanation.map(|explanation| question.set_explanation(explanation)).transpose()?;
    sent.rich.map(|rich| question.set_rich(wire_rich::from_wire(*rich, media))).transpose()?;
    Ok(question)
}

/// The key that a question on the wire has.
#[doc(hidden)]
pub fn sent_key(sent: &wire::QuizQuestion) -> Result<Key, Invalid> {
    let wire::QuizQuestion { match_case, wildcard, anonymous, .. } = *sent;
    let places = Vec::from_iter(sent.correct.iter().map(|choice| choice.index()));
    let spelling = |accept: &Accept| match accept {
        Accept::Text(text) => Ok(text.clone()),
        _ => Err(Invalid::Key("each right answer must be a text")),
    };
    let band = |accept: &Accept| {
        let band = match accept {
            Accept::Number { value, tolerance } => Band::new(value, tolerance).ok(),
            Accept::Text(value) => Band::new(value, "").ok(),
            _ => None,
        };
        band.ok_or(Invalid::Key("each right answer and tolerance must be a number, such as 9.81"))
    };
    Ok(match sent.kind {
        wire::Kind::Single if places.len() == 1 => Key::Single(places[0]),
        wire::Kind::Single => return Err(Invalid::NoSuchChoice),
        wire::Kind::Multi => Key::Multi(places),
        wire::Kind::Text => {
            let accept = sent.accept.iter().map(spelling).collect::<Result<_, _>>()?;
            Key::Text { accept, match_case, wildcard }
        }
        wire::Kind::Number => {
            let accept = sent.accept.iter().map(band).collect::<Result<_, _>>()?;
            Key::Number { accept, unit: sent.unit.clone().filter(|unit| !unit.trim().is_empty()) }
        }
        wire::Kind::Order => Key::Order(places),
        wire::Kind::Match => Key::Match { items: sent.items.clone(), correct: places },
        wire::Kind::Poll => Key::Poll { anonymous },
        wire::Kind::Open => Key::Open { anonymous },
        _ => {
            return Err(Invalid::Key(
                "its kind must be single, multi, text, number, order, match, poll or open",
            ));
        }
    })
}

pub(crate) fn to_wire(question: &Question) -> wire::QuizQuestion {
    let rich = wire_rich::to_wire(question);
    make!(wire::QuizQuestion {
        pictures: rich.as_ref().map(|rich| rich.pictures()).unwrap_or_default(),
        rich,
        id: question.id().map(Into::into),
        kind: wire_kind(question),
        items: question.items().into(),
        accept: accepted(question),
        match_case: matches!(question.key(), Key::Text { match_case: true, .. }),
        wildcard: matches!(question.key(), Key::Text { wildcard: true, .. }),
        unit: question.unit().map(Into::into),
        anonymous: question.is_anonymous(),
        shuffled: matches!(question.kind(), Kind::Order | Kind::Match) && !question.must_shuffle(),
        prompt: question.prompt().into(),
        choices: question.choices().into(),
        correct: key(question),
        points: Some(question.points().get()),
        level: Some(wire_level(question.level())),
        category: question.category().map(Into::into),
        seconds: question.seconds(),
        explanation: question.explanation().map(Into::into),
    })
}

/// The right choices of a question, as its author gave them.
pub(crate) fn key(question: &Question) -> Vec<Choice> {
    question.key().places().iter().filter_map(|&place| Choice::at(place)).collect()
}

/// The typed answers that its author accepts.
pub(crate) fn accepted(question: &Question) -> Vec<Accept> {
    let number = |band: &Band| Accept::Number {
        value: band.value().into(),
        tolerance: band.tolerance().into(),
    };
    match question.key() {
        Key::Text { accept, .. } => accept.iter().cloned().map(Accept::Text).collect(),
        Key::Number { accept, .. } => accept.iter().map(number).collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn wire_kind(question: &Question) -> wire::Kind {
    match question.kind() {
        Kind::Single => wire::Kind::Single,
        Kind::Multi => wire::Kind::Multi,
        Kind::Text => wire::Kind::Text,
        Kind::Number => wire::Kind::Number,
        Kind::Order => wire::Kind::Order,
        Kind::Match => wire::Kind::Match,
        Kind::Poll => wire::Kind::Poll,
        Kind::Open => wire::Kind::Open,
        _ => wire::Kind::Unknown,
    }
}

pub(crate) fn wire_level(level: Level) -> wire::Level {
    match level {
        Level::Easy => wire::Level::Easy,
        Level::Medium => wire::Level::Medium,
        Level::Hard => wire::Level::Hard,
    }
}
