//! `quizcast host`: a room, and the teacher's console on it.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use quizcast_app::{Console, GameOptions, HostOptions, SshOption, WhichGame};
use quizcast_client::Plain;
use quizcast_protocol::Ssh;
use quizcast_server::{PublicUrl, RoomCard};

use crate::flags::{ClassFlags, GameFlags, SheetFlags, address};
use crate::output::tell;
use crate::pace::PaceFlags;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["questions", "resume", "review", "make_up"]))]
pub(crate) struct HostArgs {
    /// Question files, Google Sheets links, built-in packs, or the title of one of your quizzes; with none, pick from a list
    questions: Vec<String>,
    /// Where to listen; port 0 picks a free one [default: every interface, on 7878 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, help_heading = "Network")]
    listen: Option<SocketAddr>,
    /// What the link begins with, for a name, a forwarded port or a proxy [default: this computer's address]
    #[arg(long, value_name = "URL", help_heading = "Network")]
    public_url: Option<PublicUrl>,
    /// Let students play with plain `ssh` too [with no address: every interface, on 2222 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = ssh, help_heading = "Network")]
    #[arg(num_args = 0..=1, default_missing_value = "on")]
    ssh: Option<SshOption>,
    /// Run with no console until signalled, and print one line of JSON when ready
    #[arg(long, requires = "what")]
    headless: bool,
    /// Show the console as lines of text, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Carry on a game or work that is unfinished, by default the latest
    #[arg(long, value_name = "GAME", num_args = 0..=1, default_missing_value = "last")]
    resume: Option<WhichGame>,
    /// Tells this class's games from others in `quizcast results`, such as 7B
    #[arg(long, conflicts_with = "resume")]
    label: Option<String>,
    /// Open the room on a school's `quizcast serve`, with the key in QUIZCAST_TEACHER_KEY
    #[arg(long, value_name = "URL", help_heading = "Network")]
    #[arg(conflicts_with_all = ["listen", "ssh", "public_url"])]
    server: Option<PublicUrl>,
    /// Let in only the students of this table: names, and optionally ids, teams and extra time
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    roster: Option<PathBuf>,
    /// Play with one of your classes, and put the marks in its markbook
    #[arg(long, value_name = "NAME", conflicts_with_all = ["resume", "roster"])]
    class: Option<String>,
    /// Ask up to N questions that the class has done worst on; with --pace own, that each student has missed
    #[arg(long, value_name = "N", requires = "class", value_parser = clap::value_parser!(u32).range(1..))]
    review: Option<u32>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    together: ClassFlags,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    pace: PaceFlags,
}

impl HostArgs {
    pub(crate) fn options(self) -> anyhow::Result<HostOptions> {
        let own_pace = self.pace.terms(self.game.strikes)?;
        Ok(HostOptions {
            make_up: self.pace.make_up,
            questions: self.questions,
            resume: self.resume,
            game: GameOptions { own_pace, ..self.game.for_class(self.together) },
            roster: self.roster,
            class: self.class,
            review: self.review,
            label: self.label,
            sheet: self.sheet.options(),
            server: self.server,
            listen: self.listen,
            public_url: self.public_url,
            ssh: self.ssh,
        })
    }
}

pub(crate) async fn run(args: HostArgs, data: &Path) -> anyhow::Result<()> {
    let mut plain = (args.plain && !args.headless).then(Plain::local);
    let usual = if args.headless { Console::Headless(announce) } else { Console::Terminal };
    let console = plain.as_mut().map_or(usual, Console::Plain);
    quizcast_app::host(args.options()?, console, data, tell).await?;
    Ok(())
}

/// With `--headless`: a line for the script that started the room, and from then on a log.
fn announce(room: &RoomCard, ssh: Option<&Ssh>) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let RoomCard { link, ws, code, host_key, .. } = room;
    let mut line = serde_json::json!({"link": link, "ws": ws, "code": code, "host_key": host_key});
    if let Some(Ssh { host, port, fingerprint, .. }) = ssh {
        let host = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        line["ssh"] = format!("{host}:{port}").into();
        line["ssh_fingerprint"] = fingerprint.as_str().into();
    }
    writeln!(std::io::stdout(), "{line}").context("cannot print the room's link")
}

fn ssh(text: &str) -> Result<SshOption, String> {
    match text {
        "on" => Ok(SshOption::On),
        "off" => Ok(SshOption::Off),
        _ => address(text)
            .map(SshOption::At)
            .map_err(|advice| format!("{advice}. Questions go before --ssh")),
    }
}
