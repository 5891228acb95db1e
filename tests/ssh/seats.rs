//! Getting a seat back.

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::pty::Terminal;
use crate::support::{Folder, Host, json, patiently, spare_address};
use crate::{Lesson, on_terminal};

fn return_code(student: &mut Terminal) -> String {
    let screen = student.sees("Return code").screen();
    screen.split_once("Return code ").unwrap().1.trim().into()
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_key_of_any_usual_kind_finds_its_seat_with_no_typing_even_in_a_locked_room() {
    let lesson = Lesson::new().await;
    let keys = [("Ada", "ed25519"), ("Bo", "rsa"), ("Cy", "ecdsa")]
        .map(|(name, kind)| (name, lesson.key(kind)));
    for (name, key) in &keys {
        assert!(!lesson.seat(name, &[key]).sees("q quit").screen().contains("Return code"));
    }
    let mut teacher = lesson.host.teacher().await;
    teacher.send(json!({"type": "lock", "locked": true})).await;
    teacher.until_such("headcount", |count| count["locked"] == true).await;
    for (name, key) in &keys {
        lesson.terminal(&[key]).sees(&format!("You're in, {name}!")).sees("3 players");
    }
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_code_finds_its_seat_and_a_wrong_one_makes_none() {
    let lesson = Lesson::new().await;
    let code = return_code(&mut lesson.seat("Ada", &[]));
    let mut back = lesson.terminal(&[]);
    back.sees("Your name").press("222-AAA-AAA\r").sees("No seat has that return code");
    back.press("\x15")
        .press(&code.to_lowercase())
        .press("\r")
        .sees("You're in, Ada!")
        .sees("first one here");
    assert_eq!(return_code(&mut back), code);
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_roster_id_that_looks_like_a_return_code_takes_its_seat() {
    let (folder, ids) =
        (Folder::new(), [("Ada", "202400123"), ("Bo", "2345A6789"), ("Cy", "234-567-892")]);
    let roster = String::from_iter(ids.map(|(name, id)| format!("{name},{id}\n")));
    std::fs::write(folder.path("7b.csv"), format!("name,id\n{roster}")).unwrap();
    let lesson = Lesson { host: folder.host("--ssh 127.0.0.1:0 --roster 7b.csv").await, folder };
    for (name, id) in ids {
        let (mut student, welcome) = (lesson.terminal(&[]), format!("You're in, {name}!"));
        student.sees("Your name").press(id).press("\r").sees(&welcome);
        let code = return_code(&mut student).replace('-', "");
        lesson.terminal(&[]).sees("Your name").press(&code).press("\r").sees(&welcome);
    }
    let mut stranger = lesson.terminal(&[]);
    stranger
        .sees("Your name")
        .press("999999999\r")
        .sees("No seat has that return code. That is not");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_mistyped_return_code_is_no_name_even_where_names_may_have_digits() {
    let folder = Folder::new();
    let lesson = Lesson { host: folder.host("--ssh 127.0.0.1:0 --names any").await, folder };
    lesson
        .terminal(&[])
        .sees("Your name")
        .press("4kq-m7x-tda\r")
        .sees("No seat has that return code");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_quiet_client_is_pinged_with_a_global_request_again_and_again() {
    let lesson = Lesson::new().await;
    let mut ssh = lesson.door().command(&["-oLogLevel=DEBUG1"]).spawn().unwrap();
    let mut log = BufReader::new(ssh.stderr.take().unwrap()).lines();
    let mut pings = 0;
    while pings < 2 {
        let line = patiently(log.next_line()).await.unwrap().unwrap();
        // libssh2 answers a global request, and is silent when asked to open a channel.
        assert!(!line.contains("client_input_channel_open"), "{line}");
        pings += usize::from(line.contains("global_request") && line.contains("want_reply 1"));
    }
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn two_students_with_one_key_get_a_seat_each() {
    let lesson = Lesson::new().await;
    let key = lesson.key("ed25519");
    let mut ada = lesson.seat("Ada", &[&key]);
    lesson.seat("Bo", &[&key]).sees("Return code");
    ada.sees("2 players").sees("You're in, Ada!");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_removed_students_key_finds_the_seat_that_they_took_next() {
    let lesson = Lesson::new().await;
    let key = lesson.key("ed25519");
    let mut student = lesson.seat("Nobody", &[&key]);
    let mut teacher = lesson.host.teacher().await;
    teacher.send(json!({"type": "remove", "seats": [1]})).await;
    student.sees("Your name").press("Ada\r").sees("You're in, Ada!").press("q").exits(0);
    lesson.terminal(&[&key]).sees("You're in, Ada!");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_resumed_game_has_the_same_port_host_key_and_seats_and_none_is_on_disk() {
    let (folder, address) = (Folder::new(), spare_address());
    let mut lesson =
        Lesson { host: folder.host(&format!("--seconds 0 --ssh {address}")).await, folder };
    let key = lesson.key("ed25519");
    let (mut ada, mut bo) = (lesson.seat("Ada", &[&key]), lesson.seat("Bo", &[]));
    let code = return_code(&mut bo);
    lesson.host.teacher().await.next(0).await;
    ada.sees("How many sides").press("b").sees("B is locked in");
    lesson.host.process.kill().await.unwrap();

    let resumed =
        Host::start(lesson.folder.command("host --resume --headless --listen 127.0.0.1:0")).await;
    assert_eq!(resumed.ready["ssh"], address.to_string());
    let strict = "-oStrictHostKeyChecking=yes";
    on_terminal(&lesson.door(), &[strict, &key]).sees("Ada").sees("B is locked in");
    on_terminal(&lesson.door(), &[strict])
        .sees("Your name")
        .press(&code)
        .press("\r")
        .sees("Bo  0 pts");
    assert!(!lesson.folder.holds(&code));
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_silent_line_holds_no_round_up_earns_no_strike_and_comes_back_by_itself() {
    let lesson = Lesson::new().await;
    let (mut ada, mut bo) = (lesson.seat("Ada", &[]), lesson.seat("Bo", &[]));
    let mut teacher = lesson.host.teacher().await;
    bo.signal("STOP");
    teacher.next(0).await;
    ada.sees("How many sides").press("b").sees("Correct!");
    let board = teacher.until("scoreboard").await;
    assert_eq!((&board["top"][1]["name"], &board["top"][1]["strikes"]), (&json!("Bo"), &json!(0)));
    bo.signal("CONT").sees("Scoreboard");
    teacher.next(1).await;
    bo.sees("Which is a colour?").press("a").sees("A is locked in");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_line_that_falls_silent_late_in_a_round_earns_no_strike_and_one_that_works_does() {
    let lesson = Lesson::new().await;
    let (mut ada, mut bo) = (lesson.seat("Ada", &[]), lesson.seat("Bo", &[]));
    let mut teacher = lesson.host.teacher().await;
    teacher.next(0).await;
    // Long enough connected for a strike, and then too briefly silent to be found away.
    tokio::time::sleep(std::time::Duration::from_secs(14)).await;
    bo.signal("STOP");
    tokio::time::sleep(std::time::Duration::from_millis(2_500)).await;
    teacher.send(json!({"type": "close", "round": 1})).await;
    let top = teacher.until("scoreboard").await["top"].take();
    assert_eq!([&top[0]["strikes"], &top[1]["strikes"]], [1, 0], "{top}");
    ada.sees("Scoreboard");
    bo.signal("CONT").sees("Scoreboard");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_student_signs_in_with_their_code_and_carries_on_their_work_later() {
    let folder = crate::support::Folder::new();
    std::fs::write(folder.path("7b.csv"), "Ada\n").unwrap();
    folder.output("class add 7B 7b.csv").await;
    let code = folder.output("class codes 7B").await[..9].to_owned();
    let host = folder.host("--class 7B --pace own --ssh 127.0.0.1:0").await;
    let lesson = Lesson { folder, host };
    let mut first = lesson.terminal(&[]);
    first.sees("Your name").press(&code).press("\r").sees("You have one attempt.").press("\r");
    first
        .sees("square")
        .press("b")
        .sees("Correct")
        .press("\r")
        .sees("Which is a colour?")
        .press("q");
    first.sees("With your code you can carry on");
    let mut later = lesson.terminal(&[]);
    later.sees("Your name").press("Ada\r").sees("Type the code");
    lesson.terminal(&[]).sees("Your name").press(&code).press("\r").sees("Which is a colour?");
}
