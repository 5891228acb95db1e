//! Work at each student's own pace on a school's server, where its room is put away and changes hands.

use super::cluster::Cluster;
use super::{School, add_teacher};
use crate::own_pace::{in_seconds, until};
use crate::support::*;

/// Sets work for a class of Ada and Bo, and has Ada answer one question rightly.
async fn begin(school: &School<'_>, key: &str, flags: &str) -> (Host, Client) {
    std::fs::write(school.folder.path("7b.csv"), "Ada\nBo\n").unwrap();
    school.run(key, "class add 7B 7b.csv").await;
    let codes = String::from_utf8(school.run(key, "class codes 7B").await.stdout).unwrap();
    let room = school.host(key, &format!("--class 7B --pace own {flags}")).await;
    let mut ada = room.sit("Ada", Some(&codes[..9])).await;
    ada.pick(&["Four"]).await;
    (room, ada)
}

#[tokio::test]
async fn work_that_is_put_away_for_a_week_keeps_its_answers_and_falls_due_with_nobody_there() {
    let folder = Folder::new();
    let key = add_teacher(&folder, "Li").await;
    let school = School::start(&folder, "--idle-seconds 1").await;
    let (mut room, mut ada) = begin(&school, &key, "--due +60d --feedback due").await;
    ada.socket.close(None).await.unwrap();
    school.until_metric("rooms", |rooms| rooms == 0.0).await;
    drop(school);
    let database = rusqlite::Connection::open(folder.path("data/quizcast.db")).unwrap();
    database.execute_batch("UPDATE rooms SET used_at = used_at - 40 * 86400000; UPDATE games SET started_at = started_at - 40 * 86400000").unwrap();

    let school =
        School::start(&folder, "--idle-seconds 1 --keep-days 7 --rooms-per-teacher 1").await;
    assert!(school.fail(&key, "host quiz.csv --headless").await.contains("room"));
    school.front(&mut room);
    assert_eq!(room.come_back(&ada).await.expect("question").await["work"]["answered"], json!([1]));
    let (mut teacher, due) = (room.teacher().await, in_seconds(6));
    teacher.send(json!({"type": "set_due", "due": due})).await;
    teacher.until_such("grid", |grid| grid["rows"][0]["here"] == false).await;
    drop(teacher);
    until(due).await;
    patiently(async { while school.json(&key, "results").await[0]["finished"] == false {} }).await;
    assert_eq!(school.json(&key, "marks 7B").await["students"][0]["marks"], json!([25.0]));
    assert_eq!(room.come_back(&ada).await.expect("finished").await["you"]["percent"], 25.0);
}

#[tokio::test]
async fn a_room_is_not_put_away_while_a_timer_runs() {
    let folder = Folder::new();
    let key = add_teacher(&folder, "Li").await;
    let school = School::start(&folder, "--idle-seconds 1").await;
    let (_room, ada) = begin(&school, &key, "--minutes 5").await;
    drop(ada);
    let commits = school.metric("commits_total").await;
    school.until_metric("commits_total", |now| now >= commits + 2.0).await;
    assert!(!school.log().contains("room stopped"));
}

#[tokio::test]
async fn open_work_is_corrected_and_closed_from_the_home_and_an_erased_student_leaves_the_rest_as_they_were()
 {
    let folder = Folder::new();
    let key = add_teacher(&folder, "Li").await;
    let school = School::start(&folder, "").await;
    let (room, ada) = begin(&school, &key, "--feedback due").await;
    let mut teacher = room.teacher().await;
    teacher.send(json!({"type": "set_due", "row": 2, "due": "2099-01-01T00:00:00Z"})).await;
    teacher.until_such("grid", |grid| !grid["rows"][1]["due"].is_null()).await;
    let void = br#"[{"type":"void","round":4}]"#;
    assert_eq!(school.http(&key, "POST /api/games/1/corrections", void).await.0, 204);
    patiently(async { while teacher.receive().await.is_some() {} }).await;
    assert_eq!(room.come_back(&ada).await.expect("question").await["work"]["answered"], json!([1]));

    let get = async |path: &str| {
        serde_json::from_str::<Value>(&school.http(&key, &format!("GET /api/{path}"), b"").await.1)
            .unwrap()
    };
    let class = format!("classes/{}", get("classes").await[0]["id"].as_str().unwrap());
    let students = get(&class).await["students"].take();
    let mut bo = room.sit("Bo", students[1]["code"].as_str()).await;
    bo.pick(&["Four", "Red"]).await;
    let erase = format!("DELETE /api/{class}/students/{}", students[0]["student"]);
    assert_eq!(school.http(&key, &erase, b"").await.0, 204);
    let rows = json!({"rows": [{"name": "Bo", "due": "2099-01-01T00:00:00Z", "cells": ["correct", "correct", null, "void"]}]});
    patiently(async { while bo.receive().await.is_some() {} }).await;
    assert_includes(&room.teacher().await.until("grid").await, &rows);

    let close = format!("DELETE /api/rooms/{}", room.ready["code"].as_str().unwrap());
    assert_eq!(school.http(&key, &close, b"").await.0, 204);
    let book = json!({"work": [{"finished": true}], "students": [{"marks": [66.67]}]});
    assert_includes(&school.json(&key, "marks 7B").await, &book);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_failover_keeps_every_receipt_and_the_time_that_was_left() {
    let (folder, postgres) = (Folder::new(), Cluster::start());
    let database = format!("--database {}", postgres.url());
    let key = add_teacher(&folder, &format!("Li {database}")).await;
    let (mut first, second) =
        (School::start(&folder, &database).await, School::start(&folder, &database).await);
    let (mut room, mut ada) = begin(&first, &key, "--minutes 10 --due +1d --feedback end").await;
    let (before, began) =
        (ada.go(2).await["work"]["remaining_ms"].as_u64().unwrap(), std::time::Instant::now());
    first.server.process.kill().await.unwrap();
    second.front(&mut room);
    let mut ada = room.come_back(&ada).await;
    let question = ada.expect("question").await;
    assert_includes(&question, &json!({"number": 2, "paused": false, "work": {"answered": [1]}}));
    let used = before.saturating_sub(question["work"]["remaining_ms"].as_u64().unwrap());
    assert!(
        u128::from(used) + 2000 < began.elapsed().as_millis(),
        "the wait for the lease was counted"
    );
    assert_eq!(ada.hand_in().await["you"]["percent"], 25.0);

    let mut teacher = room.teacher().await;
    teacher.send(json!({"type": "end"})).await;
    teacher.until("finished").await;
    let (status, made) = second.http(&key, "POST /api/games/1/make-up", b"").await;
    let again = second.http(&key, "POST /api/games/1/make-up", b"").await;
    let code = |card: &str| serde_json::from_str::<Value>(card).unwrap()["code"].take();
    assert_eq!((status, again.0, code(&made)), (201, 200, code(&again.1)));
}
