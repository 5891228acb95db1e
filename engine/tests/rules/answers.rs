use crate::table::*;

fn receipt(round: u32, letter: &str) -> ServerMessage {
    ServerMessage::Accepted(make!(Accepted { round, choice: letter.parse().unwrap() }))
}

#[test]
fn ten_taps_count_once_and_get_the_same_receipt() {
    let mut table = Table::new(2);
    table.next();
    table.room.take_messages();
    (0..10).for_each(|tap| table.answer(ADA, ["a", "A"][tap % 2]));
    assert_eq!(table.heard(Viewer::Player(ADA)), vec![receipt(1, "A"); 10]);
    assert!(table.is_open(), "a round counts players, not answers");
    table.answer(BO, "B");
    assert_eq!(table.board(Viewer::Watcher).reveal.counts, [1, 1, 0, 0]);
}

#[test]
fn the_first_answer_stands_across_a_reconnect() {
    let mut table = Table::new(2);
    table.next();
    table.answer(ADA, "B");
    table.leave(ADA);
    table.arrive(ADA);
    assert_eq!(table.room.catch_up(Viewer::Player(ADA))[1], receipt(1, "B"));
    assert_eq!(code(table.try_answer(ADA, "A")), ErrorCode::AlreadyAnswered);
    table.answer(BO, "A");
    assert_eq!(table.outcome(ADA), Outcome::Wrong);
}

#[test]
fn a_letter_not_on_offer_costs_nothing() {
    let mut table = Table::new(1);
    table.next();
    for letter in ["E", "z", "", "AB", "1"] {
        let refusal = table.try_answer(ADA, letter).unwrap_err();
        assert_eq!((refusal.code, refusal.round), (ErrorCode::BadChoice, Some(1)));
        assert_eq!(refusal.message, "Pick a letter from A to D.");
    }
    table.answer(ADA, "a");
    assert_eq!((table.outcome(ADA), table.result(ADA).row.strikes), (Outcome::Correct, 0));
}

#[test]
fn an_answer_after_the_reveal_is_too_late() {
    let mut table = Table::new(2);
    table.play("B-");
    assert_eq!(code(table.try_answer(ADA, "A")), ErrorCode::TooLate);
    assert_eq!(code(table.try_answer(BO, "A")), ErrorCode::TooLate);
    assert_eq!(table.board(Viewer::Watcher).reveal.counts, [0, 1, 0, 0]);
}

#[test]
fn resending_the_answer_that_closed_the_round_gets_its_receipt() {
    let mut table = Table::new(1);
    table.play("A");
    table.room.take_messages();
    table.answer(ADA, "A");
    assert_eq!(table.heard(Viewer::Player(ADA)), [receipt(1, "A")]);
    assert_eq!(table.result(ADA).row.score, 10);
}

#[test]
fn an_answer_to_another_round_never_lands_in_this_one() {
    let mut table = Table::new(1);
    table.play("A");
    table.next();
    assert_eq!(code(table.room.answer(table.now, ADA, 1, "A")), ErrorCode::TooLate);
    assert_eq!(code(table.room.answer(table.now, ADA, 3, "A")), ErrorCode::NotNow);
    assert_eq!(table.headcount().answered, 0);
}
