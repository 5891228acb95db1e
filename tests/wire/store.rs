use rusqlite::Connection;

use crate::support::*;

fn database(folder: &Folder) -> Connection {
    Connection::open(folder.path("data/quizcast.db")).unwrap()
}

#[tokio::test]
async fn while_commits_fail_the_game_pauses_with_no_receipt_and_then_goes_on() {
    let folder = Folder::new();
    let host = folder.host("--seconds 600").await;
    let (mut ada, mut bo, mut teacher) =
        (host.join("Ada").await, host.join("Bo").await, host.teacher().await);
    teacher.next(0).await;
    ada.until("question").await;
    bo.until("question").await;

    let database = database(&folder);
    database.execute_batch("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT raise(FAIL, 'no space'); END").unwrap();
    ada.answer(1, "B").await;
    assert!(teacher.until("trouble").await["message"].as_str().unwrap().contains("no space"));
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.expect("question").await["paused"], true);
        assert!(
            !player.expect("trouble").await["message"].as_str().unwrap().contains("quizcast.db")
        );
    }
    bo.answer(1, "B").await;
    assert_has(&bo.expect("error").await, json!({"code": "paused", "round": 1}));
    let mut cy = host.call(json!({"type": "join", "protocol": 1, "name": "Cy"})).await;
    cy.expect("trouble").await;
    for client in [&mut ada, &mut cy] {
        client.send(json!({"type": "ping"})).await;
        client.expect("pong").await;
    }

    database.execute_batch("DROP TRIGGER full").unwrap();
    ada.expect("accepted").await;
    assert_eq!(ada.until("trouble").await["message"], Value::Null);
    cy.until("welcome").await;
    for player in [&mut bo, &mut cy] {
        player.until_such("question", |question| question["paused"] == false).await;
        player.answer(1, "A").await;
    }
    assert_eq!(ada.until("scoreboard").await["counts"], json!([2, 1, 0, 0]));
    assert_eq!(folder.report().await["questions"][0]["counts"], json!([2, 1, 0, 0]));
}

#[tokio::test]
async fn a_second_writer_of_one_game_gives_no_receipt() {
    let folder = Folder::new();
    let first = folder.host("").await;
    let mut ada = first.join("Ada").await;
    first.teacher().await.next(0).await;
    ada.until("question").await;
    std::fs::remove_file(folder.path("data/locks/game-1")).unwrap();
    let second = Host::start(folder.command("host --resume --headless --listen 127.0.0.1:0")).await;
    second.teacher().await;
    ada.answer(1, "B").await;
    ada.expect("trouble").await;
}

#[tokio::test]
async fn a_database_that_is_damaged_foreign_or_newer_is_named_and_left_untouched() {
    type Harm = fn(&Folder);
    let cases: [(Harm, &str); 4] = [
        (
            |folder| {
                std::fs::write(folder.path("data/quizcast.db"), "A shopping list. ".repeat(99))
                    .unwrap()
            },
            "damaged",
        ),
        (
            |folder| database(folder).execute_batch("PRAGMA user_version = 999").unwrap(),
            "newer version",
        ),
        (
            |folder| database(folder).execute_batch("PRAGMA application_id = 7").unwrap(),
            "not a quizcast database",
        ),
        (
            |folder| {
                let mut bytes = std::fs::read(folder.path("data/quizcast.db")).unwrap();
                bytes[4096..].fill(0xAB);
                std::fs::write(folder.path("data/quizcast.db"), bytes).unwrap();
            },
            "damaged",
        ),
    ];
    for (harm, cause) in cases {
        let folder = Folder::new();
        folder.output("results").await;
        harm(&folder);
        let before = std::fs::read(folder.path("data/quizcast.db")).unwrap();
        for args in ["host science --headless --listen 127.0.0.1:0", "results", "top"] {
            let message = folder.fail(args).await;
            assert!(
                message.contains("quizcast.db") && message.contains(cause),
                "{args}: {message}"
            );
        }
        assert!(std::fs::read(folder.path("data/quizcast.db")).unwrap() == before, "{cause}");
    }
}

