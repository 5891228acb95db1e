use quizcast_engine::{Credential, Event, Quiz, Room};

use crate::desk::*;

fn with(feedback: Feedback, attempts: u32) -> Desk {
    Desk::new(make!(OwnPace { feedback, attempts }))
}

#[test]
fn with_each_the_first_answer_and_the_first_attempt_stand() {
    let mut desk = with(Feedback::Each, 2);
    desk.go(ADA, 2).unwrap();
    desk.answer(ADA, 2, "A").unwrap();
    let heard = desk.heard(&[Viewer::Player(ADA), Viewer::Player(BO)]);
    let [
        ServerMessage::Question(question),
        ServerMessage::Accepted(_),
        ServerMessage::Scoreboard(board),
    ] = &heard[0][..]
    else {
        panic!("{heard:?}")
    };
    assert_eq!((question.limit_ms, question.game.strike_limit, heard[1].len()), (None, 0, 0));
    assert_eq!(
        (board.top.len(), board.reveal.correct[0].letter(), board.you.as_ref().unwrap().outcome),
        (0, 'B', Some(Outcome::Wrong))
    );
    assert_eq!(
        [desk.answer(ADA, 2, "B"), desk.answer(ADA, 2, "a")],
        [Err(ErrorCode::AlreadyAnswered), Ok(())]
    );
    assert_eq!(desk.percents(), []);
    desk.hand_in(ADA).unwrap();
    assert_eq!(desk.attempt(ADA, "ABC").percent, Some(100.0));
    assert_eq!((desk.percents(), desk.go(ADA, 1)), (vec![(ADA, 0)], Err(ErrorCode::NotNow)));
}

#[test]
fn with_end_the_best_counts_and_the_key_waits_for_the_last_attempt() {
    let mut desk = with(Feedback::End, 2);
    let first = desk.attempt(ADA, "AB-");
    assert_eq!(
        (first.percent.map(f64::round), first.review.len(), desk.finished(ADA).rounds.len()),
        (Some(67.0), 0, 0)
    );
    let last = desk.attempt(ADA, "ADD");
    assert_eq!((last.review.len(), desk.percents()), (3, vec![(ADA, 67)]));
    assert_eq!(desk.host(Command::AllowAttempt { seat: ADA }), Ok(()));
    assert_eq!(
        desk.host(Command::AllowAttempt { seat: ADA }),
        Err(ErrorCode::NotNow),
        "a double click"
    );
    desk.attempt(ADA, "ABC");
    assert_eq!(desk.percents(), [(ADA, 100)]);
}

#[test]
fn a_go_that_is_sent_again_never_begins_the_next_attempt() {
    let mut desk = with(Feedback::End, 0);
    for _ in 0..2 {
        desk.room.go(desk.now, ADA, 1, Some(1)).unwrap();
    }
    assert_eq!([desk.hand_in(ADA), desk.hand_in(ADA)], [Ok(()), Ok(())]);
    desk.room.go(desk.now, ADA, 1, Some(1)).unwrap();
    assert_eq!((desk.work(ADA).attempt, desk.work(ADA).stage), (1, Stage::Open));
    assert_eq!([desk.go(ADA, 0), desk.go(ADA, 4)], [Err(ErrorCode::NotNow); 2]);
    assert_eq!(desk.work(ADA).attempt, 1);
}

#[test]
fn with_due_the_marks_wait_for_the_last_student_even_one_who_has_no_seat() {
    let mut desk = Desk::new(make!(OwnPace {
        feedback: Feedback::Due,
        opens: Some(at(5)),
        due: Some(at(60))
    }));
    assert_eq!(desk.go(ADA, 1), Err(ErrorCode::NotNow));
    desk.wait(5 * MINUTE);
    assert_eq!(desk.attempt(ADA, "ABD").percent, None);
    desk.go(BO, 1).unwrap();
    desk.answer(BO, 1, "A").unwrap();
    desk.host(Command::SetDue { row: Some(3), due: Some(at(90)) }).unwrap();
    desk.crash(80 * MINUTE);
    assert_eq!(
        (desk.percents(), desk.answer(BO, 2, "B")),
        (vec![(ADA, 67), (BO, 33)], Err(ErrorCode::TooLate))
    );
    assert_eq!((desk.work(BO).percent, desk.room.progress().wake_at), (None, Some(at(90))));
    assert_eq!(desk.room.deadline().map(|_| desk.room.progress().finished), Some(false));
    desk.wait(5 * MINUTE);
    assert_eq!((desk.finished(BO).rounds.len(), desk.room.progress().finished), (3, true));
    assert_eq!(
        Vec::from_iter(desk.room.results().never_came.iter().map(|it| it.name.clone())),
        ["Cy"]
    );
}

