//! The rules of a school's store, each proved on both databases.

#[path = "../../../tests/support/postgres.rs"]
mod cluster;

use std::sync::atomic::{AtomicBool, Ordering};

use quizcast_engine::{Credential, Quiz, Room};
use quizcast_protocol::{Command, Kind, Millis, RoomCode, Seat, Settings};
use quizcast_questions::Question;

use super::sql::{Backend, values};
use super::*;
use crate::GameId;

macro_rules! on_both {
    ($($rule:ident,)*) => {
        mod sqlite {
            $(#[test]
            fn $rule() {
                let folder = tempfile::tempdir().unwrap();
                super::$rule(&super::Store::open(folder.path()).unwrap());
            })*
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL"]
            fn $rule() {
                let cluster = super::cluster::Cluster::start();
                super::$rule(&super::Store::connect(&cluster.url()).unwrap());
            })*
        }
    };
}

mod anonymous;
mod library;
mod pictures;

on_both![
    a_room_comes_back_with_its_answers_on_another_server,
    a_room_is_not_taken_until_its_lease_runs_out_and_then_only_once,
    a_former_owner_is_refused_alone_in_a_commit_that_rooms_share,
    a_commit_whose_reply_was_lost_is_not_made_twice,
    a_room_outlives_a_game_that_had_no_rounds,
    a_teacher_sees_no_sign_of_anyone_else,
    a_removed_teacher_loses_their_key_and_rooms_but_not_their_games,
    a_teacher_at_the_limit_loses_only_a_room_that_is_put_away,
    a_correction_takes_a_finished_game_from_its_room_but_never_one_in_play,
    a_sweep_takes_old_games_and_spares_those_in_use,
    a_game_is_not_deleted_while_it_is_being_played,
    a_record_that_the_database_will_not_take_is_refused_alone,
    nothing_is_written_once_a_newer_version_has_migrated,
    a_report_that_is_being_read_holds_up_no_append,
    a_leaderboard_has_one_teachers_games,
    a_stored_quiz_opens_whatever_todays_limits_say,
];

fn quiz(title: &str) -> Quiz {
    let question = Question::new("Well?", ["Yes", "No"], 0).unwrap();
    Quiz::new(title, vec![question; 3], Settings::default()).unwrap()
}

fn teacher(store: &Store, name: &str) -> TeacherId {
    store.teacher_with(&store.add_teacher(name).unwrap()).unwrap().unwrap().id
}

fn server(store: &Store, address: &str) -> Peer {
    let server = Peer::new(address.into(), None);
    store.enrol(&server).unwrap();
    server
}

fn try_open(store: &Store, server: &Peer, teacher: TeacherId) -> Result<Unfinished, StoreError> {
    let owner = Owner::Server { id: server.id, most_rooms: 3, listen: None };
    store.of(teacher).open_room(owner, Room::new(quiz("Ça va?\0'; --")), Some("7B".into()), None)
}

/// A room in which Ada has answered the first question, and Bo has not.
fn mid_round(store: &Store, server: &Peer, teacher: TeacherId) -> Unfinished {
    let mut game = try_open(store, server, teacher).unwrap();
    for (name, token) in [("Ada", 1), ("Bo", 2)] {
        let seat = game.room.join(Millis(0), name, Credential([token; 32])).unwrap();
        game.room.arrive(Millis(0), seat, &[Kind::Single]);
    }
    game.order(Command::Next { round: 0 });
    game.room.answer(Millis(5), Seat(1), 1, "A").unwrap();
    game.save().unwrap();
    game
}

impl Unfinished {
    fn order(&mut self, command: Command) {
        self.room.command(Millis(9), command).unwrap();
    }

    fn entry(&mut self) -> [Entry; 1] {
        [Entry::new(self.room.take_events(), &self.room)]
    }

    fn save(&mut self) -> Result<(), StoreError> {
        let entry = self.entry();
        self.writer.append(&entry)
    }

    fn finish(&mut self) {
        self.order(Command::Close { round: 1 });
        self.room.tick(Millis(1000));
        self.order(Command::End);
        self.save().unwrap();
    }

    fn put_away(self) -> RoomCode {
        let code = self.code();
        self.writer.close().unwrap();
        code
    }
}

fn claim(store: &Store, server: &Peer, code: RoomCode) -> Claim {
    store.claim(server.id, code, true).unwrap()
}

