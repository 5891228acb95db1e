//! That the store keeps every anonymous response, and nothing of whose it is.

use quizcast_protocol::Response;
use quizcast_questions::Key;

use super::*;

on_both![
    games_that_differ_only_in_who_said_what_are_stored_the_same,
    a_changed_answer_leaves_only_the_last,
    each_vote_is_counted_apart,
    a_room_comes_back_in_its_first_round_with_the_pool_and_no_names,
    a_response_is_counted_once_if_its_commit_is_repeated_and_never_if_it_is_refused,
    the_longest_response_is_kept_exactly,
    a_pool_goes_with_its_game,
    a_damaged_pool_causes_no_panic,
];

const OPEN: Key = Key::Open { anonymous: true };

/// A room in which three players have just been asked one question.
fn asking(store: &Store, key: Key, change_answers: bool) -> (Unfinished, Peer) {
    let choices = if key == OPEN { &[][..] } else { &["Fast", "Slow"] };
    let question = Question::with_key("How was it?", choices.iter().copied(), key).unwrap();
    let mut settings = Settings::default();
    settings.change_answers = change_answers;
    let room = Room::new(Quiz::new("Exit", vec![question], settings).unwrap());
    let name = rand::random::<u64>().to_string();
    let (peer, own) = (server(store, &name), store.of(teacher(store, &name)));
    let mut game = own
        .open_room(Owner::Server { id: peer.id, most_rooms: 3, listen: None }, room, None, None)
        .unwrap();
    for (name, token) in [("Ada", 1), ("Bo", 2), ("Cy", 3)] {
        let seat = game.room.join(Millis(0), name, Credential([token; 32])).unwrap();
        game.room.arrive(Millis(0), seat, Kind::ALL);
    }
    game.order(Command::Next { round: 0 });
    game.save().unwrap();
    (game, peer)
}

impl Unfinished {
    fn say(&mut self, seat: u32, text: &str) {
        self.room.respond(Millis(9), Seat(seat), 1, None, Some(text)).unwrap();
    }

    fn say_and_save(&mut self, said: &[(u32, &str)]) {
        for &(seat, text) in said {
            self.say(seat, text);
            self.save().unwrap();
        }
    }

    fn close_and_save(&mut self, round: u32) {
        self.order(Command::Close { round });
        self.room.tick(Millis(9000));
        self.save().unwrap();
    }
}

fn texts(store: &Store, query: &str) -> Vec<String> {
    let rows = store.with(Purpose::Read, |sql| sql.rows(query, values![])).unwrap();
    rows.iter().map(|row| row.text(0).unwrap().into()).collect()
}

fn pools(store: &Store) -> Vec<String> {
    texts(store, "SELECT responses FROM pools ORDER BY game, round")
}

fn groups(store: &Store) -> Vec<(String, u32)> {
    let groups = store.report(GameId(1)).unwrap().questions.remove(0).groups;
    groups.into_iter().map(|group| (group.text, group.count)).collect()
}

