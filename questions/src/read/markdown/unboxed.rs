//! Questions under a heading with no boxes: those that are typed, ordered or matched.

use itertools::Itertools;

use super::line::{MAX_LINES, MdLine, Shape, lines};
use super::render::{render, render_prompt};
use crate::Kind;
use crate::read::draft::{Detail, Draft, DraftKey};
use crate::read::limits::MAX_QUESTIONS;
use crate::read::words::label::split_number;
use crate::read::{Spot, plain, weights};

/// With one of these in its prompt, a numbered list is in the right order, as in quizdown.
const ORDERING: [&str; 5] = ["order", "sort", "sequence", "arrange", "rank"];

/// A draft for each heading that asks something and has no boxes. `boxed` are the file's other drafts.
pub(super) fn drafts<'a>(text: &'a str, boxed: &[Draft]) -> Vec<Draft<'a>> {
    let is_heading = |line: &MdLine| matches!(line.shape, Shape::Heading(_));
    // Each section's heading, whether it has boxes, and its draft if not.
    let sections = lines(text).peekable().batching(|lines| {
        let heading = lines.find(is_heading)?;
        let body = lines.peeking_take_while(|line| !is_heading(line)).take(MAX_LINES).collect_vec();
        let has_boxes = body.iter().any(|line| matches!(line.shape, Shape::Box(_)));
        Some((heading, has_boxes, if has_boxes { None } else { draft(heading, &body) }))
    });
    let sections = sections.take(2 * MAX_QUESTIONS).collect_vec();
    let level_of = |(heading, has_boxes, draft): &(MdLine, bool, Option<Draft>)| {
        let is_prompt = boxed.binary_search_by_key(&heading.number, |it| it.at.line).is_ok();
        (*has_boxes || draft.is_some()).then(|| (is_prompt || !has_boxes).then_some(heading.shape))
    };
    let (mut level, mut is_first) = (sections.iter().find_map(level_of).flatten(), true);
    let mut drafts = Vec::new();
    for section in sections {
        let heading = section.0;
        if let Some(its) = level_of(&section) {
            (level, is_first) = (its, false);
            drafts.extend(section.2);
        } else if level == Some(heading.shape) && (!is_first || heading.text.contains('?')) {
            // A heading like the questions' own is a question that lacks something.
            let why = "it has no choices. List them under it, each after - [ ] or - [x], \
                       or give what is to be typed after Answer:";
            drafts.push(Draft::refused(Spot::line(heading.number), render(heading.text).text, why));
        }
    }
    drafts
}

/// None if nothing says how it is answered, or if its choices are lettered as in plain text.
fn draft<'a>(heading: MdLine<'a>, body: &[MdLine<'a>]) -> Option<Draft<'a>> {
    let mut draft = Draft::new(Spot::line(heading.number), "");
    (draft.rendered, draft.verbatim) = (true, true);
    let (mut asked, mut answers, mut quoted) = (Vec::new(), Vec::new(), Vec::new());
    let names_kind = |line: &MdLine| matches!(plain::detail(line.text), Some((Detail::Kind, _)));
    let has_kind = body.iter().any(|line| item(line).is_none() && names_kind(line));
    for line in body {
        match line.shape {
            // Once its kind is known, an item such as "Time: 5 s" is only an item.
            Shape::Text if has_kind && item(line).is_some() => asked.push(*line),
            Shape::Text if plain::is_lettered(line.text) => return None,
            Shape::Text if let Some(answer) = plain::answer(line.text) => answers.push(answer),
            Shape::Text | Shape::Comment if let Some((detail, text)) = plain::detail(line.text) => {
                match detail {
                    Detail::Explanation => draft.explain(render(text)),
                    _ => draft.set(detail, render(text).text),
                }
            }
            Shape::Quote => quoted.push(line.unquoted()),
            Shape::Comment => {}
            _ if answers.is_empty() => asked.push(*line),
            _ => {}
        }
    }
    draft.explain(render(quoted.join("\n").trim()));
    let source = |lines: &[MdLine]| {
        format!("{}\n\n{}", heading.text, lines.iter().map(|line| line.text).join("\n"))
    };
    let start = asked.iter().position(|line| item(line).is_some()).unwrap_or(asked.len());
    let items = asked[start..].iter().filter_map(item).collect_vec();
    if answers.is_empty() && draft.stated.kind.is_none() && items.len() > 1 {
        let prompt = source(&asked[..start]).to_lowercase();
        let mut words = prompt.split(|c: char| !c.is_alphabetic());
        // A question, as opposed to an instruction, is more likely one that lacks its ticks.
        let is_instruction = !prompt.contains('?');
        let has_reactions = items.iter().any(|item| item.contains(" + "));
        if (is_instruction || !has_reactions)
            && items.iter().all(|item| item.contains("->") || item.contains('→'))
        {
            draft.stated.kind = Some(Kind::Match);
        } else if is_instruction
            && split_number(asked[start].text).is_some()
            && words.any(|it| ORDERING.contains(&it))
        {
            draft.stated.kind = Some(Kind::Order);
        }
    }
    if answers.is_empty() && draft.kind().is_none() {
        return None;
    }
    if !matches!(draft.stated.kind, Some(Kind::Text | Kind::Number | Kind::Open)) {
        // Split before it is rendered, each side of a pair keeps its markup.
        let has_pairs = draft.stated.kind == Some(Kind::Match) && answers.is_empty();
        match items.iter().map(|item| pair(item).filter(|_| has_pairs)).collect::<Option<Vec<_>>>()
        {
            Some(pairs) => pairs
                .into_iter()
                .for_each(|(item, it)| weights::add_pair(&mut draft, render(item), render(it))),
            None => items.into_iter().for_each(|item| draft.add_rendered(render(item), false)),
        }
        asked.truncate(start);
    }
    draft.prompt = draft.keep_text(render_prompt(source(&asked).trim()));
    match (&answers[..], &draft.key) {
        ([only], DraftKey::Marked(_)) => draft.key = DraftKey::Written(render(only).text.into()),
        _ => answers.into_iter().for_each(|answer| draft.add_answer(render(answer).text)),
    }
    Some(draft)
}

/// The sides of `Peru -> Lima`. None if it has an arrow that is escaped twice, as `-\\\>`.
fn pair(line: &str) -> Option<(&str, &str)> {
    let sides = line.strip_prefix("-> ").map(|choice| ("", choice)).or(line.split_once(" -> "));
    sides.filter(|(item, _)| !item.contains("-\\\\\\> "))
}

/// The text of a line of a list.
fn item<'a>(line: &MdLine<'a>) -> Option<&'a str> {
    let unnumbered = line.text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] =
        if unnumbered.len() < line.text.len() { &['.', ')'] } else { &['-', '*', '+'] };
    let text = unnumbered.strip_prefix(marks)?.strip_prefix(' ')?;
    (line.shape == Shape::Text).then(|| text.trim())
}
