//! `quizcast host`: a server with one room, and the teacher's console on it.

mod at_school;
mod headless;
mod roster;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};
use quizcast_client::{Dialer, Mouse, Screen};
use quizcast_engine::Quiz;
use quizcast_protocol::Secret;
use quizcast_server::{GameSummary, Listener, OpenRoom, PublicUrl, Server, Store, Unfinished};

use crate::game_flags::{ClassFlags, GameFlags};
use crate::library::Shelves;
use crate::results::{Game, table};
use crate::sheets::{self, Courier, SheetFlags};
use crate::{data, keys, source, ssh, tell};

/// For how long an unfinished game is worth a mention.
const RECENT: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["questions", "resume"]))]
pub(crate) struct Args {
    /// Question files, Google Sheets links or built-in packs; with none, pick from a list
    questions: Vec<String>,
    /// Where to listen; port 0 picks a free one [default: every interface, on 7878 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, help_heading = "Network")]
    pub(crate) listen: Option<SocketAddr>,
    /// What the link begins with, for a name, a forwarded port or a proxy [default: this computer's address]
    #[arg(long, value_name = "URL", help_heading = "Network")]
    public_url: Option<PublicUrl>,
    /// Let students play with plain `ssh` too [with no address: every interface, on 2222 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = ssh::Flag::parse, help_heading = "Network")]
    #[arg(num_args = 0..=1, default_missing_value = "on")]
    ssh: Option<ssh::Flag>,
    /// Run with no console until signalled, and print one line of JSON when ready
    #[arg(long, requires = "what")]
    headless: bool,
    /// Carry on a game that was cut short, by default the latest
    #[arg(long, value_name = "GAME", num_args = 0..=1, require_equals = true, default_missing_value = "last")]
    resume: Option<Game>,
    /// Tells this class's games from others in `quizcast results`, such as 7B
    #[arg(long, conflicts_with = "resume")]
    label: Option<String>,
    /// Open the room on a school's `quizcast serve`, with the key in QUIZCAST_TEACHER_KEY
    #[arg(long, value_name = "URL", help_heading = "Network")]
    #[arg(conflicts_with_all = ["listen", "ssh", "public_url", "sheet"])]
    server: Option<PublicUrl>,
    /// Let in only the students of this table: names, and optionally ids, teams and extra time
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    class: ClassFlags,
    #[command(flatten)]
    sheet: SheetFlags,
}

pub(crate) async fn run(args: Args, data: PathBuf) -> anyhow::Result<ExitCode> {
    serve(args, &data, None).await.map(|()| ExitCode::SUCCESS)
}

