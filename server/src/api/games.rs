//! A teacher's games: their reports, their corrections and where they are filed.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use quizcast_locales::Language;
use quizcast_protocol::{self as wire, Command};
use quizcast_records::{Filing, GameId, ListedGame, Report, Store};
use serde::Deserialize;

use super::{ApiResult, SignedIn, download};

#[derive(Deserialize)]
pub(super) struct Paging {
    limit: Option<u32>,
}

pub(super) async fn list(
    teacher: SignedIn,
    Query(page): Query<Paging>,
) -> ApiResult<Json<Vec<ListedGame>>> {
    Ok(Json(
        teacher.store.call(move |store| store.listed_games(page.limit.unwrap_or(u32::MAX))).await?,
    ))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Export {
    format: Format,
    /// In CSV, a row for each question in place of each student.
    questions: bool,
    /// The language of the HTML.
    lang: String,
    /// Given by a caller who can read every kind of question.
    kinds: Option<String>,
    /// The time zone of its dates.
    zone: String,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Csv,
    #[serde(rename = "csv-decimal-comma")]
    DecimalCommaCsv,
    Xlsx,
    Html,
}

impl Export {
    /// The file's ending and its bytes.
    fn write(&self, mut report: Report) -> Result<(&str, Vec<u8>), axum::BoxError> {
        report.set_zone(download::zone(&self.zone));
        let language = Language::find(&self.lang).unwrap_or_default();
        if self.kinds.is_none() && matches!(self.format, Format::Json) {
            // The first release refuses a whole report for one letter past F.
            let keys = report.questions.iter_mut().map(|question| &mut question.correct);
            keys.filter(|key| key.iter().any(|it| wire::Choice::from_index(it.index()).is_none()))
                .for_each(Vec::clear);
        }
        let sheet =
            || if self.questions { report.questions_sheet() } else { report.students_sheet() };
        Ok(match self.format {
            Format::Json => ("json", serde_json::to_vec(&report)?),
            Format::Csv => ("csv", sheet().to_csv()?),
            Format::DecimalCommaCsv => ("csv", sheet().to_decimal_comma_csv()?),
            Format::Xlsx => ("xlsx", report.to_xlsx()?),
            Format::Html => ("html", report.to_html_in(language)?.into()),
        })
    }
}

pub(super) async fn report(
    teacher: SignedIn,
    Path(game): Path<GameId>,
    Query(export): Query<Export>,
) -> ApiResult {
    let write = move |store: &Store| {
        let (ending, bytes) = export.write(store.report(game)?).map_err(|why| why.to_string())?;
        Ok(download::file(&format!("game-{game}.{ending}"), bytes))
    };
    teacher.work(write).await
}

pub(super) async fn correct(
    teacher: SignedIn,
    Path(game): Path<GameId>,
    body: Body,
) -> ApiResult<StatusCode> {
    teacher
        .work_on(body, move |store, commands: Vec<Command>| Ok(store.correct(game, &commands)?))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn filing(teacher: SignedIn, Path(game): Path<GameId>) -> ApiResult<Json<Filing>> {
    teacher.work(move |store| Ok(Json(store.filing(game)?))).await
}

pub(super) async fn file(
    teacher: SignedIn,
    Path(game): Path<GameId>,
    body: Body,
) -> ApiResult<Json<Filing>> {
    teacher.work_on(body, move |store, change| Ok(Json(store.file_game(game, &change)?))).await
}

pub(super) async fn delete(teacher: SignedIn, Path(game): Path<GameId>) -> ApiResult<StatusCode> {
    teacher.store.call(move |store| store.delete_rows(game)).await?;
    teacher.leave_no_trace().await
}
