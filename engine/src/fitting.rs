//! Whether a response fits its question. That never depends on the key.

use std::collections::BTreeSet;

use quizcast_locales::{Wording, refusal, wording};
use quizcast_protocol::{Choice, ErrorCode, Refusal, Response};
use quizcast_questions::{BadNumber, Kind, Number, Question, plain_form};

use crate::typed;

fn bad_response(why: Wording) -> Refusal {
    refusal(ErrorCode::BadResponse, why)
}

/// The response that a message's fields make, if it is one that the question can take.
pub(crate) fn response(
    question: &Question,
    letters: Option<&[String]>,
    text: Option<&str>,
) -> Result<Response, Refusal> {
    let misfit = |why| Err(Refusal::new(ErrorCode::BadResponse, why));
    match (question.kind(), letters, text) {
        (Kind::Single, ..) => misfit("This question takes an \"answer\", with one letter."),
        (Kind::Text | Kind::Number | Kind::Open, _, Some(text)) => {
            check_text(question, text).map(|()| Response::Text(text.into()))
        }
        (Kind::Text | Kind::Number | Kind::Open, ..) => misfit("This question takes a \"text\"."),
        (_, Some(letters), _) => {
            let choice = |letter: &String| match letter.is_empty() {
                true => Ok(Choice::BLANK),
                false => on_offer(question, Choice::lettered(letter)),
            };
            let choices = letters.iter().map(choice).collect::<Result<Vec<_>, _>>()?;
            check_choices(question, &choices).map(|()| Response::Choices(choices))
        }
        _ => misfit("This question takes \"choices\"."),
    }
}

/// The one letter that answers a `single` question.
pub(crate) fn choice(question: &Question, letter: &str) -> Result<Choice, Refusal> {
    if question.kind() != Kind::Single {
        let why = "This question is not answered with one letter. Answer it in a browser, or with a newer quizcast.";
        return Err(Refusal::new(ErrorCode::BadResponse, why));
    }
    on_offer(question, letter.parse().ok())
}

/// Whether a stored response could be marked.
pub(crate) fn check_stored(question: &Question, response: &Response) -> Result<(), Refusal> {
    match response {
        Response::Choices(choices) => check_choices(question, choices),
        _ => Ok(()),
    }
}

/// The choice, if the question has it.
pub(crate) fn on_offer(question: &Question, choice: Option<Choice>) -> Result<Choice, Refusal> {
    let offered = question.choices().len();
    choice.filter(|choice| choice.index() < offered).ok_or_else(|| {
        let last = Choice::at(offered.saturating_sub(1)).unwrap_or_default();
        refusal(ErrorCode::BadChoice, wording!("pick-a-letter", last))
    })
}

/// Whether these could be the question's right choices.
pub(crate) fn check_key(question: &Question, key: &[Choice]) -> Result<(), Refusal> {
    key.iter().try_for_each(|&choice| on_offer(question, Some(choice)).map(drop))?;
    check_choices(question, key)
}

/// Whether these could be a response. A match may leave items blank, since time may run out halfway.
fn check_choices(question: &Question, choices: &[Choice]) -> Result<(), Refusal> {
    let may_have_blanks =
        question.kind() == Kind::Match && choices.iter().any(|&it| it != Choice::BLANK);
    let mut picked = choices.iter().filter(|&&choice| !may_have_blanks || choice != Choice::BLANK);
    picked.try_for_each(|&choice| on_offer(question, Some(choice)).map(drop))?;
    let (given, distinct) = (choices.len(), BTreeSet::from_iter(choices).len());
    Err(bad_response(match question.kind() {
        Kind::Multi if given == 0 || distinct < given => wording!("tick-one-or-more"),
        Kind::Order if given != question.choices().len() || distinct < given => {
            wording!("order-every-item")
        }
        Kind::Match if given != question.items().len() => wording!("match-every-item"),
        Kind::Poll if given != 1 => wording!("pick-just-one"),
        _ => return Ok(()),
    }))
}

pub(crate) fn check_text(question: &Question, text: &str) -> Result<(), Refusal> {
    let most = match question.kind() {
        Kind::Open => Response::MAX_OPEN_CHARS,
        _ => Response::MAX_TEXT_CHARS,
    };
    if text.chars().count() > most {
        return Err(bad_response(wording!("answer-too-long", most)));
    } else if plain_form(&typed::shown(text)).is_empty() {
        return Err(bad_response(wording!("answer-blank")));
    } else if question.kind() != Kind::Number {
        return Ok(());
    }
    Number::read(text, question.unit()).map(drop).map_err(|why| match why {
        BadNumber::Ambiguous([one, other]) => {
            let mut refusal =
                bad_response(wording!("number-ambiguous", one = &one, other = &other));
            refusal.readings = vec![one, other];
            refusal
        }
        BadNumber::OutOfRange => bad_response(wording!("number-out-of-range")),
        BadNumber::OverZero => bad_response(wording!("number-over-zero")),
        _ => bad_response(wording!("not-a-number")),
    })
}

/// Whether two responses say the same. The order in which choices were ticked says nothing.
pub(crate) fn is_same(question: &Question, one: &Response, other: &Response) -> bool {
    let ticked = |response: &Response| BTreeSet::from_iter(response.choices().to_vec());
    one == other || question.kind() == Kind::Multi && ticked(one) == ticked(other)
}
