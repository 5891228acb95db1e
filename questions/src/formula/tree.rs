//! The library's MathML as a tree of bounded size, which needs no inline style and suits Chromium.

use roxmltree::{Document, Node};

use super::error::BadFormula;
use super::node::MathNode;

const MAX_LEVELS: usize = 32;
const MAX_NODES: usize = 1000;

const TOKENS: &[&str] = &["mi", "mn", "mo", "mtext"];
const LAYOUTS: &str = "math mrow mspace mfrac msqrt mroot msub msup msubsup munder mover munderover \
    mmultiscripts mprescripts mtable mtr mtd mpadded mphantom";
const ATTRIBUTES: &str = "accent accentunder display displaystyle form height largeop linethickness \
    lspace mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy symmetric width";

/// The class for each inline style that matters, by how the style begins.
const CLASSES: &[(&str, &str)] = &[
    ("text-align: left", "tex-left"),
    ("text-align: right", "tex-right"),
    ("padding-left: 0;", "tex-flush-left"),
    ("padding-right: 0;", "tex-flush-right"),
    ("padding-left:1em", "tex-apart"),
    ("border-left", "tex-rule-left"),
    ("border-right", "tex-rule-right"),
    ("border-top", "tex-rule-top"),
    ("color:", "tex-box"),
];

pub(super) fn read(mathml: &str) -> Result<MathNode, BadFormula> {
    let document = Document::parse(mathml).map_err(|_| BadFormula::unreadable())?;
    if document.descendants().filter(Node::is_element).count() > MAX_NODES {
        return Err(BadFormula::too_big());
    }
    element(document.root_element(), 1)
}

fn element(xml: Node, level: usize) -> Result<MathNode, BadFormula> {
    if level > MAX_LEVELS {
        return Err(BadFormula::too_deep());
    }
    let is_in = |list: &str, name: &str| list.split(' ').any(|listed| listed == name);
    let mut node = MathNode { tag: xml.tag_name().name().into(), ..MathNode::default() };
    for attribute in xml.attributes().filter(|it| is_in(ATTRIBUTES, it.name())) {
        node.set(attribute.name(), attribute.value());
    }
    let style = xml.attribute("style").unwrap_or("");
    let mut classes =
        Vec::from_iter(CLASSES.iter().filter(|it| style.contains(it.0)).map(|it| it.1));
    if TOKENS.contains(&node.tag.as_str()) {
        node.text = xml.descendants().filter(Node::is_text).filter_map(|it| it.text()).collect();
        classes.extend(xml.descendants().filter_map(|html| match html.tag_name().name() {
            "b" => Some("tex-bold"),
            "i" | "em" => Some("tex-italic"),
            "s" => Some("tex-cancel"),
            _ => None,
        }));
    } else {
        if node.tag == "menclose" {
            node.tag = "mrow".into();
            classes.push("tex-cancel");
        } else if !is_in(LAYOUTS, &node.tag) {
            return Err(BadFormula::unreadable());
        }
        let children = xml.children().filter(Node::is_element);
        node.children =
            children.map(|child| element(child, level + 1)).collect::<Result<_, _>>()?;
        classes.extend(adjust(&mut node));
    }
    if !classes.is_empty() {
        node.set("class", &classes.join(" "));
    }
    Ok(node)
}

/// Changes what Chromium sets badly in most fonts, and returns the class that the node then needs.
fn adjust(node: &mut MathNode) -> Option<&'static str> {
    // A `\\` after the last line makes no further one.
    let is_blank = |row: &mut MathNode| row.children.iter().all(|cell| cell.children.is_empty());
    if node.tag == "mtable" {
        node.children.pop_if(is_blank);
    }
    let [_, mark] = &mut node.children[..] else { return None };
    match (node.tag.as_str(), mark.text.as_str()) {
        // These signs are raised already.
        ("msup", "∘" | "°" | "′" | "″" | "‴") => {
            *mark =
                MathNode {
                    tag: "mi".into(), text: mark.text.replace('∘', "°"), ..<_>::default()
                };
            node.tag = "mrow".into();
        }
        ("mover", "\u{20d7}") => {
            mark.text = "→".into();
            mark.set("scriptlevel", "+1");
        }
        ("mover", "\u{332}") => {
            mark.text = "‾".into();
            return Some("tex-overline");
        }
        ("munder", "\u{332}") => {
            mark.text = "_".into();
            return Some("tex-underline");
        }
        _ => {}
    }
    None
}
