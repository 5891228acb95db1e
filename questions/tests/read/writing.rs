//! What is written is safe to open, and says what it could not hold.

use quizcast_questions::{Bank, Question, Target, read, write};

use crate::{answers, clean};

fn bank(csv: &str) -> Bank {
    Bank::new("quiz", clean(csv))
}

#[test]
fn no_cell_of_a_csv_file_opens_as_a_formula_and_all_read_back() {
    let choices = ["=1+1", "+A1", "-2+3", "@SUM(1)", "='a'!A1", "-5"];
    let questions = vec![
        Question::new("=cmd()", choices, 0).unwrap(),
        Question::new("x;=1", ["'+'", "'=x"], 1).unwrap(),
    ];
    let bank = Bank::new("quiz", questions);
    let bytes = write(&bank, Target::Csv).unwrap().bytes;
    for row in csv::Reader::from_reader(&bytes[..]).records() {
        assert!(
            row.unwrap().iter().all(|cell| cell == "-5" || !cell.starts_with(['=', '+', '-', '@']))
        );
    }
    assert_eq!(read("quiz", &bytes).unwrap().bank, bank);

    let workbook = write(&bank, Target::Xlsx).unwrap().bytes;
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&workbook)).unwrap();
    let sheet = std::io::read_to_string(zip.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    assert!(!sheet.contains("<f>"));
    assert_eq!(read("quiz", &workbook).unwrap().bank, bank);
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let bank = bank("question,A,B,answer,points,seconds\nOne?,x,y,B,5,30");
    for target in [Target::Gift, Target::Markdown] {
        assert!(
            write(&bank, target).unwrap().losses[0].contains("cannot hold points or time limits")
        );
    }
    for target in [Target::Csv, Target::Xlsx, Target::Json] {
        assert!(write(&bank, target).unwrap().losses.is_empty());
    }
}

#[test]
fn kahoots_sheet_takes_what_kahoot_takes_and_names_the_rest() {
    let long = "Why".repeat(50);
    let bank = bank(&format!(
        "question,A,B,C,D,E,answer,seconds,topic\nFive?,v,w,x,y,z,A,,\n{long},2,1,,,,B,45,Sums"
    ));
    let written = write(&bank, Target::Kahoot).unwrap();
    let reading = read("quiz", &written.bytes).unwrap();
    assert_eq!((answers(reading.bank.questions()), reading.warnings.len()), (vec!["1"], 0));
    assert_eq!((written.questions, reading.bank.questions()[0].seconds()), (1, Some(60)));
    let expected = ["Left out: \"Five?\"", "120 characters", "time limits", "categories"];
    assert_eq!(written.losses.len(), expected.len());
    assert!(written.losses.iter().zip(expected).all(|(loss, words)| loss.contains(words)));
}

#[test]
fn kahoot_is_not_given_the_right_answer_first_every_time() {
    let bank = bank(&format!("question,correct,wrong 1,wrong 2\n{}", "Which?,x,y,z\n".repeat(12)));
    let reading = read("quiz", &write(&bank, Target::Kahoot).unwrap().bytes).unwrap();
    assert_eq!(answers(reading.bank.questions()), ["x"; 12]);
    assert!(reading.bank.questions().iter().any(|question| question.correct() > 0));
}
