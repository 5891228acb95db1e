//! The flags that several commands share, and the options that they stand for.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use clap::value_parser;
use quizcast_app::{Archive, GameOptions, SheetLink, SheetOptions};
use quizcast_locales::Language;
use quizcast_protocol::{Comments, Names, RevealMode, Scoring, Settings, make};
use quizcast_questions::Answers::{self, Extra, FromOne, FromZero, Letter, OneIsTrue, Text};
use quizcast_questions::{Cards, Draw, Kind, Level, Order, Question, Reader};
use quizcast_server::PublicUrl;

const MAX_SECONDS: i64 = Question::MAX_SECONDS as i64;

#[derive(clap::Args)]
pub(crate) struct GameFlags {
    /// Ask this many questions, drawn at random [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help_heading = "Questions")]
    count: Option<u32>,
    /// Ask only the questions of this category
    #[arg(long, value_name = "NAME", help_heading = "Questions")]
    category: Option<String>,
    /// Ask only the questions of this level
    #[arg(long, ignore_case = true, help_heading = "Questions")]
    #[arg(value_parser = one_of(&Level::ALL.map(|level| (level.word(), level))))]
    level: Option<Level>,
    /// Ask only these kinds: single, multi, text, number, order, match, poll, open [default: all]
    #[arg(long, value_name = "LIST", value_parser = kinds, help_heading = "Questions")]
    kinds: Option<Kinds>,
    /// Easy to hard, at random, or as written [default: ladder if the questions have more than one level, else file]
    #[arg(long, ignore_case = true, help_heading = "Questions")]
    #[arg(value_parser = one_of(&Vec::from_iter(Order::ALL.iter().map(|&order| (order.word(), order)))))]
    order: Option<Order>,
    /// Shuffle each question's choices: the same way for everyone, or at their own pace for each student
    #[arg(long, help_heading = "Questions")]
    shuffle_choices: bool,
    /// Make the draw and the shuffles repeatable
    #[arg(long, value_name = "N", help_heading = "Questions")]
    seed: Option<u64>,

    /// Time for each question; 0 is no timer [default: the question's own, else 20]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_SECONDS), help_heading = "Rules")]
    seconds: Option<u32>,
    /// Strikes in a row that put a player out; 0 puts nobody out [default: 3, or at one's own pace 0]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    pub(crate) strikes: Option<u32>,
    /// What a right answer earns: its points, or more for being quick
    #[arg(long, default_value = "points", ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = one_of(&[("points", Scoring::Points), ("speed", Scoring::Speed)]))]
    scoring: Scoring,
    /// Whether an answer that is partly right earns its share of the points
    #[arg(long, default_value = "on", ignore_case = true, action = clap::ArgAction::Set, help_heading = "Rules")]
    #[arg(value_parser = one_of(&[("on", true), ("off", false)]))]
    partial: bool,
    /// What names may hold: letters, or digits and emoji too
    #[arg(long, default_value = "letters", ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = one_of(&[("letters", Names::Letters), ("any", Names::Any)]))]
    names: Names,
    /// Rows of the scoreboard that students see
    #[arg(long, value_name = "N", default_value_t = Settings::default().board, help_heading = "Rules")]
    board: u32,
    /// Move on from each scoreboard after this long
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(..=MAX_SECONDS), help_heading = "Rules")]
    auto: Option<u32>,
    /// The tone of each player's closing comment [default: kind, or cheeky when playing alone]
    #[arg(long, ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = one_of(&[("kind", Comments::Kind), ("cheeky", Comments::Cheeky)]))]
    comments: Option<Comments>,

    #[command(flatten)]
    reading: ReadFlags,
}

/// The flags that make sense only with a class and its teacher, and so are not on `play`.
#[derive(clap::Args)]
pub(crate) struct ClassFlags {
    /// Deal the players into this many teams
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(Settings::MAX_TEAMS)), help_heading = "Rules")]
    teams: Option<u32>,
    /// Show each answer as its round closes, or when you say, so that the class can vote again first
    #[arg(long, default_value = "auto", ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = one_of(&[("auto", RevealMode::Auto), ("manual", RevealMode::Manual)]))]
    reveal: RevealMode,
    /// Count each player's last answer, not their first; a round then runs its full time
    #[arg(long, help_heading = "Rules")]
    change_answers: bool,
}

impl GameFlags {
    /// With nobody else playing there is no timer, and the comments are cheeky, unless a flag says otherwise.
    pub(crate) fn alone(mut self) -> GameOptions {
        self.seconds = self.seconds.or(Some(0));
        self.comments = self.comments.or(Some(Comments::Cheeky));
        self.options()
    }

    pub(crate) fn for_class(self, class: ClassFlags) -> GameOptions {
        let mut game = self.options();
        game.settings.teams = class.teams.unwrap_or(0);
        (game.settings.reveal, game.settings.change_answers) = (class.reveal, class.change_answers);
        game
    }

