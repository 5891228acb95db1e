//! A teacher's classes, their students and their markbooks.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use quizcast_protocol::{ExtraTime, RosterEntry};
use quizcast_records::{
    Class, ClassList, Difficulty, LibraryError, LibraryQuiz, MarksFormat, Store, read_roster,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{ApiResult, SignedIn, download};

const USUAL_REVIEW: usize = 10;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ClassQuery {
    /// A new class's, or a review quiz's title.
    name: String,
    /// Whether a list is of the whole class, so that those who are not on it have left.
    whole: bool,
    format: MarksFormat,
    zone: String,
    /// Whether the markbook has those who have left.
    leavers: bool,
    count: Option<usize>,
}

impl ClassQuery {
    pub(super) fn count(&self) -> usize {
        self.count.unwrap_or(USUAL_REVIEW)
    }

    /// Gives a quiz the title that is asked for, if one is.
    pub(super) fn name(self, quiz: &mut LibraryQuiz) {
        if !self.name.is_empty() {
            quiz.title = self.name;
        }
    }
}

/// What is left out stays as it is, and a blank id or team is none.
#[derive(Clone, Deserialize)]
struct StudentChange {
    name: Option<String>,
    id: Option<String>,
    team: Option<String>,
    extra_time: Option<ExtraTime>,
    has_left: Option<bool>,
    #[serde(default)]
    reset_code: bool,
}

#[derive(Deserialize)]
struct ClassChange {
    name: Option<String>,
    requires_codes: Option<bool>,
}

pub(super) async fn roster(teacher: SignedIn, body: Body) -> ApiResult<Json<Vec<RosterEntry>>> {
    teacher.upload(body, |bytes| Ok(read_roster(bytes)?)).await.map(Json)
}

pub(super) async fn list(teacher: SignedIn) -> ApiResult<Json<Value>> {
    let listed = |class: &Class| {
        let has_teams = class.present().any(|student| student.team.is_some());
        json!({"id": class.id, "name": class.name, "students": class.present().count(), "has_teams": has_teams})
    };
    teacher.work(move |store| Ok(Json(store.classes()?.iter().map(listed).collect()))).await
}

pub(super) async fn add(
    teacher: SignedIn,
    Query(query): Query<ClassQuery>,
    body: Body,
) -> ApiResult<(StatusCode, Json<Value>)> {
    let ClassList { students, notes, .. } =
        teacher.upload(body, |bytes| Ok(ClassList::read(bytes)?)).await?;
    let (class, changes) =
        teacher.work(move |store| Ok(store.add_class(&query.name, students)?)).await?;
    Ok((StatusCode::CREATED, Json(json!({"class": class, "changes": changes, "notes": notes}))))
}

pub(super) async fn take_list(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
    body: Body,
) -> ApiResult<Json<Value>> {
    let ClassList { students, notes, .. } =
        teacher.upload(body, |bytes| Ok(ClassList::read(bytes)?)).await?;
    let take = move |class: &mut Class| Ok(class.take_list(students.clone(), query.whole));
    let (class, changes) = teacher.work(move |store| Ok(store.change_class(&id, take)?)).await?;
    Ok(Json(json!({"class": class, "changes": changes, "notes": notes})))
}

pub(super) async fn one(teacher: SignedIn, Path(id): Path<String>) -> ApiResult<Json<Class>> {
    teacher.work(move |store| Ok(Json(store.class(&id)?))).await
}

pub(super) async fn change(
    teacher: SignedIn,
    Path(id): Path<String>,
    body: Body,
) -> ApiResult<Json<Class>> {
    let save = move |store: &Store, ClassChange { name, requires_codes }| {
        let change = |class: &mut Class| {
            name.iter().for_each(|name| class.name.clone_from(name));
            class.requires_codes = requires_codes.unwrap_or(class.requires_codes);
            Ok(())
        };
        Ok(Json(store.change_class(&id, change)?.0))
    };
    teacher.work_on(body, save).await
}

pub(super) async fn remove(teacher: SignedIn, Path(id): Path<String>) -> ApiResult<StatusCode> {
    teacher.work(move |store| Ok(store.remove_class(&id)?)).await?;
    teacher.leave_no_trace().await
}

pub(super) async fn edit(
    teacher: SignedIn,
    Path((id, student)): Path<(String, u32)>,
    body: Body,
) -> ApiResult<Json<Class>> {
    let edit = move |store: &Store, change: StudentChange| {
        let edited = store.change_class(&id, |class| {
            let found = class.students.iter_mut().find(|it| it.student == student);
            let student = found.ok_or(LibraryError::NoSuchStudent)?;
            let StudentChange { name, id, team, extra_time, has_left, reset_code } = change.clone();
            if let Some(name) = name {
                (student.name, student.parts) = (name, None);
            }
            student.id = id.or(student.id.take()).filter(|id| !id.trim().is_empty());
            student.team = team.or(student.team.take()).filter(|team| !team.trim().is_empty());
            student.extra_time = extra_time.unwrap_or(student.extra_time);
            student.code.take_if(|_| reset_code);
            student.has_left = has_left.unwrap_or(student.has_left);
            Ok(())
        });
        Ok(Json(edited?.0))
    };
    teacher.work_on(body, edit).await
}

pub(super) async fn erase(
    teacher: SignedIn,
    Path((id, student)): Path<(String, u32)>,
) -> ApiResult<StatusCode> {
    teacher.work(move |store| Ok(store.erase_student(&id, student)?)).await?;
    teacher.leave_no_trace().await
}

pub(super) async fn marks(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
) -> ApiResult {
    let write = move |store: &Store| {
        let (class, markbook) = store.markbook(&id, query.leavers)?;
        let file = markbook.write(&class, query.format, &download::zone(&query.zone));
        let name = match query.format {
            MarksFormat::Json => "marks.json",
            MarksFormat::Xlsx => "marks.xlsx",
            _ => "marks.csv",
        };
        Ok(download::file(name, file.map_err(|why| why.to_string())?.bytes))
    };
    teacher.work(write).await
}

pub(super) async fn difficulty(
    teacher: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Difficulty>> {
    teacher.work(move |store| Ok(Json(store.difficulty(&id)?))).await
}

pub(super) async fn review(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
) -> ApiResult<Json<LibraryQuiz>> {
    teacher.work(move |store| Ok(Json(store.review(&id, query.count())?))).await
}

/// Puts that in the library, set up for the class.
pub(super) async fn add_review(
    teacher: SignedIn,
    Path(id): Path<String>,
    Query(query): Query<ClassQuery>,
) -> ApiResult<(StatusCode, Json<Value>)> {
    let add = move |store: &Store| {
        let mut quiz = store.review(&id, query.count())?;
        query.name(&mut quiz);
        quiz.setup = Some(json!({"class": id}));
        store.add_quiz(&quiz, true)?;
        Ok((StatusCode::CREATED, Json(json!({"id": quiz.id}))))
    };
    teacher.work(add).await
}
