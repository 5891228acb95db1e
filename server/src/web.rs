//! The browser pages. Each is the same for every code, so HTTP never tells whether a room exists.

mod asset;
mod comments;
mod imports;
mod qr;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use quizcast_locales::{Language, ascii_digits, wording};
use quizcast_protocol::RoomCode;
use quizcast_records::MATHS_FONT;
use rust_embed::Embed;

use self::asset::{Asset, Cache};

/// The HTML of every page, with places for its links and its words.
const SHELL: &str = include_str!("../web/page.html");

#[derive(Embed)]
#[folder = "web"]
struct Embedded;

/// The path and text of each file that a page loads. Style sheets apply in the order of their names.
static FILES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let is_served = |path: &str| matches!(path.rsplit('.').next(), Some("js" | "css" | "svg"));
    let read = |path: &str| String::from_utf8(Embedded::get(path)?.data.into()).ok();
    let paths = Embedded::iter().filter(|path| is_served(path));
    paths.filter_map(|path| Some((path.to_string(), comments::blanked(&read(&path)?)))).collect()
});

/// Where the font that maths is set in lies among them.
const FONT_PATH: &str = "rich/maths.woff2";

#[derive(Clone, Copy)]
struct Page {
    /// Its own folder.
    name: &'static str,
    /// The folders whose style sheets it shares with other pages.
    shared: &'static [&'static str],
    /// The files of a language that it needs.
    messages: &'static [&'static str],
    /// The way from its address to the server's. Links are relative, so that a proxy may serve the pages under any path.
    root: &'static str,
}

const HOME: Page = Page { name: "home", shared: &["ui"], messages: &["game", "browser"], root: "" };
const STUDENT: Page = Page { name: "student", messages: &["game", "browser", "kinds"], ..HOME };
/// What the student's page becomes for work at their own pace. Only its messages are asked for.
const WORK: Page = Page { name: "work", messages: &["game", "browser", "kinds", "work"], ..HOME };
const PROJECTOR: Page = Page {
    name: "projector",
    shared: &["ui", "room"],
    messages: &["game", "browser", "room", "kinds", "work", "responses"],
    root: "../",
};
const TEACHER: Page = Page {
    name: "teacher",
    shared: &["ui", "room", "options", "staff"],
    messages: &["game", "browser", "room", "kinds", "work", "responses", "host", "teacher"],
    root: "../",
};
const TEACH: Page = Page {
    name: "teach",
    shared: &["ui", "answering", "options", "staff"],
    messages: &[
        "game",
        "browser",
        "room",
        "kinds",
        "work",
        "responses",
        "host",
        "teacher",
        "library",
    ],
    root: "",
};
const PAGES: [Page; 5] = [HOME, STUDENT, PROJECTOR, TEACHER, TEACH];

/// A fingerprint of all that is under `assets/`, and the first part of each path there.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let texts = FILES.iter().flat_map(|(path, text)| [&**path, text]).chain(Language::files());
    asset::fingerprint(texts.map(str::as_bytes).chain([MATHS_FONT]))
});

/// What has been asked for so far, compressed, by its name.
static ASSETS: LazyLock<Mutex<HashMap<String, Arc<Asset>>>> = LazyLock::new(Mutex::default);

fn asset<T: AsRef<[u8]>>(name: &str, content: impl FnOnce() -> T) -> Arc<Asset> {
    let new = || Asset::new(name, content().as_ref()).into();
    ASSETS.lock().entry(name.into()).or_insert_with(new).clone()
}

