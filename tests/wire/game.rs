use crate::support::*;

#[tokio::test]
async fn a_class_plays_a_teachers_file_from_lobby_to_podium() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let code = host.ready["code"].as_str().unwrap();
    assert_eq!(host.ready["link"], format!("http://{}/{code}", host.address()));
    assert_eq!(host.ws(), format!("ws://{}/ws/{code}", host.address()));

    let (mut ada, mut bo) = (host.join(" ada ").await, host.join("Bo").await);
    assert_has(&ada.welcome, json!({"seat": 1, "name": "Ada"}));
    assert_has(&bo.expect("lobby").await, json!({"title": "quiz", "players": 2, "round": 0}));
    let (mut teacher, mut projector) = (host.teacher().await, host.watch().await);

    teacher.next(0).await;
    let question = ada.until("question").await;
    assert_has(
        &question,
        json!({
            "round": 1, "number": 1, "of": 4, "kind": "single", "prompt": "How many sides has a square?",
            "choices": ["Three", "Four", "Five", "Six"], "points": 5, "level": "easy",
            "limit_ms": 20000, "remaining_ms": 20000, "paused": false,
        }),
    );
    assert_has(
        &question["you"],
        json!({"seat": 1, "rank": 1, "name": "Ada", "score": 0, "strikes": 0, "out": false}),
    );
    for secret in ["correct", "explanation", "counts"] {
        assert_eq!(question.get(secret), None);
    }
    ada.answer(1, "b").await;
    assert_eq!(
        ada.expect("accepted").await,
        json!({"type": "accepted", "round": 1, "choice": "B"})
    );
    bo.play(1, "A").await;

    let board = ada.expect("scoreboard").await;
    assert_has(
        &board,
        json!({"round": 1, "correct": ["B"], "counts": [1, 1, 0, 0], "explanation": "Count them."}),
    );
    assert_has(
        &board["you"],
        json!({"outcome": "correct", "choice": "B", "earned": 5, "score": 5}),
    );
    let projected = projector.until("scoreboard").await;
    assert_eq!((&projected["top"], projected.get("you")), (&board["top"], None));

    for (round, from_ada, from_bo) in [(2, "A", "B"), (3, "C", "A"), (4, "A", "D")] {
        teacher.next(round - 1).await;
        ada.play(round, from_ada).await;
        bo.play(round, from_bo).await;
    }
    let practice = bo.expect("scoreboard").await;
    assert_has(
        &practice["you"],
        json!({"outcome": "correct", "earned": 0, "strikes": 3, "out": true}),
    );

    teacher.next(4).await;
    let finished = bo.until("finished").await;
    assert_has(&finished["top"][0], json!({"name": "Ada", "rank": 1, "score": 20}));
    assert_has(&finished["you"], json!({"rank": 2, "score": 0, "percent": 25.0}));
    assert_has(
        &finished["you"]["review"][0],
        json!({"round": 1, "choice": "A", "correct": ["B"], "outcome": "wrong"}),
    );
}

#[tokio::test]
async fn nobody_answers_and_the_game_goes_on_by_itself() {
    let folder = Folder::new();
    let host = folder.host("--seconds 1 --auto 0 --strikes 2").await;
    let mut ada = host.join("Ada").await;
    host.teacher().await.next(0).await;
    assert_has(&ada.until("scoreboard").await["you"], json!({"outcome": "timeout", "strikes": 1}));
    assert_has(&ada.until("finished").await["you"], json!({"strikes": 2, "out": true}));
}

