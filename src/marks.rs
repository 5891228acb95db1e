//! `quizcast marks`: a class's markbook.

use std::path::{Path, PathBuf};

use quizcast_app::export;
use quizcast_app::text::{self, printable};
use quizcast_records::MarksFormat;

use crate::flags::{ServerFlag, one_of};
use crate::output::{by_ending, save_or_show, tell};

/// With no format, it is a table.
#[derive(Clone, Copy)]
struct Shown(Option<MarksFormat>);

const FORMATS: &[(&str, Shown)] = &[
    ("table", Shown(None)),
    ("csv", Shown(Some(MarksFormat::Csv))),
    ("csv-decimal-comma", Shown(Some(MarksFormat::CsvDecimalComma))),
    ("xlsx", Shown(Some(MarksFormat::Xlsx))),
    ("json", Shown(Some(MarksFormat::Json))),
    ("canvas", Shown(Some(MarksFormat::Canvas))),
    ("moodle", Shown(Some(MarksFormat::Moodle))),
    ("brightspace", Shown(Some(MarksFormat::Brightspace))),
];

#[derive(clap::Args)]
pub(crate) struct MarksArgs {
    /// The class's name
    name: String,
    /// [default: what the ending of --output names, else table]
    #[arg(long, ignore_case = true, value_parser = one_of(FORMATS))]
    format: Option<Shown>,
    /// Write to this file, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file even if it is not an earlier markbook or report
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    server: ServerFlag,
}

pub(crate) fn run(args: MarksArgs, data: &Path) -> anyhow::Result<()> {
    let Shown(format) = args.format.unwrap_or_else(|| by_ending(args.output.as_deref(), FORMATS));
    args.output.iter().try_for_each(|file| export::refuse_loss(file, args.force, data))?;
    let archive = args.server.open(data)?;
    let class = archive.class(&args.name)?;
    let bytes = match format {
        None => export::markbook(&archive.markbook(&class)?).into(),
        Some(MarksFormat::Json) => text::json(&archive.markbook(&class)?)?.into(),
        Some(format) => {
            let file = archive.marks_file(&class, format)?;
            if !file.without_id.is_empty() {
                let names = printable(&file.without_id.join(", "));
                tell(&format!(
                    "warning: that gradebook finds students by id, and these have none: {names}"
                ));
            }
            file.bytes
        }
    };
    let workbook = (format == Some(MarksFormat::Xlsx)).then_some("marks.xlsx");
    save_or_show(&bytes, args.output.as_deref(), workbook)
}
