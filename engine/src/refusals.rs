//! The refusals that more than one rule gives.

use quizcast_locales::{Wording, refusal, wording};
use quizcast_protocol::{ErrorCode, Refusal, Seat};

/// A fault in a file of questions or students. These are told in English.
pub(crate) fn bad_quiz(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::BadQuiz, message)
}

pub(crate) fn not_now(why: Wording) -> Refusal {
    refusal(ErrorCode::NotNow, why)
}

pub(crate) fn too_late(why: Wording) -> Refusal {
    refusal(ErrorCode::TooLate, why)
}

pub(crate) fn no_such_seat(seat: Seat) -> Refusal {
    refusal(ErrorCode::NoSuchSeat, wording!("no-such-seat", seat = seat.0))
}

pub(crate) fn removed() -> Refusal {
    refusal(ErrorCode::Removed, wording!("removed"))
}
