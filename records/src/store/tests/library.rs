//! A teacher's quizzes, classes and marks.

use quizcast_protocol::make;
use quizcast_questions::{Editable, Picture, Reader};
use serde_json::json;

use super::*;
use crate::{Class, ClassList, LibraryQuiz, QuizEdit};

on_both![
    an_edit_of_an_earlier_version_is_refused_unless_the_last_was_its_own_editors,
    a_deleted_quiz_can_come_back_for_a_week_and_then_goes_with_its_pictures,
    a_markbook_replays_only_a_game_that_has_gone_on,
    a_student_keeps_their_marks_through_a_rename_in_mid_game,
    a_review_has_questions_as_they_have_been_edited_or_corrected,
    an_erased_student_is_in_no_table_and_the_rest_keep_their_marks,
    a_backup_adds_to_what_is_there_and_a_damaged_one_is_refused,
    a_restored_class_whose_long_name_is_taken_is_cut_to_fit_its_number,
];

const FILE: &str = "question,A,B,answer\nOne?,a,b,A\nTwo?,c,d,A\nThree?,e,f,A\n";

fn imported(store: &Store) -> LibraryQuiz {
    let reading = Reader::every_kind().read("Sums", FILE.as_bytes()).unwrap();
    let quiz = LibraryQuiz::of(&reading.bank, &[]);
    assert!(store.add_quiz(&quiz, true).unwrap());
    quiz
}

fn class(store: &Store) -> Class {
    let list = ClassList::read(b"name,id\nAda Quill,S1\nBo,S2\nCy,S3\n").unwrap();
    store.add_class("7B", list.students).unwrap().0
}

/// A room for the class, whose players have each given their letters. It is hosted from the file.
fn played(store: &Store, class: &Class, players: &[(&str, &str)]) -> Unfinished {
    let bank = Reader::every_kind().read("Sums", FILE.as_bytes()).unwrap().bank;
    let quiz = Quiz::new("Sums", bank.questions().into(), make!(Settings { teams: 2 })).unwrap();
    let room = Room::new(quiz.with_roster(class.roster().unwrap()).unwrap());
    let owner = Owner::Server { id: server(store, "one").id, most_rooms: 9, listen: None };
    let mut game = store.open_room(owner, room, None, Some(class.id.clone())).unwrap();
    for ((name, _), token) in players.iter().zip(1..) {
        let seat = game.room.join(Millis(0), name, Credential([token; 32])).unwrap();
        game.room.arrive(Millis(0), seat, &[Kind::Single]);
    }
    for round in 1..=players[0].1.len() {
        game.order(Command::Next { round: round as u32 - 1 });
        for ((_, letters), seat) in players.iter().zip(1..) {
            game.room
                .answer(Millis(9), Seat(seat), round as u32, &letters[round - 1..round])
                .unwrap();
        }
        game.save().unwrap();
    }
    game
}

fn ended(mut game: Unfinished) {
    game.order(Command::End);
    game.save().unwrap();
}

fn marks(store: &Store, class: &Class) -> serde_json::Value {
    let students = store.markbook(&class.id, false).unwrap().1.students;
    students.into_iter().map(|row| json!([row.name, row.marks])).collect()
}

fn an_edit_of_an_earlier_version_is_refused_unless_the_last_was_its_own_editors(store: &Store) {
    let quiz = imported(store);
    let edit = |editor: &str, edit, version, prompt: &str| {
        let mut question = quiz.questions[1].clone();
        question.prompt = prompt.into();
        let edit =
            make!(QuizEdit { editor: editor.into(), edit, version, questions: vec![question] });
        store.edit_quiz(&quiz.id, &edit).ok()
    };
    assert_eq!([edit("a", 1, 1, "First"), edit("b", 9, 1, "Stale")], [Some(2), None]);
    assert_eq!([edit("a", 3, 1, "Unanswered"), edit("a", 2, 1, "Overtaken")], [Some(3), None]);
    let unknown = make!(QuizEdit { version: 3, order: Some(vec!["unknown".into()]) });
    assert!(matches!(store.edit_quiz(&quiz.id, &unknown), Err(LibraryError::Stale)));
    let prompts = store.quiz(&quiz.id).unwrap().questions.into_iter().map(|it| it.prompt);
    assert_eq!(Vec::from_iter(prompts), ["One?", "Unanswered", "Three?"]);
}

