//! The settings that only a class has, which can also change in a game.

use quizcast_protocol::{RevealMode, Settings};

use super::row::{Wording, cycle, cycle_numbers};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ClassRule {
    Teams,
    Reveal,
    Changes,
}

impl ClassRule {
    pub(crate) const ALL: [Self; 3] = [Self::Teams, Self::Reveal, Self::Changes];

    pub(crate) fn step(self, settings: &mut Settings, up: bool) {
        match self {
            Self::Teams => {
                let usual = [0].into_iter().chain(2..=12).chain([15, 20, 30, 50, 100, 200]);
                cycle_numbers(&mut settings.teams, usual.collect(), up);
            }
            Self::Reveal => {
                cycle(&mut settings.reveal, vec![RevealMode::Auto, RevealMode::Manual], up)
            }
            Self::Changes => settings.change_answers = !settings.change_answers,
        }
    }

    pub(crate) fn wording(self, settings: &Settings) -> Wording {
        match self {
            Self::Teams if settings.teams == 0 => ("Teams", "No teams".into(), ""),
            Self::Teams => {
                ("Teams", format!("{} teams", settings.teams), "A team scores its members' mean.")
            }
            Self::Reveal if settings.reveal == RevealMode::Manual => {
                ("Reveal", "When I say".into(), "The class can talk and vote again.")
            }
            Self::Reveal => ("Reveal", "As the round closes".into(), ""),
            Self::Changes if settings.change_answers => {
                ("Answers", "Can be changed".into(), "A question stays open for its full time.")
            }
            Self::Changes => ("Answers", "Cannot be changed".into(), ""),
        }
    }
}
