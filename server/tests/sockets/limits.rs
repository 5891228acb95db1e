use futures::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test(start_paused = true)]
async fn a_reader_that_stalls_holds_nobody_up_and_is_dropped() {
    let room = open(0);
    let mut ada = Client::join(&room, "Ada").await;
    let mut stalled = Client::call(&room, json!({"type": "watch", "protocol": 1})).await;
    let mut teacher = Client::teacher(&room).await;
    let start = Instant::now();
    for round in 1..=200 {
        teacher.next(round - 1).await;
        ada.until("question").await;
        ada.answer(round).await;
        teacher.until("scoreboard").await;
    }
    assert_eq!(
        start.elapsed(),
        Duration::ZERO,
        "the fake clock moves only when everyone is waiting"
    );
    let mut kept = 0;
    while stalled.receive().await.is_some() {
        kept += 1;
    }
    assert!(kept < 300, "{kept} of some 800 messages were kept for it");
}

#[tokio::test(start_paused = true)]
async fn a_message_that_is_too_long_ends_its_connection() {
    let room = open(0);
    for (name, length) in [("Ada", 5_000), ("Bo", 1_000_000)] {
        let mut client = Client::join(&room, name).await;
        client.0.send(Message::text("x".repeat(length))).await.unwrap();
        assert_eq!(client.refusal().await, "over_limit");
        assert_eq!(client.receive().await, None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_flood_ends_its_connection_and_a_steady_stream_does_not() {
    let room = open(0);
    let (mut flood, mut steady) =
        (Client::join(&room, "Ada").await, Client::join(&room, "Bo").await);
    for _ in 0..200 {
        flood.0.feed(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
    }
    flood.0.flush().await.unwrap();
    assert_eq!(flood.refusal().await, "over_limit");
    for _ in 0..500 {
        steady.send(json!({"type": "ping"})).await;
        steady.until("pong").await;
        sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_socket_has_ten_seconds_to_speak_and_two_minutes_to_think_of_another_name() {
    let room = open(0);
    let start = Instant::now();
    assert_eq!(Client::connect(&room).await.refusal().await, "over_limit");
    assert_eq!(start.elapsed().as_secs(), 10);
    let mut thinking =
        Client::call(&room, json!({"type": "join", "protocol": 1, "name": "?"})).await;
    assert_eq!([thinking.refusal().await, thinking.refusal().await], ["bad_name", "over_limit"]);
    assert_eq!(start.elapsed().as_secs(), 130);
}

#[tokio::test(start_paused = true)]
async fn wrong_guesses_are_answered_slowly_while_others_get_in_at_once() {
    let room = open(0);
    let start = Instant::now();
    let mut guesses = Vec::new();
    for _ in 0..100 {
        guesses.push(
            Client::call(&room, json!({"type": "host", "protocol": 1, "key": "guess"})).await,
        );
    }
    Client::join(&room, "Ada").await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    assert_eq!(guesses[0].refusal().await, "bad_key");
    assert_eq!(start.elapsed().as_secs(), 1);
}

#[tokio::test(start_paused = true)]
async fn too_many_projectors_keep_out_no_player_and_no_teacher() {
    let room = open(0);
    let mut projectors = Vec::new();
    for _ in 0..200 {
        projectors.push(Client::call(&room, json!({"type": "watch", "protocol": 1})).await);
        projectors.last_mut().unwrap().until("welcome").await;
    }
    assert_eq!(
        Client::call(&room, json!({"type": "watch", "protocol": 1})).await.refusal().await,
        "full"
    );
    Client::join(&room, "Ada").await;
    Client::teacher(&room).await;
}
