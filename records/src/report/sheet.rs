//! Rows and columns, which CSV and xlsx share.

use derive_more::From;
use jiff::tz::TimeZone;

use crate::GameSummary;

/// One cell.
#[derive(Clone, Debug, PartialEq, From)]
pub enum Value {
    /// Never a formula, whatever it starts with.
    #[from]
    Text(String),
    /// A number.
    #[from(f64, u32)]
    Number(f64),
    /// True or false.
    #[from]
    Flag(bool),
    /// Nothing, which is not 0.
    Empty,
}

/// A table with a header row.
#[derive(Debug)]
pub struct Sheet {
    /// The names of the columns.
    pub header: Vec<String>,
    /// The rows under them.
    pub rows: Vec<Vec<Value>>,
}

/// Makes a sheet with a row for each item, one column at a time.
pub(super) struct SheetBuilder<'a, T> {
    items: &'a [T],
    pub(super) sheet: Sheet,
}

impl<'a, T> SheetBuilder<'a, T> {
    pub(super) fn new(items: &'a [T]) -> Self {
        Self { items, sheet: Sheet { header: Vec::new(), rows: vec![Vec::new(); items.len()] } }
    }

    pub(super) fn column<V: Into<Value>>(
        mut self,
        name: impl ToString,
        value: impl Fn(&T) -> V,
    ) -> Self {
        self.sheet.header.push(name.to_string());
        for (row, item) in self.sheet.rows.iter_mut().zip(self.items) {
            row.push(value(item).into());
        }
        self
    }
}

impl Sheet {
    /// A list of games.
    pub fn of_games(games: &[GameSummary]) -> Self {
        Self::of_games_in(games, &TimeZone::system())
    }

    pub(super) fn of_games_in(games: &[GameSummary], zone: &TimeZone) -> Self {
        SheetBuilder::new(games)
            .column("id", |game| game.id.0)
            .column("started", |game| game.started_in(zone))
            .column("title", |game| game.title.clone())
            .column("label", |game| game.label.clone())
            .column("players", |game| game.players)
            .column("rounds", |game| game.rounds)
            .column("questions", |game| game.questions)
            .column("finished", |game| game.finished)
            .sheet
    }

    /// CSV as Excel reads it: the byte-order mark is what tells it that the text is UTF-8.
    pub fn to_csv(&self) -> Result<Vec<u8>, csv::Error> {
        self.write_csv(false)
    }

    /// The same, for an Excel that writes one and a half as 1,5 and so parts cells with semicolons.
    pub fn to_decimal_comma_csv(&self) -> Result<Vec<u8>, csv::Error> {
        self.write_csv(true)
    }

    fn write_csv(&self, decimal_comma: bool) -> Result<Vec<u8>, csv::Error> {
        let (separator, other, point) =
            if decimal_comma { (b';', ',', ",") } else { (b',', ';', ".") };
        let mut csv = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        csv.write_record(self.header.iter().map(|heading| defuse(heading, other)))?;
        for row in &self.rows {
            csv.write_record(row.iter().map(|value| match value {
                Value::Text(text) => defuse(text, other),
                Value::Number(number) => number.to_string().replace('.', point),
                Value::Flag(flag) => flag.to_string(),
                Value::Empty => String::new(),
            }))?;
        }
        Ok(csv.into_inner().map_err(|error| error.into_error())?)
    }
}

/// Text that neither a spreadsheet nor a terminal will act on. Where Excel takes the `other`
/// sign as its separator, a cell can start after one, or after a line break, so those count as starts too.
fn defuse(text: &str, other: char) -> String {
    let mut safe = String::with_capacity(text.len());
    let mut at_start = true;
    for c in text.chars().map(|c| if c.is_control() && !c.is_whitespace() { '\u{FFFD}' } else { c })
    {
        if at_start && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        at_start = [other, '\n', '\r', '\t'].contains(&c) || (at_start && matches!(c, ' ' | '"'));
        safe.push(c);
    }
    safe
}

impl GameSummary {
    /// When it started, by this computer's clock.
    pub fn started_here(&self) -> String {
        self.started_in(&TimeZone::system())
    }

    fn started_in(&self, zone: &TimeZone) -> String {
        zone.to_datetime(self.started).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