impl Page {
    fn folders(self) -> impl Iterator<Item = &'static str> {
        self.shared.iter().copied().chain([self.name])
    }

    /// Such as `ui+student.css`.
    fn sheet_name(self) -> String {
        format!("{}.css", Vec::from_iter(self.folders()).join("+"))
    }

    /// The style sheets of its folders as one, which compresses better.
    fn sheet(self) -> String {
        let within =
            |folder| FILES.iter().filter(move |(path, _)| path.split('/').next() == Some(folder));
        let sheets = self.folders().flat_map(within).filter(|(path, _)| path.ends_with(".css"));
        sheets.map(|(_, text)| &text[..]).collect()
    }

    /// It is in the language that the browser asks for, until its script finds that another was chosen.
    fn serve(self, request: &HeaderMap) -> Response {
        let language = asset::language(request);
        let name = format!("{}/{}.html", language.tag(), self.name);
        asset(&name, || self.html(language)).serve(request, Cache::Check)
    }

    /// It names every script that it starts with, so that they load at once and not import by import.
    fn html(self, language: Language) -> String {
        let assets = format!("{}assets/{}", self.root, *VERSION);
        let main = format!("{}/main.js", self.name);
        let link = |rel, path: &str| format!(r#"<link rel="{rel}" href="{assets}/{path}">"#);
        let mut links = vec![link("icon", "icon.svg"), link("stylesheet", &self.sheet_name())];
        links.extend(imports::of(&main, &FILES).iter().map(|path| link("modulepreload", path)));
        links.push(format!(r#"<script type="module" src="{assets}/{main}"></script>"#));
        let escaped = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
        let option =
            |one: Language| format!(r#"<option value="{}">{}"#, one.tag(), escaped(one.name()));
        SHELL
            .replace("{language}", language.tag())
            .replace("{direction}", &language.direction())
            .replace("{links}", &links.join("\n"))
            .replace("{languages}", &String::from_iter(Language::all().map(option)))
            .replace("{not-started}", &escaped(language.say(&wording!("not-started"))))
            .replace("{in-a-terminal}", &escaped(language.say(&wording!("not-started-terminal"))))
    }
}

pub(crate) fn routes() -> Router {
    let home = |request: HeaderMap| async move { HOME.serve(&request) };
    Router::new()
        .route("/", get(home))
        .route("/qr", post(qr::encode))
        .route("/assets/{version}/languages/{tag}/{file}", get(messages))
        .route("/assets/{version}/{*path}", get(file))
        .fallback(get(room_page))
}

/// The teacher's home, which a laptop does not serve on its students' port.
pub(crate) async fn teach_page(request: HeaderMap) -> Response {
    TEACH.serve(&request)
}

async fn file(Path((version, path)): Path<(String, String)>, request: HeaderMap) -> Response {
    let styled = || PAGES.into_iter().find(|page| page.sheet_name() == path);
    let found = match FILES.get(&path) {
        _ if version != *VERSION => None,
        Some(text) => Some(asset(&path, || text.clone())),
        None if path == FONT_PATH => Some(asset(&path, || MATHS_FONT)),
        None => styled().map(|page| asset(&path, || page.sheet())),
    };
    found.map_or_else(not_found, |found| found.serve(&request, Cache::Keep))
}

/// All that one page says in one language. A page that outlives its server's version still gets them.
async fn messages(
    Path((version, tag, file)): Path<(String, String, String)>,
    request: HeaderMap,
) -> Response {
    let mut pages = PAGES.into_iter().chain([WORK]);
    let Some(page) = pages.find(|page| file.strip_suffix(".ftl") == Some(page.name)) else {
        return not_found();
    };
    let language = Language::find(&tag).unwrap_or_default();
    let cache = if version == *VERSION { Cache::Keep } else { Cache::Check };
    let messages = asset(&format!("{}/{file}", language.tag()), || language.source(page.messages));
    ([(header::CONTENT_LANGUAGE, language.tag())], messages.serve(&request, cache)).into_response()
}

async fn room_page(uri: Uri, request: HeaderMap) -> Response {
    let parts: Vec<_> = uri.path().split('/').skip(1).collect();
    let Some((first, rest)) = parts.split_first() else { return not_found() };
    let up = "../".repeat(rest.len());
    let typed = ascii_digits(&percent_decode_str(first).decode_utf8_lossy());
    let page = match (typed.parse::<RoomCode>(), rest) {
        (Ok(code), []) if code.to_string() == *first => STUDENT,
        (Ok(code), ["projector"]) if code.to_string() == *first => PROJECTOR,
        (Ok(code), ["teacher"]) if code.to_string() == *first => TEACHER,
        // Links are typed by hand: with a slash at the end, a gap in the code, other digits, or one too few.
        (Ok(code), [] | [""]) => return redirect(&format!("{up}{code}")),
        (Ok(code), [page @ ("projector" | "teacher")] | [page @ ("projector" | "teacher"), ""]) => {
            return redirect(&format!("{up}{code}/{page}"));
        }
        _ => return redirect(&format!("./{up}#lost")),
    };
    page.serve(&request)
}

fn redirect(to: &str) -> Response {
    Redirect::temporary(to).into_response()
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such file. Reload the page.\n").into_response()
}
