//! The config file, the public link, completions and the man page.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "wire/support.rs"]
mod support;

use std::fs;

use support::{Folder, Host, assert_has, json};
use tokio::process::Command;

const HOST: &str = "host quiz.csv --headless --listen 127.0.0.1:0";

/// A command for which this is the config file in the usual place.
fn configured(folder: &Folder, config: impl AsRef<[u8]>, args: &str) -> Command {
    fs::create_dir_all(folder.path("quizcast")).unwrap();
    fs::write(folder.path("quizcast/config.toml"), config).unwrap();
    let mut command = folder.command(args);
    command.env_remove("QUIZCAST_CONFIG").env("XDG_CONFIG_HOME", folder.path(""));
    command
}

#[tokio::test]
async fn flags_win_over_a_commands_section_which_wins_over_the_top_of_the_file() {
    let config =
        "count = 1\nseconds = 30\nshuffle_choices = true\n[host]\ncount = 2\n[play]\nseconds = 5";
    for (flags, of, limit_ms) in
        [("", 2, 30_000), ("--count 3 --seconds 9", 3, 9000), ("--no-config", 4, 20_000)]
    {
        let folder = Folder::new();
        let host = Host::start(configured(&folder, config, &format!("{HOST} {flags}"))).await;
        let mut ada = host.join("Ada").await;
        host.teacher().await.next(0).await;
        assert_has(&ada.until("question").await, json!({"of": of, "limit_ms": limit_ms}));
    }
}

#[tokio::test]
async fn a_usual_flag_gives_way_to_one_that_rules_it_out() {
    let (folder, config) = (Folder::new(), "label = '7B'\nssh = '127.0.0.1:0'");
    let mut host = Host::start(configured(&folder, config, &format!("{HOST} --ssh off"))).await;
    host.join("Ada").await;
    host.process.kill().await.unwrap();
    let resume = "host --resume --headless --listen 127.0.0.1:0";
    let resumed = Host::start(configured(&folder, config, resume)).await;
    assert_eq!((&resumed.ready["code"], resumed.ready.get("ssh")), (&host.ready["code"], None));
}

#[tokio::test]
async fn usual_terms_of_homework_leave_a_live_game_alone() {
    let (folder, config) = (Folder::new(), "attempts = 3");
    Host::start(configured(&folder, config, HOST)).await.join("Ada").await;
    let work = Host::start(configured(&folder, config, &format!("{HOST} --pace own"))).await;
    let hello = json!({"type": "join", "protocol": 1, "own_pace": true, "name": "Ada"});
    assert_eq!(work.enter(hello).await.until("lobby").await["work"]["attempts"], 3);
}

#[tokio::test]
async fn a_file_from_notepad_reads_and_its_paths_start_at_its_own_folder() {
    let folder = Folder::new();
    let config: Vec<_> =
        "\u{feff}data = 'märks'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut command = configured(&folder, config, HOST);
    command.env_remove("QUIZCAST_DATA");
    Host::start(command).await;
    assert!(folder.path("quizcast/märks").is_dir());
}

#[tokio::test]
async fn a_mistake_is_named_by_its_line() {
    for (line, words) in [
        ("secnds = 30", "there is no flag called secnds"),
        ("seconds = 'soon'", "invalid value 'soon' for seconds"),
        ("scoring = 'fast'", "points, speed"),
        ("scoring = speed", "Lines look like"),
        ("shuffle-choices = 'yes'", "true or false"),
        ("seconds = 2.5", "a whole number"),
        ("resume = true", "only be given on the command line"),
        ("[hots]", "[hots] is not one of [host]"),
    ] {
        let folder = Folder::new();
        let config = format!("# Mine\nstrikes = 0\n{line}\n");
        let output = configured(&folder, config, "top").output().await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains("config.toml, line 3: ") && said.contains(words), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
    assert!(Folder::new().fail("top --config gone.toml").await.contains("cannot read gone.toml"));
}

#[tokio::test]
async fn a_config_folder_that_cannot_be_entered_is_no_config_but_an_unreadable_file_is_an_error() {
    let folder = Folder::new();
    let mut command = configured(&folder, "", "top");
    // Unlike a lack of permission, these stop root too.
    command.env("XDG_CONFIG_HOME", folder.path("quiz.csv"));
    assert!(command.output().await.unwrap().status.success());

    fs::create_dir_all(folder.path("odd/quizcast/config.toml")).unwrap();
    let output = command.env("XDG_CONFIG_HOME", folder.path("odd")).output().await.unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot read"));
}

#[tokio::test]
async fn help_needs_no_working_config() {
    let output = configured(&Folder::new(), "oops", "host --help").output().await.unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Examples:"));
}

#[tokio::test]
async fn completions_and_the_man_page_know_the_commands_flags() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(folder.output(&format!("completions {shell}")).await.contains("shuffle-choices"));
    }
    let page = folder.output("man").await;
    for part in [".TH quizcast 1", ".SH QUIZCAST HOST", r"\-\-strikes", r"quizcast host \-\-resume"]
    {
        assert!(page.contains(part), "{part}");
    }
    assert!(page.contains(r"[\-\-listen\ <ADDRESS:PORT>]"), "a synopsis has its flags' values");
}

#[tokio::test]
async fn a_public_url_sets_every_link_that_is_shown() {
    let folder = Folder::new();
    let host = folder.host("--ssh 127.0.0.1:0 --public-url https://room12.example/quiz/").await;
    let code = host.ready["code"].as_str().unwrap();
    assert_eq!(host.ready["link"], format!("https://room12.example/quiz/{code}"));
    assert_eq!(host.ready["ws"], format!("wss://room12.example/quiz/ws/{code}"));
    assert!(host.ready["ssh"].as_str().unwrap().starts_with("room12.example:"));
}