#[tokio::test]
async fn the_data_folder_holds_no_token_and_is_its_owners_alone() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let ada = host.join("Ada").await;
    assert!(folder.holds("Ada") && !folder.holds(ada.welcome["token"].as_str().unwrap()));
    #[cfg(unix)]
    for path in folder.data_files().into_iter().chain([folder.path("data")]) {
        let mode = std::os::unix::fs::PermissionsExt::mode(&path.metadata().unwrap().permissions());
        assert_eq!(mode & 0o077, 0, "{}", path.display());
    }
}

#[tokio::test]
async fn hosts_that_start_together_share_a_new_data_folder() {
    let folder = Folder::new();
    let hosts = futures::future::join_all((0..4).map(|_| folder.host(""))).await;
    futures::future::join_all(hosts.iter().map(|host| host.play(&[("Ada", "BACD")]))).await;
    assert_eq!(folder.json("results --format json").await.as_array().unwrap().len(), 4);
}

#[cfg(unix)]
fn under_limit(folder: &Folder, limit: &str) -> tokio::process::Command {
    let mut command = tokio::process::Command::new("sh");
    let script = format!(
        "ulimit {limit} && exec \"$0\" host quiz.csv --headless --listen 127.0.0.1:0 --data data"
    );
    command
        .args(["-c", &script, env!("CARGO_BIN_EXE_quizcast")])
        .current_dir(folder.path(""))
        .kill_on_drop(true);
    command
}