fn take(store: &Store, server: &Peer, code: RoomCode) -> Unfinished {
    match claim(store, server, code) {
        Claim::Ours(game) => *game,
        other => panic!("{other:?}"),
    }
}

fn run(store: &Store, statement: &str) {
    store.with(Purpose::Write, |sql| sql.execute(statement, values![])).unwrap();
}

/// With the one blocking thread taken, all are waiting before the commit begins.
fn append_at_once(
    rooms: [Unfinished; 3],
    entries: &[[Entry; 1]],
) -> Vec<(Writer, Result<(), StoreError>)> {
    let runtime =
        tokio::runtime::Builder::new_current_thread().max_blocking_threads(1).build().unwrap();
    let (go, wait) = std::sync::mpsc::channel();
    runtime.spawn_blocking(move || wait.recv());
    let appends =
        rooms.into_iter().zip(entries).map(|(game, entry)| game.writer.append_together(entry));
    let all = async {
        futures::future::join(futures::future::join_all(appends), async { go.send(()) }).await
    };
    runtime.block_on(all).0
}

fn a_room_comes_back_with_its_answers_on_another_server(store: &Store) {
    let (ms_li, one, two) = (teacher(store, "Li"), server(store, "a:1"), server(store, "b:1"));
    let first = mid_round(store, &one, ms_li);
    let key = first.writer.header().host_key.clone();
    let mut second = take(store, &two, first.put_away());
    assert!(second.room.progress().paused && second.writer.header().host_key == key);
    second.finish();
    let report = store.of(ms_li).report(GameId(1)).unwrap();
    assert_eq!(report.questions[0].counts, [1, 0]);
    assert_eq!((report.players[1].missed, report.players[1].timeout), (1, 0));
    assert_eq!(report.game.title, "Ça va?\u{fffd}'; --");
    assert!(report.game.finished && report.game.label.unwrap() == "7B");
}

fn a_room_is_not_taken_until_its_lease_runs_out_and_then_only_once(store: &Store) {
    let one = server(store, "a:1");
    let code = mid_round(store, &one, teacher(store, "Li")).code();
    run(store, "UPDATE servers SET expires_at = now_ms() + 600000");
    let others: Vec<_> = (0..4).map(|port| server(store, &format!("b:{port}"))).collect();
    run(store, "UPDATE servers SET expires_at = now_ms() + 600000");
    assert!(matches!(claim(store, &others[0], code), Claim::Theirs(owner) if owner == one));

    run(store, "UPDATE servers SET expires_at = now_ms() - 1 WHERE address = 'a:1'");
    assert_eq!(store.renew(&others[0]).unwrap().orphans, [code]);
    let patient = store.claim(others[0].id, code, false);
    assert!(matches!(patient, Ok(Claim::Unsettled)));
    let claims = std::thread::scope(|threads| {
        let claims = others.iter().map(|other| threads.spawn(move || claim(store, other, code)));
        Vec::from_iter(Vec::from_iter(claims).into_iter().map(|claim| claim.join().unwrap()))
    });
    assert_eq!(claims.iter().filter(|claim| matches!(claim, Claim::Ours(_))).count(), 1);
    assert!(store.renew(&one).unwrap().owned.is_empty());
}

fn a_former_owner_is_refused_alone_in_a_commit_that_rooms_share(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut rooms = [(); 3].map(|()| mid_round(store, &one, ms_li));
    run(store, "UPDATE servers SET expires_at = 0");
    let mut heir = take(store, &server(store, "b:1"), rooms[1].code());

    let entries = rooms.each_mut().map(|game| {
        game.room.answer(Millis(9), Seat(2), 1, "B").unwrap();
        game.entry()
    });
    let before = store.commit_stats();
    let mut done = append_at_once(rooms, &entries);
    assert_eq!(
        (store.commit_stats().commits, store.commit_stats().appends),
        (before.commits + 1, before.appends + 2)
    );
    let (deposed, outcome) = done.remove(1);
    assert!(matches!(outcome, Err(StoreError::Deposed)));

    deposed.close().unwrap();
    heir.finish();
    let counts = |game| store.of(ms_li).report(GameId(game)).unwrap().questions[0].counts.clone();
    assert_eq!([1, 2, 3].map(counts), [[1, 1], [1, 0], [1, 1]]);
}

