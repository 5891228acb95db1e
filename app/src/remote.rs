//! A school's server, as one of its teachers calls it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use quizcast_engine::Quiz;
use quizcast_protocol::Secret;
use quizcast_records::{Assignment, LibraryQuiz};
use quizcast_server::{NewRoom, PublicUrl, RoomCard};
use serde::de::DeserializeOwned;
use ureq::Agent;
use ureq::http::{Method, Request};

use crate::text::printable;
use crate::which_game::WhichGame;

const KEY: &str = "QUIZCAST_TEACHER_KEY";
const PATIENCE: Duration = Duration::from_secs(90);
const PATIENCE_TO_CONNECT: Duration = Duration::from_secs(10);
/// The report of a full room's long game.
const LONGEST_REPLY: u64 = 1 << 30;

#[derive(Clone)]
pub struct Remote {
    agent: Agent,
    pub(crate) url: PublicUrl,
    key: Secret,
}

impl Remote {
    /// Finds out at once whether the server is there and takes the key.
    pub(crate) fn sign_in(url: &PublicUrl) -> Result<Self> {
        let key = std::env::var(KEY).unwrap_or_default();
        let key = Secret::from(key.trim().to_owned());
        if key.expose().is_empty() {
            bail!("set {KEY} to your teacher key. Whoever runs the server can give you one");
        } else if !key.is_well_formed() {
            bail!("{KEY} is not a teacher key, which is 32 letters and digits. Copy it again");
        }
        // The room's socket goes direct, so this does too. A redirect would take the key somewhere unasked.
        let config = Agent::config_builder()
            .tls_config(quizcast_sheets::system_tls())
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(PATIENCE_TO_CONNECT))
            .timeout_global(Some(PATIENCE));
        let remote = Self { agent: config.build().into(), url: url.clone(), key };
        remote.get::<serde_json::Value>("teacher").map(|_| remote)
    }

    pub(crate) fn open_room(
        &self,
        quiz: &Quiz,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<RoomCard> {
        let room = serde_json::to_vec(&NewRoom { quiz: quiz.into(), label })?;
        if room.len() > NewRoom::MAX_BYTES {
            bail!("that quiz is too long for a server. Draw fewer questions with --count");
        }
        self.post(&class.map_or("rooms".into(), |id| format!("rooms?class={id}")), &room)
    }

    /// The library's quiz at a route, with its pictures' files.
    pub(crate) fn quiz(&self, path: &str) -> Result<LibraryQuiz> {
        let mut quiz: LibraryQuiz = self.get(path)?;
        quiz.load_pictures(|hash| self.picture(hash)).map(|()| quiz)
    }

    pub(crate) fn assignment(&self, path: &str) -> Result<Assignment> {
        let mut assignment: Assignment = self.get(path)?;
        assignment.quiz.load_pictures(|hash| self.picture(hash)).map(|()| assignment)
    }

    pub(crate) fn post<T: DeserializeOwned>(&self, path: &str, body: &[u8]) -> Result<T> {
        self.read(&self.call(Method::POST, path, body)?)
    }

    pub(crate) fn rooms(&self) -> Result<Vec<RoomCard>> {
        self.get("rooms")
    }

    /// The room that has a game, which wakes by itself when it is next called.
    pub(crate) fn room_to_resume(&self, wanted: WhichGame) -> Result<RoomCard> {
        let has_it = |room: &RoomCard| {
            room.game.as_ref().is_some_and(|game| match wanted {
                WhichGame::Id(id) => game.id == id,
                WhichGame::Last => !game.finished,
            })
        };
        self.rooms()?.into_iter().find(has_it).with_context(|| match wanted {
            WhichGame::Id(id) => format!("none of your rooms on that server has game {id}"),
            WhichGame::Last => "no game of yours on that server is waiting to be resumed".into(),
        })
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.read(&self.call(Method::GET, path, &[])?)
    }

    /// The file of a picture, if the server still has it.
    pub(crate) fn picture(&self, hash: &str) -> Result<Option<Arc<[u8]>>> {
        let unreached = || format!("cannot reach {}", self.url);
        let response = self.agent.get(format!("{}/media/{hash}", self.url)).call();
        let mut response = response.with_context(unreached)?;
        let file = response.body_mut().read_to_vec().with_context(unreached)?;
        Ok(response.status().is_success().then(|| file.into()))
    }

    fn read<T: DeserializeOwned>(&self, reply: &[u8]) -> Result<T> {
        serde_json::from_slice(reply).map_err(|_| anyhow!(self.not_a_school()))
    }

    fn not_a_school(&self) -> String {
        let url = &self.url;
        format!("{url} does not answer as `quizcast serve` of this version does. Check the address")
    }

    pub(crate) fn call(&self, method: Method, path: &str, body: &[u8]) -> Result<Vec<u8>> {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}/api/{path}", self.url))
            .header("authorization", format!("Bearer {}", self.key.expose()));
        let unreached = || format!("cannot reach {}", self.url);
        let response = match body {
            [] => self.agent.run(request.body(())?),
            json => self.agent.run(request.header("content-type", "application/json").body(json)?),
        };
        let mut response = response.with_context(unreached)?;
        let reply = response.body_mut().with_config().limit(LONGEST_REPLY).read_to_vec();
        let reply = reply.with_context(unreached)?;
        if response.status().is_success() {
            return Ok(reply);
        }
        let refusal: serde_json::Value = serde_json::from_slice(&reply).unwrap_or_default();
        match refusal["message"].as_str() {
            Some(message) => bail!(printable(message)),
            None => bail!("{} (it said {})", self.not_a_school(), response.status()),
        }
    }
}
