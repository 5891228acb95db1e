//! Each phase of a game in sentences, the most important first, with no symbols to stumble on.

use quizcast_protocol::{
    Choice, FinalResult, Finished, Kind, Lobby, Outcome, Question, Reveal, Row, Scoreboard,
    TeamRow, whole_percent,
};
use tokio::time::Instant;

use super::kinds::{self, sentence};
use crate::language::language;
use crate::letters;
use crate::phase::{Countdown, Phase};
use crate::student::answers::Delivery;
use crate::student::player::Player;
use crate::student::{finished, open_round, result, rules, view, work};
use crate::ui::{question, reveal, rich};

/// How many rows of a scoreboard are read out between questions.
const LEADERS: usize = 3;

/// All that there is to say of the phase that the player is in.
pub(super) fn phase(player: &Player, now: Instant) -> Vec<String> {
    let begin = || player.can_begin().then(|| t!("plain-work-begin"));
    match &player.phase {
        Some(Phase::Lobby(Lobby { game, .. })) if let Some(work) = &game.work => {
            let greeting =
                t!("plain-welcome", name = &player.name, title = &game.title, questions = game.of);
            let ending =
                [Some(t!("plain-work-keys")), work::words::obstacle(player, work), begin()];
            [
                vec![greeting],
                work::words::terms(player, work),
                ending.into_iter().flatten().collect(),
            ]
            .concat()
        }
        Some(Phase::Finished(message)) if let Some(work) = &message.game.work => {
            let percent = message.you.as_ref().and_then(|you| you.percent);
            let outcome = work::words::outcome(work, percent, !message.rounds.is_empty());
            [
                vec![sentence(&t!("work-handed-in"))],
                outcome,
                review(message),
                Vec::from_iter(begin()),
            ]
            .concat()
        }
        Some(Phase::Lobby(message)) => lobby(message, &player.name),
        Some(Phase::Question(message, countdown)) => {
            let mut lines = asked(player, message);
            lines.push(prompt(player, message, countdown.as_ref(), now));
            lines
        }
        Some(Phase::Scoreboard(message, _)) => scoreboard(player, message),
        Some(Phase::Finished(message)) => game_over(message),
        None => Vec::new(),
    }
}

fn lobby(lobby: &Lobby, name: &str) -> Vec<String> {
    let greeting = t!("plain-welcome", name, title = &lobby.game.title, questions = lobby.game.of);
    let closing = vec![t!("plain-keys"), t!("plain-waiting-to-start")];
    let team = lobby.you.as_ref().and_then(|you| Some(t!("plain-team", team = you.team.as_ref()?)));
    [vec![greeting], Vec::from_iter(team), rules::brief(&lobby.game, &t!("rule-type")), closing]
        .concat()
}

fn asked(player: &Player, message: &Question) -> Vec<String> {
    let (asked, about) = (&message.asked, question::about(message).join(", "));
    let mut lines = Vec::from_iter(view::level_up(player));
    lines.push(format!(
        "{}. {about}.",
        t!("question-progress", number = asked.number, of = message.game.of)
    ));
    lines.extend(work::words::time_left(player, Instant::now()));
    lines.push(rich::prompt(asked).plain());
    lines.extend(kinds::offered(asked));
    lines.extend(question::anonymity(message));
    if open_round::is_practice(message) {
        lines.push(t!("plain-out"));
    } else if open_round::is_last_strike(message) {
        lines.push(sentence(&t!("last-strike")));
    }
    lines
}

/// What is wanted of the player in an open round, and how soon.
pub(super) fn prompt(
    player: &Player,
    message: &Question,
    countdown: Option<&Countdown>,
    now: Instant,
) -> String {
    let left = countdown.map(|countdown| t!("seconds-left", seconds = countdown.seconds(now)));
    let time = left.map_or(String::new(), |left| sentence(&left) + " ");
    match player.answer_to(message.asked.round) {
        _ if message.held => t!("plain-voting-over"),
        _ if question::is_talk(message) => t!("plain-talk"),
        Some(answer) if message.paused && answer.delivery == Delivery::Waiting => answer.held_up(),
        _ if message.paused => t!("host-paused"),
        Some(answer) if answer.delivery == Delivery::Waiting => {
            let not_sent = answer.choice().map(|choice| t!("plain-not-sent", choice));
            time + &not_sent.unwrap_or_else(|| t!("plain-response-not-sent"))
        }
        Some(_) if message.change_answers => time + &t!("plain-answered-changeable"),
        Some(_) => time + &t!("plain-answered"),
        None => time + &kinds::how_to(&message.asked),
    }
}

