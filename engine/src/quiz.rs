//! The questions and settings of one game, checked, and their form on the wire.

use std::sync::OnceLock;

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{
    self as wire, Comments, ErrorCode, Feedback, Millis, Names, OwnPace, PictureFile, Refusal,
    RevealMode, RosterEntry, Scoring, Settings, make,
};
use quizcast_questions::{Form, Picture, Question};

use crate::refusals::bad_quiz;
use crate::roster::Roster;
use crate::wire_question::{from_wire, to_wire, wire_kind};
use crate::{teams, wire_rich};

const MAX_TITLE_CHARS: usize = 200;

/// What one game asks, in order, and how it is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    title: String,
    questions: Vec<Question>,
    settings: Settings,
    pub(crate) roster: Roster,
    rules: u32,
    own_pace: Option<Box<OwnPace>>,
    needs_codes: bool,
    pub(crate) contents: Contents,
}

/// What follows from a quiz's questions, worked out once.
#[derive(Clone, Debug)]
pub(crate) struct Contents {
    /// The kinds that it asks besides `single`.
    pub(crate) other_kinds: Vec<wire::Kind>,
    pub(crate) has_rich: bool,
    pub(crate) has_maths: bool,
    /// Each question's rich form as screens are sent it, once one has been.
    shown: Vec<OnceLock<Option<Box<wire::Rich>>>>,
}

impl Contents {
    fn of(questions: &[Question]) -> Self {
        let is_asked = |kind: &wire::Kind| questions.iter().any(|it| wire_kind(it) == *kind);
        let others = wire::Kind::ALL.iter().copied().filter(|&kind| kind != wire::Kind::Single);
        let mut spans = questions.iter().filter_map(Question::rich).flat_map(|rich| rich.spans());
        Self {
            other_kinds: others.filter(is_asked).collect(),
            has_rich: questions.iter().any(|question| question.rich().is_some()),
            has_maths: spans.any(|span| matches!(span.form, Form::Maths { .. })),
            shown: vec![OnceLock::new(); questions.len()],
        }
    }
}

/// It tells no two quizzes apart that their questions do not.
impl PartialEq for Contents {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Quiz {
    /// The version of the rules by which a new game is marked. Whatever would change the marks of a
    /// recorded game takes a new version, and applies only where [`Quiz::rules`] has reached it.
    pub const RULES: u32 = 1;

    /// A quiz of at least one question. A title is cut at 200 characters.
    pub fn new(title: &str, questions: Vec<Question>, settings: Settings) -> Result<Self, Refusal> {
        if questions.is_empty() {
            return Err(bad_quiz("A quiz needs at least one question."));
        }
        let (title, roster) = (title.chars().take(MAX_TITLE_CHARS).collect(), Roster::default());
        check_settings(settings, &roster)?;
        let contents = Contents::of(&questions);
        let (rules, own_pace, needs_codes) = (Self::RULES, None, false);
        Ok(Self { title, questions, settings, roster, rules, own_pace, needs_codes, contents })
    }

    /// A quiz as it was once played, under that version of the rules. Today's limits do not apply to it.
    pub fn restore(
        title: String,
        questions: Vec<Question>,
        settings: Settings,
        roster: Vec<RosterEntry>,
        rules: u32,
    ) -> Option<Self> {
        let (roster, contents) = (Roster::unchecked(roster), Contents::of(&questions));
        (rules <= Self::RULES).then_some(Self {
            title,
            questions,
            settings,
            roster,
            rules,
            own_pace: None,
            needs_codes: false,
            contents,
        })
    }

    /// The version of the rules by which its game is marked.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// The same quiz, for these students and nobody else. With none, it is for anyone.
    pub fn with_roster(self, entries: Vec<RosterEntry>) -> Result<Self, Refusal> {
        let roster = Roster::new(entries)?;
        teams::check(self.settings.teams, &roster)?;
        Ok(Self { roster, ..self })
    }

    /// The same quiz, for each student to work through alone. It has no teams, and nothing waits for the host.
    pub fn at_own_pace(self, terms: OwnPace) -> Result<Self, Refusal> {
        let fault = |why| Err(refusal(ErrorCode::BadQuiz, why));
        if terms.feedback == Feedback::Unknown {
            return Err(bad_quiz("The feedback must be each, end or due."));
        } else if terms.minutes.is_some_and(|it| !(1..=OwnPace::MAX_MINUTES).contains(&it)) {
            return fault(wording!("minutes-out-of-range", most = OwnPace::MAX_MINUTES));
        } else if terms.due.is_some() && terms.due <= terms.opens {
            return fault(wording!("due-too-early"));
        }
        let Settings { seconds, scoring, names, comments, partial, .. } = self.settings;
        let settings =
            make!(Settings { seconds, scoring, names, comments, partial, strikes: terms.strikes });
        Ok(Self { settings, ..self }.restore_terms(Some(terms)))
    }

