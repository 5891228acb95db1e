//! Questions typed as text: Aiken, text2qti, OpenTriviaQA, and what is pasted from a word processor.

use crate::{assert_notes, assert_reads, brief, clean, read};

const TWO: [&str; 2] = ["One? *x|y|z", "Two? x|*y|z"];

#[test]
fn the_right_choice_can_be_told_in_many_ways() {
    for (first, second) in [
        ("A. x\nB. y\nC. z\nANSWER: A", "A)x\nB)y\nC)z\nAnswer - b"),
        ("a) x\nb) y\nc) z\nThe correct answer is A", "a) x\nb) y\nc) z\n\nAns. (b)"),
        ("A) x\nB) y\nC) z\n**Answer:** A) x", "A) x\nB) y\nC) z\nRespuesta correcta: y"),
        (
            "Option A: x\nOption B: y\nOption C: z\nAnswer: Option A",
            "A. x\nB. y\nC. z\nAnswer: B - as we saw in class",
        ),
        ("x\ny\nz\nAnswer: x", "x\ny\nz\nAnswer: y"),
        ("*a) x\nb) y\nc) z", "[ ] x\n[*] y\n[ ] z"),
        ("a. x*\nb. y\nc. z", "a. x\nb. y (correct)\nc. z"),
        ("- A. **x**\n- B. y\n- C. z", "A. x\nB. y ✓\nC. z"),
        ("A. x B. y C. z\nAnswer: A", "A. x\tC. z\nB. y\nAnswer: B"),
        ("а) x\nб) y\nв) z\nОтвет: а", "а) x\nб) y\nв) z\nОтвет: Б"),
        ("1) x\n2) y\n3) z\nAnswer: 1", "1) x\n2) y\n3) z\nAnswer: 2"),
        ("• x\n• y\n• z\nAnswer: x", "- x\n- y\n- z\nAnswer: y"),
    ] {
        for (one, two) in [("", ""), ("1. ", "2. "), ("Q1: ", "Question 2\n"), ("**1) ", "Câu 2: ")]
        {
            assert_reads(&format!("{one}One?\n{first}\n\n{two}Two?\n{second}"), &TWO);
        }
    }
}

#[test]
fn titles_and_blank_lines_change_nothing() {
    let file = "Unit 3 test\nName: ______\n\n1.\tOne?\na.\tx\nb.\ty\nc.\tz\nAnswer: a\nPart B\n2.\tTwo?\na.\tx\nb.\ty\nc.\tz\nAnswer: b";
    assert_reads(file, &TWO);
    assert_reads(&file.replace('\n', "\n\n"), &TWO);
    assert_reads(&file.replace([' ', '\t'], "\u{a0}"), &TWO);
    assert_reads("One?\nA. x\nB. y\nC. z\nANSWER: A\nTwo?\nA. x\nB. y\nC. z\nANSWER: B", &TWO);
}

#[test]
fn an_answer_key_at_the_end_goes_by_the_questions_numbers() {
    let questions = "7. One?\na) x\nb) y\nc) z\n\n8. Two?\na) x\nb) y\nc) z\n\n";
    for key in
        ["Answer key\n8. B\n7. A", "Answers: 7-a, 8-b", "7. A   8. B", "ANSWERS\n\n7) x\n8) b) y"]
    {
        assert_reads(&format!("{questions}{key}"), &TWO);
    }
}

#[test]
fn a_prompt_keeps_its_lines_and_its_lists() {
    assert_reads(
        "4. Consider:\n1. Ice floats\n2. Iron floats\nI. Which holds?\nA. The first,\nand only it\nB. Both\nAnswer: A",
        &["Consider:\n1. Ice floats\n2. Iron floats\nI. Which holds? *The first, and only it|Both"],
    );
    assert_reads("A. Lincoln was?\nA. x\nB. y\nANSWER: B", &["A. Lincoln was? x|*y"]);
    assert_reads("1. Prints?\n```\na: int = 3\n```\n*a) 3\nb) 4", &["Prints?\na: int = 3 *3|4"]);
    assert_reads("Here:\n```\n1. Red?\n*a) Mars\nb) Io\n```", &["Red? *Mars|Io"]);
    assert_reads("1. Ice floats.\nAnswer: True", &["Ice floats. *True|False"]);
    assert_reads("1. Red? a) Io b) Mars\nAnswer: b", &["Red? Io|*Mars"]);
}

#[test]
fn a_star_that_is_part_of_a_choice_marks_nothing() {
    let reading = read(
        "1. One?\na) int\nb) int*\nAnswer: a\n2. Two?\na) x\nb) y\nAnswer: b\n3. Three?\na) char\nb) char*",
    );
    assert_eq!(brief(reading.bank.questions()), ["One? *int|int*", "Two? x|*y"]);
    assert_notes(&reading.skipped, &[(9, "no right answer")]);
}

#[test]
fn a_missing_or_repeated_letter_moves_no_key() {
    let reading = read(
        "One?\nA. w\nC. y\nD. z\nANSWER: C\n\nTwo?\nA. x\nB. y\nB. z\nANSWER: B\n\nSix?\n*A. x\nB. y\nANSWER: B",
    );
    assert_eq!(brief(reading.bank.questions()), ["One? w|*y|z"]);
    assert_notes(&reading.skipped, &[(7, "same letter"), (13, "names another")]);
}

#[test]
fn text2qti_gives_points_and_feedback_and_its_other_kinds_are_skipped() {
    let reading = read(
        "Quiz title: Sums\n\nTitle: First\nPoints: 7\n1. One?\n... Because.\n+ Good\n- Bad\n*a) x\n... Yes\nb) y\n\n\
         2. Typed?\n* x\n* y\n\n3. Number?\n= 4\n\n4. Essay?\n____\n\n5. Both?\n[*] x\n[*] y",
    );
    let first = &reading.bank.questions()[0];
    assert_eq!(brief(reading.bank.questions()), ["One? *x|y"]);
    assert_eq!((first.points().get(), first.explanation()), (7, Some("Because.")));
    assert_notes(
        &reading.skipped,
        &[(13, "typed"), (17, "number"), (20, "typed"), (23, "several")],
    );
}

#[test]
fn a_category_holds_until_the_next() {
    let questions = clean(
        "Topic: Sky\n\n1. One?\n*a) x\nb) y\n2. Two?\n*a) x\nb) y\n\nTopic: Sea\n\n3. Six?\n*a) x\nb) y",
    );
    assert_eq!(
        Vec::from_iter(questions.iter().filter_map(|it| it.category())),
        ["Sky", "Sky", "Sea"]
    );
}

#[test]
fn opentriviaqa_keys_are_text_even_when_they_look_like_letters() {
    assert_reads(
        "#Q Which vitamin\nA lime has?\n^ C\nA C\nB D\nC A",
        &["Which vitamin\nA lime has? *C|D|A"],
    );
}

#[test]
fn text_with_no_key_plays_nothing() {
    assert_notes(&read("1. One?\na) x\nb) y").skipped, &[(1, "no right answer")]);
    assert!(quizcast_questions::read("notes", b"Shopping\n1. Eggs\n2. Milk\n- Tea").is_err());
}
