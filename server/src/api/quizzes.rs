//! The quizzes in a teacher's library: editing, showing, exporting and playing them.

use std::collections::BTreeMap;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use quizcast_engine::{Quiz, for_screens};
use quizcast_locales::wording;
use quizcast_protocol::{self as wire, Command, OwnPace, Settings, make};
use quizcast_questions::{Editable, Picture, Target, write};
use quizcast_records::{Filing, LibraryQuiz, OutdatedQuiz, Plan, QuizEdit, QuizSummary, Store};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::questions::Wanted;
use super::rooms::{self, RoomCard};
use super::{ApiResult, Failure, SignedIn, download};

/// How many of the things that a format cannot hold are told, since they go in a header.
const LOSSES: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct QuizQuery {
    search: String,
    format: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewQuiz {
    title: String,
    /// The id of a quiz to copy.
    copy: Option<String>,
}

/// How a quiz is played.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Setup {
    class: Option<String>,
    #[serde(flatten)]
    wanted: Wanted,
    settings: Settings,
    own_pace: Option<OwnPace>,
    /// Whether it is left out of the mean.
    practice: bool,
}

impl Setup {
    fn quiz(self, store: &Store, id: &str) -> ApiResult<Quiz> {
        let bank = store.whole_quiz(id)?.bank();
        if bank.questions().is_empty() {
            return Err(Failure::worded(
                StatusCode::UNPROCESSABLE_ENTITY,
                wording!("quiz-not-ready"),
            ));
        }
        let Self { wanted, settings, own_pace, .. } = self;
        Ok(Plan { draw: wanted.draw()?, settings, own_pace, roster: Vec::new() }.quiz(&bank)?)
    }
}

pub(super) async fn list(
    teacher: SignedIn,
    Query(query): Query<QuizQuery>,
) -> ApiResult<Json<Vec<QuizSummary>>> {
    teacher.work(move |store| Ok(Json(store.quizzes(&query.search)?))).await
}

pub(super) async fn outdated(teacher: SignedIn) -> ApiResult<Json<Vec<OutdatedQuiz>>> {
    teacher.work(move |store| Ok(Json(store.outdated_quizzes()?))).await
}

pub(super) async fn add(teacher: SignedIn, body: Body) -> ApiResult<(StatusCode, Json<Value>)> {
    let add = |store: &Store, NewQuiz { title, copy }| {
        let blank = LibraryQuiz::new(&title);
        let mut quiz = copy.map(|id| store.whole_quiz(&id)).transpose()?.unwrap_or_default();
        (quiz.id, quiz.title) = (blank.id, blank.title);
        // One with nothing in it is listed once it is edited.
        store.add_quiz(&quiz, !quiz.title.is_empty() || !quiz.questions.is_empty())?;
        Ok((StatusCode::CREATED, Json(json!({"id": quiz.id}))))
    };
    teacher.work_on(body, add).await
}

/// The quiz, and in `checked` what [`preview`] says of each question.
pub(super) async fn one(teacher: SignedIn, Path(id): Path<String>) -> ApiResult<Json<Value>> {
    let show = move |store: &Store| {
        let quiz = store.quiz(&id)?;
        let (mut shown, pictures) = (json!(quiz), quiz.known_pictures());
        shown["checked"] = quiz.questions.iter().map(|it| checked(it, &pictures)).collect();
        Ok(Json(shown))
    };
    teacher.work(show).await
}

