//! The terms of a line of maths, and the spaces and brackets that keep their meaning in plain text.

use super::signs::{self, Behaviour};

use Behaviour::*;

struct Term {
    role: Behaviour,
    text: String,
    /// The space that its author put before it.
    gap: &'static str,
}

impl Term {
    fn is_value(&self) -> bool {
        matches!(self.role, Number | Symbol | Words | Bracketed | Root | Compound | Close)
    }

    /// Whether it ends as `x^π` does, so that what follows could seem part of the script.
    fn ends_in_script(&self) -> bool {
        let stem = self.text.trim_end_matches(|it: char| !"^_()[]{}| ".contains(it));
        stem.len() < self.text.len() && stem.ends_with(['^', '_']) && !stem.ends_with("__")
    }

    fn holds_together(&self) -> bool {
        match self.role {
            Words => !self.text.contains(|it| " /+-−–×·*=".contains(it)),
            role => matches!(role, Number | Symbol | Bracketed | Root) && !self.ends_in_script(),
        }
    }

    fn bracket(&mut self) {
        (self.role, self.text) = (Bracketed, format!("({})", self.text));
    }
}

#[derive(Default)]
pub(super) struct Expression {
    terms: Vec<Term>,
    /// The space before the next term.
    gap: &'static str,
}

impl Expression {
    pub(super) fn push(&mut self, role: Behaviour, text: impl Into<String>) {
        let text = text.into();
        let opened = self.terms.iter().rposition(|it| matches!(it.role, Open | Bar));
        match (role, opened) {
            (Space | WideSpace, _) => {
                self.gap = self.gap.max(if role == Space { " " } else { "  " })
            }
            _ if text.is_empty() => {}
            (Postfix, _) if self.ends_in_value() => self.attach(&text, false),
            (Bar, Some(at)) if self.terms[at].text == text && self.ends_in_operand() => {
                self.close(at, &text)
            }
            (Close, _) if let Some(at) = self.terms.iter().rposition(|it| it.role == Open) => {
                self.close(at, &text)
            }
            _ => {
                let role = if role == Postfix { Symbol } else { role };
                let mut term = Term { role, text, gap: std::mem::take(&mut self.gap) };
                // The digits and the point of a number may come one by one.
                while role == Number
                    && term.gap.is_empty()
                    && let Some(before) =
                        self.terms.pop_if(|it| it.role == Number || it.role == Point)
                {
                    term = Term { role, text: before.text + &term.text, gap: before.gap };
                }
                self.terms.push(term);
            }
        }
    }

    /// Makes one term of everything from the opening bracket at that place.
    fn close(&mut self, at: usize, bracket: &str) {
        let inside = Self { terms: self.terms.split_off(at + 1), gap: "" }.text();
        let open = &mut self.terms[at];
        (open.role, open.text) = (Bracketed, format!("{}{inside}{bracket}", open.text));
        self.gap = "";
    }

    /// Adds scripts or a postfix to the last term.
    pub(super) fn attach(&mut self, text: &str, is_power: bool) {
        let Some(last) = self.terms.last_mut() else { return self.push(Symbol, text) };
        let has_power =
            last.text.ends_with(signs::is_raised) || last.text.contains('^') && last.role == Symbol;
        if matches!(last.role, Root | Compound) || is_power && has_power && last.is_value() {
            last.bracket();
        }
        last.text += text;
        if last.role == Number {
            last.role = Symbol;
        }
    }

    /// Adds the words that stand over or under the last term.
    pub(super) fn label(&mut self, label: &str) {
        match self.terms.last_mut().filter(|last| last.role == Infix) {
            Some(arrow) => arrow.text += &format!("[{label}]"),
            None => {
                self.push(Space, "");
                self.push(Words, format!("[{label}]"));
                self.push(Space, "");
            }
        }
    }

    /// Takes back the last term, if a fraction after it would make a mixed number.
    pub(super) fn take_whole_number(&mut self) -> Option<String> {
        let is_whole = |it: &mut Term| it.role == Number && it.text.chars().all(char::is_numeric);
        let whole = (self.gap.len() < 2).then(|| self.terms.pop_if(is_whole))??;
        self.gap = whole.gap;
        Some(whole.text)
    }