#[test]
fn work_that_was_ended_opens_again_only_for_whoever_is_given_more_time() {
    let mut desk = with(Feedback::Due, 1);
    desk.host(Command::End).unwrap();
    assert_eq!(desk.host(Command::SetDue { row: None, due: Some(at(0)) }), Err(ErrorCode::NotNow));
    desk.host(Command::SetDue { row: Some(2), due: Some(at(30)) }).unwrap();
    assert_eq!([desk.go(ADA, 1), desk.go(BO, 1)], [Err(ErrorCode::TooLate), Ok(())]);
    desk.host(Command::SetDue { row: None, due: Some(at(45)) }).unwrap();
    assert_eq!([ADA, BO].map(|seat| desk.work(seat).due), [Some(at(45)); 2]);
}

#[test]
fn an_attempts_time_runs_while_they_are_away_but_not_while_the_server_is_down() {
    let mut desk = Desk::new(make!(OwnPace { minutes: Some(10) }));
    desk.host(Command::ExtraTime { seat: BO, factor: "1.5".parse().unwrap() }).unwrap();
    for seat in [ADA, BO] {
        desk.go(seat, 1).unwrap();
        desk.room.leave(desk.now, seat);
    }
    desk.wait(4 * MINUTE);
    desk.crash(600 * MINUTE);
    desk.room.stop_timers(desk.now, true);
    desk.wait(30 * MINUTE);
    desk.room.stop_timers(desk.now, false);
    assert_eq!(
        [ADA, BO].map(|it| desk.work(it).remaining_ms),
        [6, 11].map(|it| Some(Millis(it * MINUTE)))
    );
    desk.wait(6 * MINUTE);
    assert_eq!([ADA, BO].map(|it| desk.work(it).stage), [Stage::Done, Stage::Working]);
}

#[test]
fn timers_speed_and_strikes_apply_if_they_are_asked_for() {
    let settings = make!(Settings { seconds: Some(10), scoring: Scoring::Speed });
    let mut desk =
        Desk::of((0..3).map(|at| single(at, 0)).collect(), settings, make!(OwnPace { strikes: 1 }));
    desk.go(ADA, 3).unwrap();
    assert_eq!(desk.answer(ADA, 1, "A"), Err(ErrorCode::NotNow), "its timer has not begun");
    desk.wait(5_000);
    desk.answer(ADA, 3, "A").unwrap();
    desk.go(ADA, 1).unwrap();
    desk.wait(10_000);
    assert_eq!(desk.answer(ADA, 1, "A"), Err(ErrorCode::TooLate));
    desk.go(ADA, 2).unwrap();
    desk.answer(ADA, 2, "A").unwrap();
    desk.hand_in(ADA).unwrap();
    let you = desk.finished(ADA).you.unwrap();
    let worth = 100 * u64::from(desk.room.quiz().questions()[0].points().get());
    assert_eq!((you.row.score, you.row.out, you.correct), (worth * 3 / 4, true, 2));
}

#[test]
fn a_question_shows_the_timer_that_it_began_with_when_extra_time_changes() {
    let settings = make!(Settings { seconds: Some(10) });
    let mut desk = Desk::of(vec![single(1, 0), single(2, 0)], settings, OwnPace::default());
    let timer = |desk: &Desk| match desk.screen(ADA) {
        ServerMessage::Question(it) => (it.limit_ms, it.remaining_ms),
        other => panic!("{other:?}"),
    };
    desk.go(ADA, 1).unwrap();
    desk.wait(4_000);
    desk.host(Command::ExtraTime { seat: ADA, factor: ExtraTime::UNLIMITED }).unwrap();
    assert_eq!(timer(&desk), (Some(Millis(10_000)), Some(Millis(6_000))));
    desk.go(ADA, 2).unwrap();
    desk.host(Command::ExtraTime { seat: ADA, factor: ExtraTime::NONE }).unwrap();
    assert_eq!(timer(&desk), (None, None));
}

