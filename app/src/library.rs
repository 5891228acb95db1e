//! The quizzes that the picker offers: those in the teacher's library, the built-in packs, and the question files in this folder.

use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use quizcast_client::{self as client, ClassLibrary, Entry, Library, Options, language};
use quizcast_locales::wording;
use quizcast_protocol::{self as wire, RosterEntry, make};
use quizcast_questions::{Bank, Format, Level, Note, Order, ReadError, Reader, pack, packs};
use quizcast_records::{ClassList, LibraryError, Store};

use crate::archive::Archive;
use crate::game::GameOptions;
use crate::roster;
use crate::source::{self, Loaded};
use crate::text::{about, counted};

/// A file with one of these endings could be anything, so it is listed if it is small and holds questions.
const COMMON_ENDINGS: [&str; 6] = ["txt", "md", "json", "xml", "docx", "zip"];
const SMALL_BYTES: u64 = 1 << 20;
/// What goes before the id of a quiz in the teacher's library, to make its source.
const IN_LIBRARY: &str = "library:";
/// The same before a number and a player's name, for that many of the questions that they have missed.
pub(crate) const MISSED: &str = "missed:";
/// What `quizcast results` calls the games that were played alone.
pub(crate) const SOLO: &str = "solo";

pub(crate) struct LocalLibrary {
    /// Where a teacher's quizzes and classes are. Someone who plays alone is not offered those.
    pub(crate) archive: Option<Archive>,
    /// For someone who plays alone, the folder that has their games.
    pub(crate) data: Option<PathBuf>,
    /// The picker's defaults, and the settings that it does not ask about.
    game: GameOptions,
    /// The questions named on the command line, and the source that stands for them.
    pub(crate) named: Option<(String, Loaded)>,
    /// The source that was opened last. Its games are drawn from what was shown, and a link is fetched once.
    opened: Mutex<Option<(String, Bank)>>,
}

impl LocalLibrary {
    pub(crate) fn new(game: GameOptions) -> Self {
        Self { archive: None, data: None, game, named: None, opened: Mutex::default() }
    }

    pub(crate) fn of(archive: Archive, game: GameOptions) -> Self {
        Self { archive: Some(archive), ..Self::new(game) }
    }

    /// Reads some sources once, as one quiz, and gives the source that it is now known by.
    pub(crate) fn load_named(&mut self, sources: &[String]) -> anyhow::Result<String> {
        let (source, loaded) = (sources.join(" + "), source::load(sources, &self.game.reader)?);
        self.named = Some((source.clone(), loaded));
        Ok(source)
    }

    fn load(&self, source: &str) -> Result<Loaded, String> {
        match &self.named {
            Some((named, loaded)) if named == source => Ok(loaded.clone()),
            _ if let Some((archive, id)) =
                self.archive.as_ref().zip(source.strip_prefix(IN_LIBRARY)) =>
            {
                load_quiz(archive, id).map_err(|error| format!("{error:#}"))
            }
            _ if let Some((data, wanted)) = self.data.as_ref().zip(source.strip_prefix(MISSED)) => {
                missed(data, wanted)
            }
            _ => source::load(&[source.into()], &self.game.reader)
                .map_err(|error| format!("{error:#}")),
        }
    }
}

fn missed(data: &Path, wanted: &str) -> Result<Loaded, String> {
    let (most, name) = wanted.split_once(':').unwrap_or_default();
    let store = Store::open(data).map_err(|why| why.to_string())?;
    match store.own_review(SOLO, name, most.parse().unwrap_or(0)) {
        Ok(mut quiz) => {
            quiz.title = language().say(&wording!("practice"));
            Ok(Loaded { bank: quiz.bank(), notes: Vec::new() })
        }
        Err(LibraryError::Refused(why)) => {
            Err(language().translate(&why.message, why.wording.as_ref()))
        }
        Err(why) => Err(why.to_string()),
    }
}

impl Library for LocalLibrary {
    fn entries(&self) -> Vec<Entry> {
        let packs = packs().iter().map(|pack| Entry {
            source: pack.name().into(),
            group: language().say(&wording!("group-packs")),
            title: pack.title().into(),
            detail: pack.description().into(),
            art: pack.art().into(),
        });
        let entry = |group, source: &str, title: &str| {
            make!(Entry {
                group: language().say(&group),
                source: source.into(),
                title: title.into()
            })
        };
        let files = source::files_in(".").into_iter().filter(|name| is_question_file(name));
        let files = files.map(|name| entry(wording!("group-files"), &name, &name));
        let own = self.archive.iter().flat_map(|archive| archive.quizzes().unwrap_or_default());
        let own = own.filter(|quiz| quiz.questions > 0).map(|quiz| Entry {
            detail: counted(quiz.questions, "question"),
            ..entry(wording!("your-quizzes"), &format!("{IN_LIBRARY}{}", quiz.id), &quiz.title)
        });
        let mut entries: Vec<_> = own.chain(packs).chain(files).collect();
        if let Some((source, loaded)) = &self.named
            && entries.iter().all(|entry| entry.source != *source)
        {
            entries.push(entry(wording!("group-command-line"), source, loaded.bank.title()));
        }
        entries
    }