fn a_commit_whose_reply_was_lost_is_not_made_twice(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut game = mid_round(store, &one, ms_li);
    game.room.answer(Millis(9), Seat(2), 1, "B").unwrap();
    game.order(Command::End);
    let [last] = game.entry();
    game.order(Command::NewGame((&quiz("Encore")).into()));
    let [next] = game.entry();
    let (entries, cursor) = ([last, next], game.writer.target.cursor);
    game.writer.append(&entries).unwrap();

    let lock::Lock::Lease(lease) = &mut game.writer.target.lock else { panic!("it has no lease") };
    (lease.appends, game.writer.target.cursor) = (lease.appends - 1, cursor);
    game.writer.append(&entries).unwrap();
    game.order(Command::Lock { locked: true });
    game.save().unwrap();
    assert_eq!(store.of(ms_li).report(GameId(1)).unwrap().questions[0].counts, [1, 1]);
    assert_eq!(store.of(ms_li).rooms().unwrap()[0].game.id, GameId(2));
    assert_eq!(take(store, &one, game.put_away()).room.quiz().title(), "Encore");
}

fn a_room_outlives_a_game_that_had_no_rounds(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut game = mid_round(store, &one, ms_li);
    game.order(Command::End);
    game.save().unwrap();
    let mut game = take(store, &one, game.put_away());
    assert_eq!(game.room.seat_of(&Credential([2; 32])), Ok(Seat(2)));
    game.order(Command::NewGame((&quiz("Encore")).into()));
    game.save().unwrap();
    assert!(
        store.of(ms_li).game(GameId(1)).is_err() && store.of(ms_li).games(9).unwrap().is_empty()
    );
}

fn a_teacher_sees_no_sign_of_anyone_else(store: &Store) {
    let (ms_li, mr_oz, one) = (teacher(store, "Li"), teacher(store, "Oz"), server(store, "a:1"));
    let mut games = [ms_li, ms_li, mr_oz].map(|teacher| mid_round(store, &one, teacher));
    games.iter_mut().for_each(Unfinished::finish);
    let (hers, his) = (store.of(ms_li), store.of(mr_oz));
    assert_eq!(Vec::from_iter(his.games(9).unwrap().iter().map(|game| game.id.0)), [1]);
    assert_eq!(
        Vec::from_iter(his.rooms().unwrap().iter().map(|room| room.code)),
        [games[2].code()]
    );
    for game in [GameId(2), GameId(3)] {
        assert!(matches!(his.report(game), Err(StoreError::NoSuchGame(_))));
        assert!(matches!(his.delete(game), Err(StoreError::NoSuchGame(_))));
    }
    assert!(!his.close_room(games[0].code()).unwrap());
    his.delete(GameId(1)).unwrap();
    assert!(matches!(claim(store, &one, games[2].code()), Claim::NoSuchRoom));
    assert_eq!((hers.games(9).unwrap().len(), hers.rooms().unwrap().len()), (2, 2));
}

fn a_removed_teacher_loses_their_key_and_rooms_but_not_their_games(store: &Store) {
    let (key, one) = (store.add_teacher("Li").unwrap(), server(store, "a:1"));
    assert!(matches!(store.add_teacher("Li"), Err(StoreError::TeacherExists(_))));
    let ms_li = store.teacher_with(&key).unwrap().unwrap().id;
    let mut game = mid_round(store, &one, ms_li);
    game.finish();
    store.remove_teacher("Li", false).unwrap();
    assert!(store.teacher_with(&key).unwrap().is_none() && store.teachers().unwrap().is_empty());
    game.order(Command::Lock { locked: true });
    assert!(game.save().is_err() && try_open(store, &one, ms_li).is_err());
    assert_eq!(store.of(teacher(store, "Li")).games(9).unwrap().len(), 1);
    store.remove_teacher("Li", true).unwrap();
    assert!(store.games(9).unwrap().is_empty());
    assert!(matches!(store.remove_teacher("Li", true), Err(StoreError::NoSuchTeacher(_))));
}

