//! The catalogues agree with each other and with the source: no message is missing, unused or given the wrong arguments.

#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;
use quizcast_locales::Language;

/// The folders that hold source, and the files of a language that each may use. With none, it may use all.
const SOURCES: [(&str, &[&str]); 21] = [
    ("server/web/lib", &["game", "browser"]),
    ("server/web/ui", &["game", "browser"]),
    ("server/web/rich", &["game", "browser"]),
    ("server/web/home", &["game", "browser"]),
    ("server/web/student", &["game", "browser", "kinds"]),
    ("server/web/answering", &["game", "browser", "kinds"]),
    ("server/web/work", &["game", "browser", "kinds", "work"]),
    ("server/web/marked", &["game", "browser", "kinds"]),
    ("server/web/room", &["game", "browser", "room", "kinds", "work", "responses"]),
    ("server/web/projector", &["game", "browser", "room", "kinds", "work", "responses"]),
    (
        "server/web/teach",
        &["game", "browser", "room", "kinds", "work", "responses", "host", "teacher", "library"],
    ),
    ("server/web", &["game", "browser", "room", "kinds", "work", "responses", "host", "teacher"]),
    // What these send must be in a file that the student's or the teacher's page has.
    ("engine/src", &["game", "kinds", "work", "host"]),
    ("server/src", &["game", "browser", "host"]),
    ("locales/src", &["game"]),
    ("records/src", &[]),
    ("records/templates", &[]),
    ("client/src", &[]),
    ("adapters/ssh/src", &[]),
    ("app/src", &[]),
    ("src", &[]),
];

/// What stands before a key, in Rust, JavaScript and the report's template.
const CALLS: [&str; 3] = ["t!(", "wording!(", "t("];

#[derive(Default)]
struct Message {
    file: String,
    variables: BTreeSet<String>,
    includes: BTreeSet<String>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.includes.insert(id.name.into())
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "NUMBER", "it is the one function that every client has");
                arguments.positional.iter().for_each(|argument| self.read_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::TermReference { id, .. } => panic!("make -{} a message", id.name),
            _ => {}
        }
    }
}

struct Catalogue(BTreeMap<String, Message>);

impl Catalogue {
    fn of(language: Language) -> Self {
        let mut messages = BTreeMap::new();
        for path in files(&format!("locales/languages/{}", language.tag())) {
            let text = fs::read_to_string(&path).unwrap();
            let resource = parser::parse_runtime(text.trim_start_matches('\u{feff}'));
            for entry in resource.unwrap_or_else(|(_, why)| panic!("{path:?}: {why:?}")).body {
                let Entry::Message(written) = entry else { panic!("{path:?} has a term") };
                let file = path.file_stem().unwrap().to_str().unwrap().into();
                let mut message = Message { file, ..Message::default() };
                message.read(&written.value.unwrap());
                let earlier = messages.insert(written.id.name.to_owned(), message);
                assert!(earlier.is_none(), "{path:?}: {} is written twice", written.id.name);
            }
        }
        Self(messages)
    }

    /// A message's key and those of all that it includes.
    fn reach<'a>(&'a self, key: &'a str) -> Vec<&'a str> {
        let message =
            self.0.get(key).unwrap_or_else(|| panic!("{key} is included, and is missing"));
        [key].into_iter().chain(message.includes.iter().flat_map(|key| self.reach(key))).collect()
    }

    fn arguments(&self, key: &str) -> BTreeSet<&str> {
        self.reach(key)
            .into_iter()
            .flat_map(|key| &self.0[key].variables)
            .map(|name| &name[..])
            .collect()
    }
}

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let within =
        |path: PathBuf| if path.is_dir() { files(path.to_str().unwrap()) } else { vec![path] };
    entries.flat_map(|entry| within(entry.unwrap().path())).collect()
}

/// Where the source names a message.
struct Use {
    path: PathBuf,
    key: String,
    /// The rest of the call.
    arguments: String,
    allowed: &'static [&'static str],
}

fn uses() -> Vec<Use> {
    let (mut seen, mut uses) = (BTreeSet::new(), Vec::new());
    for (folder, allowed) in SOURCES {
        for path in files(folder).into_iter().filter(|path| seen.insert(path.clone())) {
            if path.ends_with("lib/fluent.js") {
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            for (at, call) in CALLS.iter().flat_map(|call| text.match_indices(call)) {
                let is_whole = !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
                let quoted = text[at + call.len()..].trim_start().strip_prefix('"');
                if let Some((key, rest)) =
                    quoted.filter(|_| is_whole).and_then(|it| it.split_once('"'))
                {
                    let (path, key) = (path.clone(), key.into());
                    uses.push(Use { path, key, arguments: to_closing_bracket(rest), allowed });
                }
            }
        }
    }
    uses
}

fn to_closing_bracket(text: &str) -> String {
    let mut depth = 1;
    let is_inside = |c: &char| {
        depth += i32::from(*c == '(') - i32::from(*c == ')');
        depth > 0
    };
    text.chars().take_while(is_inside).collect()
}

#[test]
fn every_language_has_the_english_messages_in_the_same_files_with_the_same_arguments() {
    let (english, mut faults) = (Catalogue::of(Language::english()), Vec::new());
    assert!(Language::all().count() >= 3);
    for language in Language::all() {
        let theirs = Catalogue::of(language);
        for key in BTreeSet::from_iter(english.0.keys().chain(theirs.0.keys())) {
            let fault = match (english.0.get(key), theirs.0.get(key)) {
                (None, _) => "is not in the English".into(),
                (_, None) => "is missing".into(),
                (Some(ours), Some(its)) if ours.file != its.file => {
                    format!("belongs in {}.ftl", ours.file)
                }
                _ if english.arguments(key) == theirs.arguments(key) => continue,
                _ => format!("must take {:?}", english.arguments(key)),
            };
            faults.push(format!("{language:?}: {key} {fault}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_that_the_source_names_is_within_its_reach_and_gets_its_arguments() {
    let mut faults = BTreeSet::new();
    for catalogue in Language::all().map(Catalogue::of) {
        for Use { path, key, arguments, allowed } in uses() {
            if !catalogue.0.contains_key(&key) {
                faults.insert(format!("{path:?}: there is no {key}"));
                continue;
            }
            let is_far =
                |key: &&str| !allowed.is_empty() && !allowed.contains(&&catalogue.0[*key].file[..]);
            let far = catalogue.reach(&key).into_iter().filter(is_far);
            faults.extend(far.map(|far| format!("{path:?}: {far} is not in {allowed:?}")));
            let given = Vec::from_iter(arguments.split(|c: char| !c.is_alphanumeric() && c != '_'));
            let lacking =
                catalogue.arguments(&key).into_iter().filter(|name| !given.contains(name));
            faults.extend(lacking.map(|name| format!("{path:?}: {key} needs {name}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_is_used() {
    let (english, uses) = (Catalogue::of(Language::english()), uses());
    // The engine picks a phrase by its number.
    let phrases = (1..=17).flat_map(|n| [format!("phrase-right-{n}"), format!("phrase-wrong-{n}")]);
    let named = Vec::from_iter(uses.into_iter().map(|it| it.key).chain(phrases));
    let used = BTreeSet::from_iter(named.iter().flat_map(|key| english.reach(key)));
    let unused = Vec::from_iter(english.0.keys().filter(|key| !used.contains(&key[..])));
    assert!(unused.is_empty(), "{unused:#?}");
}
