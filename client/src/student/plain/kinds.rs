//! The sentences for every kind of question but `single`: how to answer one, and how it went.

use quizcast_protocol::{Asked, Choice, Kind, Outcome, Response, Reveal, Review, Totals};

use crate::letters;
use crate::student::result;
use crate::ui::{question, rich};

/// A full stop is where a screen reader takes its breath.
pub(crate) fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?', '؟', '。', '！', '？', '।']) {
        text.into()
    } else {
        format!("{text}.")
    }
}

/// The items of a match by number, and then the choices by letter.
pub(crate) fn offered(asked: &Asked) -> Vec<String> {
    let items =
        (0..asked.items.len()).map(|at| format!("{}. {}", at + 1, rich::item(asked, at).plain()));
    let between = (!asked.items.is_empty()).then(|| t!("plain-choices"));
    let choices = question::lettered(asked)
        .map(|(choice, _)| format!("{choice}. {}", rich::choice(asked, choice).plain()));
    items.chain(between).chain(choices).collect()
}

/// What to type. An example is made from the number of choices alone.
pub(super) fn how_to(asked: &Asked) -> String {
    let offered = asked.choices.len();
    let backwards = || (0..offered).rev().filter_map(Choice::at);
    let spaced =
        |choices: Vec<Choice>| Vec::from_iter(choices.iter().map(Choice::to_string)).join(" ");
    match asked.kind {
        Kind::Multi => t!("plain-how-multi"),
        Kind::Order => t!("plain-how-order", example = spaced(backwards().collect())),
        Kind::Match => {
            let example = spaced(backwards().cycle().take(asked.items.len()).collect());
            t!("plain-how-match", example)
        }
        Kind::Number if let Some(unit) = &asked.unit => t!("plain-how-unit", unit),
        Kind::Number => t!("plain-how-number"),
        Kind::Text | Kind::Open => t!("plain-how-text"),
        _ => t!("answer-prompt", letters = letters::letters(offered)),
    }
}

/// What they responded, if the room knows.
pub(super) fn yours(round: &Reveal, response: Option<&Response>) -> Option<String> {
    Some(t!("your-response", answer = sentence(&round.asked.spell(response?))))
}

pub(super) fn key(round: &Reveal) -> Option<String> {
    round
        .asked
        .kind
        .is_scored()
        .then(|| t!("right-response", answer = sentence(&round.spell_key())))
}

/// How the room did, and what it typed most.
pub(super) fn room(round: &Reveal) -> Vec<String> {
    let totals = |title: String, totals: Totals| {
        let Totals { answered, right, partial, .. } = totals;
        let mut said = vec![match round.asked.kind.is_scored() {
            true => t!("right-of-attended", correct = right, attended = answered),
            false => t!("plain-answers", count = answered),
        }];
        said.extend((partial > 0).then(|| t!("partly-right-count", count = partial)));
        format!("{title}: {}.", said.join(", "))
    };
    let title = if round.first_totals.is_some() { t!("second-vote") } else { t!("plain-room") };
    let lines = [
        round.first_totals.map(|first| totals(t!("first-vote"), first)),
        round.totals.map(|last| totals(title, last)),
        commonest(round),
    ];
    lines.into_iter().flatten().collect()
}

pub(crate) fn commonest(round: &Reveal) -> Option<String> {
    let groups =
        round.groups.iter().map(|it| t!("plain-group", answer = &it.text, count = it.count));
    let groups = Vec::from_iter(groups).join("; ");
    (!groups.is_empty()).then(|| format!("{}: {groups}.", t!("plain-commonest")))
}

/// What became of their answer, for the review.
pub(super) fn reviewed(answer: &Review, round: &Reveal) -> String {
    let spelled = answer.response.as_ref().map(|it| sentence(&round.asked.spell(it)));
    let yours = yours(round, answer.response.as_ref());
    let verdict = match (answer.outcome, spelled) {
        (Outcome::Correct, Some(answer)) => return t!("plain-right", answer),
        (Outcome::Wrong, Some(answer)) => return t!("plain-wrong", answer),
        (Outcome::Partial, _) => result::partly_right(answer.mark),
        (Outcome::Unscored, _) => t!("not-marked"),
        (Outcome::Timeout, _) => t!("no-answer"),
        _ => t!("missed"),
    };
    Vec::from_iter([sentence(&verdict)].into_iter().chain(yours)).join(" ")
}