    pub(super) fn len(&self) -> usize {
        self.terms.len()
    }

    fn ends_in_operand(&self) -> bool {
        self.terms.last().is_some_and(Term::is_value)
    }

    /// Whether a script or a postfix would belong to the last term.
    pub(super) fn ends_in_value(&self) -> bool {
        self.gap.is_empty() && self.ends_in_operand()
    }

    pub(super) fn takes_limits(&self) -> bool {
        self.terms.last().is_some_and(|last| matches!(last.role, Large | Function))
    }

    pub(super) fn starts_with_relation(&self) -> bool {
        self.terms.first().is_some_and(|first| first.role == Infix)
    }

    pub(super) fn has_words(&self) -> bool {
        self.terms.iter().any(|term| term.role == Words)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(&self.terms[..], [one] if one.role == Number)
    }

    pub(super) fn is_in_brackets(&self) -> bool {
        matches!(&self.terms[..], [one] if one.role == Bracketed && one.text.ends_with(')'))
    }

    /// Whether it needs no brackets under a fraction's line.
    pub(super) fn is_one(&self) -> bool {
        matches!(&self.terms[..], [one] if one.holds_together())
    }

    /// Whether it needs no brackets over a fraction's line.
    pub(super) fn is_product(&self) -> bool {
        let signs = usize::from(self.terms.first().is_some_and(|first| first.role == Sign));
        let factors = &self.terms[signs..];
        !factors.is_empty() && factors.iter().all(|it| it.holds_together() && it.gap.is_empty())
    }

    pub(super) fn text(&self) -> String {
        let mut out = String::new();
        for (at, term) in self.terms.iter().enumerate() {
            let needs_brackets = self.needs_brackets(at);
            if at > 0 {
                let is_bracketed = needs_brackets || term.text.starts_with('(');
                out += term.gap.max(if self.needs_space(at, is_bracketed) { " " } else { "" });
            }
            out += &if needs_brackets { format!("({})", term.text) } else { term.text.clone() };
        }
        out
    }

    fn needs_brackets(&self, at: usize) -> bool {
        let term = &self.terms[at];
        let before = self.terms[..at].last().filter(|_| term.gap.len() < 2);
        let after = self.terms.get(at + 1).filter(|after| after.gap.len() < 2);
        let divides = |it: &Term| it.role == Slash || it.text == "÷";
        // Words that stand apart are no factor: `1/2 of 8`, and `1/2 m` but not `1/x m`.
        let is_factor_after = after.is_some_and(|after| match after.role {
            Words if !after.gap.is_empty() => {
                after.text.len() == 1 && !term.text.ends_with(char::is_numeric)
            }
            Root => term.role != Root,
            role => after.is_value() && role != Close || matches!(role, Function | Large | Open),
        });
        let is_factor_before = before.is_some_and(|before| match before.role {
            Words => term.gap.is_empty(),
            role => before.is_value() || role == Function,
        });
        match term.role {
            Root => is_factor_after,
            Compound => {
                is_factor_before || is_factor_after || before.into_iter().chain(after).any(divides)
            }
            _ => false,
        }
    }

    /// Whether a space goes before that term, which is not the first.
    fn needs_space(&self, at: usize, is_bracketed: bool) -> bool {
        let (before, term) = (&self.terms[at - 1], &self.terms[at]);
        let is_between = |at: usize| {
            let before = self.terms[..at].last();
            before.is_some_and(Term::is_value) && at + 1 < self.terms.len()
        };
        match (before.role, term.role) {
            (_, Comma | Point | Close) | (Open | Bar, _) => false,
            (Infix | Comma | Large, _) | (_, Infix) => true,
            (Sign, _) => is_between(at - 1),
            (Function, _) => !is_bracketed,
            (_, Sign) => is_between(at),
            (_, Function | Large) => before.is_value(),
            // The second keeps 2⁵ √x apart from a fifth root.
            _ => {
                before.ends_in_script()
                    || before.text.ends_with(signs::is_raised) && term.text.starts_with('√')
            }
        }
    }
}
