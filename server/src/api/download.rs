//! A file that a route gives.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use jiff::tz::TimeZone;

/// Its type goes by its name's ending.
pub(super) fn file(name: &str, bytes: Vec<u8>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("csv") => "text/csv; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "application/octet-stream",
    };
    let name = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, kind.into()), (header::CONTENT_DISPOSITION, name)], bytes)
        .into_response()
}

/// The time zone of that name, such as `Europe/Helsinki`, or else the server's.
pub(super) fn zone(name: &str) -> TimeZone {
    TimeZone::get(name).unwrap_or_else(|_| TimeZone::system())
}
