//! A file past a limit is refused, and an odd one causes no panic.

use quizcast_questions::{ReadError, read};

use crate::workbooks::{ods, zipped};

fn refusal<T: AsRef<[u8]>>(bytes: T) -> ReadError {
    read("quiz", bytes.as_ref()).unwrap_err()
}

#[test]
fn a_file_that_is_too_long_is_refused() {
    assert!(refusal(vec![b'x'; (32 << 20) + 1]).to_string().contains("32 MB"));
    assert!(matches!(refusal("\n".repeat(4_000_001)), ReadError::TooLarge));
}

#[test]
fn too_many_questions_are_refused() {
    let csv = format!("question,A,B,answer\n{}", "x\n".repeat(201_000));
    let json = format!("[{}{{}}]", "{},".repeat(201_000));
    let repeated = ods(
        "<t:table-row t:number-rows-repeated=\"999999999999\"><t:table-cell o:value=\"1\"/></t:table-row>",
    );
    for file in [csv.into(), json.into(), "#Q x\n".repeat(201_000).into(), repeated] {
        assert!(matches!(refusal::<Vec<u8>>(file), ReadError::TooMany));
    }
}

#[test]
fn a_workbook_that_unpacks_too_large_is_refused() {
    let mut zip = zipped("content.xml", b"small");
    let directory = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(200_u32 << 20).to_le_bytes());
    assert!(matches!(refusal(zip), ReadError::TooLargeUnpacked));

    let cell = format!(
        "<t:table-cell t:number-columns-repeated=\"60\"><x:p>{}</x:p></t:table-cell>",
        "x".repeat(3 << 20)
    );
    assert!(matches!(
        refusal(ods(&format!("<t:table-row>{cell}</t:table-row>"))),
        ReadError::TooLargeUnpacked
    ));
}

#[test]
fn deep_nesting_is_refused() {
    let json = format!("{}{}", "[".repeat(10_000), "]".repeat(10_000));
    for file in [json, format!("<quiz>{}", "<a>".repeat(10_000))] {
        assert!(matches!(refusal(file), ReadError::TooDeep));
    }
}

#[test]
fn a_text_past_its_limit_costs_only_its_question() {
    let reading = crate::read(&format!("{}? {{T}}\n\nShort? {{F}}", "x".repeat(5_000)));
    assert_eq!(reading.bank.questions().len(), 1);
    crate::assert_notes(&reading.skipped, &[(1, "longer than 5000")]);
}
