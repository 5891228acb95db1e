//! Opening, listing and closing a teacher's rooms.

use std::time::SystemTime;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use quizcast_engine::Quiz;
use quizcast_locales::wording;
use quizcast_protocol::{self as wire, Moment, RoomCode, Secret};
use quizcast_records::{GameSummary, ListedRoom, Store};
use serde::{Deserialize, Serialize};

use super::{ApiResult, Failure, SignedIn};
use crate::rooms::Rooms;
use crate::{limits, links, sent_quiz};

const MAX_LABEL_CHARS: usize = 200;

/// What opens a room.
#[derive(Debug, Serialize, Deserialize)]
pub struct NewRoom {
    /// Its first game.
    pub quiz: wire::Quiz,
    /// What its teacher calls the class.
    pub label: Option<String>,
}

impl NewRoom {
    /// The longest that its JSON may be.
    pub const MAX_BYTES: usize = limits::STAGED_BYTES;
}

/// How to reach a room, and be its host.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomCard {
    /// What students open.
    pub link: String,
    /// The WebSocket behind that.
    pub ws: String,
    /// Its code.
    pub code: RoomCode,
    /// What makes a connection its host.
    pub host_key: Secret,
    /// In a list, its current game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameSummary>,
}

#[derive(Deserialize)]
pub(super) struct ForClass {
    class: Option<String>,
}

fn card(rooms: &Rooms, code: RoomCode, host_key: Secret, game: Option<GameSummary>) -> RoomCard {
    let link = rooms.links(code).into_iter().next().unwrap_or_default();
    RoomCard { ws: links::socket(&link).unwrap_or_default(), link, code, host_key, game }
}

/// A room in a list.
#[derive(Serialize)]
pub(super) struct Listed {
    #[serde(flatten)]
    pub(super) card: RoomCard,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    own_pace: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    due: Option<Moment>,
}

pub(super) async fn cards(teacher: &SignedIn) -> ApiResult<Vec<Listed>> {
    let listed = |ListedRoom { code, host_key, game, own_pace, due }| Listed {
        card: card(&teacher.api.rooms, code, host_key, Some(game)),
        own_pace,
        due,
    };
    Ok(teacher.store.call(Store::rooms).await?.into_iter().map(listed).collect())
}

pub(super) async fn list(teacher: SignedIn) -> ApiResult<Json<Vec<Listed>>> {
    cards(&teacher).await.map(Json)
}

pub(super) async fn open_sent(
    teacher: SignedIn,
    Query(ForClass { class }): Query<ForClass>,
    body: Body,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let read = |bytes: &[u8]| {
        let NewRoom { quiz, label } = serde_json::from_slice(bytes)
            .map_err(|error| format!("the quiz could not be read: {error}"))?;
        Ok((Quiz::try_from(sent_quiz::prepared(quiz)?)?, label))
    };
    let (quiz, label) = teacher.upload_up_to(NewRoom::MAX_BYTES, body, read).await?;
    open(&teacher, quiz, label, class).await
}

/// With a `class`, the quiz is given that one's roster, and the label is its name unless there is another.
pub(super) async fn open(
    teacher: &SignedIn,
    mut quiz: Quiz,
    label: Option<String>,
    class: Option<String>,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let mut label = label.map(|label| label.chars().take(MAX_LABEL_CHARS).collect());
    if quiz
        .own_pace()
        .and_then(|terms| terms.due)
        .is_some_and(|due| due <= SystemTime::now().into())
    {
        return Err(Failure::worded(StatusCode::UNPROCESSABLE_ENTITY, wording!("due-too-early")));
    }
    let rooms = teacher.api.rooms.clone();
    let open = move |store: &Store| {
        if let Some(class) = class.as_ref().map(|id| store.class(id)).transpose()? {
            quiz = class.play(quiz)?;
            label.get_or_insert(class.name);
        }
        Ok(rooms.open(store, quiz, label, class)?)
    };
    let room = teacher.work(open).await?;
    Ok((StatusCode::CREATED, Json(card(&teacher.api.rooms, room.code, room.host_key, None))))
}

pub(super) async fn close(teacher: SignedIn, Path(code): Path<String>) -> ApiResult<StatusCode> {
    let not_theirs = || Failure::worded(StatusCode::NOT_FOUND, wording!("not-your-room"));
    let code = code.parse().map_err(|_| not_theirs())?;
    if !teacher.store.call(move |store| store.close_room(code)).await? {
        return Err(not_theirs());
    }
    // The next renewal would show that it has gone, but not at once.
    teacher.api.rooms.running().get(&code).inspect(|room| room.stop.cancel());
    Ok(StatusCode::NO_CONTENT)
}
