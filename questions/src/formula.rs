//! A formula in TeX, as MathML and as plain text.
//!
//! `tex` rewrites what the `math-core` library does not know, `tree` makes a tree of the library's
//! MathML, and `plain` writes the text from that tree alone.

mod chemistry;
mod error;
mod node;
mod plain;
mod source;
mod tex;
mod tree;
mod units;

use std::{panic, thread};

pub use self::error::BadFormula;
pub use self::node::MathNode;

const MAX_CHARACTERS: usize = 2000;
/// The library takes no more stack than this for one level of nesting, even in a debug build.
const STACK_BYTES_A_LEVEL: usize = 128 << 10;
/// Every thread has room for this many levels.
const FEW_LEVELS: usize = 8;

/// A formula that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Formula {
    /// In Unicode, such as `x² + 1/2`. It is never blank.
    pub text: String,
    /// Its `math` element.
    pub mathml: MathNode,
}

impl Formula {
    /// Reads TeX that has no `$` around it. A `block` stands on a line of its own.
    ///
    /// ```
    /// let formula = quizcast_questions::Formula::read(r"\frac{a+b}{2} \le x^2", false)?;
    /// assert_eq!(formula.text, "(a + b)/2 ≤ x²");
    /// # Ok::<(), quizcast_questions::BadFormula>(())
    /// ```
    pub fn read(tex: &str, block: bool) -> Result<Self, BadFormula> {
        if tex.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(BadFormula::new("it is longer than 2,000 characters"));
        }
        let tex = tex::rewrite(tex)?;
        let mathml = with_stack_for(&tex, || tree::read(&tex::to_mathml(&tex, block)?))?;
        let text = plain::text(&mathml);
        if text.is_empty() {
            return Err(BadFormula::new("it has nothing to show"));
        }
        Ok(Self { text, mathml })
    }
}

/// The library recurses without limit, with braces or without, as in `\sqrt\sqrt\sqrt2`. So TeX
/// that could nest deeply is read on a thread whose stack has room for the worst that it could do.
fn with_stack_for(
    tex: &str,
    read: impl FnOnce() -> Result<MathNode, BadFormula> + Send + panic::UnwindSafe,
) -> Result<MathNode, BadFormula> {
    let levels = tex.matches(['\\', '{', '^', '_']).count();
    let outcome = if levels <= FEW_LEVELS {
        panic::catch_unwind(read).ok()
    } else {
        let roomy = thread::Builder::new().stack_size((levels + FEW_LEVELS) * STACK_BYTES_A_LEVEL);
        thread::scope(|scope| roomy.spawn_scoped(scope, read).ok()?.join().ok())
    };
    outcome.unwrap_or_else(|| Err(BadFormula::unreadable()))
}
