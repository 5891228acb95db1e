//! Reading and drawing questions for a browser, which cannot. They come as the request's body, or
//! from a built-in pack: a file's name is only ever its title.

use axum::Json;
use axum::body::Body;
use axum::extract::Query;
use quizcast_protocol::{self as wire, make};
use quizcast_questions::{Cards, Draw, Format, Kind, Level, Note, Order, Reader, Reading};
use quizcast_records::Plan;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{ApiResult, SignedIn};

/// How many notes of each kind are sent. The rest are counted.
const NOTES: usize = 200;

#[derive(Deserialize)]
pub(super) struct Source {
    pack: Option<String>,
    #[serde(default)]
    name: String,
    kinds: Option<String>,
    cards: Option<String>,
}

impl Source {
    fn read(&self, bytes: &[u8]) -> Result<Reading, String> {
        let unknown = "the kinds must be all, or some of single, multi, text, number, order, match, \
                       poll and open, with commas between them";
        let kinds = self.kinds.as_deref().map(|words| Kind::listed(words).ok_or(unknown));
        let reader =
            make!(Reader { kinds: kinds.transpose()?, cards: cards(self.cards.as_deref())? });
        let reading = match &self.pack {
            Some(name) => {
                quizcast_questions::pack(name).ok_or("there is no such pack")?.read_with(&reader)
            }
            None => reader.read(&self.name, bytes),
        };
        reading.map_err(|error| error.to_string())
    }
}

/// How many notes there are, and the first of them.
pub(super) fn notes(all: &[Note]) -> Value {
    let note = |note: &Note| json!({"at": note.at.to_string(), "reason": note.reason});
    json!({"count": all.len(), "first": Vec::from_iter(all.iter().take(NOTES).map(note))})
}

pub(super) fn cards(word: Option<&str>) -> Result<Option<Cards>, String> {
    let way = |word| Cards::ALL.iter().copied().find(|way| way.to_string() == word);
    word.map(|word| way(word).ok_or("the cards must be choices, typed or reversed".into()))
        .transpose()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    count: Option<usize>,
    category: Option<String>,
    level: Option<String>,
    order: Option<String>,
    shuffle_choices: bool,
}

impl Wanted {
    pub(super) fn draw(self) -> Result<Draw, String> {
        let level =
            |word: String| Level::named(&word).ok_or("the level must be easy, medium or hard");
        let order = |word: String| {
            let order = Order::ALL.iter().copied().find(|order| order.word() == word);
            order.ok_or("the order must be ladder, shuffle or file")
        };
        Ok(make!(Draw {
            order: self.order.map(order).transpose()?,
            level: self.level.map(level).transpose()?,
            count: self.count,
            category: self.category,
            shuffle_choices: self.shuffle_choices,
            seed: rand::random(),
        }))
    }
}

pub(super) async fn packs(_: SignedIn) -> Json<Value> {
    let packs = quizcast_questions::packs().iter().map(
        |pack| json!({"name": pack.name(), "title": pack.title(), "description": pack.description()}),
    );
    Json(packs.collect())
}

/// What `quizcast check` says, and what there is to choose from.
pub(super) async fn check(
    teacher: SignedIn,
    source: Query<Source>,
    body: Body,
) -> ApiResult<Json<Value>> {
    let check = move |bytes: &[u8]| {
        let Reading { format, bank, skipped, warnings, .. } = source.read(bytes)?;
        Ok(Json(json!({
            "title": bank.title(),
            "questions": bank.questions().len(),
            "levels": Vec::from_iter(bank.levels().into_iter().map(Level::word)),
            "categories": bank.categories(),
            "order": bank.default_order().word(),
            "are_cards": format == Format::Cards,
            "skipped": notes(&skipped),
            "warnings": notes(&warnings),
        })))
    };
    teacher.upload(body, check).await
}

/// One game's questions, with the default settings.
pub(super) async fn draw(
    teacher: SignedIn,
    (source, Query(wanted)): (Query<Source>, Query<Wanted>),
    body: Body,
) -> ApiResult<Json<wire::Quiz>> {
    let draw = move |bytes: &[u8]| {
        let bank = source.read(bytes)?.bank;
        let plan = Plan { draw: wanted.draw()?, ..Plan::default() };
        Ok(Json((&plan.quiz(&bank)?).into()))
    };
    teacher.upload(body, draw).await
}
