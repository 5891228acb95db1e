//! A document's styles, and the look that they and a run's own properties give it.

use std::collections::HashMap;
use std::iter;

use super::line::Look;
use crate::read::markup::Script;
use crate::read::tree::Tree;

/// A style may be based on itself.
const MAX_BASES: usize = 10;
/// A colour whose every part is darker than this passes for black, as that of pasted text does.
const DARK: u8 = 0x50;

pub(super) struct Styles<'t>(HashMap<&'t str, &'t Tree<'t>>);

impl<'t> Styles<'t> {
    pub(super) fn new(styles: &'t Tree<'t>) -> Self {
        Self(styles.named("style").map(|style| (style.attribute("styleid"), style)).collect())
    }

    /// The style of that id, and then each that it is based on.
    pub(super) fn chain(&self, id: Option<&str>) -> impl Iterator<Item = &'t Tree<'t>> {
        let style = |id: Option<&str>| self.0.get(id?).copied();
        iter::successors(style(id), move |it| style(it.value("basedon"))).take(MAX_BASES)
    }

    pub(super) fn styled(&self, look: Look, id: Option<&str>) -> Look {
        let properties = Vec::from_iter(self.chain(id).filter_map(|style| style.child("rpr")));
        properties.into_iter().rev().fold(look, changed)
    }

    /// The look of something that has an `rPr`, within text that looks so.
    pub(super) fn look(&self, around: Look, run: &Tree) -> Look {
        run.child("rpr")
            .map_or(around, |own| changed(self.styled(around, own.value("rstyle")), own))
    }
}

pub(super) fn changed(mut look: Look, properties: &Tree) -> Look {
    for property in properties.children() {
        let value = property.attribute("val");
        let is_on = !["0", "false", "off", "none"].contains(&value);
        let channels = |hex| u32::from_str_radix(hex, 16).ok().map(u32::to_be_bytes);
        match property.name.as_str() {
            "b" => look.bold = is_on,
            "i" => look.italic = is_on,
            "u" => look.underline = is_on,
            "vanish" => look.is_hidden = is_on,
            "strike" | "dstrike" => look.is_struck = is_on,
            "rfonts" if !property.attribute("ascii").is_empty() => {
                look.is_in_symbol_font = property.attribute("ascii") == "Symbol";
            }
            "vertalign" if value == "superscript" => look.script = Some(Script::Raised),
            "vertalign" => look.script = (value == "subscript").then_some(Script::Lowered),
            "color" => {
                let colour = channels(value).filter(|parts| parts.iter().any(|&it| it >= DARK));
                look.colour = colour.map_or(0, u32::from_be_bytes);
            }
            "highlight" if is_on && value != "white" => {
                look.highlight = value.bytes().map(u32::from).sum();
            }
            "highlight" => look.highlight = 0,
            // Pasted text is often on white or on grey, which marks nothing.
            "shd" => {
                let is_coloured = |[_, r, g, b]: &[u8; 4]| r.abs_diff(*g).max(g.abs_diff(*b)) > 16;
                let fill = channels(property.attribute("fill")).filter(is_coloured);
                look.highlight = fill.map_or(look.highlight, u32::from_be_bytes);
            }
            _ => {}
        }
    }
    look
}
