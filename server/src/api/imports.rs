//! Bringing a file or a built-in pack into a teacher's library.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use quizcast_protocol::make;
use quizcast_questions::{Answers, Guess, Kind, Reader, Reading, read_rows};
use quizcast_records::LibraryQuiz;
use serde::Deserialize;
use serde_json::{Value, json};

use super::questions::{cards, notes};
use super::{ApiResult, Failure, SignedIn};
use crate::limits;

/// A file's name, and the guesses about it that the teacher has settled.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Settled {
    name: String,
    answers: Option<String>,
    cards: Option<String>,
    columns: Option<String>,
    encoding: Option<String>,
    shuffle: bool,
}

impl Settled {
    fn reader(&self) -> Result<Reader, String> {
        let answers = self.answers.as_ref().map(|word| {
            let way = Answers::ALL.iter().copied().find(|way| way.to_string() == *word);
            way.ok_or("the answers must be letter, text, from-1, from-0, 1-is-true or extra")
        });
        Ok(make!(Reader {
            answers: answers.transpose()?,
            cards: cards(self.cards.as_deref())?,
            columns: self.columns.as_ref().map(|names| names.split(',').map(Into::into).collect()),
            encoding: self.encoding.clone(),
            kinds: Some(Kind::ALL.into()),
            keeps_skipped: true,
        }))
    }
}

/// Stores a file as a quiz that is not listed until it is kept, and says what was guessed.
pub(super) async fn file(
    teacher: SignedIn,
    Query(settled): Query<Settled>,
    body: Body,
) -> ApiResult<(StatusCode, Json<Value>)> {
    let store = teacher.store.clone();
    let import = move |bytes: &[u8]| {
        let reading = settled.reader()?.read(&settled.name, bytes);
        let Reading { bank, skipped, warnings, .. } = reading.map_err(|why| why.to_string())?;
        let mut quiz = LibraryQuiz::of(&bank, &skipped);
        quiz.questions.iter_mut().for_each(|question| question.shuffle |= settled.shuffle);
        store.add_quiz(&quiz, false)?;
        let guesses = warnings.iter().filter_map(|note| guess(note.guess.as_deref()?, bytes));
        let guesses = Vec::from_iter(guesses);
        let [skipped, warnings] = [skipped, warnings].map(|mut all| {
            all.retain(|note| note.guess.is_none());
            notes(&all)
        });
        Ok(json!({"id": quiz.id, "guesses": guesses, "skipped": skipped, "warnings": warnings}))
    };
    Ok((StatusCode::CREATED, Json(teacher.upload_up_to(limits::STAGED_BYTES, body, import).await?)))
}

/// The parameter that settles a guess, and the values that it may have, with the one that was taken first.
fn guess(guess: &Guess, file: &[u8]) -> Option<Value> {
    Some(match guess {
        Guess::Answers(ways) => {
            json!({"about": "answers", "ways": Vec::from_iter(ways.iter().map(Answers::to_string))})
        }
        Guess::Cards => json!({"about": "cards", "ways": ["choices", "typed", "reversed"]}),
        Guess::Encoding(name) => json!({"about": "encoding", "ways": [name]}),
        Guess::Shuffle => json!({"about": "shuffle", "ways": ["false", "true"]}),
        Guess::Columns(names) => {
            let row = read_rows(file).unwrap_or_default().into_iter().next().map(|row| row.cells);
            json!({"about": "columns", "ways": [names.join(",")], "row": row.unwrap_or_default()})
        }
        _ => return None,
    })
}

/// Puts a pack in the library, unless it is there.
pub(super) async fn pack(teacher: SignedIn, Path(name): Path<String>) -> ApiResult<Json<Value>> {
    let unknown = || Failure::new(StatusCode::NOT_FOUND, "there is no such pack");
    let pack = quizcast_questions::pack(&name).ok_or_else(unknown)?;
    let add = |store: &quizcast_records::Store| {
        let reading = pack.read_with(&Reader::every_kind()).map_err(|why| why.to_string())?;
        let mut quiz = LibraryQuiz::of(&reading.bank, &[]);
        quiz.id = format!("pack-{}", pack.name());
        store.add_quiz(&quiz, true)?;
        store.list_quiz(&quiz.id, true)?;
        Ok(Json(json!({"id": quiz.id})))
    };
    teacher.work(add).await
}