/// Runs the room until its console quits. The menu lends its screen; the command opens its own.
pub(crate) async fn serve(
    args: Args,
    data: &Path,
    lent: Option<&mut Screen>,
) -> anyhow::Result<()> {
    // Whatever can be wrong with the call is found before the screen is taken over.
    let (mut quiz, mut notes) = (None, Vec::new());
    if !args.questions.is_empty() {
        let loaded = source::load(&args.questions, &args.game.reading)?;
        loaded.notes.iter().for_each(|note| tell(note));
        (quiz, notes) =
            (Some(args.game.deal(&loaded.bank, args.class.settings(&args.game))?), loaded.notes);
    }
    let students = args.roster.as_deref().map(roster::load).transpose()?.unwrap_or_default();
    if let Some(url) = args.server.clone() {
        return at_school::host(&url, args, quiz, students, data).await;
    }
    let store = Store::open(data)?;
    let resumed = args.resume.map(|game| take_over(&store, game)).transpose()?;
    let listener = Listener::bind(args.listen.or(resumed.as_ref().and_then(Unfinished::listen)))?;
    let door = ssh::Door::claim(args.ssh, resumed.as_ref().map(Unfinished::code), data)?;
    let reminder = if resumed.is_none() { reminder(&store, data)? } else { None };
    reminder.iter().filter(|_| lent.is_none()).for_each(|reminder| tell(reminder));
    let courier = Courier::start(&args.sheet, data, !args.headless)?;
    let reminder = reminder.or_else(|| Some(courier.as_ref()?.promise.clone()));
    let settings = args.class.settings(&args.game);
    let library = Shelves::new(args.game, settings);
    let has_own_screen = lent.is_none() && !args.headless;
    let own = has_own_screen.then(|| Screen::local(Mouse::Selects)).transpose();
    let mut own = own.context("cannot show the console (--headless runs without one)")?;
    let mut screen = lent.or(own.as_mut());
    if let (None, None, Some(screen)) = (&quiz, &resumed, &mut screen) {
        quiz = quizcast_client::pick(screen, &library).await?.map(Quiz::try_from).transpose()?;
    }

    let sign = door.as_ref().map(|door| door.sign(args.public_url.as_ref()));
    let server = Server::start(Some(listener)).with_public_url(args.public_url).with_ssh(sign);
    let room = Arc::new(match (resumed, quiz) {
        (Some(game), _) => server.resume_room(game),
        (None, Some(quiz)) => {
            server.open_stored_room(quiz.with_roster(students)?, &store, args.label)?
        }
        (None, None) => return Ok(()),
    });
    let host_key = room.host_key().clone();
    let card =
        keys::Card { link: room.link().unwrap_or_default().into(), host_key: host_key.clone() };
    // Without its card a room plays as well; another console then has to be given the key.
    let _card = keys::file(data, room.code(), &card);
    courier.iter().for_each(|courier| courier.follow(&room));
    let door = door.map(|door| door.open(&room));
    let outcome = match screen {
        Some(screen) => console(screen, room, notes, reminder, &library).await,
        None => {
            let ws = room.ws();
            headless::run(room.link(), ws.as_deref(), room.code(), room.host_key(), room.ssh())
                .await
        }
    };
    drop(own);
    if let Some(door) = door {
        door.close().await;
    }
    server.shut_down().await;
    if has_own_screen {
        point_to_marks(&store, &host_key, data);
    }
    sheets::finish(courier).await.and(outcome)
}

fn take_over(store: &Store, game: Game) -> anyhow::Result<Unfinished> {
    let id = match game {
        Game::Id(id) => id,
        Game::Last => store
            .unfinished()?
            .context(
                "no game is waiting to be resumed: each is finished, or running in another window",
            )?
            .id,
    };
    Ok(store.resume(id)?)
}

/// A teacher whose laptop has just died may not know that their game has not.
fn reminder(store: &Store, data: &Path) -> anyhow::Result<Option<String>> {
    let recent = |game: &GameSummary| Timestamp::now().duration_since(game.started) < RECENT;
    let recent = store.unfinished()?.filter(|game| game.players > 0 && recent(game));
    Ok(recent.map(|game| {
        format!(
            "{}, is unfinished. `quizcast host --resume={}{}` carries it on.",
            table::describe(&game),
            game.id,
            data::flag(data),
        )
    }))
}

fn point_to_marks(store: &Store, host_key: &Secret, data: &Path) {
    let data = data::flag(data);
    for game in store.finished_in(host_key).unwrap_or_default() {
        tell(&format!("For the marks: quizcast results {game} --output marks-{game}.xlsx{data}"));
    }
}

async fn console(
    screen: &mut Screen,
    room: Arc<OpenRoom>,
    notes: Vec<String>,
    reminder: Option<String>,
    library: &Shelves,
) -> anyhow::Result<()> {
    let key = room.host_key().clone();
    let dialer = Dialer::local(move || room.connect_local());
    Ok(quizcast_client::host(screen, dialer, key, notes, reminder, library).await?)
}

pub(crate) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text
        .strip_prefix("localhost:")
        .map_or_else(|| text.into(), |port| format!("127.0.0.1:{port}"));
    numeric
        .parse()
        .map_err(|_| "give an IP address and a port, like 0.0.0.0:7878 for every interface")
}