#[tokio::test]
async fn the_host_pauses_adds_time_closes_and_ends() {
    let folder = Folder::new();
    let host = folder.host("--seconds 600").await;
    let (mut ada, mut teacher) = (host.join("Ada").await, host.teacher().await);
    teacher.next(0).await;
    teacher.send(json!({"type": "pause"})).await;
    let paused = ada.until_such("question", |question| question["paused"] == true).await;
    ada.answer(1, "B").await;
    assert_eq!(ada.refusal().await, "paused");

    teacher.send(json!({"type": "add_time", "round": 1, "seconds": 15})).await;
    teacher.send(json!({"type": "unpause"})).await;
    let resumed = ada.until_such("question", |question| question["paused"] == false).await;
    assert_has(
        &resumed,
        json!({"limit_ms": 615_000, "remaining_ms": paused["remaining_ms"].as_u64().unwrap() + 15_000}),
    );

    teacher.send(json!({"type": "close", "round": 1})).await;
    assert_eq!(ada.until("scoreboard").await["you"]["outcome"], "missed");
    ada.answer(1, "B").await;
    assert_eq!(ada.refusal().await, "too_late");
    teacher.send(json!({"type": "add_time", "round": 1, "seconds": 15})).await;
    assert_eq!(teacher.refusal().await, "not_now");
    teacher.send(json!({"type": "end"})).await;
    ada.expect("finished").await;
}

#[tokio::test]
async fn the_same_class_plays_another_quiz_sent_in_parts() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let (mut ada, mut teacher) = (host.join("Ada").await, host.teacher().await);
    teacher.next(0).await;
    ada.play(1, "B").await;
    teacher.send(json!({"type": "end"})).await;
    let question =
        |prompt: &str| json!({"prompt": prompt, "choices": ["Yes", "No"], "correct": ["A"]});
    teacher
        .send(json!({"type": "stage", "questions": vec![question(&"Long? ".repeat(500)); 30]}))
        .await;
    teacher
        .send(json!({"type": "new_game", "title": "Encore", "questions": [question("Last?")]}))
        .await;
    assert_has(
        &ada.until("lobby").await,
        json!({"title": "Encore", "of": 31, "round": 1, "players": 1}),
    );
    teacher.next(1).await;
    let question = ada.until("question").await;
    assert_has(&question, json!({"round": 2, "number": 1, "prompt": "Long? ".repeat(500)}));
    assert_has(&question["you"], json!({"seat": 1, "score": 0}));
}

#[tokio::test]
async fn a_seed_deals_the_science_pack_the_same_way_twice() {
    let folder = Folder::new();
    let mut dealt = Vec::new();
    for _ in 0..2 {
        let args =
            "host science --count 6 --seed 7 --shuffle-choices --headless --listen 127.0.0.1:0";
        let host = Host::start(folder.command(args)).await;
        let mut teacher = host.teacher().await;
        teacher.next(0).await;
        dealt.push(teacher.until("question").await);
    }
    assert_eq!(dealt[0], dealt[1]);
    assert_has(&dealt[0], json!({"of": 6, "level": "easy"}));
}

#[tokio::test]
async fn a_script_that_answers_at_once_is_not_taken_for_a_flood() {
    let folder = Folder::new();
    let rows: String = (0..300).map(|n| format!("Is {n} a number?,Yes,No,A\n")).collect();
    std::fs::write(folder.path("quiz.csv"), format!("question,A,B,answer\n{rows}")).unwrap();
    let host = folder.host("--auto 0").await;
    let mut ada = host.join("Ada").await;
    host.teacher().await.next(0).await;
    for round in 1..=300 {
        ada.play(round, "A").await;
    }
    assert_eq!(ada.until("finished").await["you"]["score"], 300);
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_closes_every_socket_properly_and_exits_with_0() {
    use futures::StreamExt;
    use tokio_tungstenite::tungstenite::Message;

    for signal in ["INT", "TERM", "HUP"] {
        let folder = Folder::new();
        let mut host = folder.host("").await;
        let (mut ada, _idler) = (host.join("Ada").await, Client::connect(host.ws()).await);
        host.signal(signal).await;
        ada.until("closed").await;
        let close = loop {
            if let Message::Close(close) = patiently(ada.socket.next()).await.unwrap().unwrap() {
                break close.unwrap();
            }
        };
        assert_eq!(u16::from(close.code), 1001);
        drop((ada, _idler));
        assert_eq!(patiently(host.process.wait()).await.unwrap().code(), Some(0));
    }
}