    /// The same, as it was once set.
    #[doc(hidden)]
    pub fn restore_terms(self, terms: Option<OwnPace>) -> Self {
        Self { own_pace: terms.map(Box::new), ..self }
    }

    /// The terms on which each student works through it alone, if they do.
    pub fn own_pace(&self) -> Option<&OwnPace> {
        self.own_pace.as_deref()
    }

    /// The same quiz, in which a name on the roster gets no seat: the driver checks a student's private
    /// code, and calls [`Room::sign_in`](crate::Room::sign_in).
    pub fn with_codes(self, needs_codes: bool) -> Self {
        Self { needs_codes, ..self }
    }

    /// Whether its students sign in with private codes.
    pub fn needs_codes(&self) -> bool {
        self.needs_codes
    }

    /// The students who may play.
    pub fn roster(&self) -> &[RosterEntry] {
        self.roster.entries()
    }

    /// What the screens call it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What it asks, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// How it is played at first.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Its pictures, as often as they are shown.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.questions.iter().flat_map(Question::pictures)
    }

    /// The rich form of the question at a place, as screens are sent it once it has been answered.
    pub(crate) fn revealed(&self, place: usize) -> Option<Box<wire::Rich>> {
        let shown = self.contents.shown.get(place)?;
        shown.get_or_init(|| wire_rich::for_screens(&self.questions[place])).clone()
    }

    /// The same before then, with nothing of its explanation.
    pub(crate) fn unrevealed(&self, place: usize) -> Option<Box<wire::Rich>> {
        let mut rich = self.revealed(place)?;
        rich.explanation.clear();
        (*rich != wire::Rich::default()).then_some(rich)
    }

    /// The hashes of the pictures in that.
    pub(crate) fn picture_hashes(&self, place: usize) -> Vec<String> {
        let pictures = self.unrevealed(place).into_iter().flat_map(|rich| rich.pictures());
        pictures.map(|picture| picture.hash).collect()
    }

    /// The time limit of one of its questions, if it has a timer.
    pub(crate) fn limit(&self, question: &Question) -> Option<Millis> {
        let usual = question.seconds().unwrap_or(Settings::USUAL_SECONDS);
        let seconds = self.settings.seconds.or(self.own_pace.is_none().then_some(usual))?;
        (seconds > 0).then_some(Millis::from_secs(seconds))
    }
}

impl TryFrom<wire::Quiz> for Quiz {
    type Error = Refusal;

    fn try_from(quiz: wire::Quiz) -> Result<Self, Refusal> {
        let questions = quiz.questions.into_iter().zip(1..).map(|(question, number): (_, u32)| {
            from_wire(question, &quiz.media)
                .map_err(|why| bad_quiz(format!("Question {number} cannot be played: {why}.")))
        });
        let live = Self::new(&quiz.title, questions.collect::<Result<_, _>>()?, quiz.settings)?;
        quiz.own_pace.into_iter().try_fold(live, Self::at_own_pace)?.with_roster(quiz.roster)
    }
}

impl From<&Quiz> for wire::Quiz {
    fn from(quiz: &Quiz) -> Self {
        let questions = quiz.questions.iter().map(to_wire).collect();
        let file = |it: &Picture| Some((it.hash().into(), PictureFile(it.file()?.clone())));
        make!(wire::Quiz {
            media: quiz.pictures().filter_map(file).collect(),
            title: quiz.title.clone(),
            settings: quiz.settings,
            questions,
            roster: quiz.roster().into(),
            own_pace: quiz.own_pace().cloned(),
        })
    }
}

pub(crate) fn check_settings(settings: Settings, roster: &Roster) -> Result<(), Refusal> {
    let why = if settings.seconds.max(settings.auto) > Some(Question::MAX_SECONDS) {
        return Err(refusal(ErrorCode::BadQuiz, wording!("time-too-long")));
    } else if settings.scoring == Scoring::Unknown {
        "The scoring must be points or speed."
    } else if settings.names == Names::Unknown {
        "The names must be letters or any."
    } else if settings.reveal == RevealMode::Unknown {
        "The reveal must be auto or manual."
    } else if settings.comments == Comments::Unknown {
        "The comments must be kind or cheeky."
    } else {
        return teams::check(settings.teams, roster);
    };
    Err(bad_quiz(why))
}
