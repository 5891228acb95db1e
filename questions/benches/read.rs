//! How reading grows with a file: four times the questions should take four times as long.

use std::error::Error;
use std::time::Instant;

use quizcast_questions::{Bank, Question, Target, read, write};

const SIZES: [usize; 2] = [20_000, 80_000];

/// The text before the questions, a question with `§` for its number, and the text after them.
const TYPED: [(&str, &str, &str, &str); 5] = [
    ("csv, no header", "", "What is thing §?,One §,Two §,Three §,Four §,B\n", ""),
    (
        "text",
        "",
        "§. What is thing §?\na) One §\nb) Two §\nc) Three §\nd) Four §\nAnswer: B\n\n",
        "",
    ),
    (
        "opentriviaqa",
        "",
        "#Q What is thing §?\n^ Two §\nA One §\nB Two §\nC Three §\nD Four §\n\n",
        "",
    ),
    (
        "moodle-xml",
        "<quiz>",
        "<question type='multichoice'><questiontext><text>What is thing §?</text></questiontext>\
         <answer><text>One §</text></answer><answer fraction='100'><text>Two §</text></answer>\
         <answer><text>Three §</text></answer><answer><text>Four §</text></answer></question>\n",
        "</quiz>",
    ),
    (
        "ods, flat",
        "<?xml version='1.0'?><document><table>",
        "<table-row><table-cell><p>What is thing §?</p></table-cell><table-cell><p>One §</p></table-cell>\
         <table-cell><p>Two §</p></table-cell><table-cell><p>B</p></table-cell></table-row>\n",
        "</table></document>",
    ),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:16}{:>10}{:>10}{:>8}", "format", SIZES[0], SIZES[1], "ratio");
    for target in [Target::Csv, Target::Xlsx, Target::Json, Target::Gift, Target::Markdown] {
        measure(&format!("{target:?}").to_lowercase(), |size| {
            let questions = (0..size).map(|n| {
                let choices = ["One", "Two", "Three", "Four"].map(|word| format!("{word} {n}"));
                Question::new(format!("What is thing {n}?"), choices, n % 4)
            });
            Ok(write(&Bank::new("Things", questions.collect::<Result<_, _>>()?), target)?.bytes)
        })?;
    }
    for (name, before, question, after) in TYPED {
        measure(name, |size| {
            let questions = (1..=size).map(|n| question.replace('§', &n.to_string()));
            Ok(format!("{before}{}{after}", String::from_iter(questions)).into_bytes())
        })?;
    }
    Ok(())
}

fn measure(
    name: &str,
    file: impl Fn(usize) -> Result<Vec<u8>, Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    let mut best = [f64::MAX; 2];
    for (size, best) in SIZES.into_iter().zip(&mut best) {
        let bytes = file(size)?;
        for _ in 0..3 {
            let (wall, cpu) = (Instant::now(), cpu_seconds());
            assert_eq!(read(name, &bytes)?.bank.questions().len(), size, "{name}");
            let used = cpu_seconds().zip(cpu).map(|(after, before)| after - before);
            *best = best.min(used.unwrap_or(wall.elapsed().as_secs_f64()));
        }
    }
    println!("{name:16}{:>9.3}s{:>9.3}s{:>8.1}", best[0], best[1], best[1] / best[0]);
    Ok(())
}

/// Where Linux tells it, this leaves out the time that a busy machine gave to others.
fn cpu_seconds() -> Option<f64> {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(stats.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}
