//! Makes questions of a file's drafts, in the same way whatever its format.

mod cards;
mod details;
mod edited;
mod key;
mod measure;
mod question;
mod spans;
mod texts;
mod tidy;
mod truths;
mod typed;

pub(super) use key::{ANY_ONE_HEADINGS, stated};
pub(super) use measure::Measure;

use super::draft::{ANY_ONE, DESCRIPTION, Draft, DraftKey, Drafts};
use super::{Findings, Reader, Spot};
use crate::Kind;
use details::Details;
use key::Entry;
use question::{KeyStyle, is_lettered};
use texts::Texts;
pub(crate) use texts::is_about_markup;
use truths::Truths;

/// Makes a question of each draft, or says why not.
pub(super) fn questions(drafts: Drafts, reader: &Reader, findings: &mut Findings) {
    let Drafts { title, hints, list: mut drafts, pictures, are_cards, warnings } = drafts;
    warnings.into_iter().for_each(|warning| findings.warn(Spot::FILE, warning));
    if are_cards {
        cards::ask(&mut drafts, reader.cards, findings);
    }
    findings.pictures.define(pictures);
    findings.title = title;
    let (told, knows_kinds) = (reader.answers, reader.kinds.is_some());
    if !knows_kinds {
        as_single_choice(&mut drafts);
    }
    tidy::all(&mut drafts);
    let entries = drafts.iter().filter_map(|draft| Entry::telling(draft, knows_kinds));
    let style = KeyStyle {
        scheme: key::decide(&Vec::from_iter(entries), &hints, told, findings),
        truths: Truths::of(&drafts, told, findings),
        has_letters: has_letters(&drafts),
    };
    let mut details = Details::new(&drafts, &hints);
    let pictures = findings.pictures.clone();
    for mut draft in drafts {
        let renderings = std::mem::take(&mut draft.renderings);
        let mut texts = Texts::new(&draft, renderings, &pictures);
        match question::make(&draft, style, &mut texts) {
            Ok((question, _)) if !reader.takes(question.kind()) => {
                findings.skip(draft.at, &draft.prompt, &unasked(question.kind(), knows_kinds));
                findings.unasked += usize::from(knows_kinds);
            }
            Ok((mut question, guess)) => {
                let is_any_one = hints.is_any_one_right && question.kind() == Kind::Multi;
                let marking = draft.marking.as_deref().or(is_any_one.then_some(ANY_ONE));
                if let Some(warning) = guess.as_deref().or(draft.warning.as_deref()).or(marking) {
                    findings.warn(draft.at, warning);
                }
                texts.notes().for_each(|(about, note)| details.complain(&draft, about, note));
                details.apply(&draft, &mut question);
                findings.keep(draft.at, question);
            }
            Err(why) => {
                findings.skip(draft.at, &draft.prompt, &why);
                if reader.keeps_skipped {
                    findings.keep_skipped(edited::skipped(&draft, &why));
                }
            }
        }
    }
    details.report(findings);
}

/// A caller that asks for no kinds gets every question that can be played with one choice, and
/// hears nothing of partial marks or of what is no question.
fn as_single_choice(drafts: &mut Vec<Draft>) {
    drafts.retain(|draft| !matches!(draft.key, DraftKey::Refused(DESCRIPTION)));
    for draft in drafts {
        draft.marking = None;
        if draft.stated.is_loose && draft.has_key() {
            draft.stated.kind = None;
        }
    }
}

fn has_letters(drafts: &[Draft]) -> bool {
    let keys = || drafts.iter().filter_map(Draft::written);
    drafts.iter().any(Draft::has_choices)
        || keys().filter(|key| is_lettered(key)).count() * 2 >= keys().count()
}

/// Why a question of that kind is left out.
fn unasked(kind: Kind, knows_kinds: bool) -> String {
    let what = match kind {
        Kind::Single => "it has one right choice",
        Kind::Multi => "it may have several right answers",
        Kind::Text => "it has no choices: its answer is typed",
        Kind::Number => "it has no choices: its answer is a number to type",
        Kind::Order | Kind::Match => "it is matching or ordering",
        Kind::Poll => "it has no right answer to pick",
        Kind::Open => "its answer is typed, and not marked",
    };
    let advice = if knows_kinds { "" } else { ". Ask with --kinds all, or ?kinds=all" };
    format!("{what}, and its kind, {}, was not asked for{advice}", kind.word())
}