fn a_deleted_quiz_can_come_back_for_a_week_and_then_goes_with_its_pictures(store: &Store) {
    let (quiz, picture) = (imported(store), Picture::restore("a".into(), 4, 3, Some([7].into())));
    (0..2).for_each(|_| store.add_picture(&quiz.id, &picture).unwrap());
    store.list_quiz(&quiz.id, false).unwrap();
    store.sweep(None).unwrap();
    assert!(store.quizzes("").unwrap().is_empty() && store.quiz(&quiz.id).is_ok());
    run(store, "UPDATE quizzes SET deleted_at = deleted_at - 604800001");
    store.sweep(None).unwrap();
    assert!(matches!(store.list_quiz(&quiz.id, true), Err(LibraryError::NoSuchQuiz)));
    assert_eq!(store.picture("a").unwrap(), None);
}

fn a_markbook_replays_only_a_game_that_has_gone_on(store: &Store) {
    let class = class(store);
    ended(played(store, &class, &[("S1", "AB"), ("Bo", "BB")]));
    store.correct(GameId(1), &[Command::Void { round: 2 }]).unwrap();
    // Neither could be replayed after this.
    run(store, "UPDATE journal SET events = 'damaged'");
    let mut unfinished = played(store, &class, &[("Cy", "A")]);
    assert_eq!(
        marks(store, &class),
        json!([["Ada Quill", [100.0, null]], ["Bo", [0.0, null]], ["Cy", [null, 100.0]]])
    );
    // One who comes after the last round was absent, and has no 0.
    unfinished.room.join(Millis(9), "Bo", Credential([9; 32])).unwrap();
    ended(unfinished);
    run(store, "UPDATE journal SET events = 'damaged'");
    assert_eq!(marks(store, &class)[1], json!(["Bo", [0.0, null]]));
}

fn a_student_keeps_their_marks_through_a_rename_in_mid_game(store: &Store) {
    let class = class(store);
    let mut game = played(store, &class, &[("Bo", "A"), ("Cy", "B")]);
    assert_eq!(game.room.ask(Millis(9), "Dee", Credential([9; 32])), Ok(None));
    game.room.admit(Millis(9), 1, Some(77)).unwrap();
    game.save().unwrap();
    let swap = |class: &mut Class| {
        for (student, (name, id)) in
            class.students[1..].iter_mut().zip([("Cy", "S3"), ("Bo", "S2"), ("Di", "S4")])
        {
            (student.name, student.id) = (name.into(), Some(id.into()));
        }
        Ok(())
    };
    store.change_class(&class.id, swap).unwrap();
    game.order(Command::Next { round: 1 });
    game.room.answer(Millis(9), Seat(3), 2, "A").unwrap();
    game.order(Command::Close { round: 2 });
    game.room.tick(Millis(9000));
    ended(game);
    assert_eq!(
        marks(store, &class),
        json!([["Ada Quill", [null]], ["Cy", [50.0]], ["Bo", [0.0]], ["Di", [50.0]]])
    );
}

fn a_review_has_questions_as_they_have_been_edited_or_corrected(store: &Store) {
    let class = class(store);
    assert!(store.review(&class.id, 5).unwrap_err().to_string().contains("nothing to review"));
    ended(played(store, &class, &[("Bo", "BAB"), ("Cy", "BAB")]));
    let correct = vec![quizcast_protocol::Choice::lettered("B").unwrap()];
    store.correct(GameId(1), &[Command::Rekey { round: 2, correct }]).unwrap();
    // An import knows the questions of the games that were hosted from its file.
    let mut quiz = imported(store);
    quiz.questions[0].prompt = "One, reworded?".into();
    store
        .edit_quiz(&quiz.id, &make!(QuizEdit { version: 1, questions: quiz.questions.clone() }))
        .unwrap();
    ended(played(store, &class, &[("Bo", "B")]));
    let brief = |it: &Editable| {
        format!("{} {}", it.prompt, it.answers.iter().find(|it| it.right).unwrap().text)
    };
    let review =
        |most| Vec::from_iter(store.review(&class.id, most).unwrap().questions.iter().map(brief));
    assert_eq!(review(5), ["Two? d", "Three? e", "One, reworded? a"]);
    ended(played(store, &class, &[("Bo", "A")]));
    assert_eq!((review(5).len(), review(1)), (2, vec!["Two? d".into()]));
}

