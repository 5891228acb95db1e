//! One question, which is playable by construction.

use crate::level::{Level, Points, fill_in};
use crate::rich::json_bytes;
use crate::{Invalid, Key, Kind, Picture, Rich, Span};

// Together these keep any question within one message of the protocol.
const MAX_PROMPT_CHARS: usize = 5_000;
const MAX_CHOICE_CHARS: usize = 1_500;
const MAX_LIST_CHARS: usize = 6 * MAX_CHOICE_CHARS;
/// As much as a player may type.
const MAX_ACCEPTED_CHARS: usize = 200;
const MAX_ACCEPTED: usize = 100;
const MAX_ID_BYTES: usize = 32;
const MAX_UNIT_CHARS: usize = 40;
const MAX_EXPLANATION_CHARS: usize = 5_000;
pub(crate) const MAX_CATEGORY_CHARS: usize = 300;
/// What its texts and their spans may come to as JSON. The rest of a message is left for its key.
const MAX_RICH_BYTES: usize = 72 * 1024;

/// A prompt, its choices if it has any, and its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    prompt: String,
    choices: Vec<String>,
    key: Key,
    points: Option<Points>,
    level: Option<Level>,
    category: Option<String>,
    seconds: Option<u32>,
    explanation: Option<String>,
    must_shuffle: bool,
    rich: Option<Box<Rich>>,
    id: Option<Box<str>>,
}

impl Question {
    /// The longest time limit that a question can have: a day.
    pub const MAX_SECONDS: u32 = 86_400;

    /// A question whose right answer is `choices[correct]`.
    pub fn new(
        prompt: impl Into<String>,
        choices: impl IntoIterator<Item = impl Into<String>>,
        correct: usize,
    ) -> Result<Self, Invalid> {
        Self::with_key(prompt, choices, Key::Single(correct))
    }

    /// A question of any kind. A draw always shuffles the choices of an order or a match.
    pub fn with_key(
        prompt: impl Into<String>,
        choices: impl IntoIterator<Item = impl Into<String>>,
        mut key: Key,
    ) -> Result<Self, Invalid> {
        let prompt = text("the question", prompt.into(), MAX_PROMPT_CHARS)?;
        let choices =
            choices.into_iter().map(|choice| text("a choice", choice.into(), MAX_CHOICE_CHARS));
        let choices = choices.collect::<Result<Vec<_>, _>>()?;
        // No choice moves, but this sorts those of a select-all.
        key.follow(|place| place);
        let must_shuffle = matches!(key.kind(), Kind::Order | Kind::Match);
        let question = Self::restore(prompt, choices, key, None, None, None)?;
        question.check_lists()?;
        Ok(Self { must_shuffle, ..question })
    }

    fn check_lists(&self) -> Result<(), Invalid> {
        let mut texts = Vec::from_iter(self.choices.iter().cloned());
        let mut accepted = 0;
        match &self.key {
            Key::Match { items, .. } => {
                for item in items {
                    texts.push(text("an item", item.clone(), MAX_CHOICE_CHARS)?);
                }
            }
            Key::Text { accept, .. } => {
                accepted = accept.len();
                for one in accept {
                    texts.push(text("a right answer", one.clone(), MAX_ACCEPTED_CHARS)?);
                }
            }
            Key::Number { accept, unit } => {
                accepted = accept.len();
                texts.extend(accept.iter().map(|band| band.value().to_owned() + band.tolerance()));
                unit.clone().map(|unit| text("the unit", unit, MAX_UNIT_CHARS)).transpose()?;
            }
            _ => {}
        }
        if accepted > MAX_ACCEPTED {
            Err(Invalid::Key("a question can have 100 right answers at most"))
        } else if texts.iter().map(|text| text.chars().count()).sum::<usize>() > MAX_LIST_CHARS {
            Err(Invalid::TooLong("the text of its answers", MAX_LIST_CHARS))
        } else {
            Ok(())
        }
    }

    /// A question as it was once played. Today's limits on its text and its time do not apply to it.
    pub fn restore(
        prompt: String,
        choices: Vec<String>,
        key: Key,
        category: Option<String>,
        seconds: Option<u32>,
        explanation: Option<String>,
    ) -> Result<Self, Invalid> {
        key.check(choices.len())?;
        Ok(Self {
            prompt,
            choices,
            key,
            points: None,
            level: None,
            category,
            seconds,
            explanation,
            must_shuffle: false,
            rich: None,
            id: None,
        })
    }

    /// Gives it a name that outlasts edits. One that is blank or over 32 bytes is none.
    pub fn set_id(&mut self, id: &str) {
        self.id = (1..=MAX_ID_BYTES).contains(&id.len()).then(|| id.into());
    }

    /// What a library knows it by.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Gives it points. Unless it is also given a level, the level follows them.
    pub fn set_points(&mut self, points: Points) {
        self.points = Some(points);
    }

    /// Gives it a level. Unless it is also given points, they follow the level.
    pub fn set_level(&mut self, level: Level) {
        self.level = Some(level);
    }

    /// Gives it a topic.
    pub fn set_category(&mut self, category: impl Into<String>) -> Result<(), Invalid> {
        self.category = Some(text("the category", category.into(), MAX_CATEGORY_CHARS)?);
        Ok(())
    }

    /// Gives it its own time limit, where 0 is no timer.
    pub fn set_seconds(&mut self, seconds: u32) -> Result<(), Invalid> {
        if seconds > Self::MAX_SECONDS {
            return Err(Invalid::Seconds);
        }
        self.seconds = Some(seconds);
        Ok(())
    }

    /// Says why its answer is right.
    pub fn set_explanation(&mut self, explanation: impl Into<String>) -> Result<(), Invalid> {
        self.explanation =
            Some(text("the explanation", explanation.into(), MAX_EXPLANATION_CHARS)?);
        if let Some(rich) = self.rich.take() {
            self.restore_rich(*rich);
        }
        Ok(())
    }

