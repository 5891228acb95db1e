//! A quiz as it is stored. It is read back as it was played, and not validated again.

use std::sync::Arc;

use quizcast_engine::Quiz;
use quizcast_protocol::{Choice, ExtraTime, OwnPace, RosterEntry, Settings, make};
use quizcast_questions::{Key, Kind, Level, Points, Question};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::key::StoredKey;
use super::rich::StoredRich;
use super::values::factor;

#[derive(Serialize, Deserialize)]
struct StoredQuiz {
    /// The version of the rules by which it is marked. The first was not written down.
    rules: Option<u32>,
    title: String,
    #[serde(flatten)]
    settings: Settings,
    roster: Vec<StoredStudent>,
    questions: Vec<StoredQuestion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_pace: Option<OwnPace>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_codes: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredQuestion {
    prompt: String,
    choices: Vec<String>,
    /// For `single`.
    correct: Option<Choice>,
    /// For any other kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<StoredKey>,
    points: u32,
    level: String,
    category: Option<String>,
    seconds: Option<u32>,
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rich: Option<StoredRich>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredStudent {
    name: String,
    id: Option<String>,
    team: Option<String>,
    #[serde(with = "factor")]
    extra_time: ExtraTime,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<u32>,
}

pub(super) fn serialize<S: Serializer>(quiz: &Arc<Quiz>, to: S) -> Result<S::Ok, S::Error> {
    let student = |RosterEntry { name, id, team, extra_time, student, .. }| StoredStudent {
        student,
        name,
        id,
        team,
        extra_time,
    };
    let question = |question: &Question| StoredQuestion {
        prompt: question.prompt().into(),
        choices: question.choices().into(),
        correct: Choice::from_index(question.correct()).filter(|_| question.kind() == Kind::Single),
        key: StoredKey::of(question.key()),
        points: question.points().get(),
        level: question.level().word().into(),
        category: question.category().map(Into::into),
        seconds: question.seconds(),
        explanation: question.explanation().map(Into::into),
        rich: question.rich().map(StoredRich::of),
        id: question.id().map(Into::into),
    };
    let stored = StoredQuiz {
        rules: Some(quiz.rules()),
        title: quiz.title().into(),
        settings: quiz.settings(),
        roster: quiz.roster().iter().cloned().map(student).collect(),
        questions: quiz.questions().iter().map(question).collect(),
        own_pace: quiz.own_pace().cloned(),
        needs_codes: quiz.needs_codes(),
    };
    stored.serialize(to)
}

pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Arc<Quiz>, D::Error> {
    let StoredQuiz { rules, title, settings, roster, questions, own_pace, needs_codes } =
        Deserialize::deserialize(from)?;
    let student = |StoredStudent { name, id, team, extra_time, student }| {
        make!(RosterEntry { name, id, team, extra_time, student })
    };
    let roster = roster.into_iter().map(student).collect();
    let questions: Option<_> = questions.into_iter().map(restore).collect();
    let quiz =
        questions.and_then(|it| Quiz::restore(title, it, settings, roster, rules.unwrap_or(1)));
    let quiz = quiz.map(|quiz| quiz.restore_terms(own_pace).with_codes(needs_codes));
    quiz.map(Arc::new).ok_or_else(|| Error::custom("no such quiz was ever played"))
}

fn restore(stored: StoredQuestion) -> Option<Question> {
    let StoredQuestion { prompt, choices, category, seconds, explanation, .. } = stored;
    let key = match stored.key {
        Some(key) => key.restore()?,
        None => Key::Single(stored.correct?.index()),
    };
    let mut question =
        Question::restore(prompt, choices, key, category, seconds, explanation).ok()?;
    question.set_points(Points::new(stored.points).ok()?);
    question.set_level(Level::named(&stored.level)?);
    stored.rich.into_iter().for_each(|rich| question.restore_rich(rich.restore()));
    stored.id.inspect(|id| question.set_id(id));
    Some(question)
}
