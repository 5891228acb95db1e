//! The bytes are a workbook's records, in a sound container so that they are reached.
#![no_main]

use std::io::{Cursor, Write};

libfuzzer_sys::fuzz_target!(|records: &[u8]| {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).expect("in memory");
    file.create_stream("Workbook").and_then(|mut it| it.write_all(records)).expect("in memory");
    let _ = quizcast_questions::read("fuzz", file.into_inner().get_ref());
});
