//! A game as the protocol shows it. An open round's key and answers appear nowhere here.

use quizcast_locales::Language;
use quizcast_protocol::{
    Asked, FinalResult, Finished, GameInfo, Lobby, Millis, MissedRound, Outcome, PodiumStep,
    Question, Responses, Reveal, Review, Rich, RoundResult, Row, Scoreboard, Seat, ServerMessage,
    TeamRow, You, make,
};

use crate::game::{Game, Phase};
use crate::seating::Player;
use crate::wire_question::{wire_kind, wire_level};
use crate::{Mark, words};

const MOST_MISSED: usize = 5;
const PODIUM_RANKS: u32 = 3;

/// How much is told of a round's typed responses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Enough to fill a projector.
    Full,
    /// So little that what a player is sent does not grow with the room.
    Brief,
}

impl Game {
    /// The message of the current phase, without a `you`. `limit` and `remaining` are its clock's.
    pub(crate) fn phase_message(
        &self,
        limit: Option<Millis>,
        remaining: Option<Millis>,
        detail: Detail,
    ) -> ServerMessage {
        let (game, players, paused) = (self.info(), self.ranking.len(), self.paused);
        match &self.phase {
            Phase::Lobby => {
                ServerMessage::Lobby(make!(Lobby { game, players, round: self.last_round }))
            }
            Phase::Question(round) => ServerMessage::Question(make!(Question {
                game,
                asked: self.asked(
                    self.rounds.len(),
                    self.last_round,
                    self.quiz.unrevealed(self.rounds.len())
                ),
                limit_ms: limit,
                held: round.held.is_some(),
                second_vote: round.first_vote.is_some(),
                second_vote_begun: round.first_vote.is_some() && round.was_unpaused,
                change_answers: round.change_answers,
                remaining_ms: remaining,
                paused,
            })),
            Phase::Scoreboard => ServerMessage::Scoreboard(make!(Scoreboard {
                game,
                reveal: self.reveal(self.rounds.len() - 1, detail),
                top: self.top(),
                teams: self.top_teams(),
                players,
                still_in: self.ranking.still_in,
                last: self.has_run_its_course(),
                went_out: self.ranking.went_out,
                paused,
                next_in_ms: remaining,
            })),
            Phase::Finished => ServerMessage::Finished(self.finished()),
        }
    }

    pub(crate) fn finished(&self) -> Finished {
        make!(Finished {
            game: self.info(),
            top: self.top(),
            teams: self.top_teams(),
            players: self.ranking.len(),
            podium: self.podium(),
            rounds: self.history(Detail::Brief),
            most_missed: self.most_missed(),
        })
    }

    /// One player's part of the current phase's message.
    pub(crate) fn you(&self, seat: Seat, player: &Player) -> You {
        let mut row = self.row(seat, player);
        row.notices = player.notices.worded(&row, self.is_playing());
        match self.phase {
            Phase::Lobby | Phase::Question(_) => You::Row(row),
            Phase::Scoreboard => {
                You::Scoreboard(self.round_result(row, player, self.rounds.len() - 1))
            }
            Phase::Finished => You::Finished(self.final_result(row, player)),
        }
    }

    /// A player's row as they and the teacher see it.
    pub(crate) fn row(&self, seat: Seat, player: &Player) -> Row {
        let sheet = &player.sheet;
        make!(Row {
            seat,
            rank: self.ranking.rank(sheet),
            previous_rank: self.ranking.previous_rank(sheet),
            name: player.name.clone(),
            score: sheet.score,
            strikes: sheet.strikes,
            out: sheet.out,
            just_out: sheet.just_out,
            team: player.profile.team.clone(),
        })
    }

