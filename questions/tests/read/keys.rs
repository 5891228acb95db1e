//! However the right answer is written, it is read right or the author is told.

use quizcast_questions::{Answers, Place, Reader};

use crate::{answers, assert_notes, clean, read};

/// A row for each key, all with the choices w, x, y and z.
fn keyed(heading: &str, keys: &[&str]) -> String {
    let rows = keys.iter().map(|key| format!("Which?,w,x,y,z,\"{key}\"\n"));
    format!("question,A,B,C,D,{heading}\n{}", String::from_iter(rows))
}

#[test]
fn a_key_may_be_a_letter_a_number_or_the_text() {
    for keys in [
        ["A", "b", "C", "d"],
        ["(a)", "B)", "C.", "[D]"],
        ["Option A", "optionB", "choice_c", "Ｄ"],
        ["A. w", "B) x", "C: y", "D - z"],
        ["1", "2", "3", "4"],
        ["1.0", "２", "3E+00", "Answer 4"],
        ["0", "1", "2", "3"],
        ["w", "X", " y ", "z."],
    ] {
        assert_eq!(answers(&clean(&keyed("answer", &keys))), ["w", "x", "y", "z"], "{keys:?}");
    }
}

#[test]
fn numbers_that_could_count_from_either_get_a_warning() {
    let reading = read(&keyed("answer", &["1", "2", "3"]));
    assert_eq!(answers(reading.bank.questions()), ["w", "x", "y"]);
    assert_notes(&reading.warnings, &[(2, "counted from 0 it would mean \"x\"")]);
}

#[test]
fn the_heading_may_say_where_numbers_start() {
    assert_eq!(answers(&clean(&keyed("answer (1-4)", &["1", "2"]))), ["w", "x"]);
    assert_eq!(answers(&clean(&keyed("answer (0-based)", &["1", "2"]))), ["x", "y"]);
}

#[test]
fn a_column_with_both_0_and_4_is_never_read_silently() {
    let reading = read(&keyed("answer", &["0", "0", "2", "4"]));
    assert_notes(&reading.warnings, &[(4, "counted from 1")]);
    assert_notes(&reading.skipped, &[(5, "not one of its choices")]);
}

#[test]
fn the_column_tells_a_number_that_is_text_from_a_number_that_counts() {
    let sums = "question,A,B,C,answer\n1+1?,2,3,1,2\n";
    assert_eq!(answers(&clean(&format!("{sums}5+5?,9,10,11,10"))), ["2", "10"]);
    assert_eq!(answers(&clean(&format!("{sums}5+6?,9,10,11,3"))), ["3", "11"]);
    assert_notes(&read(sums).warnings, &[(2, "it would mean \"3\"")]);
}

#[test]
fn the_column_tells_a_letter_that_is_text_from_a_letter_that_counts() {
    let vitamins = "question,A,B,C,answer\nIn limes?,C,A,K,C\n";
    assert_eq!(answers(&clean(&format!("{vitamins}Red?,Mars,Io,Sun,Mars"))), ["C", "Mars"]);
    assert_eq!(answers(&clean(&format!("{vitamins}Red?,Mars,Io,Sun,A"))), ["K", "Mars"]);
}

#[test]
fn ones_and_zeros_beside_true_and_false_get_a_warning() {
    let reading = read("question,A,B,answer\nSky?,True,False,1\nSea?,True,False,0");
    assert_eq!(answers(reading.bank.questions()), ["True", "False"]);
    assert_notes(&reading.warnings, &[(2, "1 for true")]);
}

#[test]
fn case_decides_between_choices_that_differ_only_in_it() {
    let reading = read("question,A,B,answer\nCobalt?,CO,Co,Co\nGas?,CO,Co,co");
    assert_eq!(answers(reading.bank.questions()), ["Co"]);
    assert_notes(&reading.skipped, &[(3, "not one of its choices")]);
}

#[test]
fn a_row_whose_key_makes_no_sense_is_skipped_and_the_rest_play() {
    let reading = read(&keyed(
        "answer",
        &["A", "E", "", "A, C", "BD", "2", "A. x", "B", "C", "D", "y", "A", "B"],
    ));
    assert_eq!(answers(reading.bank.questions()), ["w", "x", "y", "z", "y", "w", "x"]);
    let (several, none) = ("several right answers", "not one of its choices");
    let skipped =
        [(3, "A to D"), (4, "no right"), (5, several), (6, several), (7, none), (8, none)];
    assert_notes(&reading.skipped, &skipped);
}

