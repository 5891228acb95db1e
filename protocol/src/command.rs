//! What clients send once they are in, typed by role so that a player cannot express a host's command.

use macro_rules_attribute::apply;

use crate::{
    Accept, Choice, ExtraTime, MAX_COMMAND_BYTES, Moment, PictureFile, Quiz, QuizQuestion,
    Response, RevealMode, Seat, Settings,
};

/// What a player sends.
#[apply(messages)]
pub enum PlayerMessage {
    /// An answer. Sending it again is harmless.
    Answer {
        /// The round that it answers.
        round: u32,
        /// A letter, in either case.
        choice: String,
    },
    /// An answer to a question of any other kind than `single`. Sending it again is harmless.
    Respond {
        /// The round that it answers.
        round: u32,
        /// As in [`Response::Choices`]: letters, in either case.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        choices: Option<Vec<String>>,
        /// As in [`Response::Text`].
        #[serde(default, skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    /// At one's own pace, shows a question. The first begins an attempt.
    Go {
        /// Its place in the student's own order, from 1.
        number: u32,
        /// The attempt that it is for, so that sending it again never begins the next.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        attempt: Option<u32>,
    },
    /// Ends the attempt that is under way. The reply is `finished`.
    HandIn,
}

impl PlayerMessage {
    /// The message that gives a response.
    pub fn respond(round: u32, response: &Response) -> Self {
        let text = response.text().map(Into::into);
        let letters = response.choices().iter().map(Choice::to_string);
        Self::Respond { round, choices: text.is_none().then(|| letters.collect()), text }
    }

