//! The pictures, maths, code and emphasis in a question's texts.

use crate::Picture;

/// Each text of a question in spans. A text that has none, or is past the end of its list, is plain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rich {
    /// The prompt.
    pub prompt: Vec<Span>,
    /// The choices, from A on.
    pub choices: Vec<Vec<Span>>,
    /// The items of a match.
    pub items: Vec<Vec<Span>>,
    /// The explanation.
    pub explanation: Vec<Span>,
}

/// A stretch of a text that is shown in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// Its part of the plain text.
    pub text: String,
    /// How it is shown where more than plain text can be.
    pub form: Form,
}

/// How a span is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// As its text.
    Words {
        /// In bold.
        bold: bool,
        /// In italics.
        italic: bool,
    },
    /// As its text, with the spaces and lines kept.
    Code {
        /// As its author named it.
        language: Option<String>,
        /// On lines of its own.
        block: bool,
    },
    /// As a [`Formula`](crate::Formula).
    Maths {
        /// Its source, without the signs around it.
        tex: String,
        /// On a line of its own.
        block: bool,
    },
    /// As a picture.
    Picture {
        /// Which.
        picture: Picture,
        /// What it shows, or blank.
        alt: String,
    },
}

impl Form {
    /// Words with no emphasis.
    pub const PLAIN: Self = Self::Words { bold: false, italic: false };
}

impl Span {
    /// Its picture, if it is one.
    pub fn picture(&self) -> Option<&Picture> {
        if let Form::Picture { picture, .. } = &self.form { Some(picture) } else { None }
    }
}

impl Rich {
    /// Every span, from the prompt's to the explanation's.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        let lists = self.choices.iter().chain(&self.items).flatten();
        self.prompt.iter().chain(lists).chain(&self.explanation)
    }

    /// Only what says more than these texts do, and says nothing else. None if that is nothing.
    pub(crate) fn fitted(
        mut self,
        prompt: &str,
        choices: &[String],
        items: &[String],
        explanation: &str,
    ) -> Option<Self> {
        let fit = |spans: &mut Vec<Span>, text: &str| {
            if plain(spans) != text || spans.iter().all(|span| span.form == Form::PLAIN) {
                spans.clear();
            }
        };
        fit(&mut self.prompt, prompt);
        fit(&mut self.explanation, explanation);
        for (list, texts) in [(&mut self.choices, choices), (&mut self.items, items)] {
            list.resize(texts.len(), Vec::new());
            list.iter_mut().zip(texts).for_each(|(spans, text)| fit(spans, text));
            if list.iter().all(Vec::is_empty) {
                list.clear();
            }
        }
        (self != Self::default()).then_some(self)
    }

    /// At least the length of its JSON on the wire.
    pub(crate) fn most_bytes(&self) -> usize {
        let bytes = |span: &Span| match &span.form {
            Form::Words { .. } => 0,
            Form::Code { language, .. } => 16 + language.as_deref().map_or(0, json_bytes),
            Form::Maths { tex, .. } => json_bytes(tex),
            // It is listed a second time, among the question's pictures.
            Form::Picture { picture, alt } => 2 * (64 + picture.hash().len() + json_bytes(alt)),
        };
        self.spans().map(|span| 40 + json_bytes(&span.text) + bytes(span)).sum()
    }
}

/// The plain text of some spans.
pub(crate) fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// At least the length of a text as a JSON string.
pub(crate) fn json_bytes(text: &str) -> usize {
    let bytes = |byte| match byte {
        b'\n' | b'\t' | b'"' | b'\\' => 2,
        ..b' ' => 6,
        _ => 1,
    };
    3 + text.bytes().map(bytes).sum::<usize>()
}