fn scoreboard(player: &Player, board: &Scoreboard) -> Vec<String> {
    let round = &board.reveal;
    let mut lines = Vec::new();
    if let Some(you) = &board.you {
        let verdict = match you.outcome {
            Some(Outcome::Correct) => t!("plain-correct", points = you.earned),
            Some(Outcome::Partial) => {
                t!("plain-partial", percent = result::percent(you.mark), points = you.earned)
            }
            _ => sentence(&result::verdict(you).0),
        };
        lines.push([verdict].into_iter().chain(you.phrase.clone()).collect::<Vec<_>>().join(" "));
        let wrong = you.choice.filter(|choice| !round.void && !round.correct.contains(choice));
        lines.extend(wrong.map(|choice| t!("plain-you-answered", answer = named(round, choice))));
        let is_plain = round.void || you.outcome == Some(Outcome::Correct);
        lines.extend(kinds::yours(round, you.response.as_ref()).filter(|_| !is_plain));
        lines.extend(player.answer_to(round.asked.round).and_then(|answer| answer.lost(you)));
        lines.extend(result::first_vote(you));
    }
    lines.extend(reveal::corrected(round));
    lines.extend(right_answer(round).filter(|_| !round.void));
    if let Some(you) = &board.you {
        let (points, rank) = (you.row.score, you.row.rank);
        let standing = match player.is_by_themself() {
            true => t!("plain-score", points),
            false => t!("plain-score-and-place", points, rank, players = board.players),
        };
        let strikes = result::strikes(you, board.game.strike_limit, player.alone);
        let strikes = strikes.map_or(String::new(), |(news, _)| format!(" {}", sentence(&news)));
        lines.push(standing + &strikes);
    }
    if !player.is_by_themself() {
        lines.extend(all_votes(round));
        lines.extend(kinds::room(round));
        let leaders: Vec<_> = board.top.iter().take(LEADERS).map(row).collect();
        lines.extend(
            (!leaders.is_empty())
                .then(|| format!("{}: {}.", t!("plain-leaders"), leaders.join("; "))),
        );
        lines.extend(teams(&board.teams, board.you.as_ref().map(|you| &you.row), LEADERS));
        lines.push(if board.last { t!("plain-waiting-final") } else { t!("plain-waiting-next") });
    }
    lines
}

/// How many picked each choice, in each vote.
pub(crate) fn all_votes(round: &Reveal) -> Vec<String> {
    let mut lines = Vec::new();
    if matches!(round.asked.kind, Kind::Single | Kind::Multi | Kind::Poll) {
        lines.extend(round.first_counts.as_ref().map(|first| votes(&t!("first-vote"), first)));
        let title =
            if round.first_counts.is_some() { t!("second-vote") } else { t!("plain-votes") };
        lines.push(votes(&title, &round.counts));
    }
    lines
}

fn votes(title: &str, counts: &[u32]) -> String {
    let votes: Vec<_> = letters::first(counts.len())
        .zip(counts)
        .map(|(choice, &votes)| t!("plain-votes-for", votes, choice))
        .collect();
    format!("{title}: {}.", votes.join(", "))
}

/// The leading teams, at `most` so many, and the player's own.
pub(crate) fn teams(teams: &[TeamRow], you: Option<&Row>, most: usize) -> Option<String> {
    let is_mine = |team: &TeamRow| you.is_some_and(|you| you.team.as_ref() == Some(&team.name));
    let shown = teams.iter().enumerate().filter(|(at, team)| *at < most || is_mine(team));
    let said = shown.map(|(_, row)| {
        let (rank, team, score) = (row.rank, &row.name, language().decimal(&row.score.to_string()));
        if is_mine(row) {
            t!("plain-own-team-row", rank, team, score)
        } else {
            t!("plain-team-row", rank, team, score)
        }
    });
    (!teams.is_empty())
        .then(|| format!("{}: {}.", t!("teams"), said.collect::<Vec<_>>().join("; ")))
}

