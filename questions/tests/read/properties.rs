//! Seeded properties: what a CSV library writes reads back, and no mangling causes a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use quizcast_questions::{Draw, Question, read};

const CELL: &str = "[p-z\"é水][p-z,;|\"' \t\né水]{0,12}[p-z\",]";
const SAMPLE: &str = "Title\nQuestion,A,B,C,Answer (1-3),Points,Level,Time\n\
                      \"One, é?\",A. x,B. y,Both A and B,1,5,easy,1:30\n水?,,,,true,1.0,2,9 s\n";

fn question() -> impl Strategy<Value = Question> {
    (CELL, vec(CELL, 2..=6), any::<Index>()).prop_map(|(prompt, choices, correct)| {
        let correct = correct.index(choices.len());
        Question::new(prompt, choices, correct).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(questions in vec(question(), 1..6), separator in select(&b",;\t"[..])) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["question", "A", "B", "C", "D", "E", "F", "answer"]).unwrap();
        for question in &questions {
            let mut row = vec![question.prompt()];
            row.extend((0..6).map(|at| question.choices().get(at).map_or("", String::as_str)));
            row.push(["A", "B", "C", "D", "E", "F"][question.correct()]);
            writer.write_record(row).unwrap();
        }
        let reading = read("quiz", &writer.into_inner().unwrap()).unwrap();
        prop_assert_eq!(reading.bank.questions(), questions);
    }

    #[test]
    fn a_mangled_file_is_refused_or_can_be_played(
        edits in vec((any::<Index>(), prop_oneof![any::<u8>(), select(&b",\"\n(.0 "[..])]), 1..8),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (at, byte) in edits {
            bytes[at.index(SAMPLE.len())] = byte;
        }
        if let Ok(reading) = read("quiz", &bytes) {
            let mut draw = Draw::default();
            draw.shuffle_choices = true;
            let plays = reading.bank.draw(&draw).is_ok();
            prop_assert!(plays || !reading.skipped.is_empty());
        }
    }
}
