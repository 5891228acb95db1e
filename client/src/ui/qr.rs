//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

use super::text::Line;
use super::{digits, theme};

/// The light border that the standard asks for, in modules.
const QUIET: usize = 4;

/// The code, as large as fits, or nothing: part of one is no use.
pub(crate) fn draw(link: &str, columns: usize, rows: usize) -> Option<Vec<Line>> {
    // A screen is never torn or smudged, and the least correction gives the largest modules.
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let side = code.width() + 2 * QUIET;
    let scale = columns.min(rows * 2) / side;
    let module = |pixel: usize| (pixel / scale).checked_sub(QUIET).filter(|at| *at < code.width());
    let dark = |x, y| module(x).zip(module(y)).is_some_and(|at| code[at] == Color::Dark);
    (scale > 0).then(|| digits::pixels(side * scale, side * scale, theme::QR, dark))
}
