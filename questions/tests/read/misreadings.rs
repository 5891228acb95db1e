//! Small files that could be played wrongly with no warning.

use quizcast_questions::ReadError;

use crate::{assert_reads, brief, clean, read};

#[test]
fn a_heading_is_a_title_and_what_is_under_it_is_all_asked() {
    let file = "# Trains\n\n## Speed\n\nIt goes 120 km in 2 h.\n\nHow fast?\n\nA. 40\nB. 60\n\nAnswer: B\n\n\
                ## Is it late?\n\nA. Yes\nB. No\n\nAnswer: A\n";
    assert_reads(file, &["It goes 120 km in 2 h.\nHow fast? 40|*60", "Is it late? *Yes|No"]);
}

#[test]
fn a_title_and_its_instructions_are_no_passage() {
    let advice = "Read each one with care. ".repeat(6);
    for top in ["# Quiz\n\n".into(), format!("Quiz 1: 15 questions\n{advice}\n\n1. ")] {
        assert_reads(&format!("{top}Mars is\nA. red\nB. blue\nAnswer: A"), &["Mars is *red|blue"]);
    }
    let asked = |number| format!("{number}. Is it?\nA. x\nB. y\nAnswer: A\n\n");
    let file = format!(
        "Use this for questions 1, 2 and 3.\n{advice}\n\n{}",
        String::from_iter((1..5).map(asked))
    );
    assert_eq!(
        Vec::from_iter(clean(&file).iter().map(|it| it.prompt().contains("care"))),
        [true, true, true, false]
    );
}

#[test]
fn feedback_and_a_folded_answer_stay_with_their_question() {
    let quoted = "Red?\nA. Venus\nB. Mars\n\n> Correct Answer: B\n> Overall Feedback: It has rust.\n\n---\n\nUp?\nA. x\nB. y\nAnswer: A";
    assert_reads(quoted, &["Red? Venus|*Mars", "Up? *x|y"]);
    assert_eq!(clean(quoted)[0].explanation(), Some("It has rust."));
    let respondus = "1) Red?\n~ Yes, Mars.\n@ No, Mars.\na. Venus\n@ Too pale.\n*b. Mars\n";
    assert_reads(respondus, &["Red? Venus|*Mars"]);
    for folded in [
        "<details><summary>Answer</summary>\n\nB\n\n</details>",
        "<details>\n<summary>Show answer</summary>\nB. Mars\n</details>",
        "<details><summary>Answer</summary>B</details>",
    ] {
        let question = format!("Red?\n\n- A. Venus\n- B. Mars\n\n{folded}\n\n");
        assert_reads(&format!("### 1. {question}### 2. {question}"), &["Red? Venus|*Mars"; 2]);
    }
}

#[test]
fn typed_choices_may_be_radio_buttons_or_all_be_lettered_a() {
    for choices in ["( ) Venus\n(*) Mars\n( ) Io", "a)  Venus\n*a) Mars\na)  Io"] {
        assert_reads(
            &format!("1. Red?\n{choices}\n\n1. Red?\n{choices}"),
            &["Red? Venus|*Mars|Io"; 2],
        );
    }
}

#[test]
fn true_or_false_opens_a_question_and_is_no_answer_line() {
    let file = "Red?\nA. Venus\nB. Mars\nANSWER: B\n\nTrue or False: Io is a star.\nA. True\nB. False\nANSWER: B\n";
    assert_reads(file, &["Red? Venus|*Mars", "True or False: Io is a star. True|*False"]);
}

#[test]
fn open_trivia_db_is_read_in_each_of_its_encodings() {
    for [asked, right, wrong] in [
        ["SXMgMSA8IDIgJiAiMyI/", "U8Ot", "Tm8="],
        ["Is%201%20%3C%202%20%26%20%223%22%3F", "S%C3%AD", "No"],
        ["Is+1+%3C+2+%26+%223%22%3F", "S%C3%AD", "No"],
    ] {
        let file = format!(
            r#"{{"response_code":0,"results":[{{"question":"{asked}","correct_answer":"{right}","incorrect_answers":["{wrong}"]}}]}}"#
        );
        assert_reads(&file, &["Is 1 < 2 & \"3\"? *Sí|No"]);
    }
}

#[test]
fn moodles_texts_in_several_languages_are_played_in_the_first() {
    let span = |language, text| {
        format!(r#"<span lang="{language}" class="multilang"><span>{text}</span></span>"#)
    };
    let text = |html: &str| format!("<text><![CDATA[<p>{html}</p>]]></text>");
    let file = format!(
        r#"<quiz><question type="multichoice"><questiontext format="html">{}</questiontext>
           <answer fraction="100">{}</answer><answer fraction="0">{}</answer></question></quiz>"#,
        text(&(span("en", "Barks?") + &span("de", "Bellt?"))),
        text(&(span("de", "Hund") + &span("en", "Dog"))),
        text("{mlang de}Katze{mlang}{mlang en}Cat{mlang}!"),
    );
    let reading = read(&file);
    assert_eq!(brief(reading.bank.questions()), ["Barks? *Dog|Cat!"]);
    assert!(reading.warnings[0].reason.contains("several languages"));
}

#[test]
fn gifts_true_or_false_keeps_its_feedback() {
    let questions = clean(
        "Io is a moon. {T#No: it circles Jupiter.#Yes, of Jupiter.}\n\nIo is a star. {F#It is a moon.}",
    );
    assert_eq!(
        Vec::from_iter(questions.iter().flat_map(|it| it.explanation())),
        ["Yes, of Jupiter.", "It is a moon."]
    );
}

#[test]
fn kahoots_results_are_no_quiz() {
    let file = "Question Number,Question,Answer 1,Answer 2,Correct Answers,Player,Answer,Current Total Score (points)\n\
                1 Quiz,Red?,Venus,Mars,Mars,Ada,Mars,900\n1 Quiz,Red?,Venus,Mars,Mars,Bo,Venus,0\n";
    assert!(matches!(quizcast_questions::read("", file.as_bytes()), Err(ReadError::Results)));
}

#[test]
fn a_mark_on_a_blank_choice_is_no_key_to_the_items_of_an_order() {
    let file = r#"[{"kind": "order", "question": "Well?", "items": ["a", "b"],
        "choices": [{"text": ""}, {"text": ""}, {"text": "", "correct": true}]}]"#;
    let reading = quizcast_questions::Reader::every_kind().read("", file.as_bytes()).unwrap();
    assert_eq!(reading.bank.questions()[0].key().places(), [0, 1]);
}