    /// The round that it answers, or 0 if it is no answer.
    pub fn round(&self) -> u32 {
        match self {
            Self::Answer { round, .. } | Self::Respond { round, .. } => *round,
            Self::Go { .. } | Self::HandIn => 0,
        }
    }
}

/// What the host sends. A refused command gets an `error`.
#[apply(messages)]
pub enum Command {
    /// Moves on from a lobby or a scoreboard, and ends any pause.
    Next {
        /// The round that is showing. With any other the command is ignored, so a double click skips nothing.
        round: u32,
    },
    /// Closes a round now.
    Close {
        /// The open round.
        round: u32,
    },
    /// Stops the clock of a round, or the wait before the next.
    Pause,
    /// Starts it again.
    Unpause,
    /// Lengthens a timed round.
    AddTime {
        /// The open round.
        round: u32,
        /// How much to add.
        seconds: u32,
    },
    /// Keeps new players out, or lets them in again.
    Lock {
        /// Whether to keep them out.
        locked: bool,
    },
    /// Takes players out of the room. In a game that is not over, their answers go with them.
    Remove {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// Removes everyone who joined after one player.
    RemoveAfter {
        /// The last seat that stays.
        seat: Seat,
    },
    /// Gives a player another name.
    Rename {
        /// The player.
        seat: Seat,
        /// The name.
        name: String,
    },
    /// Lets a flagged name onto shared screens.
    AllowName {
        /// The player.
        seat: Seat,
    },
    /// Asks for a [`SeatCode`](crate::SeatCode), which moves a seat to a new device.
    HandOver {
        /// The player.
        seat: Seat,
    },
    /// Sets a player's extra time, from the next round on.
    ExtraTime {
        /// The player.
        seat: Seat,
        /// How much.
        factor: ExtraTime,
    },
    /// Strikes a closed round from the game.
    Void {
        /// The round.
        round: u32,
    },
    /// Changes a closed round's right answers. A voided round counts again.
    Rekey {
        /// The round.
        round: u32,
        /// One letter or several; for `order` and `match`, all of them, as a response has them.
        correct: Vec<Choice>,
    },
    /// Asks for the [`History`](crate::History).
    History,
    /// Voids the open round and moves on.
    Skip {
        /// The open round.
        round: u32,
    },
    /// Shows the answer to a round that is being held.
    Reveal {
        /// The held round.
        round: u32,
    },
    /// Asks the same question again in a new round, which starts paused so that the class can talk.
    VoteAgain {
        /// The open or held round, which becomes the first vote.
        round: u32,
    },
    /// Changes how the rest of the game is played.
    Configure(Configure),
    /// Clears one player's strikes, and puts them back in.
    Revive {
        /// The player.
        seat: Seat,
    },
    /// Puts every player who is out back in, with no strikes.
    ReviveAll,
    /// Ends the game, discarding an open round.
    End,
    /// Sends ahead some questions of a quiz that is too long for one message.
    Stage {
        /// The next questions, in order.
        questions: Vec<QuizQuestion>,
    },
    /// Opens the lobby of another game with the same seats, from a lobby or a finished game.
    /// Its questions follow any that this connection has staged. See [`Quiz::into_commands`].
    NewGame(Quiz),
    /// Asks which packs are built into the server. The reply is `packs`.
    ListPacks,
    /// Does what `new_game` does, with questions that the server draws from one of its packs.
    PlayPack {
        /// The pack's name.
        pack: String,
        /// How many questions to draw; by default, all.
        count: Option<u32>,
        /// How it is played.
        #[serde(default)]
        settings: Settings,
    },
    /// Takes players out of the room, and their marks out of the game, even if it is over.
    Erase {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// Counts a typed answer to a closed round as right too, or no longer. A voided round counts again.
    Accept {
        /// The round.
        round: u32,
        /// A spelling or a number.
        text: String,
        /// Whether it is right.
        #[serde(default = "yes")]
        right: bool,
    },
    /// Lets a typed answer to a closed round onto shared screens, or keeps it off them.
    Show {
        /// The round.
        round: u32,
        /// The answer.
        text: String,
        /// Whether it may be shown.
        #[serde(default = "yes")]
        shown: bool,
    },
    /// Asks for the [`Responses`](crate::Responses) to a closed round.
    ListResponses {
        /// The round.
        round: u32,
    },
    /// Sends ahead the next part of one of a quiz's [`Quiz::media`].
    StagePicture {
        /// The picture.
        hash: String,
        /// What follows the parts sent so far.
        data: PictureFile,
    },
    /// Seats a student who is asking to be let in, and adds them to the roster and its class.
    Admit {
        /// Their [`JoinRequest`](crate::JoinRequest).
        request: u32,
    },
    /// Seats them as the student whom their request says that they may be.
    AdmitListed {
        /// Their [`JoinRequest`](crate::JoinRequest).
        request: u32,
    },
    /// Tells them no.
    TurnAway {
        /// Their [`JoinRequest`](crate::JoinRequest).
        request: u32,
    },
    /// Moves the due time of work at one's own pace, which opens it again if it has closed.
    SetDue {
        /// The new time. With none, the class has until it is ended, or the student has the class's time.
        due: Option<Moment>,
        /// The [`GridRow::row`](crate::GridRow::row) of one student, if it is not for all.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        row: Option<u32>,
    },
    /// Lets a student who has had all their attempts make one more.
    AllowAttempt {
        /// The student.
        seat: Seat,
    },
}

fn yes() -> bool {
    true
}

/// A [`Command`] that a room takes at some times and refuses at others, named by its `type`.
#[apply(words)]
pub enum CommandKind {
    /// [`Command::Pause`] and [`Command::Unpause`].
    Pause,
    /// [`Command::AddTime`].
    AddTime,
    /// [`Command::VoteAgain`].
    VoteAgain,
    /// [`Command::Skip`].
    Skip,
    /// [`Command::Rekey`], [`Command::Void`], [`Command::Accept`] and [`Command::Show`].
    Rekey,
    /// [`Command::Revive`], of a player who has strikes.
    Revive,
    /// [`Command::ReviveAll`].
    ReviveAll,
    /// [`Command::Configure`].
    Configure,
    /// [`Command::End`].
    End,
    /// [`Command::NewGame`] and [`Command::PlayPack`].
    NewGame,
    /// A command from a later version.
    #[serde(other)]
    Unknown,
}

impl Quiz {
    /// The commands that start a game of this quiz, each within [`MAX_COMMAND_BYTES`].
    pub fn into_commands(mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        for (hash, PictureFile(bytes)) in std::mem::take(&mut self.media) {
            commands.extend(bytes.chunks(MAX_COMMAND_BYTES / 2).map(|part| {
                Command::StagePicture { hash: hash.clone(), data: PictureFile(part.into()) }
            }));
        }
        let (mut questions, mut bytes) = (Vec::new(), 0);
        for question in std::mem::take(&mut self.questions) {
            let most = question.most_bytes();
            if bytes + most > MAX_COMMAND_BYTES && !questions.is_empty() {
                commands.push(Command::Stage { questions: std::mem::take(&mut questions) });
                bytes = 0;
            }
            bytes += most;
            questions.push(question);
        }
        commands.extend([Command::Stage { questions }, Command::NewGame(self)]);
        commands
    }
}

impl QuizQuestion {
    /// An upper bound on its JSON, where one character takes at most six bytes.
    fn most_bytes(&self) -> usize {
        let texts = [&self.prompt]
            .into_iter()
            .chain(&self.choices)
            .chain(&self.category)
            .chain(&self.explanation)
            .chain(&self.items)
            .chain(&self.unit);
        let accepted = self.accept.iter().map(|accept| match accept {
            Accept::Text(text) => 1 + text.chars().count(),
            Accept::Number { value, tolerance } => 5 + value.len() + tolerance.len(),
        });
        let spans = self.rich.iter().flat_map(|rich| rich.spans()).map(|span| {
            let alt = span.picture.as_ref().map_or(0, |picture| 50 + 2 * picture.alt.len());
            let sources = span.tex.iter().chain(&span.language).map(String::len).sum::<usize>();
            12 + span.text.len() + sources + alt
        });
        let lengths = texts.map(|text| text.chars().count()).chain(accepted).chain(spans);
        512 + 6 * lengths.sum::<usize>()
    }
}

/// The [`Settings`](crate::Settings) that can change in a game. One that is left out stays as it is.
#[apply(fields)]
#[derive(Copy)]
pub struct Configure {
    /// How many teams; 0 is none. A change deals everyone afresh.
    pub teams: Option<u32>,
    /// Applies at once.
    pub reveal: Option<RevealMode>,
    /// Applies from the next round on.
    pub change_answers: Option<bool>,
}

impl Configure {
    /// Those settings, with these changes.
    pub fn applied_to(self, mut settings: Settings) -> Settings {
        settings.teams = self.teams.unwrap_or(settings.teams);
        settings.reveal = self.reveal.unwrap_or(settings.reveal);
        settings.change_answers = self.change_answers.unwrap_or(settings.change_answers);
        settings
    }
}
