//! Telling a student by their private code. Their class is read for each caller, so a code that is reset stops working at once.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Hello, Join, Refusal, RosterEntry, Secret};
use quizcast_records::{ClassStudent, LibraryError, Store, secret};
use tokio::sync::Mutex;

/// How many of a token's digits say that it stands for a code.
const PREFIX_DIGITS: usize = 8;

/// A student whose code is right, and their token. It is made from the code, so it is the same on any device.
pub(crate) type Proven = (RosterEntry, Secret);

#[derive(Debug)]
pub(crate) struct StudentCodes {
    store: Store,
    class: String,
    host_key: Secret,
    /// What each such token begins with.
    prefix: String,
    /// However many call at once, they take one of the store's threads.
    turn: Mutex<()>,
}

impl StudentCodes {
    pub(crate) fn new((store, class): (Store, String), host_key: Secret) -> Self {
        let prefix = digest("", &host_key)[..PREFIX_DIGITS].into();
        Self { store, class, host_key, prefix, turn: Mutex::default() }
    }

    /// Who is calling, if they show a code or a token that stands for one. The room decides on anyone else.
    pub(crate) async fn check(&self, hello: &Hello) -> Result<Option<Proven>, Refusal> {
        let (join, token) = match hello {
            Hello::Join(join) | Hello::Ask(join) => (Some(join), join.new_token.as_ref()),
            Hello::Resume(resume) => (None, Some(&resume.token)),
            _ => return Ok(None),
        };
        let students = self.students().await?;
        if let Some(student) = join.and_then(|join| by_code(&students, join)) {
            return Ok(self.proven(student));
        }
        let Some(token) = token.filter(|token| token.expose().starts_with(&self.prefix)) else {
            return Ok(None);
        };
        let mut all = students.iter().filter_map(|student| self.proven(student));
        let found = all.find(|(_, own)| secret::hash(own) == secret::hash(token));
        found.map(Some).ok_or_else(|| refusal(ErrorCode::BadToken, wording!("no-such-token")))
    }

    async fn students(&self) -> Result<Vec<ClassStudent>, Refusal> {
        let (id, _turn) = (self.class.clone(), self.turn.lock().await);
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
        let text = format!("{} {}", student.student, student.code.as_ref()?.expose());
        let token = self.prefix.clone() + &digest(&text, &self.host_key)[PREFIX_DIGITS..];
        Some((student.entry(), token.into()))
    }
}

fn digest(text: &str, host_key: &Secret) -> String {
    secret::derive(&format!("student {text}"), host_key).expose().into()
}

/// The student whose code it is, unless the name beside it is a classmate's.
fn by_code<'a>(students: &'a [ClassStudent], join: &Join) -> Option<&'a ClassStudent> {
    let typed = secret::hash_typed(join.student_code.as_ref().map_or(&join.name, Secret::expose));
    let is_typed = |code: &Secret| secret::hash_typed(code.expose()) == typed;
    let student = students.iter().find(|student| student.code.as_ref().is_some_and(is_typed))?;
    let is_named = |student: &ClassStudent| student.is_called(&join.name);
    (is_named(student) || !students.iter().any(is_named)).then_some(student)
}
