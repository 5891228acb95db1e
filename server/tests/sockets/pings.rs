use futures::StreamExt;
use futures::future::join_all;
use tokio::time::timeout;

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
    let why = "2 to 3 s to the ping, 5 s for its answer, and 0.2 s to the count";
    assert!((7_200..=8_201).contains(&away_after.as_millis()), "{away_after:?}: {why}");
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
    assert!(timeout(Duration::from_secs(600), quiet.until("question")).await.is_err());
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
        let why = "7 to 8 s to be found away, and 5 s to come back";
        assert!((12_000..=13_001).contains(&start.elapsed().as_millis()), "{why}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_halls_pings_go_out_a_few_at_a_time_and_none_is_late() {
    let room = open(20);
    let mut players = crowd(&room, 1_100).await;
    Client::teacher(&room).await.next(0).await;
    let start = Instant::now();
    let pinged = async |player: &mut Client| {
        while !player.0.next().await.unwrap().unwrap().is_ping() {}
        start.elapsed().as_millis()
    };
    let mut times = join_all(players.iter_mut().map(pinged)).await;
    times.sort_unstable();
    assert!(times.iter().all(|time| (2_500..=3_001).contains(time)), "{times:?}");
    assert_eq!(times.chunk_by(u128::eq).map(<[_]>::len).max(), Some(250));
}

#[tokio::test(start_paused = true)]
async fn a_line_that_dies_in_the_last_seconds_costs_no_strike_and_one_that_works_does() {
    for last_heard in [13_000, 15_000, 17_000, 17_900] {
        let room = open(20);
        let (mut ada, mut bo) = (Client::join(&room, "Ada").await, Client::join(&room, "Bo").await);
        Client::teacher(&room).await.next(0).await;
        let until_it_dies = timeout(Duration::from_millis(last_heard), bo.until("scoreboard"));
        let (board, _) = tokio::join!(ada.until("scoreboard"), until_it_dies);
        assert_eq!(board["you"]["outcome"], "timeout");
        assert_eq!(bo.until("scoreboard").await["you"]["outcome"], "missed", "{last_heard}");
    }
}

#[tokio::test(start_paused = true)]
async fn sending_anything_but_an_answer_is_no_way_to_dodge_a_strike() {
    for message in [json!({"type": "ping"}), json!({"type": "answer", "round": 1, "choice": "F"})] {
        let room = open(20);
        let mut ada = Client::join(&room, "Ada").await;
        Client::teacher(&room).await.next(0).await;
        for _ in 0..20 {
            sleep(Duration::from_secs(1)).await;
            ada.send(message.clone()).await;
        }
        assert_eq!(ada.until("scoreboard").await["you"]["outcome"], "timeout");
    }
}
