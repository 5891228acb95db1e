//! The facts of work at one's own pace.

use quizcast_protocol::{Moment, Response, Seat};

/// Something that happened in work at one's own pace. Places and letters are those of the quiz as it is written.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Step {
    /// A student began an attempt.
    Began {
        /// The student.
        seat: Seat,
        /// Their questions in order, each with the places of its choices as they see them, if those are shuffled.
        paper: Vec<(usize, Vec<usize>)>,
    },
    /// They went to a question.
    Shown {
        /// The student.
        seat: Seat,
        /// The question.
        place: usize,
    },
    /// They answered one.
    Gave {
        /// The student.
        seat: Seat,
        /// The question.
        place: usize,
        /// Their answer, unless it is anonymous and has been [`Event::Pooled`](crate::Event::Pooled).
        response: Option<Response>,
    },
    /// A question's own time ran out.
    TimedOut {
        /// The student.
        seat: Seat,
        /// The question.
        place: usize,
    },
    /// Their attempt was handed in, by them or as it stood.
    HandedIn {
        /// The student.
        seat: Seat,
    },
    /// The host let them make one more attempt.
    Allowed {
        /// The student.
        seat: Seat,
    },
    /// The host moved the due time.
    DueMoved {
        /// The one student's place on the roster from 1, or with no roster their seat.
        row: Option<u32>,
        /// The new time.
        due: Option<Moment>,
    },
    /// The host made it due at once for everyone.
    Closed {
        /// When.
        due: Moment,
    },
    /// Time passed.
    Waited,
}
