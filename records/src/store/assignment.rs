//! Setting questions that have been played before, as reviews and make-ups both do.

use quizcast_engine::sent_key;
use quizcast_locales::{Wording, refusal};
use quizcast_protocol::{ErrorCode, OwnPace, QuizQuestion, Reveal, RosterEntry, make};
use quizcast_questions::{Editable, Key, Kind, Question};
use serde::{Deserialize, Serialize};

use super::Store;
use super::error::LibraryError;
use crate::{LibraryQuiz, Plan};

/// Questions that are set for some of a class, or differently for each student.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    /// The questions.
    pub quiz: LibraryQuiz,
    /// The id of the class.
    pub class: String,
    /// Who it is for.
    pub roster: Vec<RosterEntry>,
    /// As in [`OwnPace::make_up`].
    pub make_up: Option<u32>,
    /// As in [`OwnPace::own_questions`].
    pub own_questions: Vec<(u32, Vec<u32>)>,
}

impl Assignment {
    /// That plan, for these students.
    pub fn plan(&self, mut plan: Plan) -> Plan {
        let terms: &mut OwnPace = plan.own_pace.get_or_insert_default();
        (terms.make_up, terms.own_questions) = (self.make_up, self.own_questions.clone());
        Plan { roster: self.roster.clone(), ..plan }
    }
}

impl Store {
    pub(super) fn with_pictures(
        &self,
        mut quiz: LibraryQuiz,
        if_empty: Wording,
    ) -> Result<LibraryQuiz, LibraryError> {
        if quiz.questions.is_empty() {
            return Err(refusal(ErrorCode::BadQuiz, if_empty).into());
        }
        quiz.load_pictures(|hash| self.picture(hash))?;
        Ok(quiz)
    }
}

/// A question with the key that its round ended with. Of several right choices for a `single`, the first stays.
pub(super) fn corrected(question: &Question, reveal: &Reveal) -> Editable {
    let (asked, is_single) = (&reveal.asked, question.kind() == Kind::Single);
    let sent = make!(QuizQuestion {
        kind: asked.kind,
        correct: reveal
            .correct
            .iter()
            .copied()
            .take(if is_single { 1 } else { usize::MAX })
            .collect(),
        accept: reveal.accept.clone(),
        items: asked.items.clone(),
        match_case: matches!(question.key(), Key::Text { match_case: true, .. }),
        wildcard: matches!(question.key(), Key::Text { wildcard: true, .. }),
    });
    let mut editable =
        Editable::with_key(question, sent_key(&sent).as_ref().unwrap_or(question.key()));
    for other in reveal.correct.iter().skip(1).filter(|_| is_single) {
        if editable.answers.iter().filter(|answer| !answer.text.is_empty()).count() > 2 {
            editable.answers.get_mut(other.index()).into_iter().for_each(|it| it.text.clear());
        }
    }
    editable
}
