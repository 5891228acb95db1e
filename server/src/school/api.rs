//! What a teacher may ask of a school's server over HTTP. `docs/school.md` lists the routes.
//!
//! Every route takes a [`Caller`], whose store holds that teacher's games and no others.

mod caller;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, delete, get, post};
use axum::{Json, Router, middleware};
use quizcast_engine::Quiz;
use quizcast_protocol::{self as wire, RoomCode, RosterEntry, Secret};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(super) use self::caller::{Caller, Failure, Reply};
use super::{School, questions};
use crate::{GameId, GameSummary, Report, Store, limits, links, read_roster};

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
    pub const MAX_BYTES: usize = limits::UPLOAD_BYTES;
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

pub(super) fn routes(school: Arc<School>) -> Router {
    let unknown = || async { Failure::new(StatusCode::NOT_FOUND, "there is no such route") };
    Router::new()
        .route("/api/teacher", get(teacher))
        .route("/api/packs", get(questions::packs))
        .route("/api/check", post(questions::check))
        .route("/api/draw", post(questions::draw))
        .route("/api/roster", post(roster))
        .route("/api/rooms", get(rooms).post(open_room))
        .route("/api/rooms/{code}", delete(close_room))
        .route("/api/games", get(games))
        .route("/api/games/{game}", get(report).delete(delete_game))
        .route("/api/games/{game}/corrections", post(correct))
        .route("/api/{*rest}", any(unknown))
        .layer(middleware::map_response(keep_private))
        .with_state(caller::Desk::new(school))
}

async fn keep_private(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn teacher(caller: Caller) -> Json<Value> {
    Json(json!({ "name": caller.teacher.name }))
}

async fn roster(caller: Caller, body: Body) -> Reply<Json<Vec<RosterEntry>>> {
    caller.upload(body, read_roster).await.map(Json)
}

fn card(school: &School, code: RoomCode, host_key: Secret, game: Option<GameSummary>) -> RoomCard {
    let link = school.origins.first().map(|origin| origin.link(code)).unwrap_or_default();
    RoomCard { ws: links::socket(&link).unwrap_or_default(), link, code, host_key, game }
}

async fn rooms(caller: Caller) -> Reply<Json<Vec<RoomCard>>> {
    let rooms = caller.store.call(Store::rooms).await?.into_iter();
    Ok(Json(
        rooms.map(|room| card(&caller.school, room.code, room.host_key, Some(room.game))).collect(),
    ))
}

async fn open_room(caller: Caller, body: Body) -> Reply<(StatusCode, Json<RoomCard>)> {
    let read = |bytes: &[u8]| {
        let NewRoom { quiz, label } = serde_json::from_slice(bytes)
            .map_err(|error| format!("the quiz could not be read: {error}"))?;
        Ok((Quiz::try_from(quiz).map_err(|refusal| refusal.message)?, label))
    };
    let (quiz, label) = caller.upload(body, read).await?;
    let label = label.map(|label| label.chars().take(MAX_LABEL_CHARS).collect());
    let room = caller.school.open(caller.teacher.id, quiz, label).await?;
    Ok((StatusCode::CREATED, Json(card(&caller.school, room.code, room.host_key, None))))
}

async fn close_room(caller: Caller, Path(code): Path<String>) -> Reply<StatusCode> {
    let not_theirs = || Failure::new(StatusCode::NOT_FOUND, "you have no room with that code");
    let code = code.parse().map_err(|_| not_theirs())?;
    if !caller.store.call(move |store| store.close_room(code)).await? {
        return Err(not_theirs());
    }
    caller.school.stop(code);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct Page {
    limit: Option<u32>,
}

async fn games(caller: Caller, Query(page): Query<Page>) -> Reply<Json<Vec<GameSummary>>> {
    Ok(Json(caller.store.call(move |store| store.games(page.limit.unwrap_or(u32::MAX))).await?))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Export {
    format: Format,
    /// In CSV, a row for each question in place of each student.
    questions: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
    Html,
}

impl Export {
    /// The media type, the file's ending and its bytes.
    fn write(&self, report: &Report) -> Result<(&'static str, &str, Vec<u8>), axum::BoxError> {
        const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        const CSV: &str = "text/csv; charset=utf-8";
        Ok(match self.format {
            Format::Json => ("application/json", "json", serde_json::to_vec(report)?),
            Format::Csv if self.questions => (CSV, "csv", report.questions_sheet().to_csv()?),
            Format::Csv => (CSV, "csv", report.students_sheet().to_csv()?),
            Format::Xlsx => (XLSX, "xlsx", report.to_xlsx()?),
            Format::Html => ("text/html; charset=utf-8", "html", report.to_html()?.into()),
        })
    }
}

async fn report(caller: Caller, Path(game): Path<GameId>, Query(export): Query<Export>) -> Reply {
    let write = move |store: &Store| {
        let written = export.write(&store.report(game)?).map(|(kind, ending, bytes)| {
            let file = format!("attachment; filename=\"game-{game}.{ending}\"");
            ([(header::CONTENT_TYPE, kind.into()), (header::CONTENT_DISPOSITION, file)], bytes)
        });
        Ok(written.map_err(|error| Failure::new(StatusCode::UNPROCESSABLE_ENTITY, error)))
    };
    Ok(caller.store.call(write).await??.into_response())
}

async fn correct(caller: Caller, Path(game): Path<GameId>, body: Body) -> Reply<StatusCode> {
    let read = |bytes: &[u8]| {
        serde_json::from_slice(bytes).map_err(|error| format!("that could not be read: {error}"))
    };
    let commands: Vec<_> = caller.upload(body, read).await?;
    caller.store.call(move |store| store.correct(game, &commands)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn delete_game(caller: Caller, Path(game): Path<GameId>) -> Reply<StatusCode> {
    caller.store.call(move |store| store.delete(game)).await?;
    Ok(StatusCode::NO_CONTENT)
}
