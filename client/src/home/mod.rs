//! The first screens: the welcome, the player's name and the main menu.

mod computer;
pub(crate) mod leaderboard;
mod list;
mod masthead;
mod name;
mod prompt;
mod rules;
#[cfg(test)]
mod tests;

use std::io;

use quizcast_locales::Language;
use ratatui::layout::Size;

pub use self::computer::{Computer, HighScore, Later, Leaderboard, Saved, SoloRoom};
pub(crate) use self::list::{Item, List};
pub(crate) use self::name::welcome;
use self::name::{ask_name, name_prompt};
pub(crate) use self::prompt::Prompt;
use crate::language::{choose, language};
use crate::solo;
use crate::terminal::Terminal;
use crate::ui::text::{self, Line, blank};
use crate::ui::theme::{ACCENT, WRONG};
use crate::ui::{Key, Page};

/// What the menu leaves to the program around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Run a room.
    Host,
    /// Play in one.
    Join,
    /// Carry on an unfinished game.
    Resume,
}

/// The same, for a program that also has a teacher's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// One of those.
    Errand(Errand),
    /// Open the home.
    Teach,
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Rules,
    Play,
    Practice,
    Leaderboard,
    Task(Task),
    Rename,
    Language,
}

/// How many missed questions the menu's practice asks, at most.
const PRACTISED: u32 = 10;

/// The main menu of one player.
pub struct Menu<'a> {
    computer: &'a dyn Computer,
    name: String,
    list: List<Pick>,
    offers_home: bool,
}

impl<'a> Menu<'a> {
    /// Welcomes the player, and asks their name unless it is known. `None` if they leave instead.
    pub async fn open(
        terminal: &mut Terminal,
        computer: &'a dyn Computer,
    ) -> io::Result<Option<Self>> {
        Ok(welcome(terminal, computer, None).await?.map(|name| Self::new(computer, name)))
    }

