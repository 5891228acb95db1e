//! One student's results, and what they did with each question.

use quizcast_engine::{AnswerResult, PlayerResults};
use quizcast_locales::{Language, wording};
use quizcast_protocol::{Choice, ExtraTime, Kind, Millis, Outcome, Response, Reveal, Seat};
use serde::{Deserialize, Serialize};

use super::stats::{tidied, to_hundredths};

/// One student's results.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the column of that name in docs/reference/results.md")]
pub struct Student {
    pub seat: Seat,
    pub rank: u32,
    pub name: String,
    pub score: u64,
    pub correct: u32,
    pub wrong: u32,
    pub timeout: u32,
    pub missed: u32,
    pub absent: u32,
    pub percent: Option<f64>,
    pub percent_attended: Option<f64>,
    pub out: bool,
    pub id: Option<String>,
    pub team: Option<String>,
    pub extra_time: ExtraTime,
    pub late: bool,
    pub flagged: bool,
    pub revivals: u32,
    pub answers: Vec<Answer>,
    #[serde(default)]
    pub partial: u32,
    #[serde(default)]
    pub unscored: u32,
}

/// What one student did with one question.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// What became of them.
    pub outcome: Outcome,
    /// What they answered.
    pub choice: Option<Choice>,
    /// What they answered in the first vote, if there were two.
    pub first_choice: Option<Choice>,
    /// How long they took.
    pub time_ms: Option<Millis>,
    /// What it added to their score.
    pub earned: u32,
    /// From 0 to 1, rounded down to thousandths, if they answered a scored question or timed out.
    pub mark: Option<f64>,
    /// What they responded to any kind but `single`, unless it was anonymous.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub response: Option<Response>,
    /// The same of the first vote, if there were two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_response: Option<Response>,
}

impl Student {
    pub(super) fn new(player: &PlayerResults, rounds: &[Reveal]) -> Self {
        let PlayerResults { row, id, profile, late, revivals, tally, .. } = player;
        let answer = |(place, round): (_, &Reveal)| Answer::new(player, place, round.asked.kind);
        Self {
            seat: row.seat,
            rank: row.rank,
            name: row.name.clone(),
            score: row.score,
            correct: tally.correct,
            wrong: tally.wrong,
            timeout: tally.timeout,
            missed: tally.missed,
            absent: tally.absent,
            percent: tally.percent().map(to_hundredths),
            percent_attended: tally.percent_attended().map(to_hundredths),
            out: row.out,
            id: id.clone(),
            team: row.team.clone(),
            extra_time: profile.extra_time,
            late: *late,
            flagged: profile.flagged,
            revivals: *revivals,
            answers: rounds.iter().enumerate().map(answer).collect(),
            partial: tally.partial,
            unscored: tally.unscored,
        }
    }

    /// What a teacher should know in reading their row.
    pub fn notes(&self) -> Vec<String> {
        self.notes_in(Language::english())
    }

    pub(super) fn notes_in(&self, language: Language) -> Vec<String> {
        let extra_time = match self.extra_time.factor() {
            Some(factor) => wording!(
                "report-extra-time",
                factor = format!("×{}", language.decimal(&factor.to_string()))
            ),
            None => wording!("report-unlimited-time"),
        };
        let notes = [
            (self.out, wording!("report-out")),
            (self.revivals > 0, wording!("report-revived")),
            (self.late, wording!("report-late")),
            (!self.extra_time.is_none(), extra_time),
            (self.flagged, wording!("report-flagged")),
        ];
        notes.iter().filter(|(applies, _)| *applies).map(|(_, note)| language.say(note)).collect()
    }
}

impl Answer {
    fn new(player: &PlayerResults, place: usize, kind: Kind) -> Self {
        let AnswerResult { outcome, choice, first_choice, after, earned, mark, .. } =
            player.answers[place];
        Self {
            outcome,
            choice,
            first_choice,
            time_ms: after,
            earned,
            mark: mark.map(|mark| f64::from(mark.thousandths()) / 1000.0),
            response: player.responses.get(&place).map(|it| tidied(it, kind)),
            first_response: player.first_responses.get(&place).map(|it| tidied(it, kind)),
        }
    }

    /// Whether they answered, which is known of an anonymous question too.
    pub fn was_given(&self) -> bool {
        self.time_ms.is_some()
    }

    /// The word for what became of them.
    pub(super) fn outcome_word(&self) -> &'static str {
        match self.outcome {
            Outcome::Correct => "correct",
            Outcome::Wrong => "wrong",
            Outcome::Timeout => "timeout",
            Outcome::Absent => "absent",
            Outcome::Void => "void",
            Outcome::Partial => "partial",
            Outcome::Unscored => "unscored",
            _ => "missed",
        }
    }
}
