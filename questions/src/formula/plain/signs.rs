//! What each character does in a formula, and its small and combining forms.

use unicode_normalization::UnicodeNormalization;

use crate::formula::node::MathNode;

/// How a term behaves beside others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Behaviour {
    Number,
    /// A letter, or anything else that holds together as one does.
    Symbol,
    /// Text, or a unit.
    Words,
    /// Something with its brackets.
    Bracketed,
    /// Such as `√2`, which would seem to take in a factor after it.
    Root,
    /// Such as `1/2`, which needs brackets beside any factor.
    Compound,
    /// Such as `sin`.
    Function,
    /// Such as `∑` or `lim`.
    Large,
    /// Such as `=` or `×`.
    Infix,
    /// Such as `−`, which may stand between two values or before one.
    Sign,
    /// Such as `!` or `°`.
    Postfix,
    Slash,
    Open,
    Close,
    /// `|`, which may open or close.
    Bar,
    /// A full stop, or a comma with no space after it.
    Point,
    Comma,
    Space,
    /// A space that parts two statements.
    WideSpace,
    Nothing,
}

/// Characters, and in the same order their raised or lowered forms.
const RAISED: [&str; 2] = [
    "0123456789+−=()abcdefghijklmnoprstuvwxyzT′″°*∗",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ′″°**",
];
const LOWERED: [&str; 2] =
    ["0123456789+−=(),aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎,ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// Raised for `^` and lowered for `_`, if every character can be.
pub(super) fn small(text: &str, sign: char) -> Option<String> {
    let [large, small] = if sign == '^' { RAISED } else { LOWERED };
    let shrink = |one| large.chars().zip(small.chars()).find(|it| it.0 == one).map(|it| it.1);
    text.chars().map(shrink).collect()
}

pub(super) fn is_raised(character: char) -> bool {
    RAISED[1].contains(character) && !"′″°*".contains(character)
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{2061}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}

/// The form that more fonts have. Bold and script letters stay, since they name other things.
pub(super) fn plain(character: char) -> Option<char> {
    match character {
        '⋅' => Some('·'),
        'ℎ' | '𝐴'..='𝑧' | '𝛢'..='𝜛' | '𝟎'..='𝟿' => character.nfkc().next(),
        _ => Some(character).filter(|&it| !is_invisible(it)),
    }
}

/// The combining form of a mark over something, or under it.
pub(super) fn accent(mark: &str, is_over: bool) -> Option<char> {
    Some(match (mark, is_over) {
        ("_", false) => '\u{332}',
        (_, false) => return None,
        ("‾", _) => '\u{305}',
        ("¯", _) => '\u{304}',
        ("→" | "⇀", _) => '\u{20d7}',
        ("←", _) => '\u{20d6}',
        ("↔", _) => '\u{20e1}',
        ("ˆ" | "^", _) => '\u{302}',
        ("˜" | "~" | "∼", _) => '\u{303}',
        ("˙" | ".", _) => '\u{307}',
        ("¨", _) => '\u{308}',
        ("´" | "ˊ", _) => '\u{301}',
        ("`" | "ˋ", _) => '\u{300}',
        ("˘", _) => '\u{306}',
        ("ˇ", _) => '\u{30c}',
        ("˚", _) => '\u{30a}',
        ("⏜" | "⌢", _) => '⌒',
        _ => mark
            .parse()
            .ok()
            .filter(|it| matches!(it, '\u{300}'..='\u{36f}' | '\u{20d0}'..='\u{20ef}'))?,
    })
}

pub(super) fn mark_each(text: &str, mark: char) -> String {
    let is_mark = unicode_normalization::char::is_combining_mark;
    text.chars().flat_map(|one| [Some(one), (!is_mark(one)).then_some(mark)]).flatten().collect()
}

/// The role of an element that holds that text.
pub(super) fn role(node: &MathNode, text: &str) -> Behaviour {
    let is_operator = node.tag == "mo";
    let Ok(sign) = text.parse::<char>() else {
        return match text {
            _ if node.tag == "mn" => Behaviour::Number,
            _ if !is_operator => Behaviour::Words,
            _ if !text.starts_with(char::is_alphabetic) => Behaviour::Infix,
            _ if node.attribute("movablelimits").is_some() => Behaviour::Large,
            _ => Behaviour::Function,
        };
    };
    match sign {
        '0'..='9' | '٠'..='٩' | '۰'..='۹' => Behaviour::Number,
        _ if node.tag == "mtext" => Behaviour::Words,
        '(' | '[' | '{' | '⟨' | '⌊' | '⌈' => Behaviour::Open,
        ')' | ']' | '}' | '⟩' | '⌋' | '⌉' => Behaviour::Close,
        '|' | '‖' => Behaviour::Bar,
        '+' | '−' | '±' | '∓' => Behaviour::Sign,
        '.' | '٫' => Behaviour::Point,
        ',' if node.attribute("rspace") == Some("0") => Behaviour::Point,
        ',' | ';' | '،' => Behaviour::Comma,
        '/' => Behaviour::Slash,
        '!' | '%' | '‰' | '°' | '′' | '″' | '‴' | '²' | '³' => Behaviour::Postfix,
        '∑' | '∏' | '∐' | '∫'..='∳' | '⋀'..='⋃' | '⨀'..='⨆' => Behaviour::Large,
        '¬' | '∀' | '∃' | '∄' | '∂' | '∇' | '↑' | '↓' | '?' | '…' | '⋮'..='⋱' => {
            Behaviour::Symbol
        }
        _ if is_operator && sign.is_alphabetic() => Behaviour::Function,
        _ if is_operator => Behaviour::Infix,
        _ if sign.is_ascii_alphabetic() && node.attribute("mathvariant").is_some() => {
            Behaviour::Words
        }
        _ => Behaviour::Symbol,
    }
}
