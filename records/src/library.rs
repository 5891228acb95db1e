//! A quiz in a teacher's library, and how a question is known again.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use jiff::Timestamp;
use quizcast_engine::identity;
use quizcast_questions::{Bank, Editable, Kind, Note, Picture, Question};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Questions with a title, as their editor holds them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LibraryQuiz {
    /// What its teacher's routes call it.
    pub id: String,
    /// It may be blank.
    pub title: String,
    /// It goes up with each edit.
    pub version: u32,
    /// Who made the last edit.
    pub editor: String,
    /// Finished or not.
    pub questions: Vec<Editable>,
    /// The width and height of each picture, by its hash.
    pub pictures: BTreeMap<String, (u32, u32)>,
    /// How it was last played.
    pub setup: Option<serde_json::Value>,
    /// The files of those pictures that are at hand.
    #[serde(skip)]
    pub(crate) files: BTreeMap<String, Arc<[u8]>>,
}

/// A quiz as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuizSummary {
    /// What its teacher's routes call it.
    pub id: String,
    /// It may be blank.
    pub title: String,
    /// How many questions it has, finished or not.
    pub questions: u32,
    /// When it was last edited or played.
    pub used: Timestamp,
    /// How it was last played.
    pub setup: Option<serde_json::Value>,
}

/// What an editor has changed since the version that it loaded or last saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct QuizEdit {
    /// That version.
    pub version: u32,
    /// A random name for the editor. With it, an edit whose reply was lost is no conflict.
    pub editor: String,
    /// The editor's count of the edits that it has sent.
    pub edit: u32,
    /// The title, if it is new.
    pub title: Option<String>,
    /// The id of every question, if any has been added, moved or removed.
    pub order: Option<Vec<String>>,
    /// The questions that are new or changed.
    pub questions: Vec<Editable>,
}

impl LibraryQuiz {
    /// The most questions that one may have.
    pub const MAX_QUESTIONS: usize = 20_000;

    /// One with no questions.
    pub fn new(title: &str) -> Self {
        Self { id: new_id(), title: title.into(), ..Self::default() }
    }

    /// A bank's questions, and in their places those of `skipped` that a reader has kept.
    pub fn of(bank: &Bank, skipped: &[Note]) -> Self {
        let mut quiz = Self::new(bank.title());
        let mut skipped = skipped.iter().filter_map(|note| note.question.as_deref()).peekable();
        for (place, question) in bank.questions().iter().enumerate() {
            while let Some((_, draft)) = skipped.next_if(|(before, _)| *before <= place) {
                quiz.questions.push(draft.clone());
            }
            quiz.add(question, Editable::of(question));
        }
        quiz.questions.extend(skipped.map(|(_, draft)| draft.clone()));
        let mut seen = HashSet::new();
        for question in &mut quiz.questions {
            if question.id.is_empty() || !seen.insert(question.id.clone()) {
                question.id = new_id();
            }
        }
        quiz
    }

    /// Adds the editable form of a question, with that one's identity and pictures.
    pub(crate) fn add(&mut self, question: &Question, mut editable: Editable) {
        for picture in question.pictures() {
            self.pictures.insert(picture.hash().into(), (picture.width(), picture.height()));
            self.files.extend(picture.file().map(|file| (picture.hash().into(), file.clone())));
        }
        editable.id = question_id(question);
        self.questions.push(editable);
    }

    /// Leaves out the pictures that no question shows, and gets the files of the rest by their hashes.
    pub fn load_pictures<E>(
        &mut self,
        mut load: impl FnMut(&str) -> Result<Option<Arc<[u8]>>, E>,
    ) -> Result<(), E> {
        let shown = BTreeSet::from_iter(self.questions.iter().flat_map(Editable::pictures));
        self.pictures.retain(|hash, _| shown.contains(hash.as_str()));
        for hash in self.pictures.keys() {
            if !self.files.contains_key(hash) {
                self.files.extend(load(hash)?.map(|file| (hash.clone(), file)));
            }
        }
        Ok(())
    }

    /// Its pictures, by their hashes.
    pub fn known_pictures(&self) -> BTreeMap<String, Picture> {
        let picture = |(hash, &(width, height)): (&String, _)| {
            let file = self.files.get(hash).cloned();
            (hash.clone(), Picture::restore(hash.clone(), width, height, file))
        };
        self.pictures.iter().map(picture).collect()
    }

    /// Those of its questions that can be played.
    pub fn bank(&self) -> Bank {
        let pictures = self.known_pictures();
        let questions = self.questions.iter().filter_map(|it| it.question(&pictures).ok());
        let title = Some(self.title.trim()).filter(|title| !title.is_empty());
        Bank::new(title.unwrap_or("Quiz"), questions.collect())
    }
}

/// For a quiz, a class or a question.
pub(crate) fn new_id() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}

/// An id that is the same whenever this text is.
pub(crate) fn id_of(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

/// What a library calls it, or else what its tidied prompt, choices and pictures come to. An import
/// takes the second for the first, so it goes on from the games that were hosted from its file.
pub(crate) fn question_id(question: &Question) -> String {
    question.id().map(Into::into).unwrap_or_else(|| {
        let tidy = |text: &str| identity(&Vec::from_iter(text.split_whitespace()).join(" "));
        let texts = question.choices().iter().chain(question.items()).map(|text| tidy(text));
        let rest = BTreeSet::from_iter(texts.chain(question.pictures().map(|it| it.hash().into())));
        id_of(&format!("{}\n{}", tidy(question.prompt()), Vec::from_iter(rest).join("\n")))
    })
}

/// A question's answers, in a form that no shuffle changes.
pub(crate) fn key_of(question: &Editable) -> Vec<(&str, bool, &str, &str)> {
    let answers =
        question.answers.iter().map(|it| (&*it.text, it.right, &*it.item, &*it.tolerance));
    let mut answers = Vec::from_iter(answers);
    if question.kind() != Kind::Order {
        answers.sort_unstable();
    }
    answers
}
