use crate::table::*;

#[test]
fn the_third_strike_in_a_row_puts_a_player_out() {
    let mut table = Table::new(2);
    table.play("BA -A");
    assert!(!table.result(ADA).row.out);
    table.play("CA");
    let (row, board) = (table.result(ADA).row, table.board(Viewer::Watcher));
    assert_eq!(
        (row.strikes, row.out, row.just_out, board.went_out, board.still_in),
        (3, true, true, 1, 1)
    );
}

#[test]
fn right_answer_clears_two_strikes() {
    let mut table = Table::new(1);
    table.play("B B A");
    assert_eq!(table.result(ADA).strikes_cleared, 2);
    table.play("B B");
    assert_eq!((table.result(ADA).row.strikes, table.result(ADA).row.out), (2, false));
}

#[test]
fn a_missed_round_neither_breaks_nor_lengthens_a_run() {
    let mut table = Table::new(1);
    table.play("B B");
    table.leave(ADA);
    table.play("-");
    assert_eq!(table.result(ADA).row.strikes, 2);
    table.arrive(ADA);
    table.play("B");
    assert!(table.result(ADA).row.out);
}

#[test]
fn the_limit_can_be_changed_or_turned_off() {
    let mut sudden_death = Table::with(1, make!(Settings { strikes: 1 }));
    sudden_death.play("B");
    assert!(sudden_death.result(ADA).row.out);
    let mut gentle = Table::with(1, make!(Settings { strikes: 0 }));
    gentle.play("B B B B B A");
    assert_eq!((gentle.result(ADA).row.out, gentle.result(ADA).row.score), (false, 10));
}

#[test]
fn an_out_player_is_waited_for_and_graded_but_frozen() {
    let mut table = Table::new(2);
    table.play("AA BA BA BA");
    table.next();
    table.answer(BO, "A");
    table.answer(ADA, "A");
    let result = table.result(ADA);
    assert_eq!((result.outcome, result.earned), (Some(Outcome::Correct), 0));
    assert_eq!(
        (result.row.score, result.row.strikes, result.row.out, result.row.just_out),
        (10, 3, true, false)
    );
    table.host(Command::End);
    assert_eq!(table.final_result(ADA).percent, Some(40.0));
}

#[test]
fn moving_on_while_everyone_is_out_ends_the_game() {
    let mut table = Table::new(2);
    table.play("BB BB BB");
    assert_eq!(table.board(Viewer::Host).still_in, 0);
    table.next();
    assert_eq!(table.finished(Viewer::Host).rounds.len(), 3);
}

#[test]
fn reviving_everyone_lets_the_game_go_on() {
    let mut table = Table::new(1);
    assert_eq!(code(table.try_host(Command::ReviveAll)), ErrorCode::NotNow);
    table.play("B B B");
    table.host(Command::ReviveAll);
    table.play("A");
    assert_eq!((table.result(ADA).row.score, table.result(ADA).row.out), (10, false));
}

#[test]
fn a_revival_in_a_round_counts_from_the_next() {
    let mut table = Table::new(2);
    table.play("BA BA BA");
    table.next();
    table.host(Command::ReviveAll);
    table.answer(ADA, "A");
    table.answer(BO, "A");
    let row = table.result(ADA).row;
    assert_eq!((row.score, row.strikes, row.out), (0, 0, false));
}
