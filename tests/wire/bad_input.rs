use futures::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test]
async fn a_wrong_call_says_what_is_wrong() {
    let folder = Folder::new();
    std::fs::write(folder.path("empty.csv"), "").unwrap();
    let host = folder.host("").await;
    let taken = format!("science --listen {}", host.address());
    for (args, status, cause) in [
        ("nothing.csv", 1, "nothing.csv"),
        ("empty.csv", 1, "empty"),
        ("science --category Poetry", 1, "Poetry"),
        (&taken, 1, "already in use, perhaps by another quizcast"),
        ("science --listen here", 2, "an IP address and a port"),
        ("science --count 0", 2, "--count"),
        ("science --seconds soon", 2, "--seconds"),
        ("science --order sideways", 2, "ladder, shuffle, file"),
        ("science --colour", 2, "--colour"),
        ("", 2, "QUESTIONS"),
    ] {
        let listen = if args.contains("--listen") { "" } else { "--listen 127.0.0.1:0" };
        let output = folder.run(&format!("host --headless {args} {listen}")).await;
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(status), &b""[..]),
            "{args}: {message}"
        );
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[tokio::test]
async fn a_wrong_code_token_key_or_protocol_is_named_and_the_socket_closed() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let elsewhere = |code| format!("ws://{}/ws/{code}", host.address());
    let cases = [
        (
            elsewhere("000000"),
            json!({"type": "join", "protocol": 1, "name": "Ada"}),
            "no_such_room",
        ),
        (elsewhere("nonsense"), json!({"type": "watch", "protocol": 1}), "no_such_room"),
        (host.ws().into(), json!({"type": "resume", "protocol": 1, "token": "guess"}), "bad_token"),
        (host.ws().into(), json!({"type": "host", "protocol": 1, "key": ""}), "bad_key"),
        (
            host.ws().into(),
            json!({"type": "join", "protocol": 2, "names": ["Ada"]}),
            "unsupported_protocol",
        ),
    ];
    futures::future::join_all(cases.map(|(ws, hello, code)| async move {
        let mut client = Client::connect(&ws).await;
        client.send(hello).await;
        assert_eq!(client.refusal().await, code);
        assert_eq!(client.receive().await, None);
    }))
    .await;
}

#[tokio::test]
async fn a_malformed_message_costs_no_strike_and_disturbs_nobody() {
    let folder = Folder::new();
    let host = folder.host("--seconds 0").await;
    let (mut ada, mut bo) = (host.join("Ada").await, host.join("Bo").await);
    host.teacher().await.next(0).await;
    ada.until("question").await;
    let nested = format!(r#"{{"type":"answer","round":{}"#, "[".repeat(3_000));
    for text in [
        "",
        "B",
        "null",
        "{",
        "{}",
        r#"["answer",1,"A"]"#,
        r#"{"type":"dance"}"#,
        r#"{"type":"answer","round":-1,"choice":"A"}"#,
        &nested,
    ] {
        ada.socket.send(Message::text(text)).await.unwrap();
        assert_eq!(ada.refusal().await, "bad_message", "{text}");
    }
    ada.socket.send(Message::binary(vec![0xFF, 0])).await.unwrap();
    assert_eq!(ada.refusal().await, "bad_message");
    ada.answer(1, "F").await;
    assert_eq!(ada.refusal().await, "bad_choice");

    ada.send(json!({"type": "answer", "round": 1, "choice": "B", "from_a_later_version": true}))
        .await;
    bo.play(1, "B").await;
    assert_has(&ada.until("scoreboard").await["you"], json!({"outcome": "correct", "strikes": 0}));
}

#[tokio::test]
async fn each_role_can_send_only_its_own_messages() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let (ada, projector, stranger) =
        (host.join("Ada").await, host.watch().await, Client::connect(host.ws()).await);
    for mut client in [ada, projector, stranger] {
        client.next(0).await;
        assert_eq!(client.refusal().await, "forbidden");
        client.send(json!({"type": "ping"})).await;
        client.until("pong").await;
    }
    for mut client in [host.watch().await, host.teacher().await] {
        client.expect("lobby").await;
        client.answer(1, "A").await;
        assert_eq!(client.refusal().await, "forbidden");
    }
}

#[tokio::test]
async fn http_that_is_not_a_websocket_gets_an_answer() {
    let folder = Folder::new();
    let host = folder.host("").await;
    let code = host.ready["code"].as_str().unwrap();
    for (request, status) in
        [(format!("GET /{code}"), "200"), (format!("GET /ws/{code}"), "426"), ("?".into(), "400")]
    {
        let mut stream = tokio::net::TcpStream::connect(host.address()).await.unwrap();
        stream
            .write_all(
                format!("{request} HTTP/1.1\r\nHost: quiz\r\nConnection: close\r\n\r\n").as_bytes(),
            )
            .await
            .unwrap();
        let mut response = String::new();
        patiently(stream.read_to_string(&mut response)).await.unwrap();
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{request}: {response}");
    }
}
