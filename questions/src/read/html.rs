//! HTML as the text that a browser would show, and whether a text is HTML at all.
//!
//! Unlike a browser, it keeps a tag that HTML doesn't have: `<stdio.h>` and `List<T>` are text.

const BLOCKS: &str = "p div h1 h2 h3 h4 h5 h6 ul ol li dl dt dd pre blockquote table thead tbody \
    tfoot tr caption center section article figure figcaption details summary";
const INLINE: &str = "a b i u s em strong span font code kbd samp tt var sub sup small big mark \
    del ins strike abbr cite q label td th colgroup script style video audio iframe svg";
const VOID: &str = "br hr img wbr col source meta";
const MEDIA: &str = "img video audio iframe svg";
const PLAIN: &str = "0123456789+-−=()n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";

/// Text with its markup taken out.
#[derive(Default)]
pub(super) struct Rendered {
    pub(super) text: String,
    /// The name of the first picture that it had.
    pub(super) picture: Option<String>,
}

impl From<&str> for Rendered {
    fn from(text: &str) -> Self {
        Self { text: text.trim().into(), picture: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    /// As in a page.
    Collapse,
    /// As in text that has a few tags in it.
    Keep,
}

enum Token<'a> {
    Text(&'a str),
    Open { name: String, source: &'a str },
    Close(String),
}

fn among(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
            return Some(Token::Text(""));
        }
        let first = rest.chars().next()?.len_utf8();
        let (token, length) = tag(rest).unwrap_or_else(|| {
            let end = rest[first..].find('<').map_or(rest.len(), |at| at + first);
            (Token::Text(&rest[..end]), end)
        });
        rest = &rest[length..];
        Some(token)
    })
}

/// The known tag that the text opens with, and its length.
fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = text.strip_prefix('<')?;
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let source = &inside[..end];
    let name = source.trim_start_matches('/').split([' ', '\t', '\n', '/']).next()?;
    let name = name.to_ascii_lowercase();
    // Word leaves `<o:p>` in what is pasted from it.
    if ![BLOCKS, INLINE, VOID, "o:p"].iter().any(|list| among(list, &name)) {
        return None;
    }
    let is_close = source.starts_with('/');
    Some((if is_close { Token::Close(name) } else { Token::Open { name, source } }, end + 2))
}

/// Nobody formats text with a script, a style sheet or an event handler: they write about one.
fn is_code(name: &str, source: &str) -> bool {
    let is_handler = |word: &str| word.starts_with("on") && word.contains('=');
    among("script style", name) || source.split_whitespace().any(is_handler)
}

/// Whether it has tags that format it and closes them all, or has none and has an entity.
pub(super) fn is_markup(text: &str) -> bool {
    let (mut open, mut has_tags) = (0, false);
    for token in tokens(text) {
        match token {
            Token::Text(_) => continue,
            Token::Open { name, source } if is_code(&name, source) => return false,
            Token::Open { name, .. } | Token::Close(name) if among(VOID, &name) => {}
            Token::Open { .. } => open += 1,
            Token::Close(_) if open == 0 => return false,
            Token::Close(_) => open -= 1,
        }
        has_tags = true;
    }
    let is_entity = |after: &str| {
        let name = after.bytes().take(32).take_while(|&b| b.is_ascii_alphanumeric() || b == b'#');
        let (name, rest) = after.split_at(name.count());
        rest.starts_with(';')
            && !htmlize::unescape(format!("&{name};")).ends_with(&format!("{name};"))
    };
    if has_tags { open == 0 } else { text.split('&').skip(1).any(is_entity) }
}

/// Whether it is wrapped as an editor wraps what is typed into it.
pub(super) fn is_block(text: &str) -> bool {
    let opens =
        matches!(tag(text), Some((Token::Open { name, .. }, _)) if among("p div span", &name));
    opens && text.ends_with('>') && text.contains("</")
}

