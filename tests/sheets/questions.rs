//! A link as a source of questions.

use crate::google::{Google, Mishap};
use crate::stage::{LINK, Stage, assert_says};
use crate::support::{Host, QUIZ};

const EXPORT: &str = "/spreadsheets/d/marks/export?format=csv&gid=7";

fn table(csv: &str) -> Mishap {
    let name =
        "filename=\"Anne7-Shapes.csv\"; filename*=UTF-8''Ann%C3%A9e%207%2F8%20-%20Shapes.csv";
    let headers = format!("content-type: text/csv\r\ncontent-disposition: attachment; {name}");
    Mishap::Reply(200, headers, csv.into())
}

fn page(status: u16) -> Mishap {
    Mishap::Reply(status, "content-type: text/html; charset=utf-8".into(), "<p>Sign in".into())
}

fn redirect(to: &str) -> Mishap {
    Mishap::Reply(307, format!("location: {to}"), String::new())
}

#[tokio::test]
async fn the_tab_in_a_link_plays_under_its_own_name() {
    let stage = Stage::new(Google::start());
    stage.google.plan(EXPORT, 1, page(503));
    stage.google.plan(EXPORT, 1, redirect("/signed/*/marks"));
    stage.google.plan("/signed/*/marks", 1, table(QUIZ));
    let host =
        Host::start(stage.command(&format!("host {LINK} --headless --listen 127.0.0.1:0"))).await;
    assert_eq!(host.watch().await.until("lobby").await["title"], "Année 7-8 - Shapes");
    assert_eq!(stage.google.state().tokens_issued, 0);
}

#[tokio::test]
async fn a_sheet_reads_as_its_download_would() {
    let stage = Stage::new(Google::start());
    stage.google.plan("/spreadsheets/d/e/2P/pub?output=csv", 1, table(QUIZ));
    let read =
        stage.says(0, "check --json https://docs.google.com/spreadsheets/d/e/2P/pubhtml").await;
    assert_eq!(read, stage.says(0, "check --json quiz.csv").await);
}

#[tokio::test]
async fn a_private_sheet_gets_a_message_on_how_to_share_it() {
    let stage = Stage::new(Google::start());
    stage.google.plan("/sign-in", 1, page(200));
    for mishap in [page(401), page(403), page(404), redirect("/sign-in")] {
        stage.google.plan(EXPORT, 1, mishap);
        assert_says(&stage.says(1, &format!("check {LINK}")).await, "Anyone with the link");
    }
    assert_eq!(stage.google.calls("/sign-in").len(), 1);
}

#[tokio::test]
async fn a_download_that_fails_says_why() {
    let stage = Stage::new(Google::start());
    for (times, mishap, why) in [
        (1, page(400), "no such tab"),
        (1, page(410), "deleted"),
        (3, page(429), "too many requests"),
        (1, Mishap::Cut, "cannot be reached"),
        (1, table(&"a".repeat(33 << 20)), "larger than 32 MB"),
        (20, redirect(EXPORT), "too many redirects"),
    ] {
        stage.google.plan(EXPORT, times, mishap);
        assert_says(&stage.says(1, &format!("check {LINK}")).await, why);
    }
}

#[tokio::test]
async fn a_link_to_anything_else_is_not_fetched() {
    let stage = Stage::new(Google::start());
    let said = stage.says(1, &format!("check {}/quiz.csv", stage.google.url())).await;
    assert_says(&said, "not a link to a Google Sheet");
    assert_eq!(stage.google.calls(""), []);
}
