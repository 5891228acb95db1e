//! Looking after the class.

use super::*;

/// With the class list open on a roster room's lobby.
fn roster() -> Teacher {
    let player = |seat: u32, name: &str, more| {
        let row = json!({
            "seat": seat, "name": name, "id": format!("S10{seat}"), "team": "Otters",
            "joined_ago_ms": 300_000 / seat,
        });
        with(row, more)
    };
    let players = [
        player(1, "Zoë Li", json!({"extra_time": 1.5})),
        player(2, "Tomás", json!({"late": true, "away": true})),
        player(3, "Rudeword", json!({"flagged": true})),
    ];
    let mut teacher = Teacher::alone(lobby());
    teacher.hear(json!({
        "type": "headcount", "players": 3, "roster": 4, "flagged": 1,
        "newest": ["Player 3", "Tomás", "Zoë Li"],
    }));
    teacher.hear(json!({"type": "class", "players": players, "never_came": ["Noor Haddad"]}));
    teacher.press("sy");
    teacher
}

#[test]
fn the_main_view_keeps_a_flagged_name_and_extra_time_to_itself() {
    let mut teacher = roster();
    teacher.keep("class_roster");
    teacher.press("nRudeword\n\x1b");
    teacher.hear(json!({"type": "error", "code": "name_taken", "message": "Rudeword is taken."}));
    let screen = teacher.screen();
    assert!(screen.contains("3 of 4 here") && screen.contains("1 name waiting"), "{screen}");
    assert!(!screen.contains("Rudeword") && !screen.contains('×'));
}

#[test]
fn the_list_opens_at_a_flagged_name_to_allow_or_change() {
    let mut teacher = roster();
    assert_eq!(teacher.press("a"), json!([{"type": "allow_name", "seat": 3}]));
    assert_eq!(teacher.press("nAl 2\n"), json!([{"type": "rename", "seat": 3, "name": "Al 2"}]));
    teacher.hear(json!({"type": "error", "code": "name_taken", "message": "That is taken."}));
    teacher.keep("rename_refused");
    assert_eq!(teacher.press("3\n")[0]["name"], "Al 23");
}

#[test]
fn a_student_is_found_without_accents_and_given_time_or_a_seat_code() {
    let mut teacher = roster();
    teacher.press("/ZOE");
    teacher.keep("class_find");
    teacher.press("\n");
    teacher.keep("student");
    assert_eq!(teacher.press("tx\n"), json!([]));
    assert!(teacher.screen().contains("Not set"));
    assert_eq!(teacher.press("2\n"), json!([{"type": "extra_time", "seat": 1, "factor": 2.0}]));
    assert_eq!(teacher.press("h"), json!([{"type": "hand_over", "seat": 1}]));
    teacher.hear(json!({"type": "seat_code", "seat": 1, "code": "7KQM-4XTD"}));
    teacher.keep("seat_code");
}

#[test]
fn removing_all_who_came_later_says_how_many_and_since_when() {
    let mut teacher = roster();
    assert_eq!(teacher.press("/s101\nl"), json!([]));
    assert!(teacher.screen().contains("Zoë Li joined 5 min ago. Remove the 2 players"));
    assert_eq!(teacher.press("y"), json!([{"type": "remove_after", "seat": 1}]));
}

#[test]
fn all_who_are_found_can_be_marked_and_removed_at_once() {
    let mut teacher = roster();
    assert_eq!(teacher.press("*xy"), json!([{"type": "remove", "seats": [1, 2, 3]}]));
}

#[test]
fn one_of_ten_thousand_can_be_found_and_revived() {
    let mut teacher = Teacher::at(scoreboard());
    let row = |seat| json!({"seat": seat, "name": format!("Né {seat}"), "strikes": 3, "out": true});
    teacher.hear(json!({"type": "class", "players": (1..=10_000).map(row).collect::<Vec<_>>()}));
    assert_eq!(teacher.press("sy/ne 9876\nr"), json!([{"type": "revive", "seat": 9876}]));
    assert!(teacher.screen().contains("1 found"));
}

#[test]
fn removing_a_student_says_what_becomes_of_their_marks() {
    let class = json!({"type": "class", "players": [{"seat": 1, "name": "Ada"}]});
    let mut teacher = Teacher::at(scoreboard());
    teacher.hear(class.clone());
    teacher.press("syx");
    assert!(teacher.screen().contains("marks in this game will be lost"));
    assert_eq!(teacher.press("e"), json!([]));

    teacher = Teacher::at(finished());
    teacher.hear(with(class, json!({"removal_keeps_marks": true})));
    teacher.press("syx");
    teacher.keep("remove_after_the_end");
    assert_eq!(teacher.press("y"), json!([{"type": "remove", "seats": [1]}]));
    assert_eq!(teacher.press("xe"), json!([{"type": "erase", "seats": [1]}]));
}

#[test]
fn the_class_list_of_own_pace_work_has_no_scores_and_warns_that_removal_loses_marks() {
    let at = |phase| {
        let mut teacher = Teacher::at(with(phase, json!({"work": {}})));
        teacher.press("sy");
        teacher
    };
    let mut teacher = at(finished());
    assert!(teacher.screen().contains("Name") && !teacher.screen().contains("Score"));
    teacher.press("\n");
    assert!(teacher.screen().contains("Rename") && !teacher.screen().contains("4 right"));

    teacher = at(lobby());
    teacher.press("x");
    assert!(teacher.screen().contains("marks in this game"));
}

#[test]
fn the_command_for_students_codes_has_a_place_for_the_class() {
    let teacher = Teacher::at(with(lobby(), json!({"work": {"has_codes": true}})));
    assert!(teacher.screen().contains("codes CLASS`"), "{}", teacher.screen());
}

#[test]
fn one_who_asks_under_a_like_name_is_let_in_as_that_student_or_as_new() {
    let mut teacher = Teacher::alone(lobby());
    let asking = json!([{"request": 4, "name": "Ben Brwn", "may_be": "Ben Brown"}]);
    teacher.hear(json!({"type": "class", "players": [], "asking": asking}));
    assert!(
        teacher
            .screen()
            .contains("Ben Brwn asks to join: y if it is Ben Brown, i if new, d declines")
    );
    assert_eq!(teacher.press("y"), json!([{"type": "admit_listed", "request": 4}]));
    assert_eq!(teacher.press("i"), json!([{"type": "admit", "request": 4}]));
}
