//! The fields that only some kinds of question have.

use std::borrow::Cow;

use super::value::{Field, Value};
use crate::Kind;
use crate::read::build::Measure;
use crate::read::draft::{Draft, DraftKey};
use crate::read::limits::{MAX_ANSWERS, MAX_COLUMNS};
use crate::read::words::kind::Stated;
use crate::read::words::role::Role;
use crate::read::words::unit::is_unit;

/// Reads the name of its kind, and options such as `"anonymous": true`.
pub(super) fn read_kind(fields: &[Field], draft: &mut Draft) {
    for field in fields {
        if field.role == Role::Kind {
            draft.stated.read(&field.value.text());
        } else if field.value.0 == "true" && Stated::is_option(&field.name) {
            draft.stated.read(&field.name);
        }
    }
}

/// Reads what is typed, ordered or matched. Gives the field of its unit, which is then no category.
pub(super) fn read_key<'f, 'a>(
    fields: &'f [Field<'a>],
    draft: &mut Draft<'a>,
) -> Option<&'f Field<'a>> {
    let named = |starts: &[&str]| {
        fields.iter().find(|field| starts.iter().any(|start| field.name.starts_with(start)))
    };
    let members =
        |starts: &[&str]| named(starts).and_then(|it| it.value.members()).unwrap_or_default();
    let items = || members(&["items"]).into_iter().take(MAX_COLUMNS).map(|(_, item)| item.text());
    match draft.kind() {
        Some(Kind::Order) if !draft.has_choices() => {
            // Marks on blank choices say nothing of the items.
            if let DraftKey::Marked(places) = &mut draft.key {
                places.clear();
            }
            draft.choices = items().collect();
        }
        Some(Kind::Match) if draft.has_choices() => draft.items = items().collect(),
        Some(Kind::Match) => members(&["pairs", "matches"])
            .into_iter()
            .for_each(|(name, it)| add_pair(name, it, draft)),
        None | Some(Kind::Text | Kind::Number) if !draft.has_choices() => {
            if let Some(accept) = named(&["accept"]) {
                read_accepted(accept.value, draft);
            }
            let is_stated = draft.kind() == Some(Kind::Number);
            if is_stated || draft.kind().is_none() && draft.written().is_some_and(Measure::is_meant)
            {
                let tolerance = named(&["tolerance", "margin"]).map(|field| field.value.text());
                if let (DraftKey::Written(value), Some(tolerance)) = (&mut draft.key, tolerance) {
                    *value = within(value.clone(), &tolerance);
                }
                let unit = named(&["unit"]).filter(|it| is_stated || is_unit(&it.value.text()))?;
                draft.unit = unit.value.text();
                return Some(unit);
            }
        }
        _ => {}
    }
    None
}

fn read_accepted<'a>(accept: Value<'a>, draft: &mut Draft<'a>) {
    let each = match accept.members() {
        Some(members) if accept.is_array() => members.into_iter().map(|(_, one)| one).collect(),
        _ if accept.is_truth() => return,
        _ => vec![accept],
    };
    // An answer that is given beside them is right too.
    if let Some(answer) = draft.written().map(str::to_owned) {
        draft.add_answer(answer);
    }
    for one in each.into_iter().take(MAX_ANSWERS) {
        let members = one.members().unwrap_or_default();
        let part =
            |name| members.iter().find(|(its, _)| its == name).map(|(_, value)| value.text());
        let value = part("value").unwrap_or_else(|| one.text());
        draft.add_answer(within(value, &part("tolerance").unwrap_or_default()));
    }
}

fn within<'a>(value: Cow<'a, str>, tolerance: &str) -> Cow<'a, str> {
    if tolerance.is_empty() { value } else { format!("{value} ± {tolerance}").into() }
}

/// `"Peru": "Lima"`, `["Peru", "Lima"]` or `{"left": "Peru", "right": "Lima"}`.
fn add_pair<'a>(name: String, value: Value<'a>, draft: &mut Draft<'a>) {
    let mut members = value.members().unwrap_or_default();
    members.retain(|(name, _)| name != "id");
    // A program that sorts names puts "answer" before "question".
    let is_match = |name: &str| ["answer", "definition", "match", "right"].contains(&name);
    members.sort_by_key(|(name, _)| is_match(name));
    match &members[..] {
        [] if !name.is_empty() => draft.add_pair(name.into(), value.text()),
        [(_, item), (_, choice)] => draft.add_pair(item.text(), choice.text()),
        _ => draft.key = DraftKey::Refused("each of its pairs needs an item and its match"),
    }
}
