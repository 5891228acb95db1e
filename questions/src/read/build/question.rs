//! Makes a question of one draft, of the kind that it states or that its answer shows.

use itertools::Itertools;

use super::key::{self, Entry};
use super::texts::Texts;
use super::truths::Truths;
use super::typed;
use crate::read::Answers;
use crate::read::draft::{Detail, Draft, DraftKey};
use crate::read::note::quote;
use crate::read::words::label::{self, Label};
use crate::{Key, Kind, Question};

/// What may stand between an item and its match. The first that every pair has is taken.
const JOINTS: [&str; 11] = ["--> ", "-> ", "→", "-->", "->", "=>", "=", "|", " - ", " – ", ":"];
const NO_KEY: &str = "no right answer is given";

/// How a file writes its keys, as decided from all of them.
#[derive(Clone, Copy)]
pub(super) struct KeyStyle {
    pub(super) scheme: Answers,
    pub(super) truths: Truths,
    /// A letter is the name of a choice, and not something to type.
    pub(super) has_letters: bool,
}

/// A draft's question, with a warning if it took a guess; or why it can't be played.
pub(super) fn make(
    draft: &Draft,
    style: KeyStyle,
    texts: &mut Texts,
) -> Result<(Question, Option<String>), String> {
    match &draft.key {
        DraftKey::Refused(why) => return Err((*why).into()),
        _ if draft.stated.is_drawn => return Err("it is answered by drawing".into()),
        _ if draft.prompt.is_empty()
            && draft.detail(Detail::Picture).is_none()
            && draft.pictures.is_empty() =>
        {
            return Err("the question is blank".into());
        }
        _ => {}
    }
    let choices = draft.choices.iter().filter(|it| !it.is_empty()).map(|it| it.to_string());
    let mut maker =
        Maker { draft, style, choices: choices.collect(), is_apart: false, guess: None };
    let key = match draft.kind() {
        Some(kind @ (Kind::Text | Kind::Number)) => maker.typed(kind)?,
        Some(Kind::Order) => maker.order()?,
        Some(Kind::Match) => maker.pairs()?,
        // Socrative's open-ended questions may list what counts as right.
        Some(Kind::Open) if draft.has_choices() => maker.typed(Kind::Text)?,
        Some(kind @ (Kind::Poll | Kind::Open)) => maker.unscored(kind),
        kind if draft.has_choices() => maker.chosen(kind)?,
        kind => maker.without_choices(kind)?,
    };
    if draft.stated.anonymous && key.kind().is_scored() {
        maker.guess = Some("it is not anonymous: only a poll or an open question can be".into());
    }
    let mut question = texts.question(maker.choices, key)?;
    if maker.is_apart {
        question.require_shuffle();
    }
    Ok((question, maker.guess))
}

struct Maker<'a> {
    draft: &'a Draft<'a>,
    style: KeyStyle,
    /// Those that will be shown.
    choices: Vec<String>,
    /// The right choice was put first.
    is_apart: bool,
    guess: Option<String>,
}

