//! It is only the quiz.

use crate::support::Folder;
use crate::{Lesson, piped};

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_command_a_subsystem_and_forwarding_are_refused() {
    let lesson = Lesson::new().await;
    let own_port = lesson.host.address();
    for (options, after, refusal) in [
        (&[][..], &["echo", "hello"][..], "runs no commands"),
        (&["-s"], &["sftp"], "subsystem request failed"),
        (&["-W", own_port], &[], "stdio forwarding failed"),
        (
            &["-oExitOnForwardFailure=yes", "-R", &format!("127.0.0.1:0:{own_port}")],
            &[],
            "forwarding failed",
        ),
    ] {
        let mut command = lesson.door().command(options);
        command.args(after);
        let (status, said) = piped(command, "").await;
        assert!(status != Some(0) && said.contains(refusal) && !said.contains("hello"), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_wrong_room_code_is_explained() {
    let lesson = Lesson::new().await;
    let mut door = lesson.door();
    door.user = "ada".into();
    let (status, said) = piped(door.command(&[]), "Ada\n").await;
    assert!(status == Some(1) && said.contains("No room has that code"), "{said}");
}

#[tokio::test]
#[ignore = "needs the OpenSSH client"]
async fn a_client_that_may_ask_nothing_and_has_no_key_gets_in_by_saying_so() {
    let lesson = Lesson::new().await;
    let mut door = lesson.door();
    door.user += "-nokey";
    let (status, said) = piped(door.command(&["-oBatchMode=yes"]), "Ada\n").await;
    assert!(status == Some(0) && said.contains("You're in, Ada"), "{said}");
}

#[tokio::test]
async fn a_taken_port_and_a_misplaced_file_are_explained() {
    let (folder, taken) = (Folder::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let host = "host quiz.csv --headless --listen 127.0.0.1:0 --ssh";
    let said = folder.fail(&format!("{host} {}", taken.local_addr().unwrap())).await;
    assert!(said.contains("already in use") && said.contains("--ssh"), "{said}");
    let said = folder.run(&format!("{host} more.csv")).await.stderr;
    assert!(String::from_utf8(said).unwrap().contains("Questions go before --ssh"));
}