#[test]
fn a_blank_choice_keeps_its_letter() {
    let reading = read("question,A,B,C,D,answer\nOne?,w,,y,z,C\nTwo?,w,,y,z,B");
    assert_eq!(reading.bank.questions()[0].choices(), ["w", "y", "z"]);
    assert_eq!(answers(reading.bank.questions()), ["y"]);
    assert_notes(&reading.skipped, &[(3, "not one of its choices")]);
}

#[test]
fn true_or_false_needs_no_choices() {
    let questions = clean("statement,answer\nIce floats,TRUE\nIron floats,f\nLe feu brûle,vrai");
    assert_eq!(answers(&questions), ["True", "False", "Vrai"]);
    assert_eq!(questions[1].choices(), ["True", "False"]);
}

#[test]
fn a_right_answer_beside_wrong_ones_must_be_shuffled() {
    let questions = clean("question,wrong 1,correct answer,wrong 2\nVitamin?,A,B,C\n1+1?,1,2,");
    assert_eq!(answers(&questions), ["B", "2"]);
    assert!(questions.iter().all(|question| question.must_shuffle()));
}

#[test]
fn answers_that_are_never_among_the_choices_join_them_with_a_warning() {
    let reading = read("question,A,B,answer\nOne?,7,8,56\nTwo?,7,8,1\nThree?,ant,bee,cat");
    assert_eq!(answers(reading.bank.questions()), ["56", "1", "cat"]);
    assert_notes(&reading.warnings, &[(2, "one more choice")]);
}

#[test]
fn a_misspelt_answer_does_not_become_a_choice() {
    let reading = read("question,A,B,answer\nOne?,ant,bee,ant\nTwo?,ant,bee,bea\nSix?,ox,yak,oks");
    assert_eq!(answers(reading.bank.questions()), ["ant"]);
}

#[test]
fn a_stray_comma_cannot_move_a_choice_into_the_key() {
    let reading = read("question,A,B,answer\nIf x is 1, x+1?,2,1,1\nOne?,ant,bee,2");
    assert_eq!(answers(reading.bank.questions()), ["bee"]);
    assert_notes(&reading.skipped, &[(2, "more cells than the header")]);

    let reading = read("question,A,B,answer,notes\nIf x is 1, x+1?,4,2,1,\nOne?,ant,bee,2,");
    assert_notes(&reading.warnings, &[(2, "6 cells, not 5")]);
}

#[test]
fn likely_slips_get_a_warning() {
    assert_notes(&read("question,A,B,C,answer\nOne?,x,y,x,A").warnings, &[(2, "both \"x\"")]);
    let always_b = read(&keyed("answer", &["B"; 5])).warnings;
    assert_eq!(always_b[0].at, Place::File);
    assert!(always_b[0].reason.contains("always B"));
}

#[test]
fn a_guess_names_the_flag_that_overrides_it_and_the_flag_ends_the_doubt() {
    let told = |answers, file: &str| {
        let mut reader = Reader::default();
        reader.answers = Some(answers);
        reader.read("quiz", file.as_bytes()).unwrap()
    };
    let numbers = keyed("answer", &["1", "2"]);
    assert_notes(&read(&numbers).warnings, &[(2, "--answers from-0")]);
    for (how, file, expected) in [
        (Answers::FromZero, numbers.as_str(), ["x", "y"]),
        (Answers::FromOne, &numbers, ["w", "x"]),
        (Answers::Extra, &numbers, ["1", "2"]),
        (Answers::FromZero, &keyed("answer", &["A", "B"]), ["w", "x"]),
        (Answers::OneIsTrue, "question,answer\nOne?,1\nTwo?,0", ["True", "False"]),
    ] {
        let reading = told(how, file);
        assert_eq!(
            (answers(reading.bank.questions()), reading.warnings.len()),
            (expected.into(), 0)
        );
    }
}

#[test]
fn among_typed_answers_f_is_not_false() {
    let reading = read("question,answer\nFluorine?,F\nIron?,Fe\nTin?,Sn");
    assert_eq!((reading.bank.questions().len(), reading.skipped.len()), (0, 3));
}

#[test]
fn small_sums_that_may_be_one_more_choice_are_never_counted_silently() {
    let reading =
        read("question,correct,answer1,answer2,answer3\n1+1?,2,1,3,4\n2+1?,3,1,2,4\n5+5?,10,1,2,3");
    assert!(reading.warnings[0].reason.contains("--answers extra"));
}

#[test]
fn a_key_that_repeats_a_heading_means_that_column() {
    assert_eq!(
        answers(&clean("question,choice1,choice2,choice3,answer\nOne?,x,y,z,choice1")),
        ["x"]
    );
}