fn games_that_differ_only_in_who_said_what_are_stored_the_same(store: &Store) {
    for [ada, bo, cy] in [["Zebra", "aardvark", "zebra"], ["zebra", "Zebra", "aardvark"]] {
        asking(store, OPEN, false).0.say_and_save(&[(1, ada), (2, bo), (3, cy)]);
    }
    let journal = |game| {
        texts(store, &format!("SELECT events FROM journal WHERE game = {game} ORDER BY sequence"))
    };
    assert_eq!(journal(1), journal(2));
    assert_eq!(journal(1).concat().matches(r#""response":null"#).count(), 3);
    assert!(!journal(1).concat().contains("ebra"));
    let sorted = r#"[[{"text":"Zebra"},1],[{"text":"aardvark"},1],[{"text":"zebra"},1]]"#;
    assert_eq!(pools(store), [sorted; 2]);
    let reported = |game| {
        let report = store.report(GameId(game)).unwrap();
        serde_json::json!([report.players, report.questions])
    };
    assert_eq!(reported(1), reported(2));
    assert_eq!(groups(store), [("Zebra".into(), 2), ("aardvark".into(), 1)]);
}

fn a_changed_answer_leaves_only_the_last(store: &Store) {
    let (mut game, _) = asking(store, OPEN, true);
    game.say_and_save(&[(1, "dull"), (2, "dull"), (3, "hard"), (1, "fine")]);
    // Several changes in one commit.
    [(3, "odd"), (3, "fine")].into_iter().for_each(|(seat, text)| game.say(seat, text));
    game.close_and_save(1);
    assert_eq!(pools(store), [r#"[[{"text":"dull"},1],[{"text":"fine"},2]]"#]);
    assert_eq!(groups(store), [("fine".into(), 2), ("dull".into(), 1)]);
}

fn each_vote_is_counted_apart(store: &Store) {
    let (mut game, _) = asking(store, Key::Poll { anonymous: true }, true);
    let vote = |game: &mut Unfinished, round, letters: [&str; 3]| {
        for (seat, letter) in (1..).map(Seat).zip(letters) {
            game.room.respond(Millis(9), seat, round, Some(&[letter.into()]), None).unwrap();
        }
    };
    vote(&mut game, 1, ["A", "A", "B"]);
    game.order(Command::VoteAgain { round: 1 });
    game.order(Command::Unpause);
    vote(&mut game, 2, ["B", "B", "B"]);
    game.close_and_save(2);
    let report = store.report(GameId(1)).unwrap();
    let question = &report.questions[0];
    assert_eq!((&question.first_counts, &question.counts), (&Some(vec![2, 1]), &vec![0, 3]));
    let mut answers = report.players.iter().map(|student| &student.answers[0]);
    assert!(
        answers.all(|it| it.was_given() && it.response.is_none() && it.first_response.is_none())
    );
}

fn a_room_comes_back_in_its_first_round_with_the_pool_and_no_names(store: &Store) {
    let (mut game, peer) = asking(store, OPEN, false);
    game.say_and_save(&[(1, "lost")]);
    let mut game = take(store, &peer, game.put_away());
    game.order(Command::Unpause);
    // Ada never got her receipt, and sends it again.
    game.say_and_save(&[(1, "lost"), (2, "lost")]);
    game.close_and_save(1);
    assert_eq!(groups(store), [("lost".into(), 2)]);
}

fn a_response_is_counted_once_if_its_commit_is_repeated_and_never_if_it_is_refused(store: &Store) {
    let (mut game, peer) = asking(store, OPEN, false);
    game.say(1, "once");
    let (entry, cursor) = (game.entry(), game.writer.target.cursor);
    game.writer.append(&entry).unwrap();
    let lock::Lock::Lease(lease) = &mut game.writer.target.lock else { panic!("it has no lease") };
    (lease.appends, game.writer.target.cursor) = (lease.appends - 1, cursor);
    game.writer.append(&entry).unwrap();

    run(store, "ALTER TABLE pools ADD COLUMN x integer CHECK (responses NOT LIKE '%refused%')");
    game.say(2, "refused");
    assert!(matches!(game.save(), Err(StoreError::Refused(_))));
    let _heir = take(store, &peer, game.code());
    game.say(3, "deposed");
    assert!(matches!(game.save(), Err(StoreError::Deposed)));
    assert_eq!(pools(store), [r#"[[{"text":"once"},1]]"#]);
    assert_eq!(texts(store, "SELECT events FROM journal").concat().matches("responded").count(), 1);
}

fn the_longest_response_is_kept_exactly(store: &Store) {
    let chars =
        (0..).map(|at| char::from_u32(if at % 9 == 1 { 0x1F600 + at % 61 } else { at % 31 }));
    let text: String = chars.flatten().take(Response::MAX_OPEN_CHARS).collect();
    asking(store, OPEN, false).0.say_and_save(&[(1, &text)]);
    let stored: Vec<(Response, u32)> = serde_json::from_str(&pools(store)[0]).unwrap();
    assert_eq!(stored, [(Response::Text(text), 1)]);
}

fn a_pool_goes_with_its_game(store: &Store) {
    let (mut game, _) = asking(store, OPEN, false);
    game.say_and_save(&[(1, "gone")]);
    game.put_away();
    assert_eq!(pools(store).len(), 1);
    store.delete(GameId(1)).unwrap();
    assert!(pools(store).is_empty());
}

fn a_damaged_pool_causes_no_panic(store: &Store) {
    asking(store, OPEN, false).0.say_and_save(&[(1, "a"), (2, "b"), (3, "c")]);
    for damage in ["[[", r#"[[{"text":"a"},4000000000]]"#] {
        run(store, &format!("UPDATE pools SET responses = '{damage}'"));
        assert!(matches!(store.report(GameId(1)), Err(StoreError::Damaged { .. })), "{damage}");
    }
    run(store, r#"UPDATE pools SET responses = '[[{"choices":["L"]},1]]'"#);
    assert_eq!(groups(store), []);
}

#[test]
fn a_closed_database_has_the_responses_once_and_in_no_order_of_arrival() {
    let folder = tempfile::tempdir().unwrap();
    let said = [(1, "xq-third"), (2, "xq-regretted"), (3, "xq-second"), (2, "xq-first")];
    asking(&Store::open(folder.path()).unwrap(), OPEN, true).0.say_and_save(&said);
    assert!(!folder.path().join("quizcast.db-wal").exists());
    let bytes = std::fs::read(folder.path().join("quizcast.db")).unwrap();
    let bytes = String::from_utf8_lossy(&bytes);
    let found = bytes.split("xq-").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(found), ["first", "second", "third"]);
}
