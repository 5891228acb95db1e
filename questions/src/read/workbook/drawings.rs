//! The pictures of an xlsx: those that float over its cells, and those that are in them.

use std::collections::HashMap;
use std::io::Cursor;

use zip::ZipArchive;

use crate::read::limits::MAX_QUESTIONS;
use crate::read::pictures::{PART, described};
use crate::read::table::Placed;
use crate::read::xml::{Element, Node, each, walk};
use crate::read::{Spot, archive};

const WORKBOOK: &str = "xl/workbook.xml";

/// A picture's description and its source.
type Described = (String, String);

pub(super) struct Drawings<'a> {
    zip: archive::Archive<'a>,
    /// The part of each sheet, by its name.
    sheets: HashMap<String, String>,
    /// What a cell stands for, by the number in its `vm` less one.
    in_cells: Vec<Option<Described>>,
}

impl<'a> Drawings<'a> {
    pub(super) fn of(bytes: &'a [u8]) -> Option<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let mut drawings = Self { zip, sheets: HashMap::new(), in_cells: Vec::new() };
        let mut links = drawings.links(WORKBOOK);
        let sheet = |sheet: &Element| {
            let part = links.remove(&sheet.attribute("id")?)?;
            Some((sheet.attribute("name")?, part.strip_prefix(PART)?.into()))
        };
        drawings.sheets =
            each(&drawings.text(WORKBOOK), "sheet", sheet).into_iter().flatten().collect();
        drawings.in_cells = drawings.rich_values();
        Some(drawings)
    }

    /// The pictures in the cells of a sheet, and those that float over it.
    pub(super) fn on(&mut self, sheet: &str) -> [Vec<Placed>; 2] {
        let Some(part) = self.sheets.remove(sheet) else { return Default::default() };
        let links =
            self.links(&part).into_values().filter(|link| link.contains("drawings/drawing"));
        let drawing = links.min().and_then(|link| Some(self.floating(link.strip_prefix(PART)?)));
        [self.in_cells(&part), drawing.unwrap_or_default()]
    }

    fn text(&mut self, part: &str) -> String {
        archive::text(&mut self.zip, part)
    }

    fn links(&mut self, part: &str) -> HashMap<String, String> {
        archive::links(&mut self.zip, part)
    }

    fn floating(&mut self, part: &str) -> Vec<Placed> {
        let (links, text) = (self.links(part), self.text(part));
        let (mut placed, mut anchor, mut alt) = (Vec::new(), Anchor::default(), String::new());
        walk(&text, |node, path| match (node, path) {
            (Node::Open(_), [.., name]) if name.ends_with("Anchor") => anchor = Anchor::default(),
            (Node::Text(number), [.., corner, name]) => anchor.set(corner, name, &number),
            (Node::Open(it), [.., name]) if name == "cNvPr" => {
                alt = it.attribute("descr").or(it.attribute("title")).unwrap_or_default();
            }
            (Node::Open(it), [.., name]) if name == "blip" => {
                let id = it.attribute("embed").or(it.attribute("link"));
                anchor.pictures.extend(
                    id.and_then(|id| links.get(&id))
                        .map(|it| (std::mem::take(&mut alt), it.clone())),
                );
            }
            (Node::Open(it), [.., outer, name]) if outer == "xfrm" && name == "ext" => {
                anchor.size = ["cx", "cy"].map(|side| number(it.attribute(side)).unwrap_or(0));
            }
            (Node::Close(name), _) if name.ends_with("Anchor") => {
                let at = anchor.cell();
                let pictures = anchor.pictures.drain(..).take(MAX_QUESTIONS - placed.len());
                placed.extend(pictures.map(|(alt, source)| Placed {
                    at,
                    alt: described(alt),
                    source,
                }));
            }
            _ => {}
        });
        placed
    }

    /// Excel's "Place in Cell", and the `IMAGE` formula.
    fn in_cells(&mut self, part: &str) -> Vec<Placed> {
        let (text, mut placed, mut cell) = (self.text(part), Vec::new(), None);
        if self.in_cells.is_empty() && !text.contains("IMAGE(") {
            return placed;
        }
        walk(&text, |node, path| {
            let picture = match (node, path) {
                (Node::Open(it), [.., name]) if name == "c" => {
                    cell = it.attribute("r").and_then(|name| spot(&name));
                    let place = number(it.attribute("vm")).and_then(|vm| vm.checked_sub(1));
                    place.and_then(|place| self.in_cells.get(place)?.clone())
                }
                (Node::Text(formula), [.., name]) if name == "f" => {
                    formula.split_once("IMAGE(\"").and_then(|(_, rest)| {
                        let mut texts = rest.split('"').step_by(2).map(String::from);
                        texts.next().map(|source| {
                            (
                                texts.next().filter(|it| !it.contains(')')).unwrap_or_default(),
                                source,
                            )
                        })
                    })
                }
                _ => None,
            };
            if let Some((alt, source)) = picture.filter(|_| placed.len() < MAX_QUESTIONS) {
                placed.extend(cell.take().map(|at| Placed { at, alt, source }));
            }
        });
        placed
    }

