//! `quizcast results`: the list of games, one game's report, and deleting a game.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use quizcast_app::export::{self, Format};
use quizcast_app::text::describe;
use quizcast_app::{Archive, Correction, WhichGame};
use quizcast_protocol::Choice;
use quizcast_records::{GameId, Report};
use quizcast_server::PublicUrl;

use crate::flags::{LanguageFlag, SheetFlags, one_of};
use crate::output::{by_ending, save_or_show, tell};

const FORMATS: &[(&str, Format)] = &[
    ("table", Format::Table),
    ("csv", Format::Csv),
    ("csv-decimal-comma", Format::DecimalCommaCsv),
    ("xlsx", Format::Xlsx),
    ("html", Format::Html),
    ("json", Format::Json),
];

/// How many games the table lists, unless asked for all.
const LATEST: u32 = 40;

#[derive(clap::Args)]
#[command(mut_arg("lang", |lang| lang.help("The language of an HTML report, such as es [default: as for `quizcast join`]")))]
#[command(mut_arg("sheet", |sheet| sheet.requires("game").conflicts_with("delete")))]
pub(crate) struct ResultsArgs {
    /// A game's id, or `last`; with none, list the games
    game: Option<WhichGame>,
    /// [default: what the ending of --output names, else table]
    #[arg(long, ignore_case = true, requires_ifs([("xlsx", "game"), ("html", "game")]))]
    #[arg(value_parser = one_of(FORMATS))]
    format: Option<Format>,
    /// Write to this file, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file even if it is not an earlier report
    #[arg(long, requires = "output")]
    force: bool,
    /// In CSV, give a row to each question, in place of each student
    #[arg(long, requires = "game")]
    questions: bool,
    /// List every game, in place of the latest 40
    #[arg(long, conflicts_with = "game")]
    all: bool,
    /// Remove the game and its names for good, after asking
    #[arg(long, requires = "game", conflicts_with_all = ["format", "output", "questions"])]
    delete: bool,
    /// Delete without asking
    #[arg(long, requires = "delete")]
    yes: bool,
    /// Read your games on a school's `quizcast serve`, with the key in QUIZCAST_TEACHER_KEY
    #[arg(long, value_name = "URL")]
    server: Option<PublicUrl>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    corrections: Corrections,
    #[command(flatten)]
    sheet: SheetFlags,
}

#[derive(clap::Args)]
#[group(requires = "game", conflicts_with = "delete")]
struct Corrections {
    /// Make question N count nowhere, until a --rekey or an --accept for it undoes that
    #[arg(long, value_name = "N")]
    void: Vec<u32>,
    /// Give question N another right answer, or several: 5=C, or 5=AC
    ///
    /// For an order, give every letter, first to last. For a match, give one for each item.
    /// The letters are those shown in the game, which the report lists.
    #[arg(long, value_name = "N=LETTERS", value_parser = new_key)]
    rekey: Vec<(u32, Correction)>,
    /// Count a typed answer to question N as right: 5=color
    #[arg(long, value_name = "N=ANSWER", value_parser = |it: &str| ruling(it, Correction::Accept))]
    accept: Vec<(u32, Correction)>,
    /// Count a typed answer to question N as wrong, which takes back an --accept
    #[arg(long, value_name = "N=ANSWER", value_parser = |it: &str| ruling(it, Correction::Reject))]
    reject: Vec<(u32, Correction)>,
}

impl Corrections {
    /// Voids come last, since any other correction makes a void question count again.
    fn in_turn(self) -> Vec<(u32, Correction)> {
        let voids = self.void.into_iter().map(|number| (number, Correction::Void));
        [self.rekey, self.accept, self.reject, voids.collect()].concat()
    }
}

pub(crate) fn run(args: ResultsArgs, data: &Path) -> anyhow::Result<ExitCode> {
    let format = args.format.unwrap_or_else(|| by_ending(args.output.as_deref(), FORMATS));
    if let Some(file) = &args.output {
        export::refuse_loss(file, args.force, data)?;
    }
    let archive = Archive::open(args.server.as_ref(), data)?;
    let game = args.game.map(|game| archive.find(game)).transpose()?;
    let corrections = args.corrections.in_turn();
    let corrected = game.filter(|_| !corrections.is_empty());
    let confirm = |game| tell(&format!("Corrected game {game}."));
    if let Some(game) = corrected {
        archive.correct(game, corrections)?;
        confirm(game);
    }
    if let Some((game, sheet)) = game.zip(args.sheet.options()) {
        sheet.send(&archive, game, data, tell)?;
        if args.format.is_none() && args.output.is_none() {
            return Ok(ExitCode::SUCCESS);
        }
    }
    let bytes = match game {
        Some(game) if args.delete => return delete(&archive, game, args.yes),
        Some(game) => export::report(
            &report(&archive, game, format)?,
            format,
            args.questions,
            args.language.language(data),
            &archive.flags(data),
        )?,
        None => list(&archive, format, args.all)?,
    };
    let workbook = (format == Format::Xlsx).then_some("results.xlsx");
    save_or_show(&bytes, args.output.as_deref(), workbook)?;
    // The report may have scrolled it away.
    if let Some(game) = corrected.filter(|_| args.output.is_none() && io::stdout().is_terminal()) {
        confirm(game);
    }
    Ok(ExitCode::SUCCESS)
}

fn list(archive: &Archive, format: Format, all: bool) -> anyhow::Result<Vec<u8>> {
    let most = if all || format != Format::Table { u32::MAX } else { LATEST };
    let games = archive.games(most)?;
    if games.is_empty() {
        tell("No game has been played yet. `quizcast host science` starts one.");
    } else if games.len() == most as usize {
        tell("These are the latest games; --all lists every one.");
    }
    export::games(&games, format)
}

fn delete(archive: &Archive, game: GameId, sure: bool) -> anyhow::Result<ExitCode> {
    let described = describe(&archive.game(game)?);
    if !sure {
        tell(&described);
        if let Some(code) = archive.room_with(game)? {
            tell(&format!("It is still open in room {code}, which will close for anyone in it."));
        }
        write!(io::stderr(), "Delete this game, with its names and answers, for good? [y/N] ")?;
        let mut reply = String::new();
        io::stdin().read_line(&mut reply)?;
        if !matches!(reply.trim().to_lowercase().as_str(), "y" | "yes") {
            tell("Nothing was deleted.");
            return Ok(ExitCode::FAILURE);
        }
    }
    archive.delete(game)?;
    tell(&format!("Deleted game {game}."));
    Ok(ExitCode::SUCCESS)
}

fn report(archive: &Archive, game: GameId, format: Format) -> anyhow::Result<Report> {
    let mut report = archive.report(game)?;
    if format == Format::Html {
        archive.add_pictures(&mut report)?;
    }
    Ok(report)
}

fn new_key(text: &str) -> Result<(u32, Correction), &'static str> {
    let key = text.split_once('=').and_then(|(number, letters)| {
        let correct = letters.matches(|c| c != ',').map(Choice::lettered);
        Some((number.parse().ok()?, Correction::Rekey(correct.collect::<Option<_>>()?)))
    });
    key.ok_or("give the question's number and its right letters, like 5=C")
}

fn ruling(text: &str, rule: fn(String) -> Correction) -> Result<(u32, Correction), &'static str> {
    let ruling = text.split_once('=').filter(|(_, answer)| !answer.trim().is_empty());
    let ruling =
        ruling.and_then(|(number, answer)| Some((number.parse().ok()?, rule(answer.into()))));
    ruling.ok_or("give the question's number and the answer, like 5=color")
}
