//! Setting work that is made of a class's earlier games: make-ups, and each student's own practice.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use quizcast_protocol::{Feedback, OwnPace, make};
use quizcast_questions::Draw;
use quizcast_records::{Assignment, GameId, Plan};

use super::classes::ClassQuery;
use super::rooms::{self, RoomCard};
use super::{ApiResult, SignedIn};

pub(super) async fn make_up(
    teacher: SignedIn,
    Path(game): Path<GameId>,
) -> ApiResult<Json<Assignment>> {
    teacher.work(move |store| Ok(Json(store.make_up(game)?))).await
}

/// Opens its room, unless one is open.
pub(super) async fn set_make_up(
    teacher: SignedIn,
    Path(game): Path<GameId>,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let open = teacher.work(move |store| Ok(store.open_make_up(game)?)).await?;
    let mut all = rooms::cards(&teacher).await?.into_iter().map(|it| it.card);
    if let Some(card) = all.find(|it| it.game.as_ref().map(|game| game.id) == open) {
        return Ok((StatusCode::OK, Json(card)));
    }
    let assignment = teacher.work(move |store| Ok(store.make_up(game)?)).await?;
    set(&teacher, assignment, Feedback::End).await
}

pub(super) async fn practice(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
) -> ApiResult<Json<Assignment>> {
    teacher.work(move |store| Ok(Json(store.personal_review(&id, query.count())?))).await
}

pub(super) async fn set_practice(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let review = move |store: &quizcast_records::Store| {
        let mut assignment = store.personal_review(&id, query.count())?;
        query.name(&mut assignment.quiz);
        Ok(assignment)
    };
    set(&teacher, teacher.work(review).await?, Feedback::Each).await
}

async fn set(
    teacher: &SignedIn,
    assignment: Assignment,
    feedback: Feedback,
) -> ApiResult<(StatusCode, Json<RoomCard>)> {
    let class = Some(assignment.class.clone());
    let (draw, terms) =
        (make!(Draw { seed: rand::random() }), make!(OwnPace { feedback, shuffle_choices: true }));
    let plan = assignment.plan(Plan { draw, own_pace: Some(terms), ..Plan::default() });
    let quiz = teacher.work(move |_| Ok(plan.quiz(&assignment.quiz.bank())?)).await?;
    rooms::open(teacher, quiz, None, class).await
}
