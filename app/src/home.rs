//! The teacher's home on this computer: its two ports, its key, and opening it in a browser.

use std::fs::{self, File, TryLockError};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use quizcast_protocol::Secret;
use quizcast_records::{Store, secret};
use quizcast_server::{HomeOptions, Listener, PublicUrl, Server};
use serde::{Deserialize, Serialize};

use crate::file;

const USUAL_PORT: u16 = 7800;

/// A home that is running, in this process or another.
#[derive(Serialize, Deserialize)]
pub struct Home {
    /// Where its pages and its API are.
    url: String,
    /// What signs in there. It lasts, so that a page that was left open can still save its work.
    key: Secret,
    /// With the lock that says so, if it runs here.
    #[serde(skip)]
    running: Option<(Server, File)>,
}

impl Home {
    /// Starts the home of a data folder, or finds the one that is running. Students reach its rooms at
    /// `listen`, and its own pages are on `port` of this computer alone.
    pub async fn open(
        listen: Option<SocketAddr>,
        port: Option<u16>,
        public_url: Option<PublicUrl>,
        data: &Path,
    ) -> Result<Self> {
        let (store, folder) = (Store::open(data)?, data.join("home"));
        let (note, cannot) =
            (folder.join("home.json"), || format!("cannot write in {}", folder.display()));
        file::create_folder(&folder).with_context(cannot)?;
        // Whoever starts second waits here until the first has said where it is.
        let starting = File::create(folder.join("starting")).with_context(cannot)?;
        starting.lock().with_context(cannot)?;
        let last = fs::read(&note).ok().and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        let lock = File::create(folder.join("running")).with_context(cannot)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                return last.context("your home is open in another window");
            }
            locked => locked.with_context(cannot)?,
        }

        let students = Listener::bind(listen)?;
        // A browser keeps unsaved work by the port, so it is the last one if that is free.
        let last_port = last.as_ref().and_then(|home| home.url.rsplit(':').next()?.parse().ok());
        let own = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => Listener::bind(Some(own(port))),
            None => Listener::bind_from(own(last_port.unwrap_or(USUAL_PORT))),
        };
        let listener =
            listener.map_err(|why| anyhow!(why.to_string().replace("--listen", "--port")))?;
        let key = last.map(|home| home.key).filter(Secret::is_well_formed);
        let (url, key) =
            (format!("http://{}", listener.address()), key.unwrap_or_else(secret::generate));
        let mut home = Self { url, key, running: None };
        file::write_private(&note, &serde_json::to_vec(&home)?).with_context(cannot)?;
        let mut options = HomeOptions::new(listener, home.key.clone());
        options.public_url = public_url;
        home.running = Some((Server::start_home(students, store, options).await?, lock));
        Ok(home)
    }

    /// Whether it runs in this process, and so ends with it.
    pub fn runs_here(&self) -> bool {
        self.running.is_some()
    }

    /// The link that opens it, signed in.
    pub fn link(&self) -> String {
        format!("{}/teach#{}", self.url, self.key.expose())
    }

    /// Opens it in the teacher's browser. Nothing tells whether one really showed, so give them the link too.
    pub fn show(&self) {
        let _ = open::that_detached(self.link());
    }

    /// Puts its rooms away. They wake with the next home.
    pub async fn close(self) {
        if let Some((server, _lock)) = self.running {
            server.shut_down().await;
        }
    }
}
