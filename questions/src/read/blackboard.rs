//! Blackboard's upload: a line for each question, with tabs between its type, its text and its answers.

use std::borrow::Cow;

use super::draft::{Draft, DraftKey, Drafts, GAP, GAPS, UNKNOWN_TYPE, UPLOAD};
use super::limits::HEADER_WITHIN;
use super::{ReadError, Spot, table, weights};
use crate::Kind;

const TYPES: &str = "MC MA TF ESS SR ORD MAT FIB FIB_PLUS NUM FIL OP JUMBLED_SENTENCE QUIZ_BOWL";

pub(super) fn fits(text: &str) -> bool {
    let is_question = |line: &str| {
        let mut cells = line.split('\t').map(|cell| cell.trim_matches([' ', '"']));
        match cells.next().unwrap_or_default().to_uppercase().as_str() {
            // A table with no header may have such a column of types too.
            "MC" | "MA" => cells.any(|cell| verdict(cell).is_some()),
            kind => TYPES.split(' ').any(|known| known == kind) && cells.next().is_some(),
        }
    };
    let lines = Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()).take(HEADER_WITHIN));
    lines.first().is_some_and(|first| is_question(first))
        && lines.iter().filter(|line| is_question(line)).count() * 2 > lines.len()
}

pub(super) fn parse(text: &str) -> Result<Drafts<'_>, ReadError> {
    let mut drafts = Drafts::default();
    for row in table::rows(text, '\t')? {
        let mut cells = row.cells.into_iter();
        let kind = cells.next().unwrap_or_default().to_uppercase();
        let mut draft = Draft::new(Spot::line(row.line), cells.next().unwrap_or_default());
        add_answers(&mut draft, &kind, &Vec::from_iter(cells));
        drafts.push(draft)?;
    }
    Ok(drafts)
}

fn verdict(cell: &str) -> Option<bool> {
    [("correct", true), ("incorrect", false)]
        .into_iter()
        .find_map(|(word, is_right)| cell.eq_ignore_ascii_case(word).then_some(is_right))
}

fn add_answers<'a>(draft: &mut Draft<'a>, kind: &str, cells: &[Cow<'a, str>]) {
    let nth = |cells: &[Cow<'a, str>], place| cells.get(place).cloned().unwrap_or_default();
    match kind {
        "MC" | "MA" => {
            for pair in cells.chunks(2) {
                let Some(is_right) = verdict(&nth(pair, 1)) else {
                    let why = "each choice needs \"correct\" or \"incorrect\" after it";
                    return draft.key = DraftKey::Refused(why);
                };
                draft.add_choice(nth(pair, 0), is_right);
            }
            if kind == "MA" {
                draft.stated.allow_several();
            }
        }
        "TF" => draft.key = DraftKey::Written(nth(cells, 0)),
        "ESS" | "SR" => draft.stated.kind = Some(Kind::Open),
        "ORD" => {
            draft.stated.kind = Some(Kind::Order);
            cells.iter().for_each(|item| draft.add_choice(item.clone(), false));
        }
        "MAT" => {
            draft.stated.kind = Some(Kind::Match);
            cells.chunks(2).for_each(|pair| draft.add_pair(nth(pair, 0), nth(pair, 1)));
        }
        // A blank cell comes between the answers of one gap and the name of the next.
        "FIB_PLUS" if cells.contains(&Cow::from("")) => draft.key = DraftKey::Refused(GAPS),
        "FIB" | "FIB_PLUS" => {
            draft.stated.kind = Some(Kind::Text);
            let is_named = kind == "FIB_PLUS";
            if is_named {
                draft.prompt = draft.prompt.replace(&format!("[{}]", nth(cells, 0)), GAP).into();
            }
            cells.iter().skip(is_named.into()).for_each(|it| draft.add_answer(it.clone()));
        }
        "NUM" => {
            draft.stated.kind = Some(Kind::Number);
            draft.add_answer(weights::within(&nth(cells, 0), &nth(cells, 1)));
        }
        "OP" => {
            draft.stated.kind = Some(Kind::Poll);
            let scale = ["Strongly agree", "Agree", "Neither", "Disagree", "Strongly disagree"];
            draft.choices = scale.map(Cow::from).into();
            draft.warning =
                Some("the file has no choices for it, so it got five in English".into());
        }
        "JUMBLED_SENTENCE" => draft.key = DraftKey::Refused(GAPS),
        "FIL" => draft.key = DraftKey::Refused(UPLOAD),
        _ => draft.key = DraftKey::Refused(UNKNOWN_TYPE),
    }
}
