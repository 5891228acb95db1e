//! TeX as teachers write it, rewritten for the `math-core` library and handed to it.

use std::sync::LazyLock;

use math_core::{LatexError, LatexToMathML, MathCoreConfig, MathDisplay};

use super::error::BadFormula;
use super::source::TexCursor;
use super::{chemistry, units};

const MAX_OPEN_BRACES: usize = 32;
/// After rewriting, which makes chemistry and units longer.
const MAX_BYTES: usize = 8000;

/// Commands that the library lacks, or sets badly. None repeats an argument, so none can multiply.
const MACROS: &[(&str, &str)] = &[
    // An author's colours are dropped, so a colour in the MathML can stand for a box.
    ("boxed", r"{\color{black}#1}"),
    ("abs", r"\left|#1\right|"),
    ("norm", r"\left\|#1\right\|"),
    ("nicefrac", r"\frac{#1}{#2}"),
    ("sfrac", r"\frac{#1}{#2}"),
    ("cancelto", r"\overset{#1}{\cancel{#2}}"),
];

/// What a command with no argument of its own is replaced by.
fn synonym(command: &str) -> Option<&'static str> {
    Some(match command {
        "dots" | "ldots" | "dotsc" | "dotso" => "…",
        "dotsb" | "dotsm" => r"\cdots ",
        "vv" => r"\overrightarrow ",
        "wideparen" => r"\overparen ",
        "celsius" => r"°\mathrm{C}",
        "ohm" => r"\Omega ",
        "micro" => "µ",
        "euro" => "€",
        "permil" | "perthousand" => "‰",
        "Q" => r"\mathbb{Q}",
        "C" => r"\mathbb{C}",
        "cosec" => r"\operatorname{cosec}",
        "lcm" => r"\operatorname{lcm}",
        "sen" => r"\operatorname{sen}",
        "arcsen" => r"\operatorname{arcsen}",
        _ => return None,
    })
}

/// The library's name for an environment. Those that it would number become ones that it does not.
fn environment(name: &str) -> &str {
    match name.trim_end_matches('*') {
        "align" | "flalign" | "eqnarray" | "split" => "aligned",
        "gather" | "equation" | "multline" => "gathered",
        "smallmatrix" => "matrix",
        _ => name,
    }
}

/// The same formula, in the commands that the library knows.
pub(super) fn rewrite(tex: &str) -> Result<String, BadFormula> {
    let tex = &tex.replace(char::is_whitespace, " ");
    if tex.contains(char::is_control) {
        return Err(BadFormula::unreadable());
    }
    check_braces(tex)?;
    let (mut rest, mut out) = (TexCursor(tex), String::new());
    let mut dollars = 0;
    while let Some(next) = rest.next() {
        match next {
            // In TeX it would hide the rest of the line.
            '%' => out += r"\%",
            _ if next.is_numeric() => out += &digits(next, &mut rest),
            // Maths inside words ends them, and begins them again.
            '$' if dollars > 0 => {
                dollars -= 1;
                out += if dollars % 2 == 1 { "}" } else { r"\text{" };
            }
            '\\' => match rest.command() {
                name @ ("begin" | "end") => {
                    out += &format!(r"\{name}{{{}}}", environment(rest.argument()));
                }
                "\\" | "newline" | "cr" => {
                    rest.spacing();
                    out += r"\\";
                }
                "text" | "mbox" | "hbox" | "textnormal" => {
                    dollars = dollars_around_maths(TexCursor(rest.0).argument());
                    out += r"\text ";
                }
                name => out += &command(name, &mut rest)?,
            },
            _ => out.push(next),
        }
    }
    if out.len() > MAX_BYTES {
        return Err(BadFormula::too_big());
    }
    // Outside an environment, the library would run the lines together.
    let lines = if out.contains('&') { "aligned" } else { "gathered" };
    Ok(if has_loose_lines(&out)? { format!(r"\begin{{{lines}}}{out}\end{{{lines}}}") } else { out })
}

/// Digits and commas. No gap may open in `3,5` or `1,000,000`, as it does in the list `1,2,3`.
fn digits(first: char, rest: &mut TexCursor) -> String {
    let all = format!("{first}{}", rest.take_while(|next| next.is_numeric() || next == ','));
    let number = all.strip_suffix(',').filter(|_| rest.0.starts_with(' ')).unwrap_or(&all);
    let groups = Vec::from_iter(number.split(',').skip(1).map(|group| group.chars().count()));
    let is_number =
        matches!(groups[..], [length] if length > 0) || groups.iter().all(|&length| length == 3);
    if is_number { all.replacen(',', "{,}", groups.len()) } else { all }
}