    /// The players in the game, in scoreboard order.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.ranking.seats().filter_map(|seat| Some((seat, self.seating.get(seat)?)))
    }

    pub(crate) fn history(&self, detail: Detail) -> Vec<Reveal> {
        (0..self.rounds.len()).map(|place| self.reveal(place, detail)).collect()
    }

    /// For hosts, the typed responses to the closed round at a place, if it is of a typed kind.
    pub(crate) fn responses(&self, place: usize) -> Option<ServerMessage> {
        let (round, kind) = (&self.rounds[place], wire_kind(&self.quiz.questions()[place]));
        let (groups, others) =
            round.summary.as_ref().filter(|_| kind.is_typed())?.groups.for_the_host();
        Some(ServerMessage::Responses(make!(Responses {
            round: round.round,
            kind,
            groups,
            others
        })))
    }

    fn top(&self) -> Vec<Row> {
        let shown = |(seat, player): (Seat, &Player)| {
            let mut row = self.row(seat, player);
            row.name = player.shown_name(seat);
            row
        };
        self.ranked().take(self.settings.board as usize).map(shown).collect()
    }

    fn podium(&self) -> Vec<PodiumStep> {
        let sheets = self.ranked().map(|(_, player)| &player.sheet);
        let ranks = sheets.take_while(|sheet| sheet.score > 0).map(|it| self.ranking.rank(it));
        let ranks: Vec<_> = ranks.take_while(|&rank| rank <= PODIUM_RANKS).collect();
        let step = |tied: &[u32]| make!(PodiumStep { rank: tied[0], players: tied.len() as u32 });
        ranks.chunk_by(u32::eq).map(step).collect()
    }

    fn top_teams(&self) -> Vec<TeamRow> {
        self.ranking.teams.board().into_iter().take(self.settings.board as usize).collect()
    }

    pub(crate) fn info(&self) -> GameInfo {
        let is_between = matches!(self.phase, Phase::Lobby | Phase::Scoreboard);
        let next = is_between.then(|| self.quiz.picture_hashes(self.rounds.len()));
        make!(GameInfo {
            next_pictures: next.unwrap_or_default(),
            has_rich: self.quiz.contents.has_rich,
            has_maths: self.quiz.contents.has_maths,
            title: self.quiz.title().into(),
            of: self.quiz.questions().len() as u32,
            strike_limit: self.settings.strikes,
            scoring: self.settings.scoring,
            first_round: self.rounds.first().map(|closed| closed.round),
            other_kinds: self.quiz.contents.other_kinds.clone(),
        })
    }

    pub(crate) fn asked(&self, place: usize, round: u32, rich: Option<Box<Rich>>) -> Asked {
        let question = &self.quiz.questions()[place];
        make!(Asked {
            pictures: rich.as_ref().map(|rich| rich.pictures()).unwrap_or_default(),
            rich,
            round,
            number: place as u32 + 1,
            kind: wire_kind(question),
            items: question.items().into(),
            unit: question.unit().map(Into::into),
            anonymous: question.is_anonymous(),
            prompt: question.prompt().into(),
            choices: question.choices().into(),
            points: question.points().get(),
            level: wire_level(question.level()),
            category: question.category().map(Into::into),
        })
    }

    pub(crate) fn reveal(&self, place: usize, detail: Detail) -> Reveal {
        let (marker, round) = (self.marker(place), &self.rounds[place]);
        let mut reveal = make!(Reveal {
            asked: self.asked(place, round.round, self.quiz.revealed(place)),
            void: round.void,
            rekeyed: marker.is_rekeyed(),
            correct: round.rulings.key.clone(),
            accept: marker.accepted(),
            explanation: marker.question.explanation().map(Into::into),
            attended: round.vote.attended,
        });
        let Some(summary) = &round.summary else {
            let offered = marker.question.choices().len();
            reveal.counts = round.vote.counts[..offered].into();
            reveal.first_counts =
                round.voted_twice.then(|| round.vote.first_counts[..offered].into());
            return reveal;
        };
        (reveal.counts, reveal.totals) =
            (summary.count.choices.clone(), Some(summary.count.totals));
        (reveal.first_counts, reveal.first_totals) =
            summary.first.as_ref().map(|first| (first.choices.clone(), first.totals)).unzip();
        (reveal.item_counts, reveal.mistake) =
            (summary.item_counts.clone(), summary.mistake.clone());
        (reveal.groups, reveal.others) =
            summary.groups.for_the_room(if detail == Detail::Full { 60 } else { 5 });
        reveal.cloud = summary.groups.suit_a_cloud;
        reveal.line = summary.line.clone().filter(|_| detail == Detail::Full);
        reveal
    }

    fn most_missed(&self) -> Vec<MissedRound> {
        let rounds = self.rounds.iter().map(|closed| {
            make!(MissedRound {
                round: closed.round,
                correct: closed.vote.correct,
                attended: closed.vote.attended
            })
        });
        let mut missed: Vec<_> = rounds.filter(|round| round.correct < round.attended).collect();
        let share_right =
            |round: &MissedRound| f64::from(round.correct) / f64::from(round.attended);
        missed.sort_by(|a, b| share_right(a).total_cmp(&share_right(b)));
        missed.truncate(MOST_MISSED);
        missed
    }

    /// How the round at a place went, which is the last on their sheet.
    pub(crate) fn round_result(&self, row: Row, player: &Player, place: usize) -> RoundResult {
        let Some(entry) = player.sheet.entries.last() else { return make!(RoundResult { row }) };
        let phrase_wording = words::phrase(player, entry.outcome, self.rounds[0].round);
        let (round, seat) = (&self.rounds[place], row.seat);
        make!(RoundResult {
            row,
            mark: entry.attended_mark().map(Mark::thousandths),
            response: round.responses.get(&seat).cloned(),
            first_response: round.first_responses.get(&seat).cloned(),
            responded: round.summary.is_some() && entry.turn.answer().is_some(),
            outcome: Some(entry.outcome),
            choice: entry.turn.choice(),
            earned: entry.earned.into(),
            first_choice: entry.first_choice,
            strikes_cleared: player.sheet.strikes_cleared,
            spared: entry.outcome == Outcome::Partial && !entry.mark.costs_a_strike(),
            phrase: phrase_wording.as_ref().map(|wording| Language::english().say(wording)),
            phrase_wording,
        })
    }

    pub(crate) fn final_result(&self, row: Row, player: &Player) -> FinalResult {
        let (tally, seat) = (player.sheet.tally, row.seat);
        let review = player.sheet.entries().map(|(place, entry)| {
            let round = &self.rounds[place];
            make!(Review {
                round: round.round,
                mark: entry.attended_mark().map(Mark::thousandths),
                response: round.responses.get(&seat).cloned(),
                responded: round.summary.is_some() && entry.turn.answer().is_some(),
                outcome: entry.outcome,
                choice: entry.turn.choice(),
                correct: round.rulings.key.clone(),
                earned: entry.earned.into(),
            })
        });
        make!(FinalResult {
            row,
            correct: tally.correct,
            partial: tally.partial,
            attended: tally.attended(),
            percent: tally.percent(),
            percent_attended: tally.percent_attended(),
            comment: words::comment(tally, self.settings.comments),
            review: review.collect(),
        })
    }
}