    /// Follows each cell's metadata to its rich value, and that to its picture.
    fn rich_values(&mut self) -> Vec<Option<Described>> {
        let metadata = self.text("xl/metadata.xml");
        let blocks = each(&metadata, "rvb", |it| number(it.attribute("i")));
        let rels = "xl/richData/richValueRel.xml";
        let links = self.links(rels);
        let sources = each(&self.text(rels), "rel", |it| links.get(&it.attribute("id")?));

        let mut shapes = Vec::<Vec<String>>::new();
        walk(&self.text("xl/richData/rdrichvaluestructure.xml"), |node, _| match node {
            Node::Open(it) if it.name() == "s" => shapes.push(Vec::new()),
            Node::Open(it) if let Some(keys) = shapes.last_mut() => keys.extend(it.attribute("n")),
            _ => {}
        });
        let mut values = Vec::<(Option<usize>, Vec<String>)>::new();
        walk(&self.text("xl/richData/rdrichvalue.xml"), |node, path| {
            match (node, values.last_mut()) {
                (Node::Open(it), _) if it.name() == "rv" => {
                    values.push((number(it.attribute("s")), Vec::new()))
                }
                (Node::Open(it), Some((_, fields))) if it.name() == "v" => {
                    fields.push(String::new())
                }
                (Node::Text(text), Some((_, fields))) if path.len() == 3 => {
                    fields.last_mut().into_iter().for_each(|field| *field += &text);
                }
                _ => {}
            }
        });

        let picture = |block: Option<usize>| {
            let (shape, fields) = values.get((*blocks.get(block?)?)?)?;
            let field = |key| fields.get(shapes.get((*shape)?)?.iter().position(|it| it == key)?);
            let source = (*sources.get(number(field("_rvRel:LocalImageIdentifier").cloned())?)?)?;
            Some((described(field("Text").cloned().unwrap_or_default()), source.clone()))
        };
        let of_values = metadata.find("<valueMetadata").map_or("", |at| &metadata[at..]);
        each(of_values, "rc", |it| picture(number(it.attribute("v"))))
    }
}

/// Where some pictures float. Each pair is across and then down.
#[derive(Default)]
struct Anchor {
    from: [usize; 2],
    to: [usize; 2],
    /// How far it reaches into its last column and row, in the unit of its size.
    reach: [usize; 2],
    size: [usize; 2],
    pictures: Vec<Described>,
}

impl Anchor {
    fn set(&mut self, corner: &str, name: &str, text: &str) {
        let pair = match (corner, name) {
            ("from", "col" | "row") => &mut self.from,
            ("to", "col" | "row") => &mut self.to,
            ("to", "colOff" | "rowOff") => &mut self.reach,
            _ => return,
        };
        pair[usize::from(name.starts_with("row"))] =
            text.trim().parse::<u32>().unwrap_or(0) as usize;
    }

    /// That of its top left corner, unless that only overhangs the cell that most of it is in.
    fn cell(&self) -> Spot {
        let [column, row] = [0, 1].map(|way| {
            let overhangs = self.to[way] == self.from[way] + 1
                && (1..self.reach[way].saturating_mul(2)).contains(&self.size[way]);
            self.from[way] + usize::from(overhangs)
        });
        Spot { line: row + 1, column }
    }
}

fn number(text: Option<String>) -> Option<usize> {
    text?.trim().parse().ok()
}

/// The cell that a name such as `B7` stands for.
fn spot(name: &str) -> Option<Spot> {
    let (letters, row) =
        name.split_at(name.find(|c: char| !c.is_ascii_uppercase()).filter(|&it| it < 4)?);
    let column = letters.bytes().fold(0, |column, it| column * 26 + usize::from(it - b'A') + 1);
    Some(Spot { line: row.parse().ok()?, column: column.checked_sub(1)? })
}