fn an_erased_student_is_in_no_table_and_the_rest_keep_their_marks(store: &Store) {
    let class = class(store);
    ended(played(store, &class, &[("Ada Quill", "AA"), ("Bo", "AB"), ("Cy", "BB")]));
    ended(played(store, &class, &[("Cy", "A")]));
    ended(played(store, &class, &[("Bo", "A"), ("Ada Quill", "B")]));
    store.file_game(GameId(3), &make!(Filing { class: Some(String::new()) })).unwrap();
    let mut open = played(store, &class, &[("S1", "A"), ("Bo", "A")]);
    let others = |game| {
        let players = store.report(GameId(game)).unwrap().players.into_iter();
        json!(Vec::from_iter(
            players
                .filter(|it| it.name != "Ada Quill")
                .map(|it| (it.name, it.id, it.team, it.percent))
        ))
    };
    let before = [1, 2, 3, 4].map(others);
    store.erase_student(&class.id, class.students[0].student).unwrap();
    assert_eq!([1, 2, 3, 4].map(others), before);
    assert_eq!(
        marks(store, &class),
        json!([["Bo", [50.0, null, 100.0]], ["Cy", [0.0, 100.0, null]]])
    );
    for table in ["journal", "final_scores", "classes", "work"] {
        let rows =
            store.with(Purpose::Read, |sql| sql.rows(&format!("SELECT * FROM {table}"), values![]));
        let all = format!("{:?}", rows.unwrap());
        assert!(!all.contains("Quill") && !all.contains("S1"), "{table}");
    }
    open.order(Command::End);
    assert!(matches!(open.save(), Err(StoreError::Deposed)));
}

fn a_backup_adds_to_what_is_there_and_a_damaged_one_is_refused(store: &Store) {
    let [li, mo] = ["Li", "Mo"].map(|name| store.of(teacher(store, name)));
    let (own, quiz) = (class(&li), imported(&li));
    ended(played(&li, &own, &[("Bo", "AB")]));
    let backup = li.backup().unwrap();
    class(&mo);
    assert_eq!(mo.restore(&backup).unwrap(), make!(Restored { quizzes: 1, classes: 1, games: 1 }));
    assert_eq!(
        (mo.class(&own.id).unwrap().name, marks(&mo, &own)),
        ("7B (2)".into(), marks(&li, &own))
    );
    li.edit_quiz(&quiz.id, &make!(QuizEdit { version: 1, title: Some("Newer".into()) })).unwrap();
    assert_eq!([(); 2].map(|()| li.restore(&backup).unwrap().quizzes), [1, 0]);
    assert_eq!((li.quiz(&quiz.id).unwrap().title, li.games(9).unwrap().len()), ("Newer".into(), 1));
    let nobody = store.of(teacher(store, "Al"));
    for at in (0..backup.len()).step_by(37) {
        let mut damaged = backup.clone();
        damaged[at] ^= 0x55;
        assert!(matches!(nobody.restore(&damaged), Ok(_) | Err(LibraryError::Refused(_))), "{at}");
    }
    assert_eq!(marks(&nobody, &own), marks(&li, &own));
}

fn a_restored_class_whose_long_name_is_taken_is_cut_to_fit_its_number(store: &Store) {
    let [li, mo] = ["Li", "Mo"].map(|name| store.of(teacher(store, name)));
    let [own, _] = [&li, &mo].map(|it| it.add_class(&"é".repeat(100), Vec::new()).unwrap().0);
    assert_eq!(mo.restore(&li.backup().unwrap()).unwrap().classes, 1);
    assert_eq!(mo.class(&own.id).unwrap().name, "é".repeat(96) + " (2)");
}
