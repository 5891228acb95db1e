//! Questions in an editor's form, and back.

use quizcast_questions::{Answers, Editable, Flaw, Guess, Key, Question, Reader, packs};
use serde_json::json;

fn editable(json: serde_json::Value) -> Editable {
    serde_json::from_value(json).unwrap()
}

/// All that it says, with the choices of an order or a match as their key has them.
fn content(question: &Question) -> String {
    let choice =
        |at: usize| (&question.choices()[at], question.rich().and_then(|it| it.choices.get(at)));
    let key = match question.key() {
        Key::Order(places) | Key::Match { correct: places, .. } => {
            let right = Vec::from_iter(places.iter().map(|&at| choice(at)));
            format!("{right:?} {:?} {}", question.items(), question.choices().len())
        }
        key => format!("{key:?} {:?}", Vec::from_iter((0..question.choices().len()).map(choice))),
    };
    let rich = question.rich().map(|it| (&it.prompt, &it.items, &it.explanation));
    let details = (question.points(), question.level(), question.category(), question.seconds());
    format!(
        "{:?} {key} {details:?} {rich:?}",
        (question.prompt(), question.explanation(), question.must_shuffle())
    )
}

#[test]
fn a_question_is_the_same_after_the_editor_has_held_it() {
    let awkward = json!([
        {"prompt": "It costs $5, or $10 for two. Is 2*3*4 a *star*?", "choices": ["`a`", "**b** c", "C:\\dir"], "correct": ["A"]},
        {"prompt": "In Markdown, which is bold?", "choices": ["*a*", "**a**"], "correct": ["B"]},
        {"prompt": "Which regex matches ^a$ or \\(b\\)$?", "choices": ["$a$", "\\[b\\]"], "correct": ["B"]},
        {"prompt": "Pay \\$5 for $x^2$, and\n```python\nprint(1)\n```\nthen $$\\frac12$$", "choices": ["n/a", "A. b"], "correct": ["A"], "explanation": "-"},
        {"kind": "match", "prompt": "Match", "items": ["a", "b", "c"], "choices": ["z", "y", "x"], "correct": ["C", "A", "C"]},
        {"kind": "order", "prompt": "Order", "choices": ["b", "c", "a"], "correct": ["C", "A", "B"]},
    ]);
    let reader = Reader::every_kind();
    let files = [
        awkward.to_string(),
        include_str!("../samples/kinds.gift").into(),
        include_str!("../samples/kinds.xml").into(),
    ];
    let readings = files.iter().map(|file| reader.read("", file.as_bytes()));
    let mut seen = 0;
    for reading in readings.chain(packs().iter().map(|pack| pack.read_with(&reader))) {
        for question in reading.unwrap().bank.questions() {
            let pictures = question.pictures().map(|it| (it.hash().into(), it.clone())).collect();
            let again = Editable::of(question).question(&pictures).unwrap();
            assert_eq!(content(&again), content(question));
            seen += 1;
        }
    }
    assert!(seen > 200);
}

#[test]
fn an_unfinished_question_says_what_it_lacks_and_still_has_a_preview() {
    let two = json!([{"text": "a"}, {"text": " "}, {"text": "b", "item": "x"}]);
    for (kind, prompt, answers, flaw) in [
        ("single", " ", &two, Flaw::NoPrompt),
        ("single", "$x^2$?", &two, Flaw::NoRightChoice),
        ("order", "Well?", &json!([{"text": "a"}]), Flaw::FewChoices),
        ("text", "Well?", &json!([]), Flaw::NoAnswer),
        ("number", "Well?", &two, Flaw::NotANumber),
        ("match", "Well?", &two, Flaw::FewPairs),
    ] {
        let question = editable(json!({"kind": kind, "prompt": prompt, "answers": answers}));
        assert_eq!(question.question(&Default::default()), Err(flaw));
        let shown = question.preview(&Default::default()).0.unwrap();
        assert_eq!(shown.prompt(), prompt.replace("$x^2$", "x²").replace(' ', "…"));
    }
}

#[test]
fn a_skipped_row_keeps_its_place_and_does_not_play_until_it_is_mended() {
    let mut reader = Reader::every_kind();
    reader.keeps_skipped = true;
    let file = "question,A,B,answer,points\nOne?,a,b,A,\nTwo?,c,d,Z,5\nThree?,e,f,B,\n";
    let (before, mut question) =
        *reader.read("", file.as_bytes()).unwrap().skipped.remove(0).question.unwrap();
    assert_eq!((before, question.question(&Default::default())), (1, Err(Flaw::Skipped)));
    (question.skipped, question.answers[1].right) = (String::new(), true);
    let mended = question.question(&Default::default()).unwrap();
    assert_eq!(
        (super::brief(std::slice::from_ref(&mended)), mended.points().get()),
        (vec!["Two? c|*d".into()], 5)
    );
}

#[test]
fn every_warning_that_names_a_flag_is_a_guess_that_a_page_can_settle() {
    let same_key = format!("question,A,B,answer\n{}", "Well?,a,b,A\n".repeat(5));
    let mut guesses = Vec::new();
    for file in [
        "question,A,B,C,answer\n1 + 1?,1,3,2,3\n",
        "perro\tdog\ngato\tcat\nave\tbird\n",
        "Well?,a,b,c,A\nSo?,d,e,f,B\n",
        &same_key,
    ] {
        for note in super::read(file).warnings {
            assert_eq!(note.reason.contains(" --"), note.guess.is_some(), "{}", note.reason);
            guesses.extend(note.guess.map(|guess| *guess));
        }
    }
    let columns = ["question", "A", "B", "C", "answer"].map(Into::into).into();
    assert_eq!(
        guesses,
        [
            Guess::Answers(vec![Answers::Text, Answers::FromOne]),
            Guess::Cards,
            Guess::Columns(columns),
            Guess::Shuffle
        ]
    );
}

#[test]
fn emphasis_that_the_editor_cannot_hold_is_dropped_and_not_shown_as_stars() {
    let file = "#### Q1. Plants make food by **\\_**.\n\n- [x] photosynthesis\n- [ ] digestion\n";
    let reading = Reader::every_kind().read("", file.as_bytes()).unwrap();
    let held = Editable::of(&reading.bank.questions()[0]);
    assert_eq!(held.question(&Default::default()).unwrap().prompt(), "Plants make food by _.");
}

#[test]
fn a_blank_line_that_opens_a_block_of_code_outlasts_the_editor() {
    let file = "## 1. Prints?\n\n```py\n\na = 2\n\nprint(a)\n```\n\n- [x] 2\n- [ ] 3\n";
    let question = &super::clean(file)[0];
    assert_eq!(question.prompt(), "Prints?\n\na = 2\n\nprint(a)");
    let again = Editable::of(question).question(&Default::default()).unwrap();
    assert_eq!(content(&again), content(question));
}