fn a_teacher_at_the_limit_loses_only_a_room_that_is_put_away(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let [_, mut second, _] = [(); 3].map(|()| mid_round(store, &one, ms_li));
    assert!(matches!(try_open(store, &one, ms_li), Err(StoreError::TooManyRooms(3))));
    try_open(store, &one, teacher(store, "Oz")).unwrap();
    second.finish();
    second.put_away();
    try_open(store, &one, ms_li).unwrap();
    let hers = store.of(ms_li);
    assert_eq!(Vec::from_iter(hers.rooms().unwrap().iter().map(|room| room.game.id.0)), [4, 3, 1]);
    assert!(hers.report(GameId(2)).is_ok());
}

fn a_correction_takes_a_finished_game_from_its_room_but_never_one_in_play(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let (hers, mut game) = (store.of(ms_li), mid_round(store, &one, ms_li));
    let rekey = || Command::Rekey { round: 1, correct: vec!["B".parse().unwrap()] };
    assert!(matches!(hers.correct(GameId(1), &[rekey()]), Err(StoreError::Running(_))));
    game.finish();
    let his = store.of(teacher(store, "Oz"));
    assert!(matches!(his.correct(GameId(1), &[rekey()]), Err(StoreError::NoSuchGame(_))));
    for wrong in [Command::Void { round: 9 }, Command::Lock { locked: true }] {
        assert!(matches!(hers.correct(GameId(1), &[wrong]), Err(StoreError::Refused(_))));
    }
    hers.correct(GameId(1), &[rekey()]).unwrap();
    assert!(hers.report(GameId(1)).unwrap().players.iter().all(|player| player.score == 0));
    game.order(Command::Lock { locked: true });
    assert!(matches!(game.save(), Err(StoreError::Deposed)));
    take(store, &one, game.code());
}

fn a_sweep_takes_old_games_and_spares_those_in_use(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut games = [(); 3].map(|()| mid_round(store, &one, ms_li));
    games[..2].iter_mut().for_each(Unfinished::finish);
    let [old, _in_use, unfinished] = games;
    let (old, unfinished) = (old.put_away(), unfinished.put_away());
    assert_eq!(store.sweep(Some(1)).unwrap(), 0);
    run(store, "UPDATE games SET finished_at = finished_at - 3 * 86400000");
    run(store, "UPDATE rooms SET used_at = used_at - 3 * 86400000");
    assert_eq!((store.sweep(None).unwrap(), store.sweep(Some(4)).unwrap()), (0, 0));
    assert!(matches!(claim(store, &one, old), Claim::NoSuchRoom));
    take(store, &one, unfinished).put_away();
    assert_eq!(store.sweep(Some(2)).unwrap(), 2);
    assert_eq!(Vec::from_iter(store.games(9).unwrap().iter().map(|game| game.id.0)), [2]);
}

fn is_postgres(store: &Store) -> bool {
    store.database.folder.is_none()
}

fn a_game_is_not_deleted_while_it_is_being_played(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    run(store, "UPDATE servers SET expires_at = now_ms() + 600000");
    let (hers, mut game) = (store.of(ms_li), mid_round(store, &one, ms_li));
    assert!(matches!(hers.delete(GameId(1)), Err(StoreError::Running(_))));
    game.order(Command::Lock { locked: true });
    game.save().unwrap();
    game.put_away();
    hers.delete(GameId(1)).unwrap();
}

fn a_record_that_the_database_will_not_take_is_refused_alone(store: &Store) {
    run(store, "ALTER TABLE journal ADD COLUMN x integer CHECK (events NOT LIKE '%Mallory%')");
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut rooms = [(); 3].map(|()| mid_round(store, &one, ms_li));
    let mut names = ["Cy", "Mallory", "Di"].into_iter();
    let entries = rooms.each_mut().map(|game| {
        game.room.join(Millis(9), names.next().unwrap(), Credential([3; 32])).unwrap();
        game.entry()
    });
    let done = append_at_once(rooms, &entries);
    let outcomes: Vec<_> = done.iter().map(|(_, outcome)| outcome).collect();
    assert!(matches!(outcomes[..], [Ok(()), Err(StoreError::Refused(_)), Ok(())]), "{outcomes:?}");
}

fn nothing_is_written_once_a_newer_version_has_migrated(store: &Store) {
    let (ms_li, one) = (teacher(store, "Li"), server(store, "a:1"));
    let mut game = mid_round(store, &one, ms_li);
    match is_postgres(store) {
        true => run(store, "INSERT INTO quizcast_migrations VALUES (999)"),
        false => run(store, "PRAGMA user_version = 999"),
    }
    game.order(Command::Lock { locked: true });
    let writes = [game.save(), store.renew(&one).map(drop), store.of(ms_li).delete(GameId(1))];
    assert!(writes.iter().all(|write| matches!(write, Err(StoreError::Newer(_)))), "{writes:?}");
}

