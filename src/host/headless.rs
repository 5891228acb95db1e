//! `--headless`: a line for the script that started the room, in place of a console.

use std::io::Write;

use anyhow::Context;
use quizcast_client::stop_signal;
use quizcast_protocol::{RoomCode, Secret, Ssh};

/// Says how to reach the room, and waits for a signal.
pub(super) async fn run(
    link: Option<&str>,
    ws: Option<&str>,
    code: RoomCode,
    host_key: &Secret,
    ssh: Option<&Ssh>,
) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    // Listening first means that a signal sent on reading the line is never missed.
    let signalled = stop_signal()?;
    let mut line = serde_json::json!({"link": link, "ws": ws, "code": code, "host_key": host_key});
    if let Some(Ssh { host, port, fingerprint, .. }) = ssh {
        let host = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        line["ssh"] = format!("{host}:{port}").into();
        line["ssh_fingerprint"] = fingerprint.as_str().into();
    }
    writeln!(std::io::stdout(), "{line}").context("cannot print the room's link")?;
    signalled.await;
    Ok(())
}
