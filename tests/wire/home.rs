//! `quizcast teach`: who can reach a laptop's home, and what outlives it.

use crate::support::*;

struct Home(Host);

impl Home {
    async fn start(folder: &Folder, students: &str) -> Self {
        Self(
            Host::start(folder.command(&format!("teach --headless --listen {students} --port 0")))
                .await,
        )
    }

    fn address(&self) -> &str {
        self.0.ready["url"].as_str().unwrap().trim_start_matches("http://")
    }

    fn key(&self) -> String {
        format!("authorization: Bearer {}", self.0.ready["key"].as_str().unwrap())
    }

    async fn api(&self, request: &str, body: &str) -> Value {
        let headers = format!("host: {}\r\n{}", self.address(), self.key());
        let (status, reply) = http(self.address(), request, &headers, body.as_bytes()).await;
        assert!(status < 300, "{request}: {reply}");
        serde_json::from_str(&reply).unwrap_or_default()
    }

    /// Opens a room, which is then the one that its callers go to.
    async fn open_room(&mut self) {
        let quiz = self.api("POST /api/imports?name=quiz", QUIZ).await;
        let play = format!("POST /api/quizzes/{}/rooms", quiz["id"].as_str().unwrap());
        let room = self.api(&play, r#"{"order":"file"}"#).await;
        self.0.ready.as_object_mut().unwrap().extend(room.as_object().unwrap().clone());
    }
}

#[tokio::test]
async fn a_home_answers_only_its_own_pages_with_its_key_and_never_on_the_students_port() {
    let folder = Folder::new();
    let school_key = folder.output("teacher add Li").await;
    let mut home = Home::start(&folder, "127.0.0.1:0").await;
    assert_eq!(Vec::from_iter(home.0.ready.as_object().unwrap().keys()), ["key", "url"]);
    home.open_room().await;
    let (own, key) = (home.address(), home.key());
    let port = own.strip_prefix("127.0.0.1:").unwrap();
    for (headers, expected) in [
        (format!("host: {own}\r\norigin: http://{own}\r\n{key}"), 200),
        (format!("host: localhost:{port}\r\n{key}"), 200),
        (format!("host: {own}"), 401),
        (format!("host: {own}\r\nauthorization: Bearer {}", school_key.trim()), 401),
        (
            format!(
                "host: {own}\r\nauthorization: Bearer {}",
                home.0.ready["host_key"].as_str().unwrap()
            ),
            401,
        ),
        (format!("host: rebound.test:{port}\r\n{key}"), 403),
        (format!("host: {own}\r\norigin: http://{}\r\n{key}", home.0.address()), 403),
        (format!("host: {own}\r\norigin: null\r\n{key}"), 403),
        (key.clone(), 403),
    ] {
        assert_eq!(http(own, "GET /api/games", &headers, b"").await.0, expected, "{headers}");
    }
    for request in
        ["GET /teach", "GET /api/teacher", "GET /api/backup", "GET /api/rooms", "GET /metrics"]
    {
        let (status, _) =
            http(home.0.address(), request, &format!("host: {own}\r\n{key}"), b"").await;
        assert_eq!(status, 307, "{request} is taken for a mistyped link");
    }
}

#[tokio::test]
async fn a_room_outlives_a_killed_home_and_a_second_start_finds_the_first() {
    let (folder, students) = (Folder::new(), spare_address().to_string());
    let mut home = Home::start(&folder, &students).await;
    let again = folder.json("teach --headless").await;
    assert_eq!(again, home.0.ready);
    home.open_room().await;
    let mut ada = home.0.join("Ada").await;
    home.0.teacher().await.next(0).await;
    ada.play(1, "B").await;
    assert!(folder.fail("host --resume=1 --headless").await.contains("running in another window"));
    home.0.process.kill().await.unwrap();

    let restarted = Home::start(&folder, &students).await;
    assert_eq!(restarted.key(), home.key());
    let mut ada = home.0.resume(&ada.welcome["token"]).await;
    assert_eq!(ada.until("scoreboard").await["you"]["outcome"], "correct");
    assert_eq!(restarted.api("GET /api/rooms", "").await[0]["code"], home.0.ready["code"]);
}

#[cfg(unix)]
#[tokio::test]
async fn the_console_carries_on_a_game_that_the_home_began() {
    let folder = Folder::new();
    let mut home = Home::start(&folder, &spare_address().to_string()).await;
    home.open_room().await;
    let ada = home.0.join("Ada").await;
    home.0.signal("TERM").await;
    assert!(patiently(home.0.process.wait()).await.unwrap().success());
    let host = Host::start(folder.command("host --resume --headless")).await;
    assert_eq!(host.ws(), home.0.ws());
    assert_eq!(host.resume(&ada.welcome["token"]).await.welcome["name"], "Ada");
    assert_eq!(
        Home::start(&folder, "127.0.0.1:0").await.api("GET /api/rooms", "").await,
        json!([])
    );
}

#[tokio::test]
async fn the_library_is_hosted_by_title_and_a_deleted_quiz_changes_no_result() {
    let folder = Folder::new();
    let home = Home::start(&folder, "127.0.0.1:0").await;
    let quiz = home.api("POST /api/imports?name=Shapes", QUIZ).await;
    let quiz = quiz["id"].as_str().unwrap();
    assert!(folder.fail("host shapes --headless").await.contains("no such file"));
    home.api(&format!("POST /api/quizzes/{quiz}/keep"), "").await;
    let host =
        Host::start(folder.command("host shapes --order file --headless --listen 127.0.0.1:0"))
            .await;
    host.play(&[("Ada", "BA")]).await;
    let report = folder.report().await;
    home.api(&format!("PATCH /api/quizzes/{quiz}"), r#"{"version":1,"title":"Other","order":[]}"#)
        .await;
    home.api(&format!("DELETE /api/quizzes/{quiz}"), "").await;
    assert_eq!(
        (&report["players"][0]["percent"], &report),
        (&json!(100.0), &home.api("GET /api/games/1", "").await)
    );
}
