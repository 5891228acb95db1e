//! `quizcast check --roster`: shows the students that a class list gives.

use std::path::Path;

use anyhow::{Context, Error};
use quizcast_app::text::{self, about, counted};
use quizcast_app::{export, roster};
use quizcast_protocol::ExtraTime;
use quizcast_records::{ClassList, ListedStudent};
use serde::Serialize;

use crate::output::show;

/// What `--json` prints. Scripts depend on these names.
#[derive(Serialize)]
struct PrintedClass<'a> {
    students: Vec<PrintedStudent<'a>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct PrintedStudent<'a> {
    name: &'a str,
    given: &'a Option<String>,
    family: &'a Option<String>,
    id: &'a Option<String>,
    team: &'a Option<String>,
    extra_time: ExtraTime,
    columns: &'a [(String, String)],
}

pub(super) fn run(path: &Path, as_json: bool) -> anyhow::Result<()> {
    let (class, name) = (roster::load(path).map_err(Error::msg)?, path.to_string_lossy());
    let out = if as_json { json(&class)? } else { table(&class, &name) };
    show(out.as_bytes()).context("the report could not be written")?;
    roster::check(class).map_err(|why| Error::msg(about(&name, &why)))
}

fn json(class: &ClassList) -> anyhow::Result<String> {
    let students =
        class.students.iter().map(|ListedStudent { entry, given, family, columns, .. }| {
            let (name, id, team, extra_time) =
                (&entry.name, &entry.id, &entry.team, entry.extra_time);
            PrintedStudent { name, given, family, id, team, extra_time, columns }
        });
    Ok(text::json(&PrintedClass { students: students.collect(), notes: &class.notes })?)
}

fn table(class: &ClassList, name: &str) -> String {
    let notes = class.notes.iter().map(|note| format!("note: {note}"));
    let lines = notes.chain([counted(class.students.len(), "student")]);
    export::class_list(class)
        + "\n"
        + &String::from_iter(lines.map(|line| about(name, &line) + "\n"))
}