pub(super) async fn preview(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<Json<Value>> {
    let show = move |store: &Store, question| {
        Ok(Json(checked(&question, &store.quiz_pictures(&id)?.known_pictures())))
    };
    teacher.work_on(body, show).await
}

/// A question's texts as screens are sent them, finished or not, and what keeps it from playing.
fn checked(editable: &Editable, pictures: &BTreeMap<String, Picture>) -> Value {
    let (shown, warnings) = editable.preview(pictures);
    let mut checked = shown.map_or(json!({}), |it| {
        let (prompt, choices, items, rich) = (it.prompt(), it.choices(), it.items(), for_screens(&it));
        json!({"prompt": prompt, "choices": choices, "items": items, "explanation": it.explanation(), "rich": rich})
    });
    checked["warnings"] = warnings.into();
    match editable.question(pictures) {
        Ok(question) => {
            (checked["level"], checked["points"]) =
                (question.level().word().into(), question.points().get().into())
        }
        Err(flaw) => {
            (checked["flaw"], checked["why"]) =
                (<&str>::from(&flaw).into(), flaw.to_string().into())
        }
    }
    checked
}

pub(super) async fn edit(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<Json<Value>> {
    let save = move |store: &Store, edit: QuizEdit| {
        Ok(Json(json!({"version": store.edit_quiz(&id, &edit)?})))
    };
    teacher.work_on(body, save).await
}

pub(super) async fn delete(teacher: SignedIn, Path(id): Path<String>) -> ApiResult<StatusCode> {
    teacher
        .work(move |store| Ok(store.list_quiz(&id, false)?))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

pub(super) async fn keep(teacher: SignedIn, Path(id): Path<String>) -> ApiResult<StatusCode> {
    teacher
        .work(move |store| Ok(store.list_quiz(&id, true)?))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

pub(super) async fn add_picture(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<Json<Value>> {
    let store = teacher.store.clone();
    let add = move |file: &[u8]| {
        let picture =
            Picture::read(file).map_err(|why| format!("that picture cannot be used: {why}"))?;
        store.add_picture(&id, &picture)?;
        Ok(Json(
            json!({"hash": picture.hash(), "width": picture.width(), "height": picture.height()}),
        ))
    };
    teacher.upload_up_to(Picture::MAX_SOURCE_BYTES, body, add).await
}

/// Its `quizcast-losses` header is a percent-encoded JSON list of what the format could not hold.
pub(super) async fn file(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<QuizQuery>,
) -> ApiResult {
    let names = Vec::from_iter(Target::NAMES.iter().map(|(name, _)| *name)).join(", ");
    let target = Target::NAMES.iter().find(|(name, _)| *name == query.format);
    let &(name, target) = target.ok_or(format!("the format must be one of {names}"))?;
    let export = move |store: &Store| {
        let mut written =
            write(&store.whole_quiz(&id)?.bank(), target).map_err(|why| why.to_string())?;
        written.losses.truncate(LOSSES);
        let losses =
            utf8_percent_encode(&json!(written.losses).to_string(), NON_ALPHANUMERIC).to_string();
        Ok(([("quizcast-losses", losses)], download::file(&format!("quiz.{name}"), written.bytes))
            .into_response())
    };
    teacher.work(export).await
}

/// The commands that start a game of it in a room that is open.
pub(super) async fn draw(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<Json<Vec<Command>>> {
    let draw = move |store: &Store, setup: Setup| {
        Ok(Json(wire::Quiz::from(&setup.quiz(store, &id)?).into_commands()))
    };
    teacher.work_on(body, draw).await
}

/// Opens a room, and if it is for a live game, remembers how for next time.
pub(super) async fn play(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let draw = move |store: &Store, setup: Setup| {
        let kept = setup.own_pace.is_none().then(|| json!(setup));
        let (class, is_practice) = (setup.class.clone(), setup.practice);
        Ok((setup.quiz(store, &id)?, class, is_practice, (id, kept)))
    };
    let (quiz, class, is_practice, (id, setup)) = teacher.work_on(body, draw).await?;
    let room = rooms::open(&teacher, quiz, None, class).await?;
    let code = room.1.code;
    let note = move |store: &Store| {
        setup.iter().try_for_each(|setup| store.keep_setup(&id, setup))?;
        if is_practice && let Some(room) = store.rooms()?.iter().find(|room| room.code == code) {
            store.file_game(room.game.id, &make!(Filing { counts: Some(false) }))?;
        }
        Ok(())
    };
    teacher.work(note).await.map(|()| room)
}
