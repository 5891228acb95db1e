//! Random games, and random things for a class and its teacher to do in them.

use quizcast_engine::protocol::{Command, Kind, Millis, Scoring, Seat, Settings, make};
use quizcast_engine::questions::{Points, Question};
use quizcast_engine::{Credential, Quiz, Room};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::reckoning::{Item, Reckoning, Stage};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Join(usize),
    Drop(usize),
    Return(usize),
    Answer { who: usize, round: u32, choice: usize },
    Host(Command),
    Wait { steps: u32 },
}

pub(crate) fn seat(who: usize) -> Seat {
    Seat(who as u32 + 1)
}

pub(crate) fn random_game(rng: &mut ChaCha8Rng) -> (Vec<Item>, Settings) {
    let items = (0..rng.random_range(1..=10)).map(|_| {
        let choices = rng.random_range(2..=6);
        Item {
            choices,
            key: rng.random_range(..choices),
            points: *[0, 1, 5, 5, 10, 20].choose(rng).unwrap(),
        }
    });
    let items = items.collect();
    let settings = make!(Settings {
        seconds: *[None, Some(0), Some(3), Some(8)].choose(rng).unwrap(),
        strikes: *[0, 1, 2, 3, 3].choose(rng).unwrap(),
        scoring: *[Scoring::Points, Scoring::Speed].choose(rng).unwrap(),
        auto: *[None, None, Some(0), Some(2)].choose(rng).unwrap(),
        board: 4,
    });
    (items, settings)
}

pub(crate) fn room(items: &[Item], settings: Settings) -> Room {
    let questions = items.iter().map(|item| {
        let mut question = Question::new("Which?", vec!["this"; item.choices], item.key).unwrap();
        question.set_points(Points::new(item.points as u32).unwrap());
        question.set_explanation(format!("It is number {}.", item.key)).unwrap();
        question
    });
    Room::new(Quiz::new("Simulated", questions.collect(), settings).unwrap())
}

pub(crate) fn random_action(rng: &mut ChaCha8Rng, model: &Reckoning) -> Action {
    let (students, round) = (model.students.len(), model.round());
    if students == 0 || (model.stage == Stage::Lobby && rng.random_ratio(3, 4)) {
        return Action::Join(students);
    }
    let who = rng.random_range(..students);
    // Now and then a message names the round before, as a late or doubled one would.
    let named = round.saturating_sub(rng.random_ratio(1, 12).into());
    match rng.random_range(0..400) {
        0..4 => Action::Join(students),
        4..30 => Action::Drop(who),
        30..80 => Action::Return(who),
        80..86 => Action::Host(Command::Pause),
        86..106 => Action::Host(Command::Unpause),
        106..110 => Action::Host(Command::Close { round }),
        110..116 => Action::Host(Command::AddTime { round, seconds: rng.random_range(1..5) }),
        116..118 => Action::Host(Command::Remove { seats: vec![seat(who)] }),
        118..122 => Action::Host(Command::ReviveAll),
        122 => Action::Host(Command::End),
        123..170 => Action::Host(Command::Next { round: named }),
        170..240 => Action::Wait { steps: *[1, 1, 2, 6, 20].choose(rng).unwrap() },
        _ if !model.students[who].here => Action::Wait { steps: 1 },
        _ => {
            let known = model.items.get(model.rounds_closed()).filter(|_| rng.random_bool(0.5));
            Action::Answer {
                who,
                round: named,
                choice: known.map_or(rng.random_range(..7usize), |item| item.key),
            }
        }
    }
}

/// Does it to a room, and says whether the room took it.
pub(crate) fn act(room: &mut Room, now: Millis, action: &Action) -> bool {
    match *action {
        Action::Join(who) => {
            let name = char::from_u32(0x4E00 + who as u32).unwrap().to_string();
            let seat = room.join(now, &name, Credential([who as u8; 32])).unwrap();
            room.arrive(now, seat, &[Kind::Single]);
        }
        Action::Drop(who) => room.leave(now, seat(who)),
        Action::Return(who) => room.arrive(now, seat(who), &[Kind::Single]),
        Action::Answer { who, round, choice } => {
            return room.answer(now, seat(who), round, &"abcdefg"[choice..=choice]).is_ok();
        }
        Action::Host(ref command) => return room.command(now, command.clone()).is_ok(),
        Action::Wait { .. } => room.tick(now),
    }
    true
}

/// Does it to the reckoning, and says whether an answer should be taken.
pub(crate) fn reckon(model: &mut Reckoning, action: &Action) -> Option<bool> {
    let mut taken = None;
    match action {
        Action::Join(_) => model.join(),
        Action::Drop(who) => model.set_here(*who, false),
        Action::Return(who) => model.set_here(*who, true),
        Action::Answer { who, round, choice } => taken = Some(model.answer(*who, *round, *choice)),
        Action::Wait { .. } => model.step(),
        Action::Host(Command::Next { round }) => model.next(*round),
        Action::Host(Command::Close { .. }) => model.close(),
        Action::Host(Command::Pause) => model.set_paused(true),
        Action::Host(Command::Unpause) => model.set_paused(false),
        Action::Host(Command::AddTime { seconds, .. }) => model.add_time((*seconds).into()),
        Action::Host(Command::Remove { seats }) => {
            model.students[seats[0].0 as usize - 1].removed = true
        }
        Action::Host(Command::ReviveAll) => model.revive_all(),
        Action::Host(Command::End) => model.end(),
        Action::Host(command) => panic!("the reckoning does not know {command:?}"),
    }
    model.settle();
    taken
}
