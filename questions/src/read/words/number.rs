//! Numbers as people and spreadsheets write them: "5", "5.0", "5,00", "5E+00", "30 sec", "５".

use unicode_normalization::UnicodeNormalization;

/// Anything longer is text, however it starts.
const MAX_BYTES: usize = 40;

/// A number and the unit after it.
pub(in crate::read) struct Quantity {
    pub(in crate::read) number: f64,
    pub(in crate::read) unit: String,
    /// It has three digits after a point or comma, read here as thousands: "1,000" or "1.000".
    pub(in crate::read) grouped: bool,
}

impl Quantity {
    pub(in crate::read) fn parse(cell: &str) -> Option<Self> {
        if cell.len() > MAX_BYTES || !cell.contains(char::is_numeric) {
            return None;
        }
        let text: String = cell.trim_start_matches('\'').nfkc().collect();
        let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let unit = text[digits.len()..].trim_matches([' ', '.']).to_owned();
        let (number, grouped) = match digits.split_once(['.', ',', ' ']) {
            Some((start, end)) if end.len() == 3 && end.bytes().all(|b| b.is_ascii_digit()) => {
                (format!("{start}{end}"), !digits.contains(' '))
            }
            _ => (digits.replace(',', "."), false),
        };
        Some(Self { number: number.parse().ok()?, unit, grouped })
    }
}

/// The number, if it is whole and not negative.
pub(in crate::read) fn whole(number: f64) -> Option<u32> {
    let rounded = number.round();
    ((number - rounded).abs() < 1e-6 && number >= 0.0).then_some(rounded as u32)
}
