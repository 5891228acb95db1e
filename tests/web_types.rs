//! Holds the pages' JSDoc types to the `protocol` crate, by deriving them again from its source.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use syn::{Attribute, Field, Fields, GenericArgument, Item, ItemEnum, LitStr, PathArguments, Type};

const PREAMBLE: &str = "\
// The messages on the wire, as types. The `protocol` crate documents them. This file is never served.
// It is derived from that crate: `UPDATE_TYPES=1 cargo test --test web_types` writes it.

export {};
";

#[test]
fn the_pages_types_are_the_protocols() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, derived) = (root.join("server/web/protocol.js"), derive(&root.join("protocol/src")));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &derived).unwrap();
    }
    let written = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        written == derived,
        "the protocol has changed: run `UPDATE_TYPES=1 cargo test --test web_types`"
    );
}

fn derive(folder: &Path) -> String {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let parse = |path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
    let types: BTreeMap<_, _> = files.flat_map(parse).filter_map(|item| define(&item)).collect();
    let typedef = |(name, body)| format!("\n/** @typedef {{{body}}} {name} */\n");
    PREAMBLE.to_owned() + &types.into_iter().map(typedef).collect::<String>()
}

/// The name and the JSON form of an item that is serialised.
fn define(item: &Item) -> Option<(String, String)> {
    let (name, attributes) = match item {
        Item::Struct(item) => (&item.ident, &item.attrs),
        Item::Enum(item) => (&item.ident, &item.attrs),
        _ => return None,
    };
    options(attributes, "derive").get("Serialize")?;
    let body = match (item, serde(attributes).get("into")) {
        (_, Some(into)) => json(&syn::parse_str(into).unwrap()),
        (Item::Struct(item), _) => object(None, &item.fields),
        (Item::Enum(item), _) => union(item),
        _ => return None,
    };
    Some((name.to_string(), body))
}

fn union(item: &ItemEnum) -> String {
    let container = serde(&item.attrs);
    // `Unknown` stands for values of later versions, which the pages must survive but cannot name.
    let variants = item.variants.iter().filter(|it| !serde(&it.attrs).contains_key("other"));
    let forms = variants.map(|variant| {
        if container.contains_key("untagged") {
            return object(None, &variant.fields);
        }
        assert_eq!(container["rename_all"], "snake_case");
        let name = format!("{:?}", snake_case(&variant.ident.to_string()));
        match container.get("tag") {
            Some(tag) => object(Some(format!("{tag}: {name}")), &variant.fields),
            None => name,
        }
    });
    let between = if container.contains_key("tag") { "\n  | " } else { " | " };
    forms.collect::<Vec<_>>().join(between)
}

fn object(tag: Option<String>, fields: &Fields) -> String {
    let is_spread = |it: &&Field| it.ident.is_none() || serde(&it.attrs).contains_key("flatten");
    let (spread, own): (Vec<_>, Vec<_>) = fields.iter().partition(is_spread);
    let own: Vec<_> = tag.into_iter().chain(own.into_iter().map(property)).collect();
    let own = match own.len() {
        0 => None,
        1..=3 => Some(format!("{{ {} }}", own.join(", "))),
        _ => Some(format!("{{\n  {}\n}}", own.join(",\n  "))),
    };
    let spread = spread.into_iter().map(|field| json(&field.ty));
    spread.chain(own).collect::<Vec<_>>().join(" & ")
}

fn property(field: &Field) -> String {
    let (name, form) = (field.ident.as_ref().unwrap(), json(&field.ty));
    if serde(&field.attrs).contains_key("skip_serializing_if") {
        format!("{name}?: {}", form.trim_end_matches(" | null"))
    } else {
        format!("{name}: {form}")
    }
}

fn json(rust: &Type) -> String {
    let Type::Path(path) = rust else { panic!("teach this test the JSON form of a new type") };
    let last = path.path.segments.last().unwrap();
    let inner = || match &last.arguments {
        PathArguments::AngleBracketed(inner) => match inner.args.last() {
            Some(GenericArgument::Type(inner)) => json(inner),
            _ => unreachable!(),
        },
        _ => unreachable!(),
    };
    match last.ident.to_string().as_str() {
        "Option" => format!("{} | null", inner()),
        "Vec" => format!("Array<{}>", inner()),
        "Box" => inner(),
        "String" | "char" => "string".into(),
        "bool" => "boolean".into(),
        "u8" | "u16" | "u32" | "u64" | "i32" | "i64" | "f64" => "number".into(),
        ours => ours.into(),
    }
}

/// An item's serde options. One that this test does not understand could change the JSON unseen.
fn serde(attributes: &[Attribute]) -> BTreeMap<String, String> {
    let known = "default flatten into other rename_all skip_serializing_if tag try_from untagged";
    let options = options(attributes, "serde");
    for option in options.keys() {
        assert!(known.split(' ').any(|it| it == option), "teach this test serde's `{option}`");
    }
    options
}

fn options(attributes: &[Attribute], name: &str) -> BTreeMap<String, String> {
    let mut options = BTreeMap::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident(name)) {
        let read = attribute.parse_nested_meta(|meta| {
            let value = meta.value().and_then(|value| value.parse::<LitStr>());
            let key = meta.path.segments.last().unwrap().ident.to_string();
            options.insert(key, value.map(|value| value.value()).unwrap_or_default());
            Ok(())
        });
        read.unwrap();
    }
    options
}

fn snake_case(name: &str) -> String {
    let word_start = |c: char| c.is_uppercase().then_some('_');
    let spaced: String = name.chars().flat_map(|c| word_start(c).into_iter().chain([c])).collect();
    spaced.trim_start_matches('_').to_lowercase()
}
