//! The servers under test, each a process on a core of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::crowd::{Door, Frames};
use crate::meter::{Cores, Meter};

const NODE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/hall/node");
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Quizcast,
    Floor,
    Node,
}

/// What every scenario runs on.
pub(crate) struct Rig {
    /// The servers to compare, quizcast first: the others send what it sent.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) games: u32,
    program: PathBuf,
    cores: Cores,
}

impl Rig {
    pub(crate) fn new(kinds: Vec<Kind>, games: u32) -> Result<Self> {
        ensure!(
            !kinds.contains(&Kind::Node) || Path::new(NODE_FOLDER).join("node_modules/ws").exists(),
            "run `npm ci` in {NODE_FOLDER}, or leave out the Node baseline with --no-node"
        );
        let program = std::env::var_os("QUIZCAST").map_or_else(build, |path| Ok(path.into()))?;
        Ok(Self { kinds, games, program, cores: Cores::claim()? })
    }

    /// The release binary, with `data` as its data folder.
    pub(crate) fn quizcast(&self, data: &Path) -> Command {
        let mut command = self.cores.command(&self.program);
        command.env("QUIZCAST_CONFIG", "").env("QUIZCAST_DATA", data).current_dir(data);
        command
    }

    /// Hosts a game of that many rounds, with the journal on and speed scoring.
    pub(crate) fn host(&self, rounds: u32) -> Result<Subject> {
        self.host_files([("hall.csv".into(), quiz(rounds).into())])
    }

    /// The same with the `hall.csv` among these files.
    pub(crate) fn host_files(
        &self,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Subject> {
        // The system's temporary folder may be in memory, where a sync is free.
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        for (name, bytes) in files {
            std::fs::write(data.path().join(name), bytes)?;
        }
        let mut command = self.quizcast(data.path());
        command.args("host hall.csv --headless --listen 127.0.0.1:0".split(' '));
        command.args("--scoring speed --order file --seconds".split(' '));
        command.arg(TIME_LIMIT.as_secs().to_string());
        Subject::start(command, Some(data))
    }

    /// Starts a server. A baseline sends these `frames`.
    pub(crate) fn start(&self, kind: Kind, rounds: u32, frames: &Frames) -> Result<Subject> {
        let (program, argument) = match kind {
            Kind::Quizcast => return self.host(rounds),
            Kind::Floor => (std::env::current_exe()?, "--floor".into()),
            Kind::Node => ("node".into(), format!("{NODE_FOLDER}/server.js")),
        };
        let mut command = self.cores.command(program);
        command.args([argument, serde_json::to_string(frames)?]);
        Subject::start(command, None)
    }
}

/// Builds what the README's command builds. The binary that comes with a benchmark has the tests' features too.
fn build() -> Result<PathBuf> {
    let built = Command::new(env!("CARGO")).args(["build", "--release"]).status()?;
    ensure!(built.success(), "the release build failed");
    Ok(env!("CARGO_BIN_EXE_quizcast").into())
}

/// The letter of a round's right answer.
pub(crate) fn key(round: u32) -> char {
    ['A', 'B', 'C', 'D'][round as usize % 4]
}

/// Questions of one ordinary size, so that rounds can be compared.
pub(crate) fn quiz(rounds: u32) -> String {
    let row = |round| {
        let mut choices = ["Carbon dioxide", "Oxygen", "Hydrogen", "Nitrogen"];
        choices.rotate_right(round as usize % 4);
        format!(
            "Which gas do plants take in to make sugar? ({round:03}),{},{},10,Biology,\
             Plants use light to build sugar from carbon dioxide and water. Most of a tree's dry mass came out of the air.\n",
            choices.join(","),
            key(round),
        )
    };
    let header = "question,A,B,C,D,answer,points,category,explanation\n".to_owned();
    [header].into_iter().chain((1..=rounds).map(row)).collect()
}

/// A running server, which is killed when this is dropped.
pub(crate) struct Subject {
    child: Child,
    pub(crate) door: Door,
    pub(crate) meter: Meter,
    data: Option<TempDir>,
}

impl Subject {
    /// Runs a command, and waits for the line that says where it listens.
    pub(crate) fn start(mut command: Command, data: Option<TempDir>) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        let stdout = child.stdout.as_mut().context("the server has no output")?;
        let door = BufReader::new(stdout).read_line(&mut line).map_err(Into::into);
        match door.and_then(|_| Door::from_ready_line(&line)) {
            Ok(door) => Ok(Self { meter: Meter::new(child.id()), child, door, data }),
            Err(error) => {
                let _ = child.kill().and_then(|()| child.wait());
                Err(error.context(format!("{command:?} did not start")))
            }
        }
    }

    /// Kills quizcast, and starts another on its game without waiting for that to be ready.
    pub(crate) fn crash_and_resume(&mut self, rig: &Rig) -> Result<()> {
        self.child.kill()?;
        self.child.wait()?;
        let data = self.data.as_ref().context("a baseline has nothing to resume")?;
        let mut command = rig.quizcast(data.path());
        self.child =
            command.args(["host", "--resume", "--headless"]).stdout(Stdio::null()).spawn()?;
        self.meter = Meter::new(self.child.id());
        Ok(())
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
