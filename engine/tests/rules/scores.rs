use crate::table::*;

fn speed(points: u32, seconds: u32, added: u32, after: u64) -> u64 {
    let settings = make!(Settings { scoring: Scoring::Speed, seconds: Some(seconds) });
    let mut table = Table::asking(2, settings, vec![question(points)]);
    table.next();
    table.wait(after);
    table.answer(ADA, "A");
    if added > 0 {
        table.host(Command::AddTime { round: 1, seconds: added });
    }
    table.answer(BO, "B");
    table.result(ADA).earned
}

#[test]
fn speed_points_fall_from_full_to_half() {
    assert_eq!([0, 5_000, 20_000].map(|after| speed(10, 20, 0, after)), [1_000, 875, 500]);
    assert_eq!(speed(10, 20, 0, 20_250), 500, "t is at most T");
    assert_eq!(speed(10_000, 20, 0, 0), 1_000_000);
}

#[test]
fn speed_points_round_to_the_nearest() {
    assert_eq!([199, 200, 201].map(|after| speed(1, 20, 0, after)), [100, 100, 99]);
}

#[test]
fn speed_points_count_time_added_after_the_answer() {
    assert_eq!(speed(10, 20, 20, 10_000), 875);
}

#[test]
fn with_no_timer_speed_does_not_matter() {
    assert_eq!(speed(10, 0, 0, 90_000), 1_000);
}

#[test]
fn a_late_joiner_who_answers_at_the_same_instant_gets_the_same_points() {
    let mut table = Table::with(1, make!(Settings { scoring: Scoring::Speed }));
    table.next();
    table.wait(8_000);
    let bo = table.join("Bo").unwrap();
    table.wait(2_000);
    table.answer(ADA, "A");
    table.answer(bo, "A");
    assert_eq!([table.result(ADA).earned, table.result(bo).earned], [750, 750]);
}

#[test]
fn equal_scores_share_a_rank_everywhere() {
    let mut table = Table::new(4);
    table.play("AAAB ABBB");
    let top = table.board(Viewer::Watcher).top;
    assert_eq!(top.iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 2, 2, 4]);
    for (row, listed) in top.iter().zip(table.class()) {
        assert_eq!((row, row), (&listed.row, &table.result(row.seat).row));
    }
    table.host(Command::End);
    assert_eq!(table.finished(Viewer::Watcher).top, top);
}

#[test]
fn within_a_rank_the_quicker_comes_first_and_then_the_earlier_joiner() {
    let mut table = Table::new(3);
    table.next();
    table.answer(CY, "A");
    table.wait(1);
    table.answer(BO, "A");
    table.answer(ADA, "A");
    assert_eq!(
        table.board(Viewer::Watcher).top.iter().map(|row| row.seat).collect::<Vec<_>>(),
        [CY, ADA, BO]
    );
}

#[test]
fn movement_is_from_the_rank_a_round_earlier() {
    let mut table = Table::asking(2, Settings::default(), vec![question(5), question(20)]);
    table.play("AB");
    assert_eq!(table.result(BO).row.previous_rank, None);
    table.play("BA");
    assert_eq!(
        [ADA, BO].map(|seat| table.result(seat).row).map(|row| (row.previous_rank, row.rank)),
        [(Some(1), 2), (Some(2), 1)]
    );
}

#[test]
fn students_see_the_top_rows_and_their_own_place_and_only_the_host_the_rest() {
    let mut table = Table::with(5, make!(Settings { board: 2 }));
    table.play("AAAAB");
    let board = table.board(Viewer::Player(Seat(5)));
    assert_eq!((board.top.len(), board.players, board.you.unwrap().row.rank), (2, 5, 5));
    assert_eq!(table.class().len(), 5);
    table.wait(1_000);
    assert!(
        !table
            .heard(Viewer::Watcher)
            .iter()
            .any(|message| matches!(message, ServerMessage::Class(_)))
    );
}
