//! One go at the work: the student's own order, and what they have answered.

use std::collections::BTreeMap;

use quizcast_protocol::{Choice, Millis, Response, Seat};
use quizcast_questions::Question;

use crate::Mark;

/// When a question runs out, or with no `place` the whole attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timer {
    pub(crate) at: Millis,
    pub(crate) seat: Seat,
    pub(crate) place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnAnswer {
    /// None if it is anonymous.
    pub(crate) response: Option<Response>,
    pub(crate) mark: Mark,
    /// How long after they came to the question.
    pub(crate) after: Millis,
}

/// One question of an attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Item {
    /// Its place in their order, from 1.
    pub(crate) number: u32,
    /// The written place of each choice as they see it, or none if those are as written.
    pub(crate) choices: Box<[u8]>,
    pub(crate) first_shown: Option<Millis>,
    /// When its own time runs out, until it is closed.
    pub(crate) ends: Option<Millis>,
    pub(crate) given: Option<OwnAnswer>,
    /// Once it takes no more answers, how many had closed before it.
    pub(crate) closed: Option<u32>,
}

impl Item {
    /// The choice that they see for a written one.
    pub(crate) fn shown(&self, written: Choice) -> Choice {
        let at = self.choices.iter().position(|&it| usize::from(it) == written.index());
        at.and_then(Choice::at).unwrap_or(written)
    }

    /// The written choice for one that they see.
    pub(crate) fn written(&self, shown: Choice) -> Choice {
        self.choices.get(shown.index()).and_then(|&it| Choice::at(it.into())).unwrap_or(shown)
    }

    /// Puts whatever there is one of for each choice in their order.
    pub(crate) fn arrange<T: Clone + Default>(&self, written: &mut Vec<T>) {
        if !self.choices.is_empty() && !written.is_empty() {
            let each = |&at: &u8| written.get(usize::from(at)).cloned().unwrap_or_default();
            *written = self.choices.iter().map(each).collect();
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    /// The places of its questions, in the order asked.
    pub(crate) order: Vec<usize>,
    /// By their places.
    pub(crate) items: BTreeMap<usize, Item>,
    /// The place of the question that is showing, and since when.
    pub(crate) showing: (usize, Millis),
    pub(crate) began: Millis,
    pub(crate) ends: Option<Millis>,
    pub(crate) is_handed_in: bool,
    closed: u32,
}

impl Attempt {
    /// An anonymous answer in the attempt `before` stands in this one too, since nobody knows which to withdraw.
    pub(crate) fn new(
        questions: &[Question],
        paper: &[(usize, Vec<usize>)],
        began: Millis,
        before: Option<&Self>,
    ) -> Option<Self> {
        let mut items = BTreeMap::new();
        for ((place, choices), number) in paper.iter().zip(1..) {
            let (question, mut sorted) = (questions.get(*place)?, choices.clone());
            sorted.sort_unstable();
            (choices.is_empty() || sorted.into_iter().eq(0..question.choices().len()))
                .then_some(())?;
            let earlier = before.and_then(|attempt| attempt.items.get(place)?.given.clone());
            let given = earlier.filter(|_| question.is_anonymous());
            let (choices, closed) =
                (choices.iter().map(|&at| at as u8).collect(), given.is_some().then_some(0));
            let item = Item { number, choices, given, closed, ..Item::default() };
            items.insert(*place, item).is_none().then_some(())?;
        }
        let (order, showing) = (paper.iter().map(|it| it.0).collect(), (paper.first()?.0, began));
        Some(Self { order, items, showing, began, ends: None, is_handed_in: false, closed: 1 })
    }

    /// Goes to a question, and gives when its time runs out if that has just begun.
    pub(crate) fn show(
        &mut self,
        place: usize,
        at: Millis,
        limit: Option<Millis>,
    ) -> Option<Option<Millis>> {
        let item = self.items.get_mut(&place)?;
        self.showing = (place, at);
        if item.first_shown.is_some() || item.closed.is_some() {
            return Some(None);
        }
        (item.first_shown, item.ends) = (Some(at), limit.map(|limit| at + limit));
        Some(item.ends)
    }

    pub(crate) fn give(
        &mut self,
        place: usize,
        response: Option<Response>,
        mark: Mark,
        at: Millis,
    ) -> Option<()> {
        let item = self.items.get_mut(&place)?;
        // A timer runs from the first sight of a question. With none, the time spent elsewhere is left out.
        let is_untimed_and_showing = item.ends.is_none() && self.showing.0 == place;
        let since = if is_untimed_and_showing { Some(self.showing.1) } else { item.first_shown };
        item.given = Some(OwnAnswer { response, mark, after: at - since.unwrap_or(at) });
        Some(())
    }

    /// Has a question take no more answers, and gives when its time would have run out.
    pub(crate) fn close(&mut self, place: usize) -> Option<Millis> {
        let item = self.items.get_mut(&place)?;
        item.closed.get_or_insert(self.closed);
        self.closed = self.closed.saturating_add(1);
        item.ends.take()
    }

    pub(crate) fn given_mut(&mut self, place: usize) -> Option<&mut OwnAnswer> {
        self.items.get_mut(&place)?.given.as_mut()
    }

    pub(crate) fn timers(&self, seat: Seat) -> impl Iterator<Item = Timer> {
        let own = self.items.iter().map(|(&place, item)| (item.ends, Some(place)));
        own.chain([(self.ends, None)])
            .filter_map(move |(at, place)| Some(Timer { at: at?, seat, place }))
    }

    /// The order in which its strikes are counted: as its questions closed, and then as they were asked.
    pub(crate) fn marking_order(&self) -> Vec<usize> {
        let mut order = self.order.clone();
        order.sort_by_key(|place| self.items[place].closed.unwrap_or(u32::MAX));
        order
    }
}
