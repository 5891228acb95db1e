//! What a teacher may ask over HTTP. `docs/reference/api.md` lists the routes.
//!
//! Every route takes a [`teacher::SignedIn`], whose store holds that teacher's things and no others.

mod classes;
mod download;
mod failure;
mod games;
mod imports;
mod questions;
mod quizzes;
mod rooms;
mod teacher;
mod work;

use std::sync::Arc;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, delete, get, patch, post};
use axum::{Json, Router, middleware};
use quizcast_protocol::Secret;
use quizcast_records::{Restored, Store};
use serde_json::{Value, json};

use crate::limits;
use crate::metrics::Metrics;
use crate::rooms::Rooms;
use failure::{ApiResult, Failure};
pub use rooms::{NewRoom, RoomCard};
use teacher::{Api, SignedIn};

/// With a `key`, they are for the one teacher of a laptop.
pub(crate) fn routes(
    rooms: Rooms,
    store: Store,
    metrics: Arc<Metrics>,
    key: Option<&Secret>,
) -> Router {
    let unknown = || async { Failure::new(StatusCode::NOT_FOUND, "there is no such route") };
    Router::new()
        .route("/api/teacher", get(name))
        .route("/api/backup", get(backup).post(restore))
        .route("/api/packs", get(questions::packs))
        .route("/api/packs/{name}", post(imports::pack))
        .route("/api/check", post(questions::check))
        .route("/api/draw", post(questions::draw))
        .route("/api/imports", post(imports::file))
        .route("/api/quizzes", get(quizzes::list).post(quizzes::add))
        .route("/api/quizzes/{id}", get(quizzes::one).patch(quizzes::edit).delete(quizzes::delete))
        .route("/api/quizzes/{id}/keep", post(quizzes::keep))
        .route("/api/quizzes/{id}/pictures", post(quizzes::add_picture))
        .route("/api/quizzes/{id}/preview", post(quizzes::preview))
        .route("/api/quizzes/{id}/file", get(quizzes::file))
        .route("/api/quizzes/{id}/draw", post(quizzes::draw))
        .route("/api/quizzes/{id}/rooms", post(quizzes::play))
        .route("/api/outdated", get(quizzes::outdated))
        .route("/api/roster", post(classes::roster))
        .route("/api/classes", get(classes::list).post(classes::add))
        .route(
            "/api/classes/{id}",
            get(classes::one).patch(classes::change).delete(classes::remove),
        )
        .route("/api/classes/{id}/students", post(classes::take_list))
        .route("/api/classes/{id}/students/{student}", patch(classes::edit).delete(classes::erase))
        .route("/api/classes/{id}/marks", get(classes::marks))
        .route("/api/classes/{id}/difficulty", get(classes::difficulty))
        .route("/api/classes/{id}/review", get(classes::review).post(classes::add_review))
        .route("/api/classes/{id}/practice", get(work::practice).post(work::set_practice))
        .route("/api/games/{game}/make-up", get(work::make_up).post(work::set_make_up))
        .route("/api/rooms", get(rooms::list).post(rooms::open_sent))
        .route("/api/rooms/{code}", delete(rooms::close))
        .route("/api/games", get(games::list))
        .route("/api/games/{game}", get(games::report).delete(games::delete))
        .route("/api/games/{game}/corrections", post(games::correct))
        .route("/api/games/{game}/filing", get(games::filing).patch(games::file))
        .route("/api/{*rest}", any(unknown))
        .layer(middleware::map_response(keep_private))
        .with_state(Api::new(rooms, store, metrics, key))
}

async fn keep_private(response: Response) -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")], response)
}

async fn name(teacher: SignedIn) -> Json<Value> {
    let mut about = json!({ "name": teacher.name });
    if teacher.is_on_laptop() {
        about["laptop"] = true.into();
    }
    Json(about)
}

async fn backup(teacher: SignedIn) -> ApiResult {
    teacher.work(|store| Ok(download::file("quizcast-backup.zip", store.backup()?))).await
}

async fn restore(teacher: SignedIn, body: Body) -> ApiResult<Json<Restored>> {
    let store = teacher.store.clone();
    teacher
        .upload_up_to(limits::BACKUP_BYTES, body, move |bytes| Ok(Json(store.restore(bytes)?)))
        .await
}