impl Maker<'_> {
    /// The places that the key names, among the choices that aren't blank.
    fn places(&mut self) -> Result<Vec<usize>, String> {
        let (draft, scheme) = (self.draft, self.style.scheme);
        let (places, guess) = match (&draft.key, Entry::of(draft)) {
            (DraftKey::Marked(places), _) => (places.clone(), None),
            (DraftKey::Several(_), _) => key::find_each(scheme, draft, &draft.answers())?,
            (_, Some(entry)) => key::find(scheme, draft, &entry)?,
            (_, None) => (Vec::new(), None),
        };
        self.guess = guess;
        let among_filled = |place| draft.choices[..place].iter().filter(|c| !c.is_empty()).count();
        Ok(places
            .into_iter()
            .filter(|&at| !draft.choices[at].is_empty())
            .map(among_filled)
            .collect())
    }

    fn chosen(&mut self, kind: Option<Kind>) -> Result<Key, String> {
        let is_extra = self.style.scheme == Answers::Extra;
        let places = match self.draft.written() {
            Some(key) if is_extra || matches!(self.draft.key, DraftKey::Apart(_)) => {
                self.choices.insert(0, key.into());
                self.is_apart = true;
                vec![0]
            }
            Some(_) if self.choices.len() == 1 => {
                return Err("it has one choice. Give it 2 to 6".into());
            }
            _ => self.places()?.into_iter().unique().collect(),
        };
        match (&places[..], kind) {
            ([], None) => Err(format!("{NO_KEY}. Add it, or give its kind as poll or order")),
            ([], _) => Err(NO_KEY.into()),
            (&[place], None | Some(Kind::Single)) => Ok(Key::Single(place)),
            (_, Some(Kind::Single)) => {
                Err("it has several right answers, but its kind is single. Make that multi".into())
            }
            (_, None) if places.len() == self.choices.len() && !places.is_sorted() => {
                let guess = "every choice is right, so all must be ticked. \
                             If they are to be put in that order, give its kind as order";
                self.guess = Some(guess.into());
                Ok(Key::Multi(places))
            }
            _ => Ok(Key::Multi(places)),
        }
    }

    fn without_choices(&mut self, kind: Option<Kind>) -> Result<Key, String> {
        let truth = self.draft.written().and_then(|key| self.style.truths.find(key));
        if let Some((pair, side)) = truth.filter(|_| kind != Some(Kind::Multi)) {
            self.choices.extend(pair.map(Into::into));
            return Ok(Key::Single(side));
        }
        let answers = self.answers();
        let Some(first) = answers.first() else {
            return Err(
                "it has no choices and no answer. Add them, or give its kind as open".into()
            );
        };
        if kind.is_some() {
            return Err("it has no choices. Give it 2 to 6, or a true or false answer".into());
        } else if self.style.has_letters && is_lettered(first) {
            return Err(format!(
                "it has no choices for the answer {} to name. \
                 Add them, or give its kind as text if that is to be typed",
                quote(first)
            ));
        }
        typed::key(self.draft, None, answers)
    }

    /// What is written as its answer, taken as texts.
    fn answers(&self) -> Vec<String> {
        match self.draft.written() {
            Some(cell) => typed::alternatives(cell),
            None => self.draft.answers().into_iter().map(Into::into).collect(),
        }
    }

    /// Templates keep what may be typed in the columns of the choices.
    fn typed(&mut self, kind: Kind) -> Result<Key, String> {
        let answers = if self.choices.is_empty() || matches!(self.draft.key, DraftKey::Apart(_)) {
            self.answers()
        } else if self.draft.has_key() {
            self.places()?.into_iter().map(|place| self.choices[place].clone()).collect()
        } else {
            let is_sure = self.draft.kind() == Some(kind) && !self.draft.stated.is_loose;
            let guess = "no choice is marked as right, so each was taken as an answer to type";
            self.guess = (!is_sure && self.choices.len() > 1).then(|| guess.into());
            self.choices.clone()
        };
        self.choices.clear();
        if answers.is_empty() {
            return Err(NO_KEY.into());
        }
        typed::key(self.draft, Some(kind), answers)
    }

    /// With no key, the choices are in the right order.
    fn order(&mut self) -> Result<Key, String> {
        if self.choices.is_empty() {
            self.choices = self.answers();
        } else if self.draft.has_key() {
            return Ok(Key::Order(self.places()?));
        }
        Ok(Key::Order((0..self.choices.len()).collect()))
    }

    /// With no items, each choice is written as a pair: `Peru -> Lima`. An item's own arrow is `-\>`.
    fn pairs(&mut self) -> Result<Key, String> {
        if !self.draft.items.is_empty() {
            let items = self.draft.items.iter().map(|item| item.to_string()).collect();
            return Ok(Key::Match { items, correct: self.places()? });
        }
        let cells = if self.choices.is_empty() { self.answers() } else { self.choices.clone() };
        // The apostrophe that keeps `-> Quito` from being a formula may have been saved as text.
        let cells = cells.iter().map(|cell| &cell[usize::from(cell.starts_with("'->"))..]);
        let split = |joint: &&str| {
            let pairs = cells.clone().map(|cell| cell.split_once(joint));
            pairs.collect::<Option<Vec<_>>>()
        };
        let pairs = JOINTS.iter().find_map(split);
        let pairs = pairs.ok_or("write each of its pairs as one choice, like Peru -> Lima")?;
        self.choices = pairs.iter().map(|(_, choice)| choice.trim().into()).unique().collect();
        let pairs = pairs.iter().filter(|(item, _)| !item.trim().is_empty());
        let place =
            |choice: &str| self.choices.iter().take_while(|it| *it != choice.trim()).count();
        let unescaped = |item: &str| item.trim().replace("-\\>", "->");
        let (items, correct) = pairs.map(|(item, it)| (unescaped(item), place(it))).unzip();
        Ok(Key::Match { items, correct })
    }

    fn unscored(&mut self, kind: Kind) -> Key {
        if self.draft.has_key() {
            self.guess =
                Some(format!("its answer was left out, since its kind is {}", kind.word()));
        }
        let anonymous = self.draft.stated.anonymous;
        if kind == Kind::Poll { Key::Poll { anonymous } } else { Key::Open { anonymous } }
    }
}

/// Whether a key looks like the letter of a choice, or like several.
pub(super) fn is_lettered(key: &str) -> bool {
    let is_letter = |part: &str| matches!(label::split(part), Some((Label::Letter(..6), "")));
    is_letter(key)
        || key.contains([',', ';']) && key.split([',', ';']).map(str::trim).all(is_letter)
}
