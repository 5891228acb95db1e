//! Telling a student by their private code. Their class is read for each caller, so a code that is reset stops working at once.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Hello, Refusal, RosterEntry, Secret};
use quizcast_records::{ClassStudent, LibraryError, Store, secret};

/// How many of a token's digits say that it stands for a code.
const MARK_DIGITS: usize = 8;

/// A student whose code is right, and their token. It is made from the code, so it is the same on any device.
pub(crate) type Proven = (RosterEntry, Secret);

#[derive(Debug)]
pub(crate) struct StudentCodes {
    pub(crate) store: Store,
    pub(crate) class: String,
    pub(crate) host_key: Secret,
}

impl StudentCodes {
    /// Who is calling, if they show a code or a token that stands for one. The room decides on anyone else.
    pub(crate) async fn check(&self, hello: &Hello) -> Result<Option<Proven>, Refusal> {
        match hello {
            Hello::Resume(resume)
                if resume.token.expose().starts_with(&self.digest("")[..MARK_DIGITS]) =>
            {
                let is_theirs = |it: &Proven| secret::hash(&it.1) == secret::hash(&resume.token);
                let found =
                    self.students().await?.iter().filter_map(|it| self.proven(it)).find(is_theirs);
                found
                    .map(Some)
                    .ok_or_else(|| refusal(ErrorCode::BadToken, wording!("no-such-token")))
            }
            Hello::Join(join) | Hello::Ask(join) => {
                let typed = secret::hash_typed(
                    join.student_code.as_ref().map_or(&join.name, Secret::expose),
                );
                let is_theirs = |it: &&ClassStudent| {
                    it.code.iter().any(|code| secret::hash_typed(code.expose()) == typed)
                };
                let students = self.students().await?;
                // A name beside the code must not be a classmate's.
                let is_named = |it: &&ClassStudent| {
                    join.student_code.is_none()
                        || !students.iter().any(|other| other.is_called(&join.name))
                        || it.is_called(&join.name)
                };
                Ok(students.iter().find(is_theirs).filter(is_named).and_then(|it| self.proven(it)))
            }
            _ => Ok(None),
        }
    }

    async fn students(&self) -> Result<Vec<ClassStudent>, Refusal> {
        let id = self.class.clone();
        match self.store.call(move |store| Ok(store.class(&id))).await {
            Ok(Ok(class)) => Ok(class.present().cloned().collect()),
            Ok(Err(LibraryError::NoSuchClass)) => Ok(Vec::new()),
            _ => Err(Refusal::new(
                ErrorCode::OverLimit,
                "The class list cannot be read just now. Connect again.",
            )),
        }
    }

    fn proven(&self, student: &ClassStudent) -> Option<Proven> {
        let own = self.digest(&format!("{} {}", student.student, student.code.as_ref()?.expose()));
        let token = format!("{}{}", &self.digest("")[..MARK_DIGITS], &own[MARK_DIGITS..]);
        Some((student.entry(), token.into()))
    }

    fn digest(&self, text: &str) -> String {
        secret::derive(&format!("student {text}"), &self.host_key).expose().into()
    }
}
