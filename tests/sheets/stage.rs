//! A scratch folder with a key in it, whose commands can reach only the stand-in.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, Command};

use crate::google::Google;
use crate::support::{Folder, Host, patiently};

pub(crate) const LINK: &str = "https://docs.google.com/spreadsheets/d/marks/edit#gid=7";
pub(crate) const SEND: &str =
    "results 1 --sheet https://docs.google.com/spreadsheets/d/marks/edit#gid=7";

pub(crate) struct Stage {
    pub(crate) google: Google,
    pub(crate) folder: Folder,
    /// How long a second of waiting lasts.
    pub(crate) second_ms: u32,
}

impl Stage {
    pub(crate) fn new(google: Google) -> Self {
        let folder = Folder::new();
        std::fs::write(folder.path("key.json"), google.key_file().to_string()).unwrap();
        Self { google, folder, second_ms: 20 }
    }

    /// With game 1 stored, in which Ada scored 10 and Bo 5.
    pub(crate) async fn played(google: Google) -> Self {
        let stage = Self::new(google);
        stage.folder.host("--label =7B").await.play(&[("Ada", "BA"), ("Bo", "BB")]).await;
        stage
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = self.folder.command(args);
        command
            .env("QUIZCAST_SHEETS_URL", self.google.url())
            .env("QUIZCAST_SHEETS_SECOND_MS", self.second_ms.to_string())
            .env("GOOGLE_APPLICATION_CREDENTIALS", "key.json")
            .env("NO_PROXY", "*")
            .stderr(Stdio::piped());
        command
    }

    /// What a command says, given that it exits with this code.
    pub(crate) async fn says(&self, code: i32, args: &str) -> String {
        let output = patiently(self.command(args).output()).await.unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{args}: {said}");
        said
    }

    pub(crate) async fn host(&self) -> (Host, Voice) {
        let args =
            format!("host quiz.csv --order file --headless --listen 127.0.0.1:0 --sheet {LINK}");
        let mut host = Host::start(self.command(&args)).await;
        let voice = Voice::of(&mut host.process);
        (host, voice)
    }
}

/// What a running command says.
pub(crate) struct Voice(Lines<BufReader<ChildStderr>>);

impl Voice {
    pub(crate) fn of(process: &mut Child) -> Self {
        Self(BufReader::new(process.stderr.take().unwrap()).lines())
    }

    pub(crate) async fn until(&mut self, text: &str) {
        while let Some(line) = patiently(self.0.next_line()).await.unwrap() {
            if line.contains(text) {
                return;
            }
            eprintln!("{line}");
        }
        panic!("it never said {text}");
    }
}

#[track_caller]
pub(crate) fn assert_says(said: &str, text: &str) {
    assert!(said.contains(text), "no \"{text}\" in: {said}");
}
