use quizcast_engine::{Quiz, Room};

use crate::table::*;

/// Ada is on the roster, and in.
fn class() -> Table {
    let roster = vec![make!(RosterEntry { name: "Ada".into(), id: Some("17".into()) })];
    let quiz = Quiz::new("Test", vec![question(10); 3], Settings::default()).unwrap();
    let mut table = Table::new(0);
    table.room = Room::new(quiz.with_roster(roster).unwrap());
    table.join("Ada").unwrap();
    table
}

fn ask(table: &mut Table, name: &str, token: u32) -> Result<Option<Seat>, Refusal> {
    table.room.ask(table.now, name, credential(token))
}

fn asking(table: &Table) -> Vec<(u32, String, bool)> {
    let class = table.room.catch_up(Viewer::Host).into_iter().find_map(|message| match message {
        ServerMessage::Class(class) => Some(class.asking),
        _ => None,
    });
    class.unwrap().into_iter().map(|it| (it.request, it.name, it.flagged)).collect()
}

fn order(table: &mut Table, command: Command) -> Result<(), Refusal> {
    table.room.command(table.now, command)
}

#[test]
fn an_unlisted_name_is_still_refused_and_only_a_real_name_may_ask() {
    let mut table = class();
    let refusals = ["Bo", "18", "Ada"].map(|name| table.join(name).unwrap_err());
    let expected =
        [(ErrorCode::BadName, true), (ErrorCode::BadName, false), (ErrorCode::NameTaken, false)];
    assert_eq!(refusals.map(|refusal| (refusal.code, refusal.may_ask)), expected);
    assert_eq!((code(ask(&mut table, "18", 9)), asking(&table)), (ErrorCode::BadName, vec![]));
    order(&mut table, Command::Lock { locked: true }).unwrap();
    assert_eq!(code(ask(&mut table, "Bo", 9)), ErrorCode::Locked);
}

#[test]
fn a_student_who_is_let_in_has_a_seat_and_is_on_the_roster_after_a_replay() {
    let mut table = class();
    assert_eq!([(); 2].map(|()| ask(&mut table, "bo", 9)), [Ok(None), Ok(None)]);
    assert_eq!(asking(&table), [(1, "Bo".into(), false)]);
    assert!(!format!("{:?}", table.room.catch_up(Viewer::Watcher)).contains("\"Bo\""));
    table.room.admit(table.now, 1, Some(77)).unwrap();
    assert_eq!(code(order(&mut table, Command::Admit { request: 1 })), ErrorCode::NotNow);
    assert_eq!((ask(&mut table, "bo", 9), asking(&table)), (Ok(Some(BO)), vec![]));

    let mut again = Room::replay(table.room.take_events()).unwrap();
    assert_eq!(
        (again.seat_of(&credential(9)), again.quiz().roster()[1].student),
        (Ok(BO), Some(77))
    );
    assert_eq!(code(again.join(Millis(0), "Bo", credential(8))), ErrorCode::NameTaken);
}

#[test]
fn of_two_who_ask_under_one_name_only_one_gets_in() {
    let mut table = class();
    assert_eq!([8, 9].map(|token| ask(&mut table, "Bo", token)), [Ok(None), Ok(None)]);
    order(&mut table, Command::Admit { request: 2 }).unwrap();
    assert_eq!(code(order(&mut table, Command::Admit { request: 1 })), ErrorCode::NotNow);
    assert_eq!(
        (code(ask(&mut table, "Bo", 8)), table.room.quiz().roster().len()),
        (ErrorCode::NameTaken, 2)
    );
}

#[test]
fn one_who_is_turned_away_is_told_and_one_who_stops_asking_is_forgotten() {
    let mut table = class();
    ask(&mut table, "Shithead", 8).unwrap();
    ask(&mut table, "Cy", 9).unwrap();
    assert!(asking(&table)[0].2);
    order(&mut table, Command::TurnAway { request: 1 }).unwrap();
    assert!(ask(&mut table, "Shithead", 8).is_err_and(|refusal| !refusal.may_ask));
    table.wait(2_999);
    assert_eq!(asking(&table), [(2, "Cy".into(), false)]);
    table.wait(1);
    assert_eq!(asking(&table), []);
}

#[test]
fn only_so_many_can_wait() {
    let mut table = class();
    let waiting = (100..200).filter(|&token| ask(&mut table, "Bo", token).is_ok()).count();
    assert_eq!((waiting, asking(&table).len()), (50, 50));
}

#[test]
fn a_slip_or_a_first_name_can_be_let_in_as_the_one_student_whom_it_fits() {
    let names = ["Ben Brown", "Amy van Dyk", "Sam Lee", "Sam Ng"];
    let roster = names.map(|name| make!(RosterEntry { name: name.into() }));
    let quiz = Quiz::new("Test", vec![question(10)], Settings::default()).unwrap();
    let mut table = Table::new(0);
    table.room = Room::new(quiz.with_roster(roster.into()).unwrap());
    let may_be = |table: &Table| {
        let class = table.room.catch_up(Viewer::Host).into_iter().find_map(|it| match it {
            ServerMessage::Class(class) => Some(class.asking),
            _ => None,
        });
        Vec::from_iter(class.unwrap().into_iter().map(|it| it.may_be.unwrap_or_default()))
    };
    for (name, token) in ["Ben Brwn", "amy", "Sam", "Zoe", "Ben"].into_iter().zip(1..) {
        ask(&mut table, name, token).unwrap();
    }
    assert_eq!(may_be(&table), ["Ben Brown", "Amy van Dyk", "", "", "Ben Brown"]);

    order(&mut table, Command::AdmitListed { request: 1 }).unwrap();
    let seat = ask(&mut table, "Ben Brwn", 1).unwrap().unwrap();
    assert_eq!(
        (table.room.name_of(seat), table.room.quiz().roster().len()),
        (Some("Ben Brown"), 4)
    );
    assert_eq!(may_be(&table), ["Amy van Dyk", "", "", ""]);
    for request in [4, 5] {
        assert_eq!(code(order(&mut table, Command::AdmitListed { request })), ErrorCode::NotNow);
    }
}

#[test]
fn where_codes_are_needed_a_like_name_takes_nobodys_place() {
    let roster = vec![make!(RosterEntry { name: "Ben Brown".into(), student: Some(1) })];
    let quiz = Quiz::new("Test", vec![question(10)], Settings::default()).unwrap();
    let mut table = Table::new(0);
    table.room = Room::new(quiz.with_codes(true).with_roster(roster).unwrap());
    assert_eq!(ask(&mut table, "Ben Brwn", 1), Ok(None));
    assert_eq!(code(order(&mut table, Command::AdmitListed { request: 1 })), ErrorCode::NotNow);
}
