//! Seeded weeks of work against a naive reckoning. Each runs twice, with different keys, to show that
//! nothing depends on the key before its time. A failure names its seed.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::desk::*;

const QUESTIONS: usize = 4;
const VIEWERS: [Viewer; 3] = [Viewer::Player(ADA), Viewer::Player(BO), Viewer::Watcher];

/// A single choice, a select-all, an order and a typed answer, each with its right texts.
fn questions(turn: usize) -> Vec<(Written, Vec<&'static str>)> {
    let texts = ["w", "x", "y", "z"];
    let order = Vec::from_iter((0..4).map(|at| (at + turn) % 4));
    let of = |prompt, choices: &[&str], key| {
        Written::with_key(prompt, choices.iter().copied(), key).unwrap()
    };
    let typed = Key::Text { accept: vec![texts[turn].into()], match_case: false, wildcard: false };
    vec![
        (single(1, turn), vec![texts[turn]]),
        (of("Tick", &texts, Key::Multi(vec![turn, 3])), vec![texts[turn], "z"]),
        (
            of("Order", &texts, Key::Order(order.clone())),
            order.iter().map(|&at| texts[at]).collect(),
        ),
        (of("Type", &[], typed), vec![texts[turn]]),
    ]
}

#[derive(Default)]
struct Student {
    /// The texts that they gave in each attempt, by round.
    attempts: Vec<BTreeMap<u32, Vec<&'static str>>>,
    /// For the one under way, how much of its time has been used.
    used_ms: Option<u64>,
    more: u32,
    due: Option<Moment>,
    /// What each number showed when they first went to it.
    seen: BTreeMap<u32, Asked>,
}

struct Reckoning {
    terms: OwnPace,
    students: [Student; 2],
    void: BTreeSet<u32>,
}

impl Reckoning {
    fn is_past_due(&self, at: usize, today: Moment) -> bool {
        self.students[at].due.or(self.terms.due).is_some_and(|due| due <= today)
    }

    fn is_over(&self, today: Moment) -> bool {
        self.terms.due.is_some_and(|due| due <= today)
            && (0..2).all(|at| self.is_past_due(at, today))
    }

    fn has_attempts(&self, at: usize) -> bool {
        let student = &self.students[at];
        self.terms.attempts == 0
            || (student.attempts.len() as u32) < self.terms.attempts + student.more
    }

    fn pass(&mut self, ms: u64, today: Moment) {
        for at in 0..2 {
            let (is_late, limit) =
                (self.is_past_due(at, today), self.terms.minutes.map(|it| u64::from(it) * MINUTE));
            let used = &mut self.students[at].used_ms;
            *used = used
                .map(|used| used + ms)
                .filter(|&used| !is_late && limit.is_none_or(|limit| used < limit));
        }
    }

    fn percents(&self, keys: &[Vec<&str>]) -> Vec<(Seat, u32)> {
        let counted =
            Vec::from_iter((1..=QUESTIONS as u32).filter(|round| !self.void.contains(round)));
        let percent = |given: &BTreeMap<u32, Vec<&str>>| {
            let right = counted
                .iter()
                .filter(|&&round| given.get(&round) == Some(&keys[round as usize - 1]));
            (100.0 * right.count() as f64 / counted.len() as f64).round() as u32
        };
        let mark = |student: &Student| {
            let mut all = student.attempts
                [..student.attempts.len() - usize::from(student.used_ms.is_some())]
                .iter()
                .map(percent);
            if self.terms.feedback == Feedback::Each { all.next() } else { all.max() }
        };
        [ADA, BO]
            .into_iter()
            .zip(&self.students)
            .filter_map(|(seat, it)| Some((seat, mark(it)?)))
            .collect()
    }
}