fn game_over(finished: &Finished) -> Vec<String> {
    let mut lines = vec![sentence(&t!("game-over"))];
    if let Some(you) = &finished.you {
        lines.push(t!(
            "plain-finished",
            headline = finished::headline(you, finished),
            points = you.row.score
        ));
        lines.extend(grade(you, finished));
    }
    if !finished.top.is_empty() && !finished.rounds.is_empty() {
        lines.extend([String::new(), t!("final-scores") + ":"]);
        lines.extend(finished.top.iter().map(|top| format!("{}.", row(top))));
    }
    lines.extend(teams(&finished.teams, finished.you.as_ref().map(|you| &you.row), usize::MAX));
    lines.extend(review(finished));
    lines.extend([String::new(), t!("plain-stay")]);
    lines
}

/// How many were right, the stars and the closing comment.
pub(crate) fn grade(you: &FinalResult, finished: &Finished) -> Vec<String> {
    let (name, stars) = (&you.row.name, finished::stars(you, finished));
    let (correct, attended) = (you.correct, you.attended);
    let percent = you.percent_attended.map(whole_percent);
    let right = percent.map(|percent| t!("plain-grade", name, correct, attended, percent));
    let overall = finished::overall(you, finished)
        .map(|(percent, questions)| t!("plain-overall", percent, questions));
    let stars = (stars > 0).then(|| format!("{}: {}", t!("stars", stars), "*".repeat(stars)));
    let comment = you.comment.as_ref().map(|comment| comment.text.clone());
    [right, overall, stars, comment].into_iter().flatten().collect()
}

/// Each of the player's answers beside the right one, after a blank line.
pub(crate) fn review(finished: &Finished) -> Vec<String> {
    let mut lines = Vec::new();
    for (answer, round) in finished::answers(finished) {
        if lines.is_empty() {
            lines.extend([String::new(), t!("your-answers") + ":"]);
        }
        lines.push(format!("{}. {}", round.asked.number, rich::prompt(&round.asked).plain()));
        if round.void {
            lines.push(format!("   {}", t!("question-void")));
            continue;
        }
        let said = match (answer.choice, answer.outcome) {
            _ if round.asked.kind != Kind::Single => kinds::reviewed(answer, round),
            (Some(choice), Outcome::Correct) => t!("plain-right", answer = named(round, choice)),
            (Some(choice), _) => t!("plain-wrong", answer = named(round, choice)),
            (None, Outcome::Timeout) => sentence(&t!("no-answer")),
            (None, _) => sentence(&t!("missed")),
        };
        let is_owed = !matches!(answer.outcome, Outcome::Correct | Outcome::Unscored);
        let right = right_answer(round).next().filter(|_| is_owed);
        let said = [said].into_iter().chain(reveal::corrected(round)).chain(right);
        lines.push(format!("   {}", Vec::from_iter(said).join(" ")));
    }
    lines
}

/// The right answer, and then its explanation.
pub(crate) fn right_answer(round: &Reveal) -> impl Iterator<Item = String> {
    let mut answers = round.correct.iter().map(|right| named(round, *right));
    let first = answers.next().map(|answer| t!("plain-answer-is", answer));
    let right =
        first.map(|first| answers.fold(first, |said, answer| said + " " + &t!("plain-or", answer)));
    let right = if round.asked.kind == Kind::Single { right } else { kinds::key(round) };
    right.into_iter().chain(rich::explanation(round).map(|why| why.plain()))
}

/// "B, Carbon dioxide."
fn named(round: &Reveal, choice: Choice) -> String {
    sentence(&format!("{choice}, {}", rich::choice(&round.asked, choice).plain()))
}

pub(crate) fn row(row: &Row) -> String {
    t!("plain-row", rank = row.rank, name = &row.name, points = row.score)
}
