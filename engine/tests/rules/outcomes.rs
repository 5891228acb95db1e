use crate::table::*;

#[test]
fn each_outcome_has_its_points_and_strikes() {
    let mut table = Table::new(4);
    table.play("BBBB");
    table.leave(Seat(4));
    table.play("AB--");
    let results = [1, 2, 3, 4].map(|seat| table.result(Seat(seat)));
    assert_eq!(
        results.map(|result| (result.outcome.unwrap(), result.earned, result.row.strikes)),
        [
            (Outcome::Correct, 10, 0),
            (Outcome::Wrong, 0, 2),
            (Outcome::Timeout, 0, 2),
            (Outcome::Missed, 0, 1)
        ]
    );
}

#[test]
fn a_right_answer_on_a_zero_point_question_is_right_and_no_strike() {
    let mut table = Table::asking(1, Settings::default(), vec![question(0); 2]);
    table.play("B A");
    let result = table.result(ADA);
    assert_eq!((result.outcome, result.earned, result.row.strikes), (Some(Outcome::Correct), 0, 0));
}

#[test]
fn silence_is_a_timeout_only_after_half_the_limit_connected_in_all() {
    for (gone_for, outcome) in [(10_000, Outcome::Timeout), (10_001, Outcome::Missed)] {
        let mut table = Table::new(1);
        table.next();
        table.wait(4_000);
        table.leave(ADA);
        table.wait(gone_for);
        table.arrive(ADA);
        table.wait(20_000);
        assert_eq!(table.outcome(ADA), outcome, "gone for {gone_for}");
    }
}

#[test]
fn with_no_timer_silence_is_a_timeout_after_ten_seconds() {
    for (open_for, outcome) in [(10_000, Outcome::Timeout), (9_999, Outcome::Missed)] {
        let mut table = Table::with(1, make!(Settings { seconds: Some(0) }));
        table.next();
        table.wait(open_for);
        table.host(Command::Close { round: 1 });
        table.wait(251);
        assert_eq!(table.outcome(ADA), outcome);
    }
}

#[test]
fn a_line_that_drops_at_the_last_moment_costs_no_strike_but_the_host_sees_it() {
    let mut table = Table::new(1);
    table.next();
    table.wait(19_999);
    table.leave(ADA);
    table.wait(1_000);
    let row = &table.class()[0];
    assert_eq!((row.row.strikes, row.away, row.missed), (0, true, 1));
}

#[test]
fn a_client_that_cannot_show_the_question_misses_it_and_is_not_waited_for() {
    let mut table = Table::new(2);
    table.room.arrive(table.now, BO, &[Kind::Unknown]);
    table.next();
    table.wait(15_000);
    table.answer(ADA, "A");
    assert_eq!(table.outcome(BO), Outcome::Missed);
}

#[test]
fn joining_on_a_scoreboard_shows_it_with_no_outcome() {
    let mut table = Table::new(1);
    table.play("A");
    let bo = table.join("Bo").unwrap();
    let result = table.result(bo);
    assert_eq!((result.outcome, result.row.rank, result.phrase), (None, 2, None));
}

#[test]
fn no_phrase_repeats_until_at_least_fifteen_are_used() {
    for letter in ["AA", "BB"] {
        let mut table = Table::with(2, make!(Settings { strikes: 0 }));
        let mut phrase = || {
            table.play(letter);
            table.result(BO).phrase.unwrap()
        };
        let phrases: Vec<String> = (0..34).map(|_| phrase()).collect();
        for cycle in phrases.chunks(17) {
            assert_eq!(cycle.iter().collect::<std::collections::BTreeSet<_>>().len(), 17);
        }
    }
}
