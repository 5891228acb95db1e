//! Numbers and banners that can be read from the back of a room.

use ratatui::style::Style;

use super::text::{Line, line};

/// 0 to 9, five pixels wide and seven high. A row's highest bit is its left pixel.
const GLYPHS: [[u8; 7]; 10] = [
    [0b01110, 0b11011, 0b11011, 0b11011, 0b11011, 0b11011, 0b01110],
    [0b00110, 0b01110, 0b00110, 0b00110, 0b00110, 0b00110, 0b01111],
    [0b01110, 0b11011, 0b00011, 0b00110, 0b01100, 0b11000, 0b11111],
    [0b11110, 0b00011, 0b00011, 0b01110, 0b00011, 0b00011, 0b11110],
    [0b11011, 0b11011, 0b11011, 0b11111, 0b00011, 0b00011, 0b00011],
    [0b11111, 0b11000, 0b11110, 0b00011, 0b00011, 0b00011, 0b11110],
    [0b01110, 0b11000, 0b11110, 0b11011, 0b11011, 0b11011, 0b01110],
    [0b11111, 0b00011, 0b00011, 0b00110, 0b01100, 0b01100, 0b01100],
    [0b01110, 0b11011, 0b11011, 0b01110, 0b11011, 0b11011, 0b01110],
    [0b01110, 0b11011, 0b11011, 0b11011, 0b01111, 0b00011, 0b01110],
];

/// The letters of the logo and the closing banner. Some are wider than a digit.
const LETTERS: [(char, [u8; 7]); 13] = [
    ('A', [0b01110, 0b11011, 0b11011, 0b11111, 0b11011, 0b11011, 0b11011]),
    ('C', [0b01111, 0b11000, 0b11000, 0b11000, 0b11000, 0b11000, 0b01111]),
    ('D', [0b11110, 0b11011, 0b11011, 0b11011, 0b11011, 0b11011, 0b11110]),
    ('E', [0b11111, 0b11000, 0b11000, 0b11110, 0b11000, 0b11000, 0b11111]),
    ('G', [0b01111, 0b11000, 0b11000, 0b11011, 0b11011, 0b11011, 0b01111]),
    ('I', [0b111111, 0b001100, 0b001100, 0b001100, 0b001100, 0b001100, 0b111111]),
    ('M', [0b1100011, 0b1110111, 0b1111111, 0b1101011, 0b1100011, 0b1100011, 0b1100011]),
    ('N', [0b110011, 0b111011, 0b111011, 0b111111, 0b110111, 0b110111, 0b110011]),
    ('Q', [0b011110, 0b110011, 0b110011, 0b110011, 0b110011, 0b110110, 0b011011]),
    ('S', [0b01111, 0b11000, 0b11000, 0b01110, 0b00011, 0b00011, 0b11110]),
    ('T', [0b111111, 0b001100, 0b001100, 0b001100, 0b001100, 0b001100, 0b001100]),
    ('U', [0b11011, 0b11011, 0b11011, 0b11011, 0b11011, 0b11011, 0b01110]),
    ('Z', [0b11111, 0b00011, 0b00110, 0b01110, 0b01100, 0b11000, 0b11111]),
];

/// Digits and those letters at `scale` columns to the pixel. Anything else in the text is a small gap.
pub(crate) fn big(text: &str, scale: usize, style: Style) -> Vec<Line> {
    let mut columns: Vec<[bool; 7]> = Vec::new();
    for c in text.chars() {
        let letter = LETTERS.iter().find(|(letter, _)| *letter == c).map(|(_, glyph)| *glyph);
        if let Some(glyph) = c.to_digit(10).map(|digit| GLYPHS[digit as usize]).or(letter) {
            let width = glyph.iter().map(|row| u8::BITS - row.leading_zeros()).fold(5, u32::max);
            columns.extend((0..width).rev().map(|bit| glyph.map(|row| row >> bit & 1 == 1)));
        } else {
            columns.push([false; 7]);
        }
        columns.push([false; 7]);
    }
    columns.pop();
    pixels(columns.len() * scale, 7 * scale, style, |x, y| columns[x / scale][y / scale])
}

/// A picture in half blocks, which makes its pixels square.
pub(super) fn pixels(
    width: usize,
    height: usize,
    style: Style,
    is_set: impl Fn(usize, usize) -> bool,
) -> Vec<Line> {
    let cell = |x, y| match (is_set(x, y), y + 1 < height && is_set(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let row = |y| line((0..width).map(|x| cell(x, y)).collect::<String>(), style);
    (0..height).step_by(2).map(row).collect()
}
