//! The flags that set work at each student's own pace.

use std::time::SystemTime;

use anyhow::{Result, bail};
use clap::value_parser;
use quizcast_app::WhichGame;
use quizcast_client::{DayEnd, read_time, show_time};
use quizcast_protocol::{Feedback, Moment, OwnPace, make};

use crate::flags::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "Own pace")]
pub(crate) struct PaceFlags {
    /// Whether everyone has each question at once, or each student works through them alone
    #[arg(long, default_value = "live", ignore_case = true, action = clap::ArgAction::Set)]
    #[arg(value_parser = one_of(&[("live", false), ("own", true)]))]
    pace: bool,
    /// When it opens, such as "2027-03-05 16:00" or "fri 16:00" [default: now]
    #[arg(long, value_name = "TIME", conflicts_with = "resume", value_parser = |text: &str| time(text, DayEnd::Start))]
    opens: Option<Moment>,
    /// When it is handed in as it stands; a date alone is due at its end [default: when you end it]
    #[arg(long, value_name = "TIME", conflicts_with = "resume", value_parser = |text: &str| time(text, DayEnd::End))]
    due: Option<Moment>,
    /// Time for one attempt, times a student's extra time [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(OwnPace::MAX_MINUTES)))]
    minutes: Option<u32>,
    /// Attempts for each student, of which the best counts, or with feedback each, the first; 0 is any number [default: 1]
    #[arg(long, value_name = "N")]
    attempts: Option<u32>,
    /// When students learn the key and their marks: after each answer, on handing in, or once it is due [default: each]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(&[("each", Feedback::Each), ("end", Feedback::End), ("due", Feedback::Due)]))]
    feedback: Option<Feedback>,
    /// Set that game's questions for those of its class who were absent
    #[arg(long, value_name = "GAME", conflicts_with_all = ["roster", "class"])]
    pub(crate) make_up: Option<WhichGame>,
}

impl PaceFlags {
    pub(crate) fn terms(&self, strikes: Option<u32>) -> Result<Option<OwnPace>> {
        let Self { opens, due, minutes, .. } = *self;
        let (attempts, feedback) = (self.attempts.unwrap_or(1), self.feedback.unwrap_or_default());
        let mut terms = make!(OwnPace { opens, due, minutes, attempts, feedback });
        if !self.pace && self.make_up.is_none() {
            if terms != OwnPace::default() {
                bail!("--opens, --due, --minutes, --attempts and --feedback need --pace own");
            }
            return Ok(None);
        } else if let Some(due) = due.filter(|due| *due <= SystemTime::now().into()) {
            bail!("--due is {}, which has passed", show_time(due));
        }
        terms.strikes = strikes.unwrap_or(0);
        Ok(Some(terms))
    }
}

fn time(text: &str, end: DayEnd) -> Result<Moment, &'static str> {
    read_time(text, end, None)
}
