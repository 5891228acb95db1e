//! Hosting a room, on this computer or on a school's server, until its console quits.

mod console;
mod laptop;
mod options;
mod place;
mod unfinished;

use std::path::Path;

use anyhow::{Error, Result, bail};
use quizcast_client::ClassSetup;
use quizcast_engine::{Quiz, identity};
use quizcast_protocol::Secret;
use quizcast_records::{Class, ClassList, Store};
use quizcast_server::{PublicUrl, RoomCard};
use tokio::task::block_in_place;

pub use self::console::{Console, attach};
pub use self::options::{HostOptions, SshOption};
use self::place::Place;
use crate::archive::Archive;
use crate::library::{self, LocalLibrary};
use crate::sheet_sender::SheetSender;
use crate::source::Loaded;
use crate::text::{Tell, printable, printable_error};
use crate::{data, room_file, roster, source};

const ONLY_WHILE_ON: &str = "Students can reach this work only while quizcast runs here, and from this computer's \
    network. For homework, set it on a school's server with --server.";

/// Reads, draws and starts a quiz, or carries a game on, and runs it until the teacher quits.
///
/// What is told on leaving is returned instead if the screen stays open.
pub async fn host(
    options: HostOptions,
    console: Console<'_>,
    data: &Path,
    tell: Tell,
) -> Result<Option<String>> {
    let (is_lent, has_screen) =
        (matches!(console, Console::Screen(_)), !matches!(console, Console::Headless(_)));
    let picks = options.questions.is_empty()
        && options.resume.or(options.make_up).is_none()
        && options.review.is_none();
    if picks && options.game.own_pace.is_some() {
        bail!("name the questions to set, or one of your quizzes");
    }
    let archive = block_in_place(|| Archive::open(options.server.as_ref(), data))?;
    let find_class =
        |name: Option<&String>| block_in_place(|| name.map(|it| archive.class(it)).transpose());
    let mut class = find_class(options.class.as_ref())?;
    let assigned = block_in_place(|| assigned(&options, &archive, &mut class))?;
    let load = || block_in_place(|| questions(&options, &archive, class.as_ref()));
    let mut loaded = if assigned.is_some() { None } else { load()? };
    if let Some(Loaded { bank, notes }) = &mut loaded {
        notes.extend(block_in_place(|| archive.outdated(bank))?);
    }
    let (bank, notes) = loaded.map(|loaded| (loaded.bank, loaded.notes)).unzip();
    notes.iter().flatten().for_each(|note| tell(note));
    // On a screen that is already open, the picker reads the roster, so that it can be put right there.
    let roster = options.roster.as_deref().filter(|_| !(is_lent && picks));
    let list = roster.map(roster::load).transpose().map_err(Error::msg)?;
    list.iter().flat_map(|it| &it.notes).for_each(|note| tell(&crate::text::about("roster", note)));
    let students = class.as_ref().map(Class::roster).transpose()?.or(list.map(ClassList::roster));
    let students = students.unwrap_or_default();
    let quiz = bank.map(|bank| options.game.quiz(&bank, students.clone()));
    let mut quiz = assigned.or(quiz.transpose().map_err(Error::msg)?);
    if options.game.own_pace.is_some() && matches!(archive, Archive::Local(_)) {
        tell(ONLY_WHILE_ON);
    }

    let mut place = block_in_place(|| Place::prepare(&options, archive.clone(), data))?;
    let waiting = match &archive {
        Archive::Local(store) if options.resume.is_none() => store.unfinished()?,
        _ => None,
    };
    let reminder = waiting.and_then(|game| unfinished::reminder(&game, data));
    reminder.iter().filter(|_| !is_lent).for_each(|reminder| tell(reminder));
    let start = |sheet| SheetSender::start(sheet, archive.clone(), data, has_screen, tell);
    let sender = options.sheet.as_ref().map(start).transpose()?;
    let reminder = reminder.or_else(|| Some(sender.as_ref()?.notice.clone()));

    let mut taken = console.take_terminal()?;
    let mut console = taken.as_mut().map_or(console, Console::Screen);
    let (library, mut label) = (LocalLibrary::of(archive.clone(), options.game), options.label);
    if picks && let Console::Screen(screen) = &mut console {
        let roster = options.roster.unwrap_or_default().display().to_string();
        let name = class.take().map(|class| class.name);
        let setup = ClassSetup { class: name, roster, students, label, ssh: place.has_ssh() };
        let picked = quizcast_client::pick_for_class(screen, &library, setup).await?;
        let Some((picked, setup)) = picked else { return Ok(None) };
        place.set_ssh(setup.ssh == Some(true))?;
        class = find_class(setup.class.as_ref())?;
        (quiz, label) = (Some(Quiz::try_from(picked)?), setup.label);
    } else if picks && let Console::Plain(plain) = &mut console {
        let picked = quizcast_client::pick_plainly(plain, &library, &students).await;
        let Some(picked) = picked else { return Ok(None) };
        quiz = Some(Quiz::try_from(picked)?);
    }

    if let Some(class) = &class {
        quiz = quiz.map(|quiz| class.play(quiz)).transpose()?;
    }
    let (class, name) = class.map(|class| (class.id, class.name)).unzip();
    let room = block_in_place(|| place.open(quiz, label.or(name), class))?;
    let RoomCard { link, host_key, .. } = &room.card;
    // Without its file a room plays as well; another console then has to be given the key.
    let _file = room_file::write(data, &room.card);
    sender.iter().for_each(|sender| sender.follow(room.dialer.clone(), host_key));
    let outcome = console.run(&room, notes.unwrap_or_default(), reminder, &library).await;
    drop(taken);
    if let Some(local) = room.local {
        local.shut_down().await;
    }

    let mut parting = match &archive {
        Archive::Local(store) if has_screen => {
            let marks = where_marks_are(store, host_key, data).filter(|_| !is_lent);
            let way_back = unfinished::way_back(store, host_key, data);
            marks.into_iter().chain(way_back).reduce(|all, line| all + "\n" + &line)
        }
        Archive::School(remote) if has_screen && outcome.is_ok() => {
            Some(still_open(link, &remote.url, sender.is_some()))
        }
        _ => None,
    };
    if let Some(parting) = parting.take_if(|_| !is_lent) {
        tell(&parting);
    }
    if let Some(sender) = sender {
        sender.finish().await?;
    }
    outcome.map(|()| parting)
}

