use crate::table::*;

fn rekey(round: u32, letters: &str) -> Command {
    Command::Rekey {
        round,
        correct: letters.chars().map(|letter| Choice::from_letter(letter).unwrap()).collect(),
    }
}

fn standing(table: &Table, seat: Seat) -> (u64, u32, bool) {
    let row = table.class().into_iter().find(|listed| listed.row.seat == seat).unwrap().row;
    (row.score, row.strikes, row.out)
}

#[test]
fn a_voided_round_counts_nowhere() {
    let mut table = Table::new(1);
    table.play("A");
    let bo = table.join("Bo").unwrap();
    table.play("BA");
    table.host(Command::Void { round: 1 });
    assert_eq!(standing(&table, ADA), (0, 1, false));
    table.host(Command::End);
    assert_eq!([ADA, bo].map(|seat| table.final_result(seat).percent), [Some(0.0), Some(100.0)]);
    assert_eq!(table.final_result(ADA).review[0].outcome, Outcome::Void);
}

#[test]
fn a_voided_round_neither_breaks_nor_lengthens_a_run_of_strikes() {
    let mut table = Table::new(2);
    table.play("BB AB");
    table.host(Command::Void { round: 2 });
    table.play("BB");
    assert_eq!([standing(&table, ADA), standing(&table, BO)], [(0, 2, false); 2]);
}

#[test]
fn a_rekey_brings_a_player_back_and_their_answers_since_then_score() {
    let mut table = Table::new(2);
    table.play("BA CA BA AA AA");
    table.room.take_messages();
    table.host(rekey(2, "CA"));
    assert_eq!([standing(&table, ADA), standing(&table, BO)], [(30, 0, false), (50, 0, false)]);
    let [ServerMessage::Scoreboard(board)] = &table.heard(Viewer::Player(ADA))[..] else {
        panic!()
    };
    assert_eq!(board.you.as_ref().unwrap().earned, 10);
}

#[test]
fn a_correction_leaves_a_player_who_was_in_one_strike_short() {
    for correction in [rekey(3, "B"), Command::Void { round: 3 }] {
        let mut table = Table::new(1);
        table.play("B B A B B");
        table.host(correction);
        assert_eq!(standing(&table, ADA), (0, 2, false));
        table.play("B");
        assert_eq!(standing(&table, ADA), (0, 3, true));
    }
}

#[test]
fn a_player_brought_back_goes_out_again_on_later_strikes() {
    let mut table = Table::new(2);
    table.play("BA BA CA BA BA BA AA");
    table.host(rekey(3, "AC"));
    assert_eq!(standing(&table, ADA), (10, 3, true));
}

#[test]
fn corrections_reach_an_open_round_and_a_finished_game() {
    let mut table = Table::new(2);
    table.play("BA");
    table.next();
    table.room.take_messages();
    table.host(rekey(1, "B"));
    let [ServerMessage::Question(question)] = &table.heard(Viewer::Player(ADA))[..] else {
        panic!()
    };
    assert_eq!(question.you.as_ref().unwrap().score, 10);
    table.host(Command::End);
    table.host(Command::Void { round: 1 });
    assert_eq!(table.finished(Viewer::Watcher).top[0].score, 0);
    table.host(rekey(1, "A"));
    assert_eq!(table.final_result(BO).row.score, 10, "a re-key makes a void round count again");
}

#[test]
fn reviving_gives_no_back_pay_even_after_a_recount() {
    let mut table = Table::new(2);
    table.play("AA BA BA BA AA");
    table.host(Command::Revive { seat: ADA });
    table.play("AA");
    table.host(rekey(1, "AD"));
    assert_eq!(standing(&table, ADA), (20, 0, false));
}

#[test]
fn a_skipped_question_costs_nothing_and_the_next_is_asked() {
    let mut table = Table::with(1, make!(Settings { strikes: 1, reveal: RevealMode::Manual }));
    table.next();
    table.answer(ADA, "B");
    table.host(Command::Skip { round: 1 });
    assert_eq!((table.question().asked.number, standing(&table, ADA)), (2, (0, 0, false)));
}

#[test]
fn a_command_that_makes_no_sense_changes_nothing() {
    let mut table = Table::new(1);
    table.play("A");
    table.next();
    table.room.take_events();
    for (command, refusal) in [
        (Command::Void { round: 2 }, ErrorCode::NotNow),
        (rekey(2, "B"), ErrorCode::NotNow),
        (rekey(1, "AE"), ErrorCode::BadChoice),
        (rekey(1, ""), ErrorCode::BadChoice),
        (Command::Skip { round: 1 }, ErrorCode::NotNow),
        (Command::Reveal { round: 2 }, ErrorCode::NotNow),
        (Command::Revive { seat: ADA }, ErrorCode::NotNow),
        (Command::Revive { seat: BO }, ErrorCode::NoSuchSeat),
        (Command::AllowName { seat: ADA }, ErrorCode::NotNow),
        (Command::Rename { seat: ADA, name: " ".into() }, ErrorCode::BadName),
        (Command::RemoveAfter { seat: ADA }, ErrorCode::NotNow),
        (Command::ExtraTime { seat: BO, factor: ExtraTime::UNLIMITED }, ErrorCode::NoSuchSeat),
        (Command::Configure(make!(Configure { teams: Some(1) })), ErrorCode::BadQuiz),
    ] {
        assert_eq!(code(table.try_host(command.clone())), refusal, "{command:?}");
    }
    assert_eq!(table.room.take_events(), []);
}
