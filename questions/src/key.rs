//! What is right in a question of each kind.

use itertools::Itertools;

use crate::{Band, Invalid, Kind};

/// A question's kind, and what is right. A choice is named by its place, where A is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The one right choice of two to six.
    Single(usize),
    /// The choices to tick, of two to twelve.
    Multi(Vec<usize>),
    /// A typed answer.
    Text {
        /// Each spelling that is right.
        accept: Vec<String>,
        /// Whether capitals count.
        match_case: bool,
        /// Whether `*` stands for anything. `\*` is then a star.
        wildcard: bool,
    },
    /// A typed number.
    Number {
        /// Each stretch that is right.
        accept: Vec<Band>,
        /// What is shown after it, and may be typed.
        unit: Option<String>,
    },
    /// Every choice, from first to last.
    Order(Vec<usize>),
    /// Items that each take a choice.
    Match {
        /// Two to twelve of them.
        items: Vec<String>,
        /// The choice of each.
        correct: Vec<usize>,
    },
    /// No choice is right.
    Poll {
        /// Whether responses are kept apart from seats.
        anonymous: bool,
    },
    /// Nothing typed is right or wrong.
    Open {
        /// Whether responses are kept apart from seats.
        anonymous: bool,
    },
}

impl Key {
    /// The most choices, or items, of any kind but [`Key::Single`].
    pub(crate) const MAX_CHOICES: usize = 12;

    /// The kind of question that it belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Single(_) => Kind::Single,
            Self::Multi(_) => Kind::Multi,
            Self::Text { .. } => Kind::Text,
            Self::Number { .. } => Kind::Number,
            Self::Order(_) => Kind::Order,
            Self::Match { .. } => Kind::Match,
            Self::Poll { .. } => Kind::Poll,
            Self::Open { .. } => Kind::Open,
        }
    }

    /// The choices of a right answer, in its order. Some kinds have none.
    pub fn places(&self) -> &[usize] {
        match self {
            Self::Single(place) => std::slice::from_ref(place),
            Self::Multi(places) | Self::Order(places) | Self::Match { correct: places, .. } => {
                places
            }
            _ => &[],
        }
    }

    /// Follows the choices as they move: `to` gives the new place of each old one.
    pub(crate) fn follow(&mut self, to: impl Fn(usize) -> usize) {
        match self {
            Self::Single(place) => *place = to(*place),
            Self::Multi(places) => *places = places.iter().map(|&at| to(at)).sorted().collect(),
            Self::Order(places) | Self::Match { correct: places, .. } => {
                places.iter_mut().for_each(|place| *place = to(*place))
            }
            _ => {}
        }
    }

    /// Whether it is the key of a question with that many choices.
    pub(crate) fn check(&self, choices: usize) -> Result<(), Invalid> {
        let (places, range) = (self.places(), 2..=Self::MAX_CHOICES);
        Err(match self {
            Self::Text { .. } | Self::Number { .. } | Self::Open { .. } if choices > 0 => {
                Invalid::Key("a question that is answered by typing has no choices")
            }
            Self::Text { accept, .. } if accept.is_empty() => Invalid::Blank("the right answer"),
            Self::Number { accept, .. } if accept.is_empty() => Invalid::Blank("the right answer"),
            Self::Text { .. } | Self::Number { .. } | Self::Open { .. } => return Ok(()),
            Self::Single(_) if !(2..=6).contains(&choices) => Invalid::ChoiceCount(choices),
            Self::Match { items, .. } if !range.contains(&items.len()) => {
                Invalid::ListLength("items to match", items.len())
            }
            Self::Order(_) if !range.contains(&choices) => {
                Invalid::ListLength("items to order", choices)
            }
            _ if !range.contains(&choices) => Invalid::ListLength("choices", choices),
            _ if places.iter().any(|&place| place >= choices) => Invalid::NoSuchChoice,
            Self::Multi(_) if places.is_empty() || !places.iter().all_unique() => {
                Invalid::Key("the right answer must name one choice or more, each once")
            }
            Self::Order(_) if places.len() != choices || !places.iter().all_unique() => {
                Invalid::Key("the right order must name every item, each once")
            }
            Self::Match { items, .. } if items.len() != places.len() => {
                Invalid::Key("the right answer must name one choice for each item")
            }
            _ => return Ok(()),
        })
    }
}
