//! `quizcast teach`: the teacher's home, in their browser.

use std::net::SocketAddr;
use std::path::Path;

use quizcast_app::Home;
use quizcast_client::stop_signal;
use quizcast_server::PublicUrl;

use crate::flags::address;
use crate::output::{show, tell};

#[derive(clap::Args)]
pub(crate) struct TeachArgs {
    /// Open no browser, and print one line of JSON with the home's `url` and `key`
    #[arg(long)]
    headless: bool,
    /// Where students reach its rooms; port 0 picks a free one [default: every interface, on 7878 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, help_heading = "Network")]
    pub(crate) listen: Option<SocketAddr>,
    /// What their links begin with, for a name, a forwarded port or a proxy [default: this computer's address]
    #[arg(long, value_name = "URL", help_heading = "Network")]
    public_url: Option<PublicUrl>,
    /// The port of the home itself, which only this computer can reach [default: the last one, else 7800 or the next free]
    #[arg(long, value_name = "PORT", help_heading = "Network")]
    port: Option<u16>,
}

impl TeachArgs {
    pub(crate) async fn open(self, data: &Path) -> anyhow::Result<Home> {
        Home::open(self.listen, self.port, self.public_url, data).await
    }
}

pub(crate) async fn run(args: TeachArgs, data: &Path) -> anyhow::Result<()> {
    // Listening first means that a signal sent on reading the line is never missed.
    let (is_headless, signalled) = (args.headless, stop_signal()?);
    let home = args.open(data).await?;
    if is_headless {
        tracing_subscriber::fmt().with_writer(std::io::stderr).init();
        show(format!("{}\n", serde_json::to_string(&home)?).as_bytes())?;
    } else {
        home.show();
        tell(&format!(
            "Your home is opening in your browser. If it does not, go to\n\n  {}\n",
            home.link()
        ));
        tell(match home.runs_here() {
            true => "Leave this window open while you teach. Ctrl-C closes the home.",
            false => "It was already running in another window.",
        });
    }
    if home.runs_here() {
        signalled.await;
    }
    home.close().await;
    Ok(())
}
