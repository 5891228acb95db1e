//! The names of the kinds of question, as a "kind" or "type" column has them.

use super::fold;
use crate::Kind;

/// Anything longer is a sentence, not a name.
const MAX_NAME_BYTES: usize = 80;

/// Each kind's names, with no spaces. One that ends in `*` may go on.
const NAMES: &[(Kind, &str)] = &[
    (Kind::Single, "single"),
    (Kind::Multi, "multi"),
    (Kind::Text, "short* typed* typing* typeanswer typein"),
    (Kind::Number, "numeric* estimat* slider* range*"),
    (Kind::Order, "order* reorder* sort* sequenc* rank* jumble* ordenar"),
    (Kind::Match, "match* pairs emparejar relacionar"),
    (Kind::Poll, "poll* survey* vote voting encuesta sondage umfrage"),
    (Kind::Open, "open* essay* free* wordcloud exitticket paragraph longanswer abierta"),
];

/// Names that files give to questions with one right choice too: "text" may mean "no picture".
const LOOSE_NAMES: &[(Kind, &str)] = &[
    (
        Kind::Multi,
        "check* selectall* multiselect* multipleselect* multianswer* multipleanswer* \
         multiresponse* multipleresponse* msq",
    ),
    (Kind::Text, "text texto fill* blank*"),
    (Kind::Number, "number numero integer"),
];

/// What a file says about how a question is answered.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::read) struct Stated {
    pub(in crate::read) kind: Option<Kind>,
    /// The question may have one right choice all the same.
    pub(in crate::read) is_loose: bool,
    /// It is answered by drawing.
    pub(in crate::read) is_drawn: bool,
    pub(in crate::read) anonymous: bool,
    pub(in crate::read) match_case: bool,
    pub(in crate::read) wildcard: bool,
}

impl Stated {
    /// Takes in a name such as "Checkbox", "anonymous poll" or "text (match case)".
    pub(in crate::read) fn read(&mut self, name: &str) {
        if name.len() > MAX_NAME_BYTES {
            return;
        }
        let mut name = fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let mut take = |words: &[&str]| {
            let word = words.iter().find(|word| name.contains(**word));
            word.map(|word| name = name.replace(word, "")).is_some()
        };
        self.anonymous |= take(&["anonymous", "anonima", "anonimo", "anonyme", "anonym"]);
        self.match_case |= take(&["matchcase", "casesensitive"]);
        self.wildcard |= take(&["wildcards", "wildcard"]);
        self.is_drawn |= name.starts_with("draw");

        let is_it = |known: &str| match known.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == known,
        };
        let among = |names: &[(Kind, &str)]| {
            names.iter().find(|(_, list)| list.split(' ').any(is_it)).map(|&(kind, _)| kind)
        };
        if let Some(kind) = among(NAMES).or(among(LOOSE_NAMES)) {
            (self.kind, self.is_loose) = (Some(kind), among(NAMES).is_none());
        }
    }

    /// Says that several choices may be ticked, though only one may be right.
    pub(in crate::read) fn allow_several(&mut self) {
        (self.kind, self.is_loose) = (Some(Kind::Multi), true);
    }

    /// What the name alone says, if it says anything.
    pub(in crate::read) fn by(name: &str) -> Option<Self> {
        let mut stated = Self::default();
        stated.read(name);
        (stated != Self::default()).then_some(stated)
    }

    /// Whether a heading names something that is ticked or not: "anonymous", "match case".
    pub(in crate::read) fn is_option(heading: &str) -> bool {
        Self::by(heading).is_some_and(|stated| stated.kind.is_none() && !stated.is_drawn)
    }
}