    /// A file dropped on a terminal arrives quoted or escaped for a shell, and no shell is here to
    /// undo that, or to expand `~`.
    fn locate(&self, typed: &str) -> String {
        let bare = typed.trim_matches(['"', '\'']);
        let home = bare.strip_prefix("~/").zip(std::env::home_dir());
        let bare = home.map_or(bare.into(), |(rest, home)| home.join(rest).display().to_string());
        let readings = [typed.into(), bare.clone(), bare.replace('\\', "")];
        readings.into_iter().find(|path| Path::new(path).exists()).unwrap_or(bare)
    }

    fn open(&self, source: &str) -> Result<client::Bank, String> {
        let Loaded { bank, notes } = self.load(source)?;
        let shown = client::Bank {
            title: bank.title().into(),
            questions: bank.questions().len().try_into().unwrap_or(u32::MAX),
            levels: bank.levels().into_iter().map(wire_level).collect(),
            categories: bank.categories().into_iter().map(Into::into).collect(),
            order: picker_order(bank.default_order()),
            notes,
            art: pack(source).map(|pack| pack.art().into()).unwrap_or_default(),
        };
        *self.opened.lock() = Some((source.into(), bank));
        Ok(shown)
    }

    fn defaults(&self) -> Options {
        let GameOptions { draw, settings, .. } = &self.game;
        Options {
            count: draw.count.map(|count| count.try_into().unwrap_or(u32::MAX)),
            level: draw.level.map(wire_level),
            category: draw.category.clone(),
            order: draw.order.map(picker_order),
            settings: *settings,
        }
    }

    fn draw(&self, source: &str, options: &Options) -> Result<wire::Quiz, String> {
        self.draw_for(Vec::new(), source, options)
    }
}

impl ClassLibrary for LocalLibrary {
    fn classes(&self) -> Vec<(String, Vec<RosterEntry>)> {
        let classes = self.archive.iter().flat_map(|archive| archive.classes().unwrap_or_default());
        classes.filter_map(|class| Some((class.name.clone(), class.roster().ok()?))).collect()
    }

    fn read_roster(&self, path: &str) -> Result<Vec<RosterEntry>, String> {
        roster::load(Path::new(&self.locate(path))).map(ClassList::roster)
    }

    fn draw_for(
        &self,
        roster: Vec<RosterEntry>,
        source: &str,
        options: &Options,
    ) -> Result<wire::Quiz, String> {
        let mut game = GameOptions { settings: options.settings, ..self.game.clone() };
        game.draw.count = options.count.map(|count| count as usize);
        game.draw.level = Level::ALL.into_iter().find(|&it| Some(wire_level(it)) == options.level);
        game.draw.category = options.category.clone();
        game.draw.order =
            Order::ALL.iter().copied().find(|&it| Some(picker_order(it)) == options.order);
        let quiz = match &*self.opened.lock() {
            Some((opened, bank)) if opened == source => game.quiz(bank, roster),
            _ => game.quiz(&self.load(source)?.bank, roster),
        };
        Ok((&quiz?).into())
    }
}

/// A quiz in the teacher's library.
pub(crate) fn load_quiz(archive: &Archive, id: &str) -> anyhow::Result<Loaded> {
    let (bank, unfinished) = archive.bank(id)?;
    let note = format!("left out: {}", counted(unfinished, "unfinished question"));
    Ok(Loaded { notes: Vec::from_iter((unfinished > 0).then(|| about(bank.title(), &note))), bank })
}

fn is_question_file(name: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    let is_among =
        |endings: &[&str]| endings.iter().any(|known| ending.eq_ignore_ascii_case(known));
    let is_small = || fs::metadata(name).is_ok_and(|file| file.len() <= SMALL_BYTES);
    // Read as bytes, it spends no time on the pictures beside it.
    let read = || is_small().then(|| Reader::every_kind().read(name, &fs::read(name)?));
    let lacks_picture = |note: &Note| note.reason.contains("is only a picture");
    if is_among(Format::ENDINGS) {
        return !matches!(read(), Some(Err(ReadError::Results)));
    } else if is_among(&["docx"]) && !is_small() {
        // A few pictures make it too large to look into.
        return true;
    }
    is_among(&COMMON_ENDINGS)
        && matches!(read(), Some(Ok(reading)) if !reading.bank.questions().is_empty() || reading.skipped.iter().any(lacks_picture))
}

fn wire_level(level: Level) -> wire::Level {
    match level {
        Level::Easy => wire::Level::Easy,
        Level::Medium => wire::Level::Medium,
        Level::Hard => wire::Level::Hard,
    }
}

fn picker_order(order: Order) -> client::Order {
    match order {
        Order::Ladder => client::Order::Ladder,
        Order::Shuffle => client::Order::Shuffle,
        _ => client::Order::File,
    }
}
