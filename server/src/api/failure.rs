//! How a teacher's request is refused.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use quizcast_locales::{Language, Wording, wording};
use quizcast_protocol::Refusal;
use quizcast_records::{LibraryError, StoreError};
use serde::Serialize;

pub(super) type ApiResult<T = Response> = Result<T, Failure>;

/// A refusal, sent as `{"message":"…"}`, with its wording if it has one.
#[derive(Serialize)]
pub(super) struct Failure {
    #[serde(skip)]
    status: StatusCode,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<Wording>,
}

impl Failure {
    /// For a fault in a file or in a program's request, which is told in English.
    pub(super) fn new(status: StatusCode, message: impl ToString) -> Self {
        Self { status, message: message.to_string(), wording: None }
    }

    pub(super) fn worded(status: StatusCode, wording: Wording) -> Self {
        Self { status, message: Language::english().say(&wording), wording: Some(wording) }
    }
}

/// What is wrong with an upload.
impl From<String> for Failure {
    fn from(why: String) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, why)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { wording: refusal.wording, ..refusal.message.into() }
    }
}

impl From<LibraryError> for Failure {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Store(error) => error.into(),
            LibraryError::Refused(refusal) => (*refusal).into(),
            LibraryError::Stale => Self::new(StatusCode::CONFLICT, error),
            LibraryError::NoSuchQuiz => Self::worded(StatusCode::NOT_FOUND, wording!("quiz-gone")),
            LibraryError::NoSuchClass => {
                Self::worded(StatusCode::NOT_FOUND, wording!("class-gone"))
            }
            _ => Self::worded(StatusCode::NOT_FOUND, wording!("student-gone")),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NoSuchGame(game) => Self {
                wording: Some(wording!("game-gone", game = game.to_string())),
                ..Self::new(StatusCode::NOT_FOUND, error)
            },
            StoreError::Refused(_) => Self::new(StatusCode::UNPROCESSABLE_ENTITY, error),
            StoreError::TooManyRooms(most) => {
                Self::worded(StatusCode::TOO_MANY_REQUESTS, wording!("too-many-rooms", most))
            }
            StoreError::Running(game) => Self::worded(
                StatusCode::CONFLICT,
                wording!("game-being-played", game = game.to_string()),
            ),
            // The rest is for whoever runs the server.
            _ => {
                tracing::error!(%error, "a teacher's request failed");
                Self::worded(StatusCode::SERVICE_UNAVAILABLE, wording!("database-down"))
            }
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, challenge, Json(self)).into_response()
    }
}
