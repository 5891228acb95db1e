use quizcast_engine::{Event, Room};

use crate::table::*;

fn crash(table: &mut Table) {
    table.room = Room::replay(table.room.take_events()).unwrap();
    table.now = Millis(0);
}

#[test]
fn an_interrupted_round_comes_back_paused_with_its_answers_and_its_clock() {
    let mut table = Table::new(2);
    table.next();
    table.wait(6_000);
    table.answer(ADA, "A");
    table.wait(2_000);
    crash(&mut table);
    let question = table.question();
    assert_eq!(
        (question.paused, question.remaining_ms, table.headcount().answered),
        (true, Some(Millis(14_000)), 1)
    );
}

#[test]
fn the_first_one_back_after_a_crash_does_not_close_the_round_on_the_rest() {
    let mut table = Table::new(3);
    table.next();
    crash(&mut table);
    table.arrive(ADA);
    table.host(Command::Unpause);
    table.answer(ADA, "A");
    table.wait(19_000);
    assert!(table.is_open());
}

#[test]
fn an_impossible_history_is_an_error() {
    let mut table = Table::new(1);
    table.play("A");
    let mut events = table.room.take_events();
    assert_eq!(Room::replay(events[1..].to_vec()).unwrap_err().event, 0);
    events.retain(|event| *event != Event::RoundOpened);
    assert_eq!(Room::replay(events).unwrap_err().event, 2);
}
