//! A question's rich form, to and from its form on the wire.

use std::collections::BTreeMap;

use quizcast_protocol::{self as wire, PictureFile, make};
use quizcast_questions::{Form, Formula, MathNode, Picture, Question, Rich, Span};

use crate::highlight;

/// Only the sources are taken from a host: the room makes its own MathML and colours.
pub(crate) fn from_wire(sent: wire::Rich, media: &BTreeMap<String, PictureFile>) -> Rich {
    let span = |sent: wire::Span| {
        let wire::Span { text, bold, italic, code, language, tex, block, picture, .. } = sent;
        let form = match (picture, tex) {
            (Some(wire::Picture { hash, alt, width, height, .. }), _) => {
                let Some(PictureFile(file)) = media.get(&hash) else {
                    return Span { text, form: Form::PLAIN };
                };
                let picture = Picture::restore(hash, width, height, Some(file.clone()));
                Form::Picture { picture, alt }
            }
            (_, Some(tex)) => Form::Maths { tex, block },
            _ if code => Form::Code { language, block },
            _ => Form::Words { bold, italic },
        };
        Span { text, form }
    };
    let spans = |spans: Vec<wire::Span>| spans.into_iter().map(span).collect();
    make!(Rich {
        prompt: spans(sent.prompt),
        choices: sent.choices.into_iter().map(spans).collect(),
        items: sent.items.into_iter().map(spans).collect(),
        explanation: spans(sent.explanation),
    })
}

/// As a host sends it.
pub(crate) fn to_wire(question: &Question) -> Option<Box<wire::Rich>> {
    question.rich().map(|rich| each_span(rich, source))
}

/// As screens are sent it, with its formulas set and its code coloured.
pub fn for_screens(question: &Question) -> Option<Box<wire::Rich>> {
    question.rich().map(|rich| each_span(rich, shown))
}

fn each_span(rich: &Rich, convert: fn(&Span) -> wire::Span) -> Box<wire::Rich> {
    let spans = |spans: &Vec<Span>| spans.iter().map(convert).collect();
    Box::new(make!(wire::Rich {
        prompt: spans(&rich.prompt),
        choices: rich.choices.iter().map(spans).collect(),
        items: rich.items.iter().map(spans).collect(),
        explanation: spans(&rich.explanation),
    }))
}

fn source(span: &Span) -> wire::Span {
    let Span { text, form } = span.clone();
    match form {
        Form::Words { bold, italic } => make!(wire::Span { text, bold, italic }),
        Form::Code { language, block } => make!(wire::Span { text, code: true, language, block }),
        Form::Maths { tex, block } => make!(wire::Span { text, tex: Some(tex), block }),
        Form::Picture { picture, alt } => {
            let (hash, width, height) = (picture.hash().into(), picture.width(), picture.height());
            let picture = Some(make!(wire::Picture { hash, alt, width, height }));
            make!(wire::Span { text, picture })
        }
        _ => make!(wire::Span { text }),
    }
}

fn shown(span: &Span) -> wire::Span {
    let mut span = source(span);
    let formula = span.tex.as_ref().and_then(|tex| Formula::read(tex, span.block).ok());
    span.mathml = formula.map(|formula| node(formula.mathml));
    if let Some(language) = &span.language {
        span.tokens = highlight::tokens(&span.text, language);
    }
    span
}

fn node(MathNode { tag, attributes, text, children, .. }: MathNode) -> wire::MathNode {
    let (attributes, children) = (attributes.into_iter().collect(), children.into_iter().map(node));
    make!(wire::MathNode { tag, attributes, text, children: children.collect() })
}
