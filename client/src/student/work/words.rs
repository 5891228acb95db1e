//! What a student is told of their work, on a screen or in plain lines.

use quizcast_protocol::{Feedback, Stage, Work, whole_percent};
use tokio::time::Instant;

use crate::student::player::Player;
use crate::times::show_time;

/// What the work is, and when it is due.
pub(in crate::student) fn terms(player: &Player, work: &Work) -> Vec<String> {
    let feedback = match work.feedback {
        Feedback::Each => t!("work-feedback-each"),
        Feedback::End => t!("work-feedback-end"),
        _ => t!("work-feedback-due"),
    };
    let all = [
        work.opens
            .filter(|_| work.stage == Stage::Early)
            .map(|it| t!("work-opens", time = show_time(it))),
        work.due.map(|due| t!("work-due", time = show_time(due))),
        work.limit_ms.map(|limit| t!("work-minutes", minutes = limit.0 / 60_000)),
        Some(t!("work-attempts", attempts = work.attempts)),
        Some(feedback),
        Some(t!("work-is-saved")),
        player.pace.way_back(),
    ];
    all.into_iter().flatten().collect()
}

/// Why they cannot begin, if they cannot.
pub(in crate::student) fn obstacle(player: &Player, work: &Work) -> Option<String> {
    match work.stage {
        Stage::Early => Some(t!("work-not-open")),
        Stage::Closed => Some(t!("work-closed")),
        Stage::Open if !player.can_begin() => Some(t!("nothing-set-for-you")),
        _ => None,
    }
}

/// What there is to say once it is handed in.
pub(in crate::student) fn outcome(
    work: &Work,
    percent: Option<f64>,
    has_review: bool,
) -> Vec<String> {
    let counted =
        work.percent.map(whole_percent).filter(|it| Some(*it) != percent.map(whole_percent));
    let is_hidden = work.feedback == Feedback::Due && !has_review;
    let all = [
        percent.map(|percent| t!("work-your-mark", percent = whole_percent(percent))),
        counted.map(|percent| t!("work-counted-mark", percent)),
        is_hidden.then(|| t!("work-marks-later")),
        (!is_hidden && !has_review).then(|| t!("work-key-later")),
        (work.stage == Stage::Open && work.attempts > 0).then(|| {
            t!("work-attempts-left", attempts = work.attempts.saturating_sub(work.attempt))
        }),
    ];
    all.into_iter().flatten().collect()
}

/// "12:05 left", where an attempt is timed or will soon be due.
pub(in crate::student) fn time_left(player: &Player, now: Instant) -> Option<String> {
    let seconds = (player.pace.ends_at? - now).as_secs();
    let is_wanted = seconds < 3600 || player.work()?.limit_ms.is_some();
    is_wanted.then(|| t!("work-time-left", time = format!("{}:{:02}", seconds / 60, seconds % 60)))
}

/// What to ask before handing in, if anything.
pub(in crate::student) fn warning(player: &Player) -> Option<String> {
    Some(player.blanks().len()).filter(|&count| count > 0).map(|count| t!("work-ask-blanks", count))
}
