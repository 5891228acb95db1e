//! The student's latest answer, and how far it has got.

use std::collections::VecDeque;

use quizcast_protocol::{Choice, Kind, PlayerMessage, Response, RoundResult};
use tokio::time::Instant;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Answer {
    pub round: u32,
    kind: Kind,
    /// A `single` answer is a response of one choice. One that the room no longer knows has none.
    pub response: Response,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Delivery {
    /// It goes as soon as the room says that its round is open.
    Waiting,
    Sent(Instant),
    Confirmed,
    TooLate,
}

impl Answer {
    fn new(round: u32, kind: Kind, response: Response, delivery: Delivery) -> Self {
        Self { round, kind, response: in_order(kind, response), delivery }
    }

    /// Its letter, if the question is answered with just one.
    pub(super) fn choice(&self) -> Option<Choice> {
        self.response.choices().first().copied().filter(|_| takes_one_letter(self.kind))
    }

    fn is_on_its_way(&self) -> bool {
        matches!(self.delivery, Delivery::Waiting | Delivery::Sent(_))
    }

    fn message(&self) -> PlayerMessage {
        match self.choice().filter(|_| self.kind != Kind::Poll) {
            Some(choice) => PlayerMessage::Answer { round: self.round, choice: choice.to_string() },
            None => PlayerMessage::respond(self.round, &self.response),
        }
    }

    /// What its card says. One that is known not to have arrived is not called their answer.
    pub(super) fn label(&self) -> String {
        match self.delivery {
            Delivery::Waiting => t!("card-waiting"),
            Delivery::Sent(_) | Delivery::Confirmed => t!("card-yours"),
            Delivery::TooLate => t!("card-late"),
        }
    }

    /// What to say of it while a pause keeps it here.
    pub(super) fn held_up(&self) -> String {
        self.choice().map_or(t!("response-held-up"), |choice| t!("answer-held-up", choice))
    }

    /// What to say when they try to replace it, and may not.
    pub(super) fn stands(&self) -> String {
        self.choice().map_or(t!("already-responded"), |choice| t!("first-answer-stands", choice))
    }

    /// What to say of it, if the round's result shows that it did not count.
    pub(super) fn lost(&self, you: &RoundResult) -> Option<String> {
        if let Some(choice) = self.choice().filter(|_| self.kind != Kind::Poll) {
            return match you.choice {
                Some(kept) => (kept != choice).then(|| t!("change-lost", choice, kept)),
                None => Some(t!("answer-lost", choice)),
            };
        }
        match you.response.clone().map(|kept| in_order(self.kind, kept)) {
            _ if self.delivery == Delivery::Confirmed => None,
            Some(kept) => (kept != self.response).then(|| t!("response-change-lost")),
            None => (!you.responded).then(|| t!("response-lost")),
        }
    }
}

/// Whether one key answers a question of this kind. Any other has a draft.
pub(super) fn takes_one_letter(kind: Kind) -> bool {
    !kind.is_typed() && !matches!(kind, Kind::Multi | Kind::Order | Kind::Match)
}

/// The order in which choices were ticked says nothing, so they are kept from A on.
fn in_order(kind: Kind, mut response: Response) -> Response {
    if let (Kind::Multi, Response::Choices(ticked)) = (kind, &mut response) {
        ticked.sort();
    }
    response
}

#[derive(Default)]
pub(super) struct Answers {
    pub latest: Option<Answer>,
    /// Answers that were changed on their way. Each is still owed a reply, and replies come in order.
    overtaken: VecDeque<Response>,
    /// The last that the room gave a receipt for, which stands if a change is refused.
    standing: Option<Answer>,
}

impl Answers {
    pub(super) fn to(&self, round: u32) -> Option<&Answer> {
        self.latest.as_ref().filter(|answer| answer.round == round)
    }

    pub(super) fn is_on_its_way(&self) -> bool {
        self.latest.as_ref().is_some_and(Answer::is_on_its_way)
    }

    /// Whether this is already their answer to the round.
    pub(super) fn has(&self, round: u32, response: &Response) -> bool {
        self.to(round).is_some_and(|it| it.response == in_order(it.kind, response.clone()))
    }

    pub(super) fn give(&mut self, round: u32, kind: Kind, response: Response) {
        let answer = Answer::new(round, kind, response, Delivery::Waiting);
        match self.latest.replace(answer).filter(|before| before.round == round) {
            Some(Answer { response, delivery: Delivery::Sent(_), .. }) => {
                self.overtaken.push_back(response)
            }
            Some(_) => {}
            None => self.overtaken.clear(),
        }
    }

    /// The message to send now, if an answer is waiting.
    pub(super) fn send(&mut self, now: Instant) -> Option<PlayerMessage> {
        let answer = self.latest.as_mut().filter(|answer| answer.delivery == Delivery::Waiting)?;
        answer.delivery = Delivery::Sent(now);
        Some(answer.message())
    }

    pub(super) fn lose_connection(&mut self) {
        self.overtaken.clear();
        if let Some(Answer { delivery: delivery @ Delivery::Sent(_), .. }) = &mut self.latest {
            *delivery = Delivery::Waiting;
        }
    }

    /// Once its round is over an answer needs no receipt: the scoreboard says what counted.
    pub(super) fn expire(&mut self, open_round: Option<u32>) {
        if let Some(answer) = &mut self.latest
            && answer.delivery != Delivery::Confirmed
            && open_round != Some(answer.round)
        {
            answer.delivery = Delivery::TooLate;
        }
    }

    /// Notes a receipt. One with no response settles whatever was given.
    pub(super) fn receipt(
        &mut self,
        round: u32,
        kind: Kind,
        response: Option<Response>,
        can_change: bool,
    ) {
        if self.latest.as_ref().is_some_and(|answer| answer.round > round) {
            return;
        }
        let response = response.unwrap_or_else(|| {
            self.overtaken.clear();
            self.to(round).map_or(Response::Choices(Vec::new()), |it| it.response.clone())
        });
        let standing = Answer::new(round, kind, response, Delivery::Confirmed);
        let is_earlier = self.to(round).is_some_and(|latest| {
            let is_other = latest.response != standing.response || !self.overtaken.is_empty();
            can_change && latest.is_on_its_way() && is_other
        });
        if is_earlier {
            self.overtaken.pop_front_if(|sent| *sent == standing.response);
        } else {
            self.latest = Some(standing.clone());
        }
        self.standing = Some(standing);
    }

    /// Notes that an answer was refused, and gives it back if the student needs to hear why.
    pub(super) fn refusal(&mut self, round: u32, too_late: bool) -> Option<Response> {
        let answer = self.to(round)?.clone();
        if matches!(answer.delivery, Delivery::Confirmed | Delivery::TooLate)
            || self.overtaken.pop_front().is_some()
        {
            return None;
        }
        let late = too_late.then(|| Answer { delivery: Delivery::TooLate, ..answer.clone() });
        self.latest = self.standing.clone().filter(|standing| standing.round == round).or(late);
        Some(answer.response)
    }
}