    fn options(self) -> GameOptions {
        let draw = make!(Draw {
            order: self.order,
            count: self.count.map(|count| count as usize),
            category: self.category,
            level: self.level,
            kinds: self.kinds,
            shuffle_choices: self.shuffle_choices,
        });
        let settings = make!(Settings {
            seconds: self.seconds,
            strikes: self.strikes.unwrap_or(Settings::default().strikes),
            scoring: self.scoring,
            partial: self.partial,
            names: self.names,
            board: self.board,
            auto: self.auto,
            comments: self.comments.unwrap_or_default(),
        });
        GameOptions {
            reader: self.reading.reader(Some(Kind::ALL.into())),
            draw,
            seed: self.seed,
            settings,
            own_pace: None,
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct ReadFlags {
    /// How the file writes its right answers [default: worked out from all of them]
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = "Reading files")]
    #[arg(value_parser = one_of(&[Letter, Text, FromOne, FromZero, OneIsTrue, Extra].map(|how| (how, how))))]
    answers: Option<Answers>,
    /// How flashcards are asked: the back is picked, or is typed, or is shown and the front is picked [default: choices]
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = "Reading files")]
    #[arg(value_parser = one_of(&Vec::from_iter(Cards::ALL.iter().map(|&how| (how, how)))))]
    cards: Option<Cards>,
    /// A table's headings, in place of any it has: question,A,B,C,D,answer. _ ignores a column
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Reading files")]
    columns: Option<Vec<String>>,
    /// A text file's encoding, such as windows-1250 [default: worked out from its bytes]
    #[arg(long, value_name = "NAME", help_heading = "Reading files")]
    encoding: Option<String>,
    /// Download the pictures that a file names by their web addresses
    #[arg(long, help_heading = "Reading files")]
    fetch_pictures: bool,
}

impl ReadFlags {
    pub(crate) fn reader(self, kinds: Option<Kinds>) -> Reader {
        make!(Reader {
            answers: self.answers,
            cards: self.cards,
            columns: self.columns,
            encoding: self.encoding,
            fetch: Some(quizcast_app::fetch::pictures(self.fetch_pictures)),
            kinds
        })
    }
}

/// One value of a flag. Under its own name, clap would take it for a flag that is given many times.
pub(crate) type Kinds = Vec<Kind>;

pub(crate) fn kinds(words: &str) -> Result<Kinds, String> {
    let known = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.word())).join(", ");
    Kind::listed(words).ok_or(format!("give all, or some of {known}, with commas between them"))
}

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct LanguageFlag {
    /// The language, such as es [default: the one last chosen, else that of LANG or the system]
    #[arg(long, value_name = "TAG", value_parser = language)]
    lang: Option<Language>,
}

impl LanguageFlag {
    pub(crate) fn language(&self, data: &Path) -> Language {
        self.lang.unwrap_or_else(|| quizcast_app::language::usual(data))
    }
}

fn language(tag: &str) -> Result<Language, String> {
    let offered = Language::all().map(|one| format!("{} ({})", one.tag(), one.name()));
    Language::find(tag)
        .ok_or_else(|| format!("give {}", Language::english().or(&Vec::from_iter(offered))))
}

#[derive(clap::Args)]
pub(crate) struct ServerFlag {
    /// Use what you keep on a school's `quizcast serve`, with the key in QUIZCAST_TEACHER_KEY
    #[arg(long, value_name = "URL", global = true)]
    server: Option<PublicUrl>,
}

impl ServerFlag {
    pub(crate) fn open(&self, data: &Path) -> anyhow::Result<Archive> {
        Archive::open(self.server.as_ref(), data)
    }
}

#[derive(clap::Args)]
pub(crate) struct SheetFlags {
    /// Add the players' names and scores to this Google Sheet
    #[arg(long, value_name = "LINK", value_parser = SheetLink::writable, help_heading = "Google Sheets")]
    sheet: Option<SheetLink>,
    /// The key of a service account that may edit it [default: $GOOGLE_APPLICATION_CREDENTIALS]
    #[arg(long, value_name = "FILE", help_heading = "Google Sheets")]
    sheet_key: Option<PathBuf>,
}

impl SheetFlags {
    pub(crate) fn options(self) -> Option<SheetOptions> {
        Some(SheetOptions { link: self.sheet?, key: self.sheet_key })
    }
}

pub(crate) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text
        .strip_prefix("localhost:")
        .map_or_else(|| text.into(), |port| format!("127.0.0.1:{port}"));
    numeric
        .parse()
        .map_err(|_| "give an IP address and a port, like 0.0.0.0:7878 for every interface")
}

/// Parses one of a few words into a type that knows nothing of clap.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(words: &[(impl ToString, T)]) -> ValueParser {
    let words: Vec<_> = words.iter().map(|(word, value)| (word.to_string(), *value)).collect();
    let possible = PossibleValuesParser::new(words.iter().map(|(word, _)| word));
    ValueParser::new(possible.try_map(move |typed| {
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed));
        found.map(|&(_, value)| value).ok_or("not one of the possible values")
    }))
}
