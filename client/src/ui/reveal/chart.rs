//! The chart of a closed round that suits its kind, in the best layout that fits.

use quizcast_protocol::Kind;

use super::showing::{Extent, Showing};
use super::table::Density;
use super::{arranged, ticked, typed};
use crate::ui::rich;
use crate::ui::text::{self, Line};
use crate::ui::theme::{BOLD, MUTED};

/// The key and the responses. Only a list of typed answers is cut to `height`.
pub(super) fn draw(showing: Showing, width: usize, height: usize, density: Density) -> Vec<Line> {
    let reveal = showing.reveal;
    let bars = match reveal.asked.kind {
        Kind::Multi | Kind::Poll => ticked::draw(showing, width, density),
        Kind::Order | Kind::Match => arranged::draw(showing, width, density),
        _ => {
            let answers = typed::answers(showing, width);
            let room = height.saturating_sub(answers.len() + usize::from(!answers.is_empty()));
            return text::stack([answers, typed::room(showing, width, room)]);
        }
    };
    let has_two = reveal.first_counts.is_some() && reveal.asked.kind != Kind::Match;
    match has_two && showing.extent == Extent::Room {
        true => [bars, text::paragraph(&t!("vote-legend"), width, MUTED)].concat(),
        false => bars,
    }
}

/// The question, its chart and what is said `after` it, if all of them fit whole.
pub(super) fn whole(
    showing: Showing,
    after: &[Line],
    width: usize,
    height: usize,
) -> Option<Vec<Line>> {
    let prompt = rich::prompt(&showing.reveal.asked).lines(width, BOLD);
    let gaps = 1 + usize::from(!after.is_empty());
    let room = height.saturating_sub(prompt.len() + after.len() + gaps);
    let parts = |density| [prompt.clone(), draw(showing, width, room, density), after.into()];
    let [spaced, close] = [Density::Spaced, Density::Whole].map(parts);
    let layouts = [text::stack(spaced), text::stack(close.clone()), close.concat()];
    layouts.into_iter().find(|lines| lines.len() <= height)
}

/// The same where they may not. What comes after gives way first, and then long choices are cut
/// to a row each, if that lets the room see them all at once.
pub(super) fn squeezed(showing: Showing, after: &[Line], width: usize, height: usize) -> Vec<Line> {
    if let Some(lines) = whole(showing, after, width, height) {
        return lines;
    }
    let prompt = rich::prompt(&showing.reveal.asked).lines(width, BOLD);
    // One row says that there is more below.
    let room = height.saturating_sub(prompt.len() + usize::from(!after.is_empty()));
    let [whole, cut] = [Density::Whole, Density::Cut].map(|it| draw(showing, width, room, it));
    let is_cut = showing.extent == Extent::Room && whole.len() > room && cut.len() <= room;
    [prompt, if is_cut { cut } else { whole }, after.into()].concat()
}
