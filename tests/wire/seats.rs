use crate::support::*;

/// Drops and returns five times, each time to the same messages.
async fn reload(host: &Host, mut client: Client, screen: &[Value]) -> Client {
    for _ in 0..5 {
        let welcome = client.welcome.clone();
        drop(client);
        client = host.resume(&welcome["token"]).await;
        assert_eq!(client.welcome, welcome);
        for message in screen {
            assert_eq!(&client.receive().await.unwrap(), message);
        }
    }
    client
}

#[tokio::test]
async fn the_newer_connection_takes_the_seat_and_the_old_one_closing_does_not_touch_it() {
    let folder = Folder::new();
    let host = folder.host("--seconds 0").await;
    let (mut old, mut bo, mut teacher) =
        (host.join("Ada").await, host.join("Bo").await, host.teacher().await);
    let mut new = host.resume(&old.welcome["token"]).await;
    assert_eq!(new.welcome, old.welcome);
    assert_eq!(old.refusal().await, "replaced");
    assert_eq!(old.receive().await, None);
    drop(old);
    teacher.next(0).await;
    bo.play(1, "A").await;
    let count = teacher.until_such("headcount", |count| count["answered"] == 1).await;
    assert_has(&count, json!({"away": 0, "expected": 2}));
    new.play(1, "B").await;
    assert_eq!(new.until("scoreboard").await["you"]["score"], 5);
}

#[tokio::test]
async fn five_reloads_in_each_phase_find_the_same_seat_and_screen() {
    let folder = Folder::new();
    let host = folder.host("--seconds 0 --shuffle-choices --names any").await;
    let (mut bo, mut teacher) = (host.join("Bo").await, host.teacher().await);
    let mut ada = host.join("👩🏽‍🚀  欧阳").await;
    let lobby = ada.expect("lobby").await;
    ada = reload(&host, ada, &[lobby]).await;
    teacher.next(0).await;
    let question = ada.until("question").await;
    ada = reload(&host, ada, std::slice::from_ref(&question)).await;
    ada.answer(1, "B").await;
    let receipt = ada.until("accepted").await;
    ada = reload(&host, ada, &[question, receipt]).await;
    ada.answer(1, "C").await;
    assert_eq!(ada.refusal().await, "already_answered");
    bo.play(1, "A").await;
    let board = ada.until("scoreboard").await;
    ada = reload(&host, ada, &[board]).await;
    teacher.send(json!({"type": "end"})).await;
    let finished = ada.until("finished").await;
    reload(&host, ada, &[finished]).await;
}

#[tokio::test]
async fn five_reloads_while_paused_held_or_talking_find_the_same_screen_and_time() {
    let folder = Folder::new();
    let host = folder.host("--seconds 600 --reveal manual").await;
    let (mut ada, mut teacher) = (host.join("欧阳娜娜司马相如诸葛").await, host.teacher().await);
    teacher.next(0).await;
    teacher.send(json!({"type": "pause"})).await;
    let paused = ada.until_such("question", |question| question["paused"] == true).await;
    ada = reload(&host, ada, &[paused]).await;
    teacher.send(json!({"type": "unpause"})).await;
    ada.until_such("question", |question| question["paused"] == false).await;
    ada.answer(1, "A").await;
    let receipt = ada.until("accepted").await;
    let held = ada.until_such("question", |question| question["held"] == true).await;
    ada = reload(&host, ada, &[held, receipt]).await;
    teacher.send(json!({"type": "vote_again", "round": 1})).await;
    let talk = ada.until_such("question", |question| question["second_vote"] == true).await;
    assert_has(&talk, json!({"paused": true, "remaining_ms": 600_000}));
    reload(&host, ada, &[talk]).await;
}

#[tokio::test]
async fn a_refused_name_can_be_corrected_on_the_same_socket() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let _ada = host.join("Ada").await;
    let mut client = Client::connect(host.ws()).await;
    for (name, code) in [("R2D2", "bad_name"), ("", "bad_name"), ("ADA", "name_taken")] {
        client.send(json!({"type": "join", "protocol": 1, "name": name})).await;
        assert_eq!(client.refusal().await, code);
    }
    client.send(json!({"type": "join", "protocol": 1, "name": "Ada L."})).await;
    assert_eq!(client.expect("welcome").await["seat"], 2);
}

#[tokio::test]
async fn a_join_whose_welcome_was_lost_can_be_sent_again() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let join = json!({"type": "join", "protocol": 1, "name": "Ada", "new_token": "0123456789abcdef0123456789abcdef"});
    for _ in 0..2 {
        let welcome = host.call(join.clone()).await.expect("welcome").await;
        assert_has(&welcome, json!({"seat": 1, "token": join["new_token"]}));
    }
    let weak = json!({"type": "join", "protocol": 1, "name": "Bo", "new_token": "1"});
    assert_eq!(host.call(weak).await.expect("welcome").await["token"].as_str().unwrap().len(), 32);
}

#[tokio::test]
async fn a_removed_student_comes_back_under_another_name_unless_the_room_is_locked() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let (ada, mut rude, mut teacher) =
        (host.join("Ada").await, host.join("Rude").await, host.teacher().await);
    teacher.send(json!({"type": "lock", "locked": true})).await;
    teacher.send(json!({"type": "remove", "seats": [2]})).await;
    assert_eq!(rude.refusal().await, "removed");
    assert_eq!(rude.receive().await, None);

    let resume = json!({"type": "resume", "protocol": 1, "token": rude.welcome["token"]});
    assert_eq!(host.call(resume).await.refusal().await, "removed");
    assert_eq!(
        host.call(json!({"type": "join", "protocol": 1, "name": "Polite"})).await.refusal().await,
        "locked"
    );
    assert_eq!(host.resume(&ada.welcome["token"]).await.welcome["seat"], 1);

    teacher.until_such("headcount", |count| count["locked"] == true).await;
    teacher.send(json!({"type": "lock", "locked": false})).await;
    teacher.until_such("headcount", |count| count["locked"] == false).await;
    assert_eq!(host.join("Polite").await.welcome["seat"], 3);
}

#[tokio::test]
async fn the_game_outlives_the_teachers_console() {
    let folder = Folder::new();
    let host = folder.host("--seconds 0").await;
    let mut ada = host.join("Ada").await;
    host.teacher().await.next(0).await;
    ada.play(1, "B").await;
    drop(ada);
    let mut teacher = host.teacher().await;
    teacher.expect("scoreboard").await;
    let class = teacher.until_such("class", |class| class["players"][0]["away"] == true).await;
    assert_has(&class["players"][0], json!({"seat": 1, "name": "Ada", "score": 5}));
}
