//! Classes and markbooks, from the command line.

use crate::support::*;

fn with_class(list: &str) -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.path("7b.csv"), list).unwrap();
    folder
}

/// The lines of a file of marks, whatever the day.
async fn lines(folder: &Folder, format: &str) -> Vec<String> {
    let file = folder.output(&format!("marks 7b --format {format}")).await;
    let day = folder
        .output("results --format csv")
        .await
        .lines()
        .nth(1)
        .unwrap()
        .split([',', ' '])
        .nth(1)
        .unwrap()
        .to_owned();
    file.replace(&day, "DAY").lines().map(Into::into).collect()
}

#[tokio::test]
async fn a_markbook_has_a_percent_for_each_game_and_nothing_for_an_absence() {
    let folder = with_class("name,id\nAda,1\nBo,2\n=Cy,\n");
    folder.output("class add 7B 7b.csv").await;
    assert!(folder.fail("host quiz.csv --class 7C --headless").await.contains("You have 7B."));
    folder.host("--class 7b").await.play(&[("Ada", "BACA"), ("Bo", "AACD")]).await;
    folder.host("").await.play(&[("Ada", "A")]).await;
    folder.host("--class 7B").await.play(&[("1", "BB")]).await;
    folder.output("results 1 --void 1").await;
    let expected = json!({"work": [{"title": "quiz", "game": 1}, {"title": "quiz", "game": 3}], "students": [
        {"name": "Ada", "id": "1", "marks": [66.67, 50.0], "mean": 58.34},
        {"name": "Bo", "id": "2", "marks": [100.0, null], "mean": 100.0},
        {"name": "=Cy", "id": null, "marks": [null, null], "mean": null},
    ]});
    assert_includes(&folder.json("marks 7B --format json").await, &expected);
    let csv = [
        "\u{feff}name,id,quiz DAY,quiz DAY #2,mean",
        "Ada,1,66.67,50,58.34",
        "Bo,2,100,,100",
        "'=Cy,,,,",
    ];
    assert_eq!(lines(&folder, "csv").await, csv);
    assert!(
        lines(&folder, "table")
            .await
            .iter()
            .any(|line| line.split_whitespace().eq(["Bo", "100", "100", "."]))
    );

    for format in [
        "table",
        "csv",
        "xlsx",
        "json",
        "canvas",
        "moodle",
        "brightspace",
        "csv-decimal-comma",
        "table",
    ] {
        folder.output(&format!("marks 7B --format {format} --output marks")).await;
    }
    assert!(folder.fail("marks 7B --output 7b.csv").await.contains("is left as it is"));
    assert_eq!(folder.output("class list").await, "7B\t3\n");
    folder.output("class remove 7b").await;
    assert_eq!(
        (folder.output("class list").await, folder.report().await["game"]["label"].clone()),
        ("".into(), json!("7B"))
    );
}

#[tokio::test]
async fn a_class_goes_back_to_its_gradebook_under_the_cells_that_it_came_with() {
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section";
    let moodle = "First name,Last name,ID number,Email address";
    let brightspace = "OrgDefinedId,Username";
    for (format, list, expected) in [
        (
            "canvas",
            format!(
                "{canvas},Essay (41),Final Score\n    Points Possible,,,,,,10,\n\"Li,  Zoë\",101,007,zli,x1,7B and 7C,8,80\n"
            ),
            vec![
                format!("{canvas},quiz DAY"),
                "    Points Possible,,,,,,100".into(),
                "\"Li,  Zoë\",101,007,zli,x1,7B and 7C,50".into(),
            ],
        ),
        (
            "canvas",
            "name,id\nZoë Li,007\n".into(),
            [
                "Student,ID,SIS User ID,SIS Login ID,Section,quiz DAY",
                "    Points Possible,,,,,100",
                "Zoë Li,,007,,,50",
            ]
            .map(Into::into)
            .into(),
        ),
        (
            "moodle",
            format!("{moodle},Course total (Real)\nZoë,Li,007,zli@school.test,8\n"),
            vec![format!("{moodle},Username,quiz DAY"), "Zoë,Li,007,zli@school.test,,50".into()],
        ),
        (
            "moodle",
            "Student ID,Name,E-mail\n007,Zoë Li,zli@school.test\n".into(),
            vec![format!("{moodle},Username,quiz DAY"), "Zoë,Li,007,zli@school.test,,50".into()],
        ),
        (
            "brightspace",
            format!(
                "{brightspace},Last Name,First Name,End-of-Line Indicator\n#007,#zli,Li,Zoë,#\n"
            ),
            vec![
                format!(
                    "{brightspace},quiz DAY Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator"
                ),
                "#007,#zli,50,#".into(),
            ],
        ),
    ] {
        let folder = with_class(&list);
        folder.output("class add 7B 7b.csv").await;
        folder.host("--class 7B").await.play(&[("007", "BB")]).await;
        assert_eq!(lines(&folder, format).await, expected);
    }
}

