//! Any bytes are refused, or give questions that can be written out. The seeds choose the parser.
#![no_main]

use quizcast_questions::{Target, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(reading) = read("fuzz", bytes)
        && !reading.bank.questions().is_empty()
    {
        let targets = [Target::Csv, Target::Json, Target::Gift, Target::Markdown];
        write(&reading.bank, targets[bytes.len() % targets.len()]).expect("a bank is writable");
    }
});