#[cfg(unix)]
#[tokio::test]
async fn out_of_files_the_game_goes_on_and_idlers_make_way() {
    let folder = Folder::new();
    let command = under_limit(&folder, "-n 64");
    let host = Host::start(command).await;
    let (mut ada, mut teacher) = (host.join("Ada").await, host.teacher().await);
    let mut idlers = Vec::new();
    for _ in 0..200 {
        idlers.push(tokio::net::TcpStream::connect(host.address()).await.unwrap());
    }
    teacher.next(0).await;
    ada.play(1, "A").await;
    host.join("Bo").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_server_raises_its_own_limit_on_open_files() {
    let folder = Folder::new();
    let command = under_limit(&folder, "-S -n 64");
    assert_eq!(Host::start(command).await.crowd(100).await.len(), 100);
}

#[cfg(unix)]
#[tokio::test]
async fn with_the_data_folder_or_its_log_gone_there_is_no_receipt_until_it_is_back() {
    for path in ["data", "data/quizcast.db", "data/quizcast.db-wal"] {
        let folder = Folder::new();
        let host = folder.host("--seconds 600").await;
        let (mut ada, mut teacher) = (host.join("Ada").await, host.teacher().await);
        let _bo = host.join("Bo").await;
        teacher.next(0).await;
        ada.until("question").await;
        std::fs::rename(folder.path(path), folder.path("bin")).unwrap();
        ada.answer(1, "B").await;
        assert!(teacher.until("trouble").await["message"].as_str().unwrap().contains("deleted"));
        assert_eq!(ada.expect("question").await["paused"], true);
        ada.expect("trouble").await;
        std::fs::rename(folder.path("bin"), folder.path(path)).unwrap();
        ada.expect("accepted").await;
    }
}

#[tokio::test]
async fn a_record_that_can_never_be_stored_is_undone_and_the_game_goes_on() {
    let folder = Folder::new();
    let host = folder.host("--seconds 600").await;
    let (mut ada, bo, mut teacher) =
        (host.join("Ada").await, host.join("Bo").await, host.teacher().await);
    teacher.next(0).await;
    ada.play(1, "B").await;
    let refuse = "ALTER TABLE journal ADD COLUMN x INTEGER CHECK (events NOT LIKE '%Mallory%')";
    database(&folder).execute_batch(refuse).unwrap();

    let mut mallory = host.call(json!({"type": "join", "protocol": 1, "name": "Mallory"})).await;
    assert_eq!(mallory.expect("error").await["code"], "bad_name");
    assert!(teacher.until("error").await["message"].as_str().unwrap().contains("undone"));
    let mut bo = host.resume(&bo.welcome["token"]).await;
    let mut teacher = host.teacher().await;
    teacher.send(json!({"type": "unpause"})).await;
    bo.until_such("question", |question| question["paused"] == false).await;
    bo.answer(1, "A").await;
    let board = bo.until("scoreboard").await;
    assert_has(&board, json!({"counts": [1, 1, 0, 0], "players": 2}));
}

#[tokio::test]
async fn the_leaderboard_shows_a_flagged_name_only_once_the_teacher_allows_it() {
    let folder = Folder::new();
    let host = folder.host("").await;
    host.play(&[("Ada", "BACD"), ("Shithead", "BACA")]).await;
    let top = folder.output("top").await;
    assert!(top.contains("Player 2") && !top.contains("Shithead"), "{top}");
    let mut teacher = host.teacher().await;
    teacher.send(json!({"type": "allow_name", "seat": 2})).await;
    teacher.until_such("finished", |finished| finished["top"][1]["name"] == "Shithead").await;
    assert!(folder.output("top").await.contains("Shithead"));
}

#[tokio::test]
async fn a_flagged_name_on_a_leaderboard_of_version_1_is_hidden_by_the_migration() {
    let folder = Folder::new();
    let host = folder.host("").await;
    host.play(&[("Ada", "BACD"), ("Shithead", "BACA"), ("Bullshit", "BAAA")]).await;
    let mut teacher = host.teacher().await;
    teacher.send(json!({"type": "allow_name", "seat": 3})).await;
    teacher.until_such("finished", |finished| finished["top"][2]["name"] == "Bullshit").await;
    let expected = folder.output("top").await;
    drop(host);
    let as_it_was =
        "ALTER TABLE final_scores RENAME TO scores; CREATE TABLE boards (id); DROP INDEX like_games;
        UPDATE scores SET name = 'Shithead' WHERE name = 'Player 2'; PRAGMA user_version = 1;
        ALTER TABLE journal DROP COLUMN version; ALTER TABLE servers DROP COLUMN version;
        DROP TABLE work; DROP TABLE classes; DROP TABLE quiz_pictures; DROP TABLE quiz_questions;
        DROP TABLE quizzes; ALTER TABLE games DROP COLUMN name; DROP INDEX waking_games;
        ALTER TABLE games DROP COLUMN own_pace; ALTER TABLE games DROP COLUMN due_at; ALTER TABLE games DROP COLUMN wake_at;
        DROP TABLE pools; DROP TABLE game_pictures; DROP TABLE pictures";
    database(&folder).execute_batch(as_it_was).unwrap();
    assert_eq!(folder.output("top").await, expected);
}

#[tokio::test]
async fn a_game_played_alone_is_compared_with_no_hosted_game_and_has_cheeky_comments() {
    let folder = Folder::new();
    folder.host("--label solo").await.play(&[("Classmate", "BACD")]).await;
    std::fs::write(folder.path("answers"), "B\nA\nC\nA\nn\n").unwrap();
    let mut play = folder.command("play quiz.csv --order file --name Ada --plain");
    play.stdin(std::fs::File::open(folder.path("answers")).unwrap());
    let said = String::from_utf8(patiently(play.output()).await.unwrap().stdout).unwrap();
    assert!(said.contains("1st of all time") && !said.contains("Classmate"), "{said}");
    assert!(said.contains("Well, you tried."), "{said}");
    assert!(folder.output("top").await.contains("Classmate"));
}

#[tokio::test]
async fn a_database_that_refuses_every_record_is_trouble() {
    let folder = Folder::new();
    let host = folder.host("--seconds 600").await;
    let mut ada = host.join("Ada").await;
    host.teacher().await.next(0).await;
    ada.until("question").await;
    let refuse = "CREATE TABLE never (x CHECK (x > 0));
        CREATE TRIGGER refuse BEFORE INSERT ON journal BEGIN INSERT INTO never VALUES (0); END";
    database(&folder).execute_batch(refuse).unwrap();
    ada.answer(1, "B").await;
    while let Some(message) = ada.receive().await {
        assert_ne!(message["type"], "accepted");
    }
    let hello = json!({"type": "host", "protocol": 1, "key": host.ready["host_key"]});
    let mut teacher = host.call(hello).await;
    assert!(teacher.expect("trouble").await["message"].as_str().unwrap().contains("CHECK"));
    database(&folder).execute_batch("DROP TRIGGER refuse").unwrap();
    assert_eq!(teacher.until("question").await["paused"], true);
}