    fn new(computer: &'a dyn Computer, name: String) -> Self {
        let mut menu = Self { computer, name, list: List::new("", ""), offers_home: false };
        menu.list.is_first = true;
        menu.fill(None);
        menu
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Shows how an errand ended, the next time that the menu does.
    pub fn report(&mut self, outcome: Result<Option<String>, String>) {
        self.list.notice = match outcome {
            Ok(news) => news.map(|news| (news, ACCENT)),
            Err(error) => Some((error, WRONG)),
        };
    }

    /// Runs until the player wants an errand, or quits.
    pub async fn run(&mut self, terminal: &mut Terminal) -> io::Result<Option<Errand>> {
        self.offers_home = false;
        let task = self.until_task(terminal).await?;
        Ok(if let Some(Task::Errand(errand)) = task { Some(errand) } else { None })
    }

    /// The same, with the teacher's home first on the menu.
    pub async fn next_task(&mut self, terminal: &mut Terminal) -> io::Result<Option<Task>> {
        self.offers_home = true;
        self.until_task(terminal).await
    }

    async fn until_task(&mut self, terminal: &mut Terminal) -> io::Result<Option<Task>> {
        while let Some(pick) = self.choose(terminal).await? {
            match pick {
                Pick::Rules => read(terminal, &t!("rules"), 76, rules::draw, rules::tell()).await?,
                Pick::Play => solo::run(terminal, self.computer, &self.name).await?,
                Pick::Practice => {
                    let source = self.computer.missed(&self.name, PRACTISED).unwrap_or_default();
                    let played =
                        solo::play_source(terminal, self.computer, (&self.name, &source), false);
                    self.list.notice = played.await?.err().map(|why| (why, ACCENT));
                }
                Pick::Leaderboard => {
                    let boards = self.computer.leaderboards().await;
                    let draw = |width| leaderboard::draw_all(&boards, width);
                    read(
                        terminal,
                        &t!("menu-leaderboard"),
                        52,
                        draw,
                        leaderboard::tell_all(&boards),
                    )
                    .await?;
                }
                Pick::Language => ask_language(terminal).await?,
                Pick::Task(task) => return Ok(Some(task)),
                Pick::Rename => {
                    if let Some(name) = ask_name(terminal, self.computer, name_prompt()).await? {
                        self.name = name;
                    }
                }
            }
        }
        Ok(None)
    }

    async fn choose(&mut self, terminal: &mut Terminal) -> io::Result<Option<Pick>> {
        if terminal.has_quit() {
            return Ok(None);
        }
        self.list.items.clear();
        self.fill(None);
        // A screen does not wait for the disk: Resume joins the list when there is word of it.
        let unfinished = tokio::select! {
            biased;
            pick = self.list.choose(terminal), if matches!(terminal, Terminal::Screen(_)) => return pick,
            unfinished = self.computer.unfinished() => unfinished,
        };
        self.fill(unfinished.as_deref());
        self.list.choose(terminal).await
    }

    /// Sets the items. The cursor stays on the one that it is on, or else starts on Play.
    fn fill(&mut self, unfinished: Option<&str>) {
        let list = &mut self.list;
        let was = list.items.get(list.at).map(|item| item.value);
        list.question = t!("menu-hello", name = &self.name);
        list.items.clear();
        list.add(&t!("rules"), &t!("menu-rules-detail"), Pick::Rules);
        list.add(&t!("menu-play"), &t!("menu-play-detail"), Pick::Play);
        list.add(&t!("menu-leaderboard"), &t!("menu-leaderboard-detail"), Pick::Leaderboard);
        list.add(&t!("menu-host"), &t!("menu-host-detail"), Pick::Task(Task::Errand(Errand::Host)));
        list.add(&t!("menu-join"), &t!("menu-join-detail"), Pick::Task(Task::Errand(Errand::Join)));
        if let Some(title) = unfinished {
            let detail = t!("menu-resume-detail", title = text::shorten(title, 24));
            list.add(&t!("menu-resume"), &detail, Pick::Task(Task::Errand(Errand::Resume)));
        }
        let rename = Item::new('n', &t!("menu-name"), &t!("menu-name-detail"), Some(Pick::Rename));
        // Its detail can be read by someone who cannot read the rest.
        let others = Language::all().filter(|other| *other != language()).map(Language::name);
        let others = text::shorten(&Vec::from_iter(others).join(" · "), 32);
        let switch = Item::new('l', &t!("language"), &others, Some(Pick::Language));
        let practice =
            Item::new('p', &t!("practice"), &t!("menu-practice-detail"), Some(Pick::Practice));
        list.items.extend(self.computer.missed(&self.name, PRACTISED).map(|_| practice));
        list.items.extend([rename, switch, Item::quit()]);
        if self.offers_home {
            // Under a letter, so that the others keep the numbers that scripts type.
            let teach = Some(Pick::Task(Task::Teach));
            list.items
                .insert(0, Item::new('t', &t!("menu-teach"), &t!("menu-teach-detail"), teach));
        }
        let at = |pick| list.items.iter().position(|item| Some(item.value) == pick);
        list.at = at(was).or(at(Some(Some(Pick::Play)))).unwrap_or(0);
    }
}

/// Has the teacher's home shown, and says where it is until they close it.
pub async fn while_teaching(
    terminal: &mut Terminal,
    link: &str,
    show: impl Fn(),
) -> io::Result<()> {
    let mut list = List::new(&t!("menu-teach"), &t!("home-is-open"));
    list.add(&t!("open-home-again"), "", true);
    list.add(&t!("close-home"), "", false);
    let mut again = true;
    while again {
        show();
        list.notice = Some((link.into(), ACCENT));
        again = list.choose(terminal).await? == Some(true);
    }
    Ok(())
}

async fn ask_language(terminal: &mut Terminal) -> io::Result<()> {
    let mut list = List::new(&t!("language"), &t!("which-language"));
    Language::all().for_each(|one| list.add(&one.name(), "", one));
    list.at = Language::all().position(|one| one == language()).unwrap_or(0);
    list.choose(terminal).await?.into_iter().for_each(choose);
    Ok(())
}

/// The last thing that a player is told.
pub fn goodbye(name: &str) -> String {
    t!("goodbye", name)
}

/// Shows something to read, at most `widest` columns wide, until the player goes back.
async fn read(
    terminal: &mut Terminal,
    title: &str,
    widest: usize,
    draw: impl Fn(usize) -> Vec<Line>,
    sentences: Vec<String>,
) -> io::Result<()> {
    let screen = match terminal {
        Terminal::Screen(screen) => screen,
        Terminal::Plain(plain) => {
            plain.paragraph(&sentences);
            return Ok(());
        }
    };
    let mut hint = false;
    loop {
        match screen.key(|size| reading(size, title, widest, &draw, hint)).await?.lower() {
            Key::Quit | Key::Esc | Key::Enter | Key::Left | Key::Char('q' | ' ') => return Ok(()),
            key => hint = matches!(key, Key::Char(_)),
        }
    }
}

fn reading(
    size: Size,
    title: &str,
    widest: usize,
    draw: impl Fn(usize) -> Vec<Line>,
    hint: bool,
) -> Page {
    let mut page = Page::new(size, ("reading", 0));
    page.header(title, "", blank());
    page.keys(&[(t!("key-enter"), t!("do-back-to-menu"))]);
    if hint {
        page.status(&t!("press-enter-to-go-back"), WRONG.bold());
    }
    let lines = draw(page.narrow(widest));
    page.body(lines);
    page
}