#[test]
fn a_correction_reaches_the_grid_the_student_and_which_attempt_is_best() {
    let mut desk = with(Feedback::End, 2);
    desk.attempt(ADA, "AD-");
    desk.attempt(ADA, "DDD");
    desk.go(BO, 3).unwrap();
    desk.wait(3 * MINUTE);
    desk.host(Command::Void { round: 1 }).unwrap();
    desk.host(Command::Rekey { round: 3, correct: vec!["D".parse().unwrap()] }).unwrap();
    assert_eq!((desk.percents(), desk.work(ADA).percent), (vec![(ADA, 50)], Some(50.0)));
    let grid = desk.grid();
    assert_eq!(grid[0].cells, [Outcome::Void, Outcome::Wrong, Outcome::Correct].map(Some));
    assert_eq!((grid[1].round, grid[1].for_ms, grid[2].seat), (Some(3), Millis(3 * MINUTE), None));
}

#[test]
fn in_a_review_each_has_their_own_questions_and_is_marked_on_those() {
    let mut desk = Desk::new(make!(OwnPace { own_questions: vec![(1, vec![2]), (3, vec![0, 1])] }));
    assert_eq!(
        [desk.go(BO, 1), desk.go(ADA, 2), desk.go(ADA, 1)],
        [Err(ErrorCode::NotNow), Err(ErrorCode::NotNow), Ok(())]
    );
    assert_eq!(
        [desk.answer(ADA, 1, "A"), desk.answer(ADA, 3, "C")],
        [Err(ErrorCode::NotNow), Ok(())]
    );
    desk.hand_in(ADA).unwrap();
    assert_eq!((desk.percents(), desk.finished(ADA).rounds.len()), (vec![(ADA, 100)], 1));
}

#[test]
fn an_anonymous_answer_is_given_once_is_in_no_step_and_waits_for_the_end() {
    let open = Written::with_key("How was it?", [""; 0], Key::Open { anonymous: true }).unwrap();
    let mut desk = Desk::of(
        vec![open],
        Settings::default(),
        make!(OwnPace { feedback: Feedback::End, attempts: 2 }),
    );
    for text in ["hard", "easy"] {
        desk.go(ADA, 1).unwrap();
        desk.room.respond(desk.now, ADA, 1, None, Some(text)).unwrap();
        desk.hand_in(ADA).unwrap();
    }
    assert_eq!(desk.room.results().groups, [vec![]]);
    desk.host(Command::End).unwrap();
    desk.crash(0);
    assert_eq!(
        Vec::from_iter(desk.room.results().groups[0].iter().map(|it| it.text.clone())),
        ["hard"]
    );
    desk.events.retain(|event| !matches!(event, Event::Pooled { .. }));
    assert!(!format!("{:?}", desk.events).contains("hard"));
}

#[test]
fn a_live_games_commands_are_refused_and_a_removed_student_leaves_nothing() {
    let mut desk = Desk::new(make!(OwnPace { minutes: Some(5) }));
    for command in [
        Command::Next { round: 0 },
        Command::Pause,
        Command::ReviveAll,
        Command::Close { round: 1 },
    ] {
        assert_eq!(desk.host(command), Err(ErrorCode::NotNow));
    }
    desk.attempt(ADA, "ABC");
    desk.go(BO, 1).unwrap();
    desk.host(Command::Remove { seats: vec![ADA, BO] }).unwrap();
    let progress = desk.room.progress();
    assert_eq!((progress.players, progress.asking, desk.percents()), (0, false, vec![]));
}

#[test]
fn with_no_roster_a_removed_students_own_due_time_holds_nobody_up() {
    let quiz = Quiz::new("Work", vec![single(1, 0)], Settings::default()).unwrap();
    let mut room = Room::new(quiz.at_own_pace(make!(OwnPace { due: Some(at(60)) })).unwrap());
    room.tick_at(Millis(0), at(0));
    let seat = room.join(Millis(0), "Ada", Credential([1; 32])).unwrap();
    room.command(Millis(0), Command::SetDue { row: Some(seat.0), due: Some(at(90)) }).unwrap();
    room.command(Millis(0), Command::Remove { seats: vec![seat] }).unwrap();
    room.tick_at(Millis(1), at(61));
    assert!(room.progress().finished);
}
