use crate::support::*;

#[tokio::test(start_paused = true)]
async fn a_line_that_dies_silently_costs_no_strike() {
    let room = open(20);
    let (mut ada, mut silent) = (Client::join(&room, "Ada").await, Client::join(&room, "Bo").await);
    let mut teacher = Client::teacher(&room).await;
    teacher.next(0).await;
    let start = Instant::now();
    let (board, away_after) = tokio::join!(ada.until("scoreboard"), async {
        teacher.until_such("headcount", |count| count["away"] == 1).await;
        start.elapsed()
    });
    assert_eq!(away_after.as_secs(), 7, "2 s to the ping, and 5 s for its answer");
    assert_eq!(board["you"]["outcome"], "timeout", "answering pings is being there");
    assert_eq!(silent.until("scoreboard").await["you"]["outcome"], "missed");
}

#[tokio::test(start_paused = true)]
async fn a_line_that_wakes_is_back_with_the_time_that_really_remains() {
    let room = open(30);
    let mut ada = Client::join(&room, "Ada").await;
    Client::teacher(&room).await.next(0).await;
    sleep(Duration::from_secs(12)).await;
    assert_eq!(ada.until("question").await["remaining_ms"], 30_000);
    assert_eq!(ada.until("question").await["remaining_ms"], 18_000);
    ada.answer(1).await;
    assert_eq!(ada.until("scoreboard").await["you"]["outcome"], "correct");
}

#[tokio::test(start_paused = true)]
async fn a_line_that_stays_dead_is_closed_and_a_quiet_one_is_not() {
    let room = open(20);
    let (mut quiet, mut dead) = (Client::join(&room, "Ada").await, Client::join(&room, "Bo").await);
    assert!(tokio::time::timeout(Duration::from_secs(600), quiet.until("question")).await.is_err());
    while dead.receive().await.is_some() {}
    quiet.send(json!({"type": "ping"})).await;
    quiet.until("pong").await;
}

#[tokio::test(start_paused = true)]
async fn a_player_who_stops_reading_is_waited_for_once_and_never_again() {
    let room = open(600);
    let (mut ada, _stalled) = (Client::join(&room, "Ada").await, Client::join(&room, "Bo").await);
    let mut teacher = Client::teacher(&room).await;
    let start = Instant::now();
    for round in 1..=100 {
        teacher.next(round - 1).await;
        ada.until("question").await;
        ada.answer(round).await;
        tokio::join!(ada.until("scoreboard"), teacher.until("scoreboard"));
        assert_eq!(start.elapsed().as_secs(), 12, "7 s to be found away, and 5 s to come back");
    }
}