/// The make-up or the personal review that the options ask for, if they do. A make-up has its game's class.
fn assigned(
    options: &HostOptions,
    archive: &Archive,
    class: &mut Option<Class>,
) -> Result<Option<Quiz>> {
    let review = options.review.zip(class.as_ref()).filter(|_| options.game.own_pace.is_some());
    let assignment = match (options.make_up, review) {
        (Some(game), _) => archive.make_up(archive.find(game)?)?,
        (None, Some((most, class))) => archive.personal_review(class, most)?,
        (None, None) => return Ok(None),
    };
    *class = archive.classes()?.into_iter().find(|class| class.id == assignment.class);
    let quiz = assignment.plan(options.game.plan()).quiz(&assignment.quiz.bank());
    Ok(Some(quiz.map_err(|why| printable_error(why.message))?))
}

/// The questions that the options name, if they name any. A file or a pack wins over a quiz of that title.
fn questions(
    options: &HostOptions,
    archive: &Archive,
    class: Option<&Class>,
) -> Result<Option<Loaded>> {
    if let Some((most, class)) = options.review.zip(class) {
        return Ok(Some(Loaded { bank: archive.review(class, most)?, notes: Vec::new() }));
    } else if let [title] = &options.questions[..]
        && !Path::new(title).exists()
        && quizcast_questions::pack(title).is_none()
        && let Ok(quizzes) = archive.quizzes()
        && let Some(quiz) =
            quizzes.iter().find(|quiz| identity(quiz.title.trim()) == identity(title))
    {
        return library::load_quiz(archive, &quiz.id).map(Some);
    }
    let named = Some(&options.questions).filter(|questions| !questions.is_empty());
    named.map(|questions| source::load(questions, &options.game.reader)).transpose()
}

fn where_marks_are(store: &Store, host_key: &Secret, data: &Path) -> Option<String> {
    let data = data::flag(data);
    let line =
        |game| format!("For the marks: quizcast results {game} --output marks-{game}.xlsx{data}");
    store.finished_in(host_key).ok()?.into_iter().map(line).reduce(|all, line| all + "\n" + &line)
}

fn still_open(link: &str, server: &PublicUrl, has_sheet: bool) -> String {
    let sheet =
        if has_sheet { " Games that end from now on are not sent to the sheet." } else { "" };
    printable(&format!(
        "{link} stays open. `quizcast host --server {server} --resume` goes back to an unfinished game.{sheet}"
    ))
}