#[tokio::test]
async fn a_review_asks_what_went_worst_and_drops_what_has_since_been_got_right() {
    let folder = with_class("Ada\nBo\n");
    folder.output("class add 7B 7b.csv").await;
    let review = "host --class 7B --order file --headless --listen 127.0.0.1:0 --review";
    assert!(folder.fail(&format!("{review} 2")).await.contains("nothing to review"));
    assert_eq!(folder.run("host --review 2").await.status.code(), Some(2));
    folder.host("--class 7B").await.play(&[("Ada", "BBAD"), ("Bo", "BAAD")]).await;
    let prompts = async || {
        let report = folder.report().await;
        json!(Vec::from_iter(
            report["questions"].as_array().unwrap().iter().map(|it| &it["prompt"])
        ))
    };
    Host::start(folder.command(&format!("{review} 9"))).await.play(&[("Ada", "CB")]).await;
    assert_eq!(prompts().await, json!(["Which is a fruit?", "Which is a colour?"]));
    let last = Host::start(folder.command(&format!("{review} 9"))).await;
    assert_eq!(last.watch().await.expect("lobby").await["of"], 1);
    last.play(&[("Ada", "A")]).await;
    assert_eq!(prompts().await, json!(["Which is a colour?"]));
}

#[tokio::test]
async fn a_key_that_a_shuffled_game_corrected_is_warned_of_until_its_file_has_it() {
    let folder = Folder::new();
    folder.host("--shuffle-choices --seed 4").await.play(&[("Ada", "AA")]).await;
    let choices = folder.report().await["questions"][0]["choices"].take();
    let six = choices.as_array().unwrap().iter().position(|it| it == "Six").unwrap();
    assert_ne!(six, 3);
    folder.output(&format!("results 1 --rekey 1={}", &"ABCD"[six..=six])).await;
    // With no such roster, it stops once it has read the questions.
    let said = async || folder.fail("host quiz.csv --headless --roster none.csv").await;
    let warning =
        "\"How many sides has a square?\" still has the answer that you corrected in game 1";
    assert!(said().await.contains(warning));
    std::fs::write(folder.path("quiz.csv"), QUIZ.replace("Six,B", "Six,D")).unwrap();
    assert!(!said().await.contains("corrected"));

    // A later game takes the correction back.
    folder.host("").await.play(&[("Ada", "AA")]).await;
    folder.output("results 2 --rekey 1=B").await;
    assert!(said().await.contains("in game 2"));
    std::fs::write(folder.path("quiz.csv"), QUIZ).unwrap();
    assert!(!said().await.contains("corrected"));
}

#[tokio::test]
async fn a_newcomer_is_let_in_to_a_plain_roster_and_to_a_class_for_good() {
    let folder = with_class("Ada\n");
    folder.output("class add 7B 7b.csv").await;
    for flags in ["--roster 7b.csv", "--class 7B"] {
        let mut host = folder.host(flags).await;
        let mut teacher = host.teacher().await;
        let mut bo = host.call(json!({"type": "join", "protocol": 1, "name": "Bo"})).await;
        assert_has(&bo.expect("error").await, json!({"code": "bad_name", "may_ask": true}));
        bo.send(json!({"type": "ask", "protocol": 1, "name": "Bo"})).await;
        bo.expect("waiting").await;
        if flags.starts_with("--class") {
            // It is repeated, or a terminal would take the line for dead.
            bo.expect("waiting").await;
        }
        let class = teacher.until_such("class", |class| class["asking"][0]["name"] == "Bo").await;
        teacher.send(json!({"type": "admit", "request": class["asking"][0]["request"]})).await;
        let token = bo.until("welcome").await["token"].clone();
        host.process.kill().await.unwrap();
        let host =
            Host::start(folder.command("host --resume --headless --listen 127.0.0.1:0")).await;
        assert_eq!(host.resume(&token).await.welcome["name"], "Bo");
    }
    assert_eq!(folder.output("class list").await, "7B\t2\n");
}

#[tokio::test]
async fn a_backup_file_restores_in_another_folder_and_replaces_no_file_unasked() {
    let folder = with_class("Ada\n");
    folder.output("class add 7B 7b.csv").await;
    folder.host("--class 7B").await.play(&[("Ada", "BB")]).await;
    folder.output("backup all.zip").await;
    assert!(folder.fail("backup quiz.csv").await.contains("already a file"));
    assert!(folder.fail("restore quiz.csv").await.contains("not a quizcast backup"));
    folder.output("restore all.zip --data other").await;
    for command in ["marks 7B --format json", "results 1 --format json", "top"] {
        assert_eq!(
            folder.output(&format!("{command} --data other")).await,
            folder.output(command).await
        );
    }
}