fn a_report_that_is_being_read_holds_up_no_append(store: &Store) {
    let mut game = Some(mid_round(store, &server(store, "a:1"), teacher(store, "Li")));
    let read = |sql: &mut dyn Sql| {
        let before = journal::Journal::read(sql, GameId(1))?.cursor().sequence;
        let (stored, wait) = std::sync::mpsc::channel();
        let mut game = game.take().unwrap();
        std::thread::spawn(move || (game.finish(), stored.send(())));
        wait.recv_timeout(std::time::Duration::from_secs(60)).expect("the append is held up");
        assert_eq!(journal::Journal::read(sql, GameId(1))?.cursor().sequence, before);
        Ok(())
    };
    store.with(Purpose::Read, read).unwrap();
    assert!(store.game(GameId(1)).unwrap().finished);
}

fn a_leaderboard_has_one_teachers_games(store: &Store) {
    let (ms_li, mr_oz, one) = (teacher(store, "Li"), teacher(store, "Oz"), server(store, "a:1"));
    [ms_li, ms_li, mr_oz].iter().for_each(|&teacher| mid_round(store, &one, teacher).finish());
    let top = |store: Store| {
        let scores = store.boards(None).unwrap().into_iter().flat_map(|board| board.top);
        Vec::from_iter(scores.map(|best| (best.game.0, best.score)))
    };
    assert_eq!(top(store.of(ms_li)), [(1, 1), (2, 1), (1, 0), (2, 0)]);
    assert_eq!((top(store.of(mr_oz)), top(store.clone())), (vec![(1, 1), (1, 0)], vec![]));
    assert_eq!(store.of(ms_li).board_of(GameId(2)).unwrap().unwrap().1, 2);
}

fn a_stored_quiz_opens_whatever_todays_limits_say(store: &Store) {
    mid_round(store, &server(store, "a:1"), teacher(store, "Li")).finish();
    let twins = r#"{"name":"A","id":null,"team":null,"extra_time":1}"#;
    let (long, roster) = ("Well? ".repeat(2_000), format!(r#""roster":[{twins},{twins}]"#));
    let breach = format!(
        r#"UPDATE journal SET events = replace(replace(replace(events,
           'Well', '{long}'), '"roster":[]', '{roster}'), '"teams":0', '"teams":1')"#
    );
    run(store, &breach.replace('?', ""));
    let report = store.report(GameId(1)).unwrap();
    assert!(report.questions[0].prompt.len() > 10_000 && report.never_came.len() == 2);
    assert_eq!((report.players[0].name.as_str(), report.players[0].score), ("Ada", 1));
}

#[test]
fn a_panic_in_one_commit_leaves_the_next_to_be_made() {
    #[derive(Debug)]
    struct PanicsOnce(Box<dyn Backend>, AtomicBool);

    impl Backend for PanicsOnce {
        fn transact(&self, purpose: Purpose, work: sql::Work<'_>) -> Result<(), Fault> {
            assert!(purpose != Purpose::Append || !self.1.swap(false, Ordering::Relaxed));
            self.0.transact(purpose, work)
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let database = Arc::into_inner(Store::open(folder.path()).unwrap().database).unwrap().backend;
    let store = &Store::on(
        Database::new(Ok(PanicsOnce(database, true.into())), "it".into(), None).unwrap(),
    );
    let mut game = try_open(store, &server(store, "a:1"), teacher(store, "Li")).unwrap();
    game.order(Command::Lock { locked: true });
    let entry = game.entry();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let (writer, first) = runtime.block_on(game.writer.append_together(&entry));
    assert!(matches!(first, Err(StoreError::Refused(_))));
    runtime.block_on(writer.append_together(&entry)).1.unwrap();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_from_a_newer_version_is_left_alone() {
    let cluster = cluster::Cluster::start();
    run(&Store::connect(&cluster.url()).unwrap(), "INSERT INTO quizcast_migrations VALUES (999)");
    assert!(matches!(Store::connect(&cluster.url()), Err(StoreError::Newer(_))));
}
