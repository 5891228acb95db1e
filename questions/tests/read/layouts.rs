//! Tables laid out in other ways than a column for each choice under a header.

use quizcast_questions::Reader;

use crate::{answers, assert_notes, assert_reads, brief, read};

const TWO: [&str; 2] = ["One? *x|y|z", "Two? x|*y|z"];

#[test]
fn a_table_with_no_header_plays_with_a_warning_that_shows_the_guess() {
    for (file, guess) in [
        ("One?;x;y;z;A;Sky\nTwo?;x;y;z;B;Sea", "question,A,B,C,answer."),
        ("1,One?,x,y,z,x\n2,Two?,x,y,z,y", "_,question,A,B,C,answer."),
        ("My quiz\nOne?\tA\tx\ty\tz\nTwo?\tB\tx\ty\tz", "question,answer,A,B,C."),
        ("One?,x,y,z,0\nTwo?,x,y,z,1", "question,A,B,C,answer."),
        ("One?,x|y|z,A\nTwo?,x|y|z,B", "question,choices,answer."),
        ("riddle,A,B,C,answer\nOne?,x,y,z,A\nTwo?,x,y,z,B", "question,A,B,C,answer."),
        ("question,red,blue,green,answer\nOne?,x,y,z,A\nTwo?,x,y,z,B", "question,A,B,C,answer."),
        ("question,A,B,C,freagra\nOne?,x,y,z,A\nTwo?,x,y,z,B", "question,A,B,C,answer."),
    ] {
        let reading = read(file);
        assert_eq!(brief(reading.bank.questions()), TWO, "{file}");
        assert!(
            reading.warnings[0].reason.contains(&format!("--columns {guess}")),
            "{:?}",
            reading.warnings
        );
    }
}

#[test]
fn a_category_and_a_time_limit_are_not_taken_for_choices() {
    let rows = (1..=6).map(|n| format!("Is it {n}?,Sky,x{n},y{n},20,{}\n", ["A", "B"][n % 2]));
    assert_eq!(brief(read(&String::from_iter(rows)).bank.questions())[0], "Is it 1? x1|*y1");
}

#[test]
fn a_key_is_never_assumed() {
    for file in [
        "Is it one?\tx\ty\tz\nIs it two?\tp\tq\tr",
        "Does ice float?,True,False\nDoes iron?,True,False",
        "question,A,B,C,round\nOne?,x,y,z,1\nTwo?,x,y,z,2",
        "question,A,B,C,student answer\nOne?,x,y,z,A\nTwo?,x,y,z,B",
    ] {
        assert!(quizcast_questions::read("quiz", file.as_bytes()).is_err(), "{file}");
    }
}

#[test]
fn named_columns_override_the_guess_and_the_header() {
    let mut reader = Reader::default();
    reader.columns = Some(["question", "_", "correct", "wrong", "wrong"].map(String::from).into());
    for header in ["", "question,A,B,C,answer\n"] {
        let reading = reader.read("quiz", format!("{header}One?,B,x,y,z").as_bytes()).unwrap();
        assert_eq!(
            (brief(reading.bank.questions()), reading.warnings),
            (vec![TWO[0].into()], vec![])
        );
    }
}

#[test]
fn all_the_choices_may_be_in_one_cell() {
    for cell in [
        "x|y|z",
        "x; y; z",
        "x, y, z",
        "x\ny\nz",
        "x || y || z",
        "A) x B) y C) z",
        "a. x, b. y, c. z",
        "['x', 'y', 'z']",
        r#"[""x"",""y"",""z""]"#,
        r#"{""B"":""y"",""A"":""x"",""C"":""z""}"#,
    ] {
        assert_reads(
            &format!("question,options,answer\nOne?,\"{cell}\",A\nTwo?,\"{cell}\",B"),
            &TWO,
        );
    }
    assert_reads(
        "question,answers,correct\nOr?,&&;or;||,or\nSum?,1;3;4,3",
        &["Or? &&|*or|||", "Sum? 1|*3|4"],
    );
    assert_reads("question,correct_answer,incorrect_answers\nOne?,x,y|z", &TWO[..1]);
    assert_reads("question,correct,wrong\nSum?,10,\"1,000\"", &["Sum? *10|1,000"]);
}

#[test]
fn a_choice_that_its_separator_may_have_cut_gets_a_warning() {
    let reading = read("question;options;answer\nOne?;x,y;A\nTwo?;x,y;B\nSum?;1,000,50;B");
    assert_notes(&reading.warnings, &[(4, "cut in two")]);
}

#[test]
fn the_right_choice_may_be_ticked_or_starred() {
    for file in [
        "question,A,B,C,correct A,correct B,correct C\nOne?,x,y,z,1,0,0\nTwo?,x,y,z,,x,",
        "question,option 1,correct,option 2,correct,option 3,correct\nOne?,x,TRUE,y,no,z,\nTwo?,x,,y,yes,z,",
        "MC\tOne?\tx\tcorrect\ty\tincorrect\tz\tincorrect\nMC\tTwo?\tx\tincorrect\ty\tcorrect\tz\tincorrect",
        "question,A,B,C\nOne?,*x,y,z\nTwo?,x,y *,z",
        "question,answer,correct\nOne?,x,1\n,y,0\n,z,0\nTwo?,x,0\nTwo?,y,1\nTwo?,z,0",
        "question,answer\n1. One? a) x b) y c) z,A\n2. Two? a) x b) y c) z,B",
    ] {
        assert_reads(file, &TWO);
    }
}

#[test]
fn a_template_says_where_its_numbers_start() {
    for header in [
        "Question - max 120,Answer 1 - max 75,Answer 2,Answer 3,Correct answer(s) - choose at least one",
        "Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Correct Answer(s)\n(Only include Answer #)\"",
        "Question Text,Option 1,Option 2,Option 3,Correct Answer\n\
         Text of the question (required),Text for option 1,Text for option 2,,The correct option (between 1-5)",
    ] {
        assert_reads(&format!("{header}\n1+1?,2,3,1,1"), &["1+1? *2|3|1"]);
    }
}

#[test]
fn a_type_column_rules_out_other_kinds() {
    let reading = read(
        "question,type,A,B,answer\nOne?,Checkbox,x,y,B\nTwo?,Poll,x,y,A\nSix?,Fill-in-the-Blank,x,y,\nTen?,Open-ended,,,",
    );
    assert_eq!(answers(reading.bank.questions()), ["y"]);
    assert_notes(&reading.skipped, &[(3, "no right answer to pick"), (4, "typed"), (5, "typed")]);
}

#[test]
fn keys_may_be_spread_over_the_columns_under_a_banner() {
    let reading = read(
        "1. Quiz Name:,Sky,,,,,,,,,,,,,,,,,,Multiple choice,B\n,,4. Enter answers,,5. Optional (Choose correct answer),,\n\
         2. Question Type:,3. Question:,Answer A:,Answer B:,,,6. Explanation (Optional):\n\
         Multiple choice,One?,x,y,B,,Because\nMultiple choice,Two?,x,y,,A,\nMultiple choice,Six?,x,y,A,B,",
    );
    assert_eq!((answers(reading.bank.questions()), reading.warnings.len()), (vec!["y", "x"], 0));
    assert_notes(&reading.skipped, &[(6, "several")]);
}
