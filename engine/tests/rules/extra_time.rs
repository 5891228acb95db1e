use crate::table::*;

/// Ada has the extra time, in an open 20-second round.
fn table(factor: &str) -> Table {
    let mut table = Table::with(2, make!(Settings { scoring: Scoring::Speed }));
    table.host(Command::ExtraTime { seat: ADA, factor: factor.parse().unwrap() });
    table.room.take_messages();
    table.next();
    table
}

#[test]
fn the_countdown_and_speed_points_scale() {
    let mut table = table("1.5");
    let [ServerMessage::Question(own)] = &table.heard(Viewer::Player(ADA))[..] else { panic!() };
    assert_eq!(
        (own.limit_ms, table.question().limit_ms),
        (Some(Millis(30_000)), Some(Millis(20_000)))
    );
    table.wait(10_000);
    table.answer(BO, "A");
    table.wait(5_000);
    table.answer(ADA, "A");
    assert_eq!([table.result(ADA).earned, table.result(BO).earned], [750, 750]);
    assert_eq!(
        table.board(Viewer::Watcher).top[0].seat,
        ADA,
        "the same pace, and the earlier joiner"
    );
}

#[test]
fn the_reveal_waits_for_them_and_nobody_else_gets_longer() {
    let mut table = table("2");
    table.wait(30_000);
    assert_eq!(code(table.try_answer(BO, "A")), ErrorCode::TooLate);
    table.answer(ADA, "A");
    assert_eq!([table.outcome(ADA), table.outcome(BO)], [Outcome::Correct, Outcome::Timeout]);
}

#[test]
fn extra_time_runs_out_and_no_limit_waits_for_the_host() {
    let mut limited = table("2");
    limited.wait(40_250);
    assert!(limited.is_open());
    limited.wait(1);
    assert_eq!(limited.outcome(ADA), Outcome::Timeout);
    let mut unlimited = table("unlimited");
    unlimited.wait(86_400_000);
    assert!(unlimited.is_open() && unlimited.room.deadline().is_none());
}

#[test]
fn the_room_does_not_wait_for_extra_time_that_nobody_is_using() {
    let mut table = table("unlimited");
    table.wait(25_000);
    table.leave(ADA);
    table.wait(5_251);
    assert_eq!(table.outcome(ADA), Outcome::Missed);
}

#[test]
fn no_shared_screen_says_who_has_it() {
    let [with, without] = ["3", "1"].map(|factor| {
        let mut table = table(factor);
        table.answer(BO, "A");
        table.answer(ADA, "A");
        table.host(Command::End);
        let sent = table.room.take_messages();
        [Viewer::Watcher, Viewer::Player(BO)]
            .map(|viewer| sent.iter().filter_map(|sent| sent.seen_by(viewer)).collect::<Vec<_>>())
    });
    assert_eq!(with, without);
}

#[test]
fn it_reads_as_a_teacher_would_write_it() {
    let factor = |text: &str| text.parse::<ExtraTime>().map(ExtraTime::factor);
    for text in ["1.5", "1,5", "x1.5", "1.5×", "150%", "+50 %", "50%"] {
        assert_eq!(factor(text), Ok(Some(1.5)), "{text}");
    }
    assert_eq!(
        ["", "100%", "10", "No limit"].map(factor),
        [Some(1.0), Some(2.0), Some(10.0), None].map(Ok)
    );
    for text in ["0.5", "11", "25", "-25%", "NaN", "yes"] {
        assert_eq!(factor(text), Err(BadExtraTime), "{text}");
    }
}
