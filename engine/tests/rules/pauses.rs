use crate::table::*;

#[test]
fn a_minutes_pause_changes_neither_timer_nor_points_even_for_one_who_joins_in_it() {
    let mut table = Table::with(1, make!(Settings { seconds: Some(30), scoring: Scoring::Speed }));
    table.next();
    table.wait(10_000);
    table.host(Command::Pause);
    table.wait(30_000);
    let bo = table.join("Bo").unwrap();
    table.wait(30_000);
    assert_eq!(
        (table.question().remaining_ms, table.question().paused),
        (Some(Millis(20_000)), true)
    );
    table.host(Command::Unpause);
    table.wait(5_000);
    table.answer(ADA, "A");
    table.answer(bo, "A");
    assert_eq!([table.result(ADA).earned, table.result(bo).earned], [750, 750]);
}

#[test]
fn answers_are_refused_while_paused_at_no_cost() {
    let mut table = Table::new(1);
    table.next();
    table.host(Command::Pause);
    assert_eq!(code(table.try_answer(ADA, "B")), ErrorCode::Paused);
    table.host(Command::Unpause);
    table.answer(ADA, "A");
    assert_eq!(table.outcome(ADA), Outcome::Correct);
}

#[test]
fn the_wait_for_a_dropped_player_stops_with_the_clock() {
    let mut table = Table::new(2);
    table.next();
    table.answer(ADA, "A");
    table.leave(BO);
    table.host(Command::Pause);
    table.wait(60_000);
    table.host(Command::Unpause);
    table.wait(4_999);
    assert!(table.is_open());
}

#[test]
fn paused_time_is_no_chance_to_answer() {
    let mut table = Table::new(1);
    table.next();
    table.host(Command::Pause);
    table.wait(60_000);
    table.host(Command::Close { round: 1 });
    assert_eq!(table.outcome(ADA), Outcome::Missed);
}

#[test]
fn moving_on_ends_a_pause() {
    let mut table = Table::new(1);
    assert_eq!(code(table.try_host(Command::Pause)), ErrorCode::NotNow);
    table.play("A");
    table.host(Command::Pause);
    table.next();
    assert!(!table.question().paused);
}