/// Gives these texts by the letters that the student was shown.
fn give(desk: &mut Desk, seat: Seat, asked: &Asked, texts: &[&str]) -> Result<(), ErrorCode> {
    let letter = |text: &&str| {
        Choice::at(asked.choices.iter().position(|it| it == text)?).map(|it| it.to_string())
    };
    let letters = Vec::from_iter(texts.iter().filter_map(letter));
    match asked.kind {
        Kind::Single => desk.answer(seat, asked.round, &letters[0]),
        _ => desk
            .room
            .respond(desk.now, seat, asked.round, Some(&letters), Some(texts[0]))
            .map_err(|it| it.code),
    }
}

/// Does one random thing to the reckoning and to both rooms, and says what it was.
fn act(random: &mut ChaCha8Rng, model: &mut Reckoning, desks: &mut [Desk; 2]) -> &'static str {
    let (who, today) = (random.random_range(..2usize), desks[0].today);
    let (seat, is_working) = ([ADA, BO][who], model.students[who].used_ms.is_some());
    let mut both = |act: &dyn Fn(&mut Desk) -> Result<(), ErrorCode>, is_taken: bool| {
        desks.iter_mut().for_each(|desk| assert_eq!(act(desk).is_ok(), is_taken));
    };
    match random.random_range(..40u32) {
        0..12 => {
            let number = random.random_range(1..=QUESTIONS as u32);
            let may_begin = model.has_attempts(who)
                && !model.is_past_due(who, today)
                && model.terms.opens <= Some(today);
            both(&|desk| desk.go(seat, number), is_working || may_begin);
            let student = &mut model.students[who];
            if !is_working && may_begin {
                student.attempts.push(BTreeMap::new());
                student.used_ms = Some(0);
            }
            if let ServerMessage::Question(question) = desks[0].screen(seat) {
                assert_eq!(
                    student.seen.entry(number).or_insert(question.asked.clone()),
                    &question.asked
                );
            }
            if is_working || may_begin { "went" } else { "was kept out" }
        }
        12..28 => {
            let student = &mut model.students[who];
            let Some(asked) = student.seen.get(&random.random_range(1..=QUESTIONS as u32)) else {
                return "nothing";
            };
            let mut texts =
                questions(random.random_range(..3usize)).remove(asked.round as usize - 1).1;
            if asked.kind == Kind::Order && random.random() {
                texts.shuffle(random);
            }
            let given = student.attempts.last_mut().unwrap();
            let stands = model.terms.feedback == Feedback::Each
                && given.get(&asked.round).is_some_and(|it| *it != texts);
            both(&|desk| give(desk, seat, asked, &texts), is_working && !stands);
            if is_working && !stands {
                given.insert(asked.round, texts).map_or("answered", |_| "changed")
            } else {
                "was too late"
            }
        }
        28..30 => {
            both(&|desk| desk.hand_in(seat), !model.students[who].attempts.is_empty());
            model.students[who].used_ms = None;
            "handed in"
        }
        30..35 => {
            let ms = random.random_range(1..8) * MINUTE;
            desks.iter_mut().for_each(|desk| desk.wait(ms));
            model.pass(ms, desks[0].today);
            if is_working && model.students[who].used_ms.is_none() { "ran out" } else { "waited" }
        }
        35..37 => {
            let ms = random.random_range(0..30) * MINUTE;
            desks.iter_mut().for_each(|desk| desk.crash(ms));
            model.pass(0, desks[0].today);
            "crashed"
        }
        37 => {
            let (due, is_for_all) =
                (today.after(Millis(random.random_range(1..40) * MINUTE)), random.random::<bool>());
            let row = (!is_for_all).then_some(seat.0);
            let is_taken = Some(due) > model.terms.opens;
            both(&|desk| desk.host(Command::SetDue { due: Some(due), row }), is_taken);
            if is_taken && is_for_all {
                model.students.iter_mut().for_each(|it| it.due = it.due.filter(|own| *own > due));
                model.terms.due = Some(due);
            } else if is_taken {
                model.students[who].due = Some(due);
            }
            "moved the due time"
        }
        38 => {
            let is_taken =
                !is_working && !model.has_attempts(who) && !model.is_past_due(who, today);
            both(&|desk| desk.host(Command::AllowAttempt { seat }), is_taken);
            model.students[who].more += u32::from(is_taken);
            if is_taken { "allowed another" } else { "nothing" }
        }
        _ => {
            let round = random.random_range(1..QUESTIONS as u32);
            both(&|desk| desk.host(Command::Void { round }), model.void.insert(round));
            "voided"
        }
    }
}

