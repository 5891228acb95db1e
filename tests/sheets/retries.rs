//! Tokens, backoff, and failures that lose nothing and repeat nothing.

use std::time::Duration;

use crate::google::{Google, Mishap};
use crate::stage::{SEND, Stage, Voice, assert_says};
use crate::support::{json, patiently};

#[tokio::test]
async fn a_spent_quota_is_waited_out_with_doubling_pauses() {
    let stage = Stage::played(Google::start()).await;
    stage.google.plan(":append", 4, Mishap::Refuse(429, json!({})));
    assert_says(&stage.says(0, SEND).await, "too many requests");
    let calls = stage.google.calls(":append");
    assert_eq!(calls.len(), 5);
    for (pair, seconds) in calls.windows(2).zip([1, 2, 4, 8]) {
        assert!(pair[1] - pair[0] >= Duration::from_millis(seconds) * stage.second_ms);
    }
    assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_game_that_could_not_be_sent_can_be_sent_later() {
    let stage = Stage::played(Google::start()).await;
    stage.google.plan(":append", 8, Mishap::Refuse(503, json!({})));
    assert_says(&stage.says(1, SEND).await, "game 1 could not be sent");
    assert_eq!(stage.google.calls(":append").len(), 8);
    stage.says(0, SEND).await;
    assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_write_that_landed_is_not_repeated_whatever_came_back() {
    for mishap in [Mishap::LandThen(500), Mishap::LandThen(504), Mishap::LandThenHang] {
        let stage = Stage::played(Google::start()).await;
        stage.google.plan(":append", 1, mishap);
        assert_says(&stage.says(0, SEND).await, "Added game 1's");
        assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
    }
}

#[tokio::test]
async fn another_run_waits_for_a_write_that_may_yet_land() {
    let mut stage = Stage::played(Google::start()).await;
    stage.second_ms = 500;
    stage.google.plan(":append", 1, Mishap::Cut);
    let mut first = stage.command(SEND).spawn().unwrap();
    Voice::of(&mut first).until("cannot be reached").await;
    first.kill().await.unwrap();

    let mut second = stage.command(SEND).spawn().unwrap();
    Voice::of(&mut second).until("may yet arrive").await;
    stage.google.land_late();
    assert!(patiently(second.wait()).await.unwrap().success());
    assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_write_that_never_lands_is_made_again() {
    let page = Mishap::Reply(200, "content-type: text/html".into(), "<p>Wi-Fi login".into());
    for mishap in [Mishap::Cut, page] {
        let stage = Stage { second_ms: 5, ..Stage::played(Google::start()).await };
        stage.google.plan(":append", 1, mishap);
        stage.says(0, SEND).await;
        assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
    }
}

#[tokio::test]
async fn runs_at_the_same_moment_write_each_row_once() {
    let stage = Stage::played(Google::start()).await;
    futures::future::join_all((0..4).map(|_| stage.says(0, SEND))).await;
    assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_token_is_renewed_when_it_is_refused_or_about_to_expire() {
    let stage = Stage::played(Google::start()).await;
    stage.google.plan(":append", 1, Mishap::Refuse(401, json!({})));
    stage.says(0, SEND).await;
    assert_eq!(stage.google.state().tokens_issued, 2);
    assert_eq!(stage.google.column("name"), json!(["Ada", "Bo"]));

    stage.google.state().token_seconds = 30;
    stage.says(0, SEND).await;
    assert_eq!(stage.google.state().tokens_issued, 4, "one more for each of two reads");
}
