use crate::support::*;

#[tokio::test(start_paused = true)]
async fn two_rooms_on_one_server_never_hear_each_other() {
    let server = Server::start(None);
    let (one, two) = (server.open_room(quiz(20)), server.open_room(quiz(20)));
    let (mut ada, mut other_ada) =
        (Client::join(&one, "Ada").await, Client::join(&two, "Ada").await);
    Client::teacher(&one).await.next(0).await;
    ada.until("question").await;
    ada.answer(1).await;
    assert_eq!(ada.until("scoreboard").await["players"], 1);
    other_ada.answer(1).await;
    assert_eq!(other_ada.refusal().await, "not_now");
    let borrowed_key = json!({"type": "host", "protocol": 1, "key": one.host_key()});
    assert_eq!(Client::call(&two, borrowed_key).await.refusal().await, "bad_key");
}

#[tokio::test(start_paused = true)]
async fn a_command_sent_just_before_hanging_up_is_carried_out() {
    let room = open(20);
    let mut ada = Client::join(&room, "Ada").await;
    Client::call(&room, json!({"type": "host", "protocol": 1, "key": room.host_key()}))
        .await
        .next(0)
        .await;
    ada.until("question").await;
}