/// Says which seed was playing, if a test fails.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("with seed {}", self.0);
        }
    }
}

#[test]
fn the_engine_agrees_with_a_naive_reckoning_and_keeps_the_key_until_it_is_due() {
    let (mut seen, mut orders) = (BTreeSet::new(), BTreeSet::new());
    for seed in (0..400).map(Seed) {
        let random = &mut ChaCha8Rng::seed_from_u64(seed.0);
        let terms = make!(OwnPace {
            opens: random.random_bool(0.2).then(|| at(3)),
            due: random.random_bool(0.7).then(|| at(random.random_range(10..120))),
            minutes: random.random_bool(0.5).then(|| random.random_range(1..20)),
            attempts: random.random_range(..3u32),
            feedback: [Feedback::Each, Feedback::End, Feedback::Due][random.random_range(..3usize)],
            shuffle: random.random(),
            shuffle_choices: random.random(),
            seed: random.random(),
        });
        let [(one, keys), (other, _)]: [(Vec<_>, Vec<_>); 2] =
            [0, 1].map(|turn| questions(turn).into_iter().unzip());
        let mut desks =
            [one, other].map(|it| Desk::of(it, make!(Settings { partial: false }), terms.clone()));
        let mut model = Reckoning { terms, students: Default::default(), void: BTreeSet::new() };
        for _ in 0..80 {
            let was_over = model.is_over(desks[0].today);
            let did = act(random, &mut model, &mut desks);
            seen.insert(did);
            let (is_over, feedback) = (model.is_over(desks[0].today), model.terms.feedback);
            assert_eq!(
                (desks[0].percents(), desks[0].room.progress().finished),
                (model.percents(&keys), is_over),
                "{did}"
            );
            let [mine, twins] = desks.each_mut().map(|desk| {
                let heard = desk.heard(&VIEWERS).into_iter().zip(VIEWERS);
                Vec::from_iter(
                    heard.map(|(heard, viewer)| [heard, desk.room.catch_up(viewer)].concat()),
                )
            });
            for (at, student) in model.students.iter().enumerate() {
                let has_handed_in = student.attempts.len() > usize::from(student.used_ms.is_some());
                let may_know = match feedback {
                    Feedback::Due => is_over || was_over,
                    Feedback::End => has_handed_in,
                    _ => has_handed_in || student.attempts.iter().any(|given| !given.is_empty()),
                };
                assert!(may_know || mine[at] == twins[at], "{did}: {:?}", mine[at]);
                let told = format!("{:?}", mine[at]);
                assert!(!told.contains(["\"Bo\"", "\"Ada\""][at]), "{told}");
                let may_try_again = student.used_ms.is_some()
                    || model.has_attempts(at) && !model.is_past_due(at, desks[0].today);
                let showing = format!("{:?}", desks[0].screen([ADA, BO][at]));
                assert!(
                    feedback != Feedback::End || !may_try_again || !showing.contains("correct: ["),
                    "{showing}"
                );
            }
            assert_eq!(mine[2], twins[2]);
            assert!(!format!("{:?}", mine[2]).contains("Ada"));
        }
        orders.extend(
            model
                .students
                .iter()
                .filter_map(|it| it.seen.get(&1).map(|it| (it.round, it.choices.clone()))),
        );
    }
    assert_eq!(seen.len(), 13, "{seen:?}");
    assert!(orders.len() > 40, "{orders:?}");
}
