//! JSON as people leave it, made strict: no code fence, no comments and no comma before a bracket.

const OPENINGS: [&str; 6] = ["{\"", "[{", "[[", "[\"", "[]", "{}"];

/// The text with those blanked out and every line where it was, if it is JSON.
pub(in crate::read) fn strict(text: &str) -> Option<String> {
    let is_remark =
        |line: &&str| ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let code = text.lines().filter(|line| !is_remark(line)).flat_map(str::chars);
    let opening: String = code.filter(|c| !c.is_whitespace()).take(2).collect();
    if !OPENINGS.contains(&opening.as_str()) {
        return None;
    }
    let mut json = String::with_capacity(text.len());
    let mut comma = None;
    for line in text.lines() {
        let (mut in_string, mut is_escaped) = (false, false);
        let line = if is_remark(&line) { "" } else { line };
        for (at, c) in line.char_indices() {
            match c {
                _ if in_string => {
                    (in_string, is_escaped) = (is_escaped || c != '"', !is_escaped && c == '\\')
                }
                '/' if line[at..].starts_with("//") => break,
                ']' | '}' if let Some(comma) = comma.take() => {
                    json.replace_range(comma..=comma, " ")
                }
                ',' => comma = Some(json.len()),
                ' ' | '\t' => {}
                _ => (in_string, comma) = (c == '"', None),
            }
            json.push(c);
        }
        json.push('\n');
    }
    Some(json)
}
