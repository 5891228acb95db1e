use crate::table::*;

#[test]
fn a_round_closes_when_everyone_has_answered() {
    let mut table = Table::new(2);
    table.next();
    table.answer(ADA, "A");
    assert!(table.is_open());
    table.answer(BO, "C");
    let reveal = table.board(Viewer::Watcher).reveal;
    assert_eq!((reveal.correct, reveal.counts), (vec![Choice::default()], vec![1, 0, 1, 0]));
    assert_eq!(reveal.explanation.unwrap(), "Because.");
}

#[test]
fn a_round_waits_five_seconds_for_a_player_who_drops() {
    let mut table = Table::new(2);
    table.next();
    table.answer(ADA, "A");
    table.leave(BO);
    table.wait(4_999);
    assert!(table.is_open());
    table.wait(1);
    assert_eq!(table.outcome(BO), Outcome::Missed);
}

#[test]
fn a_reload_does_not_end_a_round_even_as_it_starts() {
    let mut table = Table::new(2);
    table.leave(BO);
    table.wait(1_000);
    table.next();
    table.answer(ADA, "A");
    table.wait(3_999);
    table.arrive(BO);
    table.wait(10_000);
    table.answer(BO, "A");
    assert_eq!(table.outcome(BO), Outcome::Correct);
}

#[test]
fn a_round_does_not_wait_for_a_player_who_is_long_gone() {
    let mut table = Table::new(3);
    table.leave(BO);
    table.leave(CY);
    table.wait(5_000);
    table.next();
    table.answer(ADA, "A");
    assert!(!table.is_open());
}

#[test]
fn a_round_stays_open_while_most_who_began_it_are_away() {
    let mut table = Table::with(3, make!(Settings { seconds: Some(0) }));
    table.next();
    table.answer(ADA, "A");
    table.leave(BO);
    table.leave(CY);
    table.wait(600_000);
    table.arrive(BO);
    assert!(table.is_open());
    table.answer(BO, "A");
    assert_eq!(table.outcome(CY), Outcome::Missed);
}

#[test]
fn when_everybody_drops_the_round_ends_on_its_timer() {
    let mut table = Table::new(2);
    table.next();
    table.leave(ADA);
    table.leave(BO);
    table.wait(20_000);
    assert!(table.is_open());
    table.wait(251);
    table.next();
    assert_eq!(table.question().asked.number, 2);
}

#[test]
fn answers_in_flight_get_250_ms_after_time_is_up() {
    let mut table = Table::new(2);
    table.next();
    table.now += Millis(20_250);
    table.answer(ADA, "A");
    table.now += Millis(1);
    assert_eq!(code(table.try_answer(BO, "A")), ErrorCode::TooLate);
    assert_eq!([table.outcome(ADA), table.outcome(BO)], [Outcome::Correct, Outcome::Timeout]);
}

#[test]
fn answers_in_flight_get_250_ms_after_the_host_closes() {
    let mut table = Table::new(2);
    table.next();
    table.host(Command::Close { round: 1 });
    table.wait(250);
    table.host(Command::Close { round: 1 });
    table.answer(ADA, "A");
    table.wait(1);
    assert_eq!(code(table.try_answer(BO, "A")), ErrorCode::TooLate);
    assert_eq!(code(table.try_host(Command::Close { round: 1 })), ErrorCode::NotNow);
}

#[test]
fn the_time_limit_is_the_flag_else_the_questions_own_else_twenty() {
    let mut timed = question(1);
    timed.set_seconds(45).unwrap();
    let cases = [
        (Some(7), &timed, Some(7_000)),
        (None, &timed, Some(45_000)),
        (None, &question(1), Some(20_000)),
    ];
    for (seconds, question, limit) in cases.into_iter().chain([(Some(0), &timed, None)]) {
        let mut table = Table::asking(1, make!(Settings { seconds }), vec![question.clone()]);
        table.next();
        assert_eq!(
            (table.question().limit_ms, table.question().remaining_ms),
            (limit.map(Millis), limit.map(Millis))
        );
    }
}

#[test]
fn added_time_lengthens_the_round_and_everyone_is_told() {
    let mut table = Table::new(1);
    table.next();
    table.wait(15_000);
    table.room.take_messages();
    table.host(Command::AddTime { round: 1, seconds: 15 });
    let [ServerMessage::Question(sent)] = &table.heard(Viewer::Player(ADA))[..] else { panic!() };
    assert_eq!((sent.limit_ms, sent.remaining_ms), (Some(Millis(35_000)), Some(Millis(20_000))));
    table.wait(20_000);
    assert!(table.is_open());
}

#[test]
fn time_cannot_be_added_to_no_timer_or_another_round() {
    let mut untimed = Table::with(1, make!(Settings { seconds: Some(0) }));
    untimed.next();
    assert_eq!(
        code(untimed.try_host(Command::AddTime { round: 1, seconds: 15 })),
        ErrorCode::NotNow
    );
    let mut table = Table::new(1);
    table.next();
    assert_eq!(code(table.try_host(Command::AddTime { round: 2, seconds: 15 })), ErrorCode::NotNow);
    assert_eq!(
        code(table.try_host(Command::AddTime { round: 1, seconds: u32::MAX })),
        ErrorCode::BadMessage
    );
}

#[test]
fn a_double_click_on_next_skips_nothing() {
    let mut table = Table::new(1);
    table.host(Command::Next { round: 0 });
    table.host(Command::Next { round: 0 });
    table.host(Command::Next { round: 1 });
    table.answer(ADA, "A");
    table.host(Command::Next { round: 0 });
    assert_eq!(table.board(Viewer::Watcher).reveal.asked.number, 1);
}

#[test]
fn auto_starts_every_round_but_the_first() {
    let mut table = Table::with(1, make!(Settings { auto: Some(4) }));
    table.wait(60_000);
    assert_eq!(table.round(), 0);
    table.play("A");
    assert_eq!(table.board(Viewer::Watcher).next_in_ms, Some(Millis(4_000)));
    table.wait(3_999);
    assert!(!table.is_open());
    table.wait(1);
    assert_eq!(table.question().asked.number, 2);
}

#[test]
fn auto_waits_while_paused_and_while_nobody_is_connected() {
    let mut table = Table::with(1, make!(Settings { auto: Some(4) }));
    table.play("A");
    table.host(Command::Pause);
    table.wait(60_000);
    table.leave(ADA);
    table.host(Command::Unpause);
    table.wait(60_000);
    assert_eq!(table.board(Viewer::Watcher).next_in_ms, None);
    table.arrive(ADA);
    table.wait(3_999);
    assert!(!table.is_open());
    table.wait(1);
    assert!(table.is_open());
}
