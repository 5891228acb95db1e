//! `quizcast serve`: real servers on loopback, and their teachers.

#[cfg(unix)]
#[path = "../support/postgres.rs"]
mod cluster;
#[cfg(unix)]
mod failover;
mod library;
mod operations;
#[cfg(unix)]
mod own_pace;
mod pictures;
#[cfg(unix)]
mod postgres_tls;
#[cfg(unix)]
mod promises;
mod teachers;

use std::fs::File;
use std::process::{Output, Stdio};

use tokio::process::Command;

use crate::support::*;

/// A running `quizcast serve`. What it logs goes to a file in its folder.
struct School<'a> {
    folder: &'a Folder,
    server: Host,
    log: std::path::PathBuf,
}

impl<'a> School<'a> {
    async fn start(folder: &'a Folder, flags: &str) -> Self {
        let listen = if flags.contains("--listen") { "" } else { "--listen 127.0.0.1:0" };
        let mut command = folder.command(&format!("serve {listen} {flags}"));
        let log = folder.path(&format!("log-{}", rand::random::<u64>()));
        command.stderr(File::create(&log).unwrap());
        Self { folder, server: Host::start(command).await, log }
    }

    fn address(&self) -> &str {
        self.server.ready["listen"].as_str().unwrap()
    }

    fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// A command as a teacher types it, on a computer of their own.
    fn command(&self, key: &str, args: &str) -> Command {
        let url = self.server.ready["url"].as_str().unwrap();
        let mut command = self.folder.command(&format!("{args} --server {url} --data laptop"));
        command.env("QUIZCAST_TEACHER_KEY", key).env("SSL_CERT_FILE", self.folder.path("cert.pem"));
        command
    }

    async fn run(&self, key: &str, args: &str) -> Output {
        patiently(self.command(key, args).output()).await.unwrap()
    }

    async fn json(&self, key: &str, args: &str) -> Value {
        let output = self.run(key, &format!("{args} --format json")).await;
        assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    async fn fail(&self, key: &str, args: &str) -> String {
        let output = self.run(key, args).await;
        assert_eq!(output.status.code(), Some(1), "{args}");
        String::from_utf8(output.stderr).unwrap()
    }

    async fn host(&self, key: &str, flags: &str) -> Host {
        let command = self.command(key, &format!("host quiz.csv --order file --headless {flags}"));
        Host::start(command).await
    }

    /// Makes a room's callers come in by this server.
    fn front(&self, room: &mut Host) {
        let code = room.ready["code"].as_str().unwrap();
        room.ready["ws"] = format!("ws://{}/ws/{code}", self.address()).into();
    }

    /// The status and body of the reply to such as `GET /healthz`.
    async fn http(&self, key: &str, request: &str, body: &[u8]) -> (u16, String) {
        http(self.address(), request, &format!("host: school\r\nauthorization: Bearer {key}"), body)
            .await
    }

    async fn metric(&self, name: &str) -> f64 {
        let (_, all) = self.http("", "GET /metrics", b"").await;
        let value = all.lines().find_map(|line| line.strip_prefix(&format!("quizcast_{name} ")));
        value.unwrap().parse().unwrap()
    }

    async fn until_metric(&self, name: &str, wanted: impl Fn(f64) -> bool) {
        patiently(async {
            while !wanted(self.metric(name).await) {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        })
        .await;
    }
}

async fn add_teacher(folder: &Folder, name_and_flags: &str) -> String {
    folder.output(&format!("teacher add {name_and_flags}")).await.trim_end().into()
}

/// Writes a certificate for loopback, and returns the flags that use it.
fn certify(folder: &Folder) -> &'static str {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    std::fs::write(folder.path("cert.pem"), made.cert.pem()).unwrap();
    std::fs::write(folder.path("key.pem"), made.signing_key.serialize_pem()).unwrap();
    "--tls-cert cert.pem --tls-key key.pem"
}