/// How many `$` some words have, unless they are money, as in `$3 or $5`.
fn dollars_around_maths(words: &str) -> usize {
    let parts = Vec::from_iter(words.split('$'));
    let is_money = parts.iter().skip(2).step_by(2).any(|it| it.starts_with(char::is_numeric));
    if is_money || parts.len() % 2 == 0 || words.contains(r"\$") { 0 } else { parts.len() - 1 }
}

fn command(name: &str, rest: &mut TexCursor) -> Result<String, BadFormula> {
    Ok(match name {
        "def" | "gdef" | "edef" | "let" | "newcommand" | "renewcommand" => {
            return Err(BadFormula(format!(r"it defines a command with \{name}: write it out")));
        }
        "color" | "textcolor" | "label" => {
            rest.options().argument();
            String::new()
        }
        "fbox" => format!(r"\boxed{{\text{{{}}}}}", rest.argument()),
        "tag" => format!(r"\qquad\text{{({})}}", rest.argument()),
        "substack" => format!(r"{{\begin{{subarray}}{{c}}{}\end{{subarray}}}}", rest.argument()),
        "ce" => format!("{{{}}}", chemistry::to_tex(rest.argument())),
        "num" => units::number(rest.options().argument()),
        "ang" => units::angle(rest.options().argument()),
        "si" | "unit" => units::unit(rest.options().argument()),
        "SI" | "qty" => units::quantity(rest.options().argument(), rest.argument()),
        "pu" => {
            let both = rest.argument().trim();
            let both =
                both.split_once(' ').filter(|_| !both.starts_with(char::is_alphabetic)).ok_or(both);
            both.map_or_else(units::unit, |(number, unit)| units::quantity(number, unit))
        }
        _ => synonym(name).map_or_else(|| format!(r"\{name}"), String::from),
    })
}

fn check_braces(tex: &str) -> Result<(), BadFormula> {
    let (mut rest, mut open) = (TexCursor(tex), 0);
    while let Some(next) = rest.next() {
        match next {
            '\\' => _ = rest.next(),
            '{' if open == MAX_OPEN_BRACES => return Err(BadFormula::too_deep()),
            '{' => open += 1,
            '}' if open == 0 => return Err(BadFormula::new("a } has no { before it")),
            '}' => open -= 1,
            _ => {}
        }
    }
    if open == 0 { Ok(()) } else { Err(BadFormula::new("a { has no } after it")) }
}

/// Whether a line ends outside any environment. One cannot end inside braces or brackets, nor can a cell.
fn has_loose_lines(tex: &str) -> Result<bool, BadFormula> {
    let (mut rest, mut open, mut has_lines) = (TexCursor(tex), Vec::new(), false);
    while !rest.0.is_empty() {
        let start = rest.0;
        if rest.next() == Some('\\') {
            rest.command();
        }
        match (&start[..start.len() - rest.0.len()], open.last()) {
            (opener @ ("{" | r"\left" | r"\begin"), _) => open.push(opener),
            ("}" | r"\right" | r"\end", _) => _ = open.pop(),
            (end @ ("&" | r"\\" | r"\newline"), Some(&"{" | &r"\left")) => {
                return Err(BadFormula(format!("{end} cannot be inside braces or brackets")));
            }
            (r"\\", None) => has_lines = true,
            _ => {}
        }
    }
    Ok(has_lines)
}

/// The library's MathML for TeX that has been rewritten.
pub(super) fn to_mathml(tex: &str, block: bool) -> Result<String, BadFormula> {
    static LIBRARY: LazyLock<Option<LatexToMathML>> = LazyLock::new(|| {
        let macros = MACROS.iter().map(|&(name, tex)| (name.into(), tex.into())).collect();
        let config = MathCoreConfig { macros, allow_unreliable_rendering: true, ..<_>::default() };
        LatexToMathML::new(config).ok()
    });
    let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
    let library = LIBRARY.as_ref().ok_or_else(BadFormula::unreadable)?;
    let converted = library.convert_with_local_state(tex, display);
    converted.map(|it| it.mathml).map_err(|error| explain(&error, tex))
}

fn explain(error: &LatexError, tex: &str) -> BadFormula {
    let place = String::from_iter(tex.get(error.0.clone()).unwrap_or("").trim().chars().take(40));
    BadFormula(match error.to_string() {
        _ if place.is_empty() => "something is missing at its end".into(),
        why if why.starts_with("Unknown") => format!("quizcast does not know {place}"),
        _ => format!("something is missing or out of place at {place}"),
    })
}