/// Whether a program has escaped it, as opposed to an author having asked about an entity.
pub(super) fn is_escaped(text: &str) -> bool {
    let quotes = ["&quot;", "&#039;", "&#39;"].iter().any(|&it| text.contains(it) && text != it);
    !text.contains('<') && (quotes || text.contains("&lt;") && text.contains("&gt;"))
}

pub(super) fn render(html: &str, spaces: Spaces) -> Rendered {
    let mut page = Page::default();
    for token in tokens(html) {
        match token {
            Token::Text(_) if page.hidden => {}
            Token::Text(text) => page.write(text, spaces),
            Token::Open { name, source } => page.open(&name, source),
            Token::Close(name) => page.close(&name),
        }
    }
    let lines: Vec<_> = page.text.trim().lines().map(str::trim_end).collect();
    Rendered { text: lines.join("\n"), picture: page.picture }
}

#[derive(Default)]
struct Page {
    text: String,
    picture: Option<String>,
    /// Where the words of this line start, after any bullet.
    line_start: usize,
    /// Where the raised or lowered text that is being written starts.
    script_start: Option<usize>,
    /// The number of the last item, in a numbered list.
    item: Option<usize>,
    preformatted: bool,
    hidden: bool,
}

impl Page {
    fn write(&mut self, source: &str, spaces: Spaces) {
        let keeps = self.preformatted || spaces == Spaces::Keep;
        for c in htmlize::unescape(source).chars() {
            let is_fresh = self.text.len() == self.line_start;
            match c {
                '\u{a0}' => self.text.push(' '),
                '\n' if is_fresh && !self.preformatted => {}
                c if keeps || !c.is_ascii_whitespace() => self.text.push(c),
                _ if is_fresh || self.text.ends_with(' ') => {}
                _ => self.text.push(' '),
            }
        }
    }

    fn open(&mut self, name: &str, source: &str) {
        if among(BLOCKS, name) || name == "hr" {
            self.end_line();
        }
        match name {
            "br" => self.break_line(),
            "li" => {
                self.item = self.item.map(|last| last + 1);
                self.text += &self.item.map_or("• ".into(), |number| format!("{number}. "));
                self.line_start = self.text.len();
            }
            "ol" => self.item = Some(0),
            "ul" => self.item = None,
            "td" | "th" if self.text.len() > self.line_start => self.text += " | ",
            "pre" => self.preformatted = true,
            "sup" | "sub" => self.script_start = Some(self.text.len()),
            "script" | "style" => self.hidden = true,
            _ if among(MEDIA, name) && self.picture.is_none() => {
                let address = source.split_once("src=").and_then(|(_, rest)| {
                    rest.split(['"', '\'', ' ']).find(|part| !part.is_empty())?.rsplit('/').next()
                });
                self.picture = Some(address.filter(|it| !it.is_empty()).unwrap_or(name).into());
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "br" => self.break_line(),
            "pre" => self.preformatted = false,
            "sup" => self.shift(RAISED, '^'),
            "sub" => self.shift(LOWERED, '_'),
            "script" | "style" => self.hidden = false,
            _ => {}
        }
        if among(BLOCKS, name) {
            self.end_line();
        }
    }

    /// Without this, 10<sup>2</sup> would read as 102.
    fn shift(&mut self, shifted: &str, sign: char) {
        let Some(start) = self.script_start.take().filter(|&at| at >= self.line_start) else {
            return;
        };
        let script = self.text.split_off(start);
        let shift = |c| shifted.chars().nth(PLAIN.chars().position(|plain| plain == c)?);
        self.text += &match script.chars().map(shift).collect::<Option<String>>() {
            Some(shifted) => shifted,
            None if among("st nd rd th e er re ère ème o a º ® ™", script.trim()) => script,
            None if script.chars().count() == 1 => format!("{sign}{script}"),
            None => format!("{sign}({script})"),
        };
    }

    fn end_line(&mut self) {
        if self.text.len() > self.line_start && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.line_start = self.text.len();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }
}