    /// Gives its texts their pictures, maths, code and emphasis. A text whose spans do not add up to it
    /// stays plain, so give it its explanation first.
    pub fn set_rich(&mut self, rich: Rich) -> Result<(), Invalid> {
        let lists = self.choices.iter().chain(self.items());
        let texts = [&self.prompt].into_iter().chain(lists).chain(&self.explanation);
        let plain_bytes = texts.map(|text| json_bytes(text)).sum::<usize>();
        self.restore_rich(rich);
        match self.rich.take_if(|rich| plain_bytes + rich.most_bytes() > MAX_RICH_BYTES) {
            Some(_) => Err(Invalid::TooRich),
            None => Ok(()),
        }
    }

    /// The same as it was once played. Today's limit does not apply to it.
    pub fn restore_rich(&mut self, rich: Rich) {
        let explanation = self.explanation().unwrap_or_default();
        self.rich =
            rich.fitted(&self.prompt, &self.choices, self.items(), explanation).map(Box::new);
    }

    /// Says that the order of its choices gives the right one away, so every draw shuffles them.
    pub fn require_shuffle(&mut self) {
        self.must_shuffle = true;
    }

    /// Says that its choices have been shuffled already.
    pub fn set_shuffled(&mut self) {
        self.must_shuffle = false;
    }

    /// What is asked.
    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    /// The choices, from A on.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    /// The place of the right choice of a [`Kind::Single`], where A is 0. [`Question::key`] suits every kind.
    pub fn correct(&self) -> usize {
        self.key.places().first().copied().unwrap_or_default()
    }

    /// What is right.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// How it is answered.
    pub fn kind(&self) -> Kind {
        self.key.kind()
    }

    /// What a [`Kind::Match`] gives its choices to.
    pub fn items(&self) -> &[String] {
        if let Key::Match { items, .. } = &self.key { items } else { &[] }
    }

    /// What is shown after a [`Kind::Number`].
    pub fn unit(&self) -> Option<&str> {
        if let Key::Number { unit, .. } = &self.key { unit.as_deref() } else { None }
    }

    /// Whether its responses are kept apart from who gave them.
    pub fn is_anonymous(&self) -> bool {
        matches!(self.key, Key::Poll { anonymous: true } | Key::Open { anonymous: true })
    }

    /// What it is worth. One with no right answer is worth nothing.
    pub fn points(&self) -> Points {
        if self.kind().is_scored() { fill_in(self.points, self.level).0 } else { Points::NONE }
    }

    /// How hard it is.
    pub fn level(&self) -> Level {
        fill_in(self.points, self.level).1
    }

    /// Its topic.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Its own time limit.
    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }

    /// Why its answer is right.
    pub fn explanation(&self) -> Option<&str> {
        self.explanation.as_deref()
    }

    /// Its texts with their pictures, maths, code and emphasis, if they have any.
    pub fn rich(&self) -> Option<&Rich> {
        self.rich.as_deref()
    }

    /// Its pictures, as often as they are shown.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.rich.iter().flat_map(|rich| rich.spans()).filter_map(Span::picture)
    }

    /// Whether the order of its choices gives the right one away.
    pub fn must_shuffle(&self) -> bool {
        self.must_shuffle
    }

    /// The points and the level that its author gave it.
    #[cfg(feature = "readers")]
    pub(crate) fn grading(&self) -> (Option<Points>, Option<Level>) {
        (self.points, self.level)
    }

    /// The same with another key, which must suit its choices.
    #[cfg(feature = "readers")]
    pub(crate) fn rekeyed(&self, key: Key) -> Self {
        Self { key, ..self.clone() }
    }

    /// The same question with other texts, such as a file has for it. They are not checked.
    #[cfg(feature = "readers")]
    pub(crate) fn reworded(
        &self,
        prompt: String,
        choices: Vec<String>,
        items: Vec<String>,
        explanation: Option<String>,
    ) -> Self {
        let mut question = Self { prompt, choices, explanation, rich: None, ..self.clone() };
        if let Key::Match { items: own, .. } = &mut question.key {
            *own = items;
        }
        question
    }

    #[cfg(feature = "readers")]
    pub(crate) fn add_to_prompt(&mut self, text: &str) {
        self.prompt += text;
        if let Some(rich) = self.rich.as_mut().filter(|rich| !rich.prompt.is_empty()) {
            rich.prompt.push(Span { text: text.into(), form: crate::Form::PLAIN });
        }
    }

    /// Gives it this topic, cut to fit, unless it has one or the name is blank.
    pub(crate) fn fill_in_category(&mut self, name: &str) {
        if self.category.is_none() {
            self.set_category(String::from_iter(name.chars().take(MAX_CATEGORY_CHARS))).ok();
        }
    }

    /// Puts the choice that was at `order[place]` at each place. `order` is a permutation.
    pub(crate) fn reorder(&mut self, order: &[usize]) {
        fn reorder<T: Default>(list: &mut Vec<T>, order: &[usize]) {
            *list = order.iter().filter_map(|&old| list.get_mut(old).map(std::mem::take)).collect();
        }
        reorder(&mut self.choices, order);
        self.rich.iter_mut().for_each(|rich| reorder(&mut rich.choices, order));
        self.key.follow(|place| order.iter().take_while(|&&old| old != place).count());
    }
}

fn text(what: &'static str, text: String, most: usize) -> Result<String, Invalid> {
    if text.trim().is_empty() {
        Err(Invalid::Blank(what))
    } else if text.len() > most && text.chars().count() > most {
        Err(Invalid::TooLong(what, most))
    } else {
        Ok(text)
    }
}
