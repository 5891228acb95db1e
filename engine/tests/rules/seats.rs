use crate::table::*;

#[test]
fn a_lock_keeps_out_new_players_and_never_returning_ones() {
    let mut table = Table::new(1);
    table.host(Command::Lock { locked: true });
    assert_eq!(code(table.join("Bo")), ErrorCode::Locked);
    assert_eq!(table.room.seat_of(&credential(1)), Ok(ADA));
    table.host(Command::Lock { locked: false });
    assert_eq!(table.join("Bo"), Ok(BO));
}

#[test]
fn a_seat_belongs_to_its_token_and_not_its_name() {
    let mut table = Table::new(0);
    table.join("Ada").unwrap();
    table.leave(ADA);
    assert_eq!(code(table.join("Ada")), ErrorCode::NameTaken);
    assert_eq!(code(table.room.seat_of(&credential(9))), ErrorCode::BadToken);
    assert_eq!(table.room.join(table.now, "Ada", credential(1)), Ok(ADA), "a join can be repeated");
}

#[test]
fn a_removed_player_is_told_and_can_come_back_in_a_new_seat() {
    let mut table = Table::new(0);
    table.join("Rude").unwrap();
    table.host(Command::Remove { seats: vec![ADA] });
    let heard = table.heard(Viewer::Player(ADA));
    assert!(
        matches!(&heard[..], [ServerMessage::Error(error)] if error.code == ErrorCode::Removed)
    );
    assert_eq!(code(table.room.seat_of(&credential(1))), ErrorCode::Removed);
    assert_eq!(table.join("Polite"), Ok(Seat(2)));
}

#[test]
fn a_flood_of_bots_can_be_locked_out_and_removed_at_once() {
    let mut table = Table::new(200);
    table.host(Command::Lock { locked: true });
    table.next();
    table.answer(ADA, "A");
    table.answer(BO, "B");
    table.host(Command::Remove { seats: (2..=200).map(Seat).collect() });
    let board = table.board(Viewer::Watcher);
    assert_eq!((board.players, board.reveal.counts), (1, vec![1, 0, 0, 0]));
}

#[test]
fn a_removed_name_leaves_every_screen_at_once() {
    let mut table = Table::new(2);
    table.play("AB");
    table.room.take_messages();
    table.host(Command::Remove { seats: vec![ADA] });
    let [ServerMessage::Scoreboard(board)] = &table.heard(Viewer::Player(BO))[..] else { panic!() };
    assert_eq!(
        (board.top.len(), board.top[0].rank, &board.reveal.counts[..]),
        (1, 1, &[0, 1, 0, 0][..])
    );
}

#[test]
fn removing_an_empty_seat_changes_nothing() {
    let mut table = Table::new(1);
    assert_eq!(
        code(table.try_host(Command::Remove { seats: vec![ADA, BO] })),
        ErrorCode::NoSuchSeat
    );
    assert_eq!(table.class().len(), 1);
}

#[test]
fn a_returning_player_sees_what_went_out_live_with_the_time_that_remains() {
    let mut table = Table::new(1);
    table.next();
    let ServerMessage::Question(mut live) = table.heard(Viewer::Player(ADA)).pop().unwrap() else {
        panic!()
    };
    for reload in 1..=5 {
        table.leave(ADA);
        table.wait(1_000);
        table.arrive(ADA);
        live.remaining_ms = Some(Millis(20_000 - 1_000 * reload));
        assert_eq!(table.screen(Viewer::Player(ADA)), ServerMessage::Question(live.clone()));
    }
    table.answer(ADA, "A");
    let live = table.heard(Viewer::Player(ADA)).pop().unwrap();
    table.leave(ADA);
    table.arrive(ADA);
    assert_eq!(table.screen(Viewer::Player(ADA)), live);
}
