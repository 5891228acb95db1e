//! Games, reports and leaderboards as tables for an 80-column terminal.

use std::fmt::Display;

use quizcast_protocol::{Kind, Outcome, Scoring, TeamRow, whole_percent};
use quizcast_records::{Answer, Board, ListedGame, QuestionStats, Report};

use super::columns::table;
use super::responses::responses;
use crate::text::{counted, day, describe, printable};

/// How many answers fit on a line beside a name.
const ANSWERS_ACROSS: usize = 25;
/// The signs of the kinds that are not answered with one letter.
const MORE_SIGNS: &str =
    "+ right   x wrong   % partly right   * answered, and _ did not, if not marked\n";
/// The last line of a report.
pub(super) const LEGEND: &str = "A right   a wrong   - timed out   ? missed   . absent   ~ void\n";

fn cells(values: &[&dyn Display]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

pub(super) fn games(games: &[ListedGame]) -> String {
    let row = |ListedGame { game, own_pace, make_up_of, .. }: &ListedGame| {
        let label = game.label.as_deref().unwrap_or_default();
        let [unfinished, open] = if game.finished { ["", ""] } else { [" unfinished", ", open"] };
        let asked = match make_up_of {
            Some(earlier) => format!("make-up of {earlier}{open}"),
            None if *own_pace => format!("own pace{open}"),
            None => format!("{}/{}{unfinished}", game.rounds, game.questions),
        };
        cells(&[&game.id, &game.started_here(), &game.title, &label, &game.players, &asked])
    };
    let header = [">Game", "Started", "Quiz", "Label", ">Players", "Asked"];
    if games.is_empty() { String::new() } else { table(&header, games.iter().map(row)) }
}

pub(super) fn report(report: &Report, flags: &str) -> String {
    let unfinished = if report.game.finished { "" } else { ", unfinished" };
    let (game, mean) = (describe(&report.game), percent(report.mean_percent()));
    let mut parts = vec![format!("{game}{unfinished}\nClass mean: {mean}\n"), students(report)];
    if !report.never_came.is_empty() {
        let rows =
            report.never_came.iter().map(|entry| vec![with_notes(&entry.name, entry.id.clone())]);
        parts.push(table(&["Never came"], rows));
    }
    if !report.teams.is_empty() {
        let row = |team: &TeamRow| cells(&[&team.rank, &team.name, &team.players, &team.score]);
        parts.push(table(&[">#", "Team", ">Players", ">Mean"], report.teams.iter().map(row)));
    }
    parts.push(table(
        &[">Q", "Question", "Key", ">Right", "Vote", ">Median", ">Discr."],
        report.questions.iter().map(question),
    ));
    parts.extend(report.questions.iter().filter_map(|question| {
        let (number, key, rival) = (question.number, question.short_key(), question.rival()?);
        Some(printable(&format!("The key to question {number} may be wrong: it is {key}, but the strongest chose {rival}.")) + "\n")
    }));
    let noted = report.questions.iter().filter(|question| !question.notes().is_empty());
    parts.extend(noted.map(|question| {
        format!("Question {}: {}.\n", question.number, question.notes().join(", "))
    }));
    parts.extend((0..report.questions.len()).flat_map(|place| responses(report, place, flags)));
    parts.extend(answers(report));
    parts.push(format!("{}{LEGEND}", if report.has_other_kinds() { MORE_SIGNS } else { "" }));
    parts.join("\n")
}

fn students(report: &Report) -> String {
    let more = if report.has_other_kinds() { 2 } else { 0 };
    let rows = report.players.iter().map(|student| {
        let name = with_notes(
            &student.name,
            student.id.iter().chain(&student.team).cloned().chain(student.notes()),
        );
        let tally =
            [student.correct, student.wrong, student.timeout, student.missed, student.absent];
        let percents = [student.percent, student.percent_attended].map(percent);
        let standing = [student.rank.to_string(), name, student.score.to_string()];
        let others = [student.partial, student.unscored].map(|count| count.to_string());
        let cells = standing.into_iter().chain(tally.map(|count| count.to_string()));
        cells.chain(percents).chain(others.into_iter().take(more)).collect()
    });
    let header = [
        ">#",
        "Name",
        ">Score",
        ">Right",
        ">Wrong",
        ">Time\nout",
        ">Missed",
        ">Absent",
        ">%",
        ">% att.",
    ];
    table(&[&header, &[">Part\nright", ">Not\nscored"][..more]].concat(), rows)
}

fn question(question: &QuestionStats) -> Vec<String> {
    let vote = question.lettered().zip(&question.counts);
    let vote = Vec::from_iter(vote.map(|((choice, _), count)| format!("{choice}:{count}")));
    vec![
        question.number.to_string(),
        question.prompt.clone(),
        question.key() + if question.key_may_be_wrong { "?" } else { "" },
        percent(question.percent_correct),
        if question.kind == Kind::Single { vote.join(" ") } else { question.kind_word() },
        question.median_seconds().map_or(String::new(), |seconds| format!("{seconds:.1}s")),
        question.discrimination.map_or(String::new(), |value| format!("{value:.2}")),
    ]
}

fn answers(report: &Report) -> impl Iterator<Item = String> {
    report.questions.chunks(ANSWERS_ACROSS).enumerate().map(|(part, questions)| {
        let numbers: Vec<u32> = questions.iter().map(|question| question.number).collect();
        let heading = format!("Answers {} to {}", numbers[0], numbers[numbers.len() - 1]);
        let rows = report.players.iter().map(|student| {
            let fives = student.answers[part * ANSWERS_ACROSS..][..questions.len()].chunks(5);
            let fives: Vec<String> = fives.map(|five| five.iter().map(sign).collect()).collect();
            vec![student.name.clone(), fives.join(" ")]
        });
        table(&["Name", &heading], rows)
    })
}

fn sign(answer: &Answer) -> char {
    match (answer.outcome, answer.choice) {
        (Outcome::Void, _) => '~',
        (Outcome::Correct, Some(choice)) => choice.letter(),
        (_, Some(choice)) => choice.letter().to_ascii_lowercase(),
        (Outcome::Timeout, None) => '-',
        (Outcome::Missed, None) => '?',
        (Outcome::Correct, None) => '+',
        (Outcome::Partial, None) => '%',
        (Outcome::Wrong, None) => 'x',
        (Outcome::Unscored, None) if answer.was_given() => '*',
        (Outcome::Unscored, None) => '_',
        _ => '.',
    }
}

/// A leaderboard, under its heading.
pub fn board(board: &Board) -> String {
    let rows = board.top.iter().zip(1u32..).map(|(best, place)| {
        cells(&[&place, &best.name, &best.score, &day(best.date), &best.game])
    });
    let scoring = if board.scoring == Scoring::Speed { ", speed scoring" } else { "" };
    let heading =
        format!("{}: {}{scoring}", printable(&board.title), counted(board.questions, "question"));
    format!("{heading}\n{}", table(&[">#", "Name", ">Score", "Date", ">Game"], rows))
}

fn with_notes(name: &str, notes: impl IntoIterator<Item = String>) -> String {
    let notes: Vec<String> = notes.into_iter().collect();
    if notes.is_empty() { name.into() } else { format!("{name} ({})", notes.join(", ")) }
}

fn percent(value: Option<f64>) -> String {
    value.map_or(String::new(), |value| format!("{}%", whole_percent(value)))
}
