//! A room on this computer: its ports, its server, and the game that it may carry on.

use std::fs;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use quizcast_engine::Quiz;
use quizcast_protocol::RoomCode;
use quizcast_records::{Store, Unfinished};
use quizcast_server::{ListenError, Listener, OpenRoom, PublicUrl, Server};
use quizcast_ssh::{SshListener, SshServer};

use super::options::{HostOptions, SshOption};
use crate::file;
use crate::which_game::WhichGame;

const SSH_PORT: u16 = 2222;
pub(super) const NO_QUIZ: &str = "name some questions, or a game to resume";

/// All that a room needs of this computer, claimed before it opens.
pub(super) struct Laptop {
    store: Store,
    resumed: Option<Unfinished>,
    listener: Listener,
    public_url: Option<PublicUrl>,
    ssh: Option<SshListener>,
    ssh_folder: PathBuf,
}

impl Laptop {
    pub(super) fn claim(options: &HostOptions, store: Store, data: &Path) -> Result<Self> {
        let resumed = options.resume.map(|game| take_over(&store, game)).transpose()?;
        let listen = options.listen.or(resumed.as_ref().and_then(Unfinished::listen));
        let (listener, ssh_folder) = (Listener::bind(listen)?, data.join("ssh"));
        let note = |game: &Unfinished| fs::read_to_string(ssh_note(&ssh_folder, game.code())).ok();
        let before = resumed.as_ref().and_then(note).and_then(|address| address.parse().ok());
        let port = match (options.ssh, before) {
            (Some(SshOption::Off), _) | (None, None) => None,
            (Some(SshOption::At(address)), _) | (_, Some(address)) => {
                Some(Listener::bind(Some(address)))
            }
            (Some(SshOption::On), None) => Some(free_ssh_port(Ipv4Addr::UNSPECIFIED.into())),
        };
        let ssh = port.map(|port| ssh_listener(port, &ssh_folder)).transpose()?;
        let public_url = options.public_url.clone();
        Ok(Self { store, resumed, listener, public_url, ssh, ssh_folder })
    }

    pub(super) fn has_ssh(&self) -> bool {
        self.ssh.is_some()
    }

    /// Turns SSH off, or on at the interface that the room listens on.
    pub(super) fn set_ssh(&mut self, on: bool) -> Result<()> {
        if on != self.has_ssh() {
            let port = on.then(|| free_ssh_port(self.listener.address().ip()));
            self.ssh = port.map(|port| ssh_listener(port, &self.ssh_folder)).transpose()?;
        }
        Ok(())
    }

    /// Opens the room with a quiz, or with none, carries on the game that was claimed.
    pub(super) fn open(
        self,
        quiz: Option<Quiz>,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<Running> {
        let details = self.ssh.as_ref().map(|ssh| ssh.details(self.public_url.as_ref()));
        let server =
            Server::start(Some(self.listener)).with_public_url(self.public_url).with_ssh(details);
        let room = match self.resumed {
            Some(game) => server.resume_room(game),
            None => server.open_class_room(quiz.context(NO_QUIZ)?, &self.store, label, class)?,
        };
        let ssh = self.ssh.map(|ssh| {
            // Without the note the room plays as well; resuming it then needs --ssh again.
            let note = ssh_note(&self.ssh_folder, room.code());
            _ = file::write(&note, ssh.address().to_string().as_bytes());
            ssh.serve(&room)
        });
        Ok(Running { room, server, ssh })
    }
}

/// A room, and the servers that run it.
pub(super) struct Running {
    pub(super) room: OpenRoom,
    server: Server,
    ssh: Option<SshServer>,
}

impl Running {
    pub(super) async fn shut_down(self) {
        if let Some(ssh) = self.ssh {
            ssh.shut_down().await;
        }
        self.server.shut_down().await;
    }
}

fn take_over(store: &Store, game: WhichGame) -> Result<Unfinished> {
    let none = "no game is waiting to be resumed: each is finished, or running in another window";
    let id = match game {
        WhichGame::Id(id) => id,
        WhichGame::Last => store.unfinished()?.context(none)?.id,
    };
    Ok(store.resume(id)?)
}

fn free_ssh_port(interface: IpAddr) -> Result<Listener, ListenError> {
    Listener::bind_from((interface, SSH_PORT).into())
}

fn ssh_listener(port: Result<Listener, ListenError>, folder: &Path) -> Result<SshListener> {
    let port = port.map_err(|error| anyhow!(error.to_string().replace("--listen", "--ssh")))?;
    file::create_folder(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    SshListener::new(port, folder)
}

/// Where a room's SSH address is kept, for when it is resumed.
fn ssh_note(folder: &Path, code: RoomCode) -> PathBuf {
    folder.join(format!("{code}.address"))
}
