//! Letters made of dots, from `font8x8` and Unifont.

use super::{font::Font, glyph::Glyph};
use crate::graphics::area::Area;
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

/// What a character that no font has is drawn as.
const MISSING: [u8; 8] = [0x7F, 0x41, 0x41, 0x41, 0x41, 0x41, 0x7F, 0x00];

/// The empty rows that are put above each of `font8x8`'s letters, to hold an accent.
const ACCENT_ROWS: usize = 3;

const SPACE_COLUMNS: f32 = 4.0;

/// Each Turkish letter as a plain one, with two rows replaced from this row down. `font8x8` lacks
/// half of them and squashes the rest, and `unifont`'s would not match their neighbours.
const TURKISH: [(char, u8, isize, [u8; 2]); 12] = [
    ('Ç', b'C', 7, [0x18, 0x0C]),
    ('ç', b'c', 7, [0x0C, 0x06]),
    ('Ğ', b'G', -3, [0x66, 0x3C]),
    ('ğ', b'g', -1, [0x33, 0x1E]),
    ('İ', b'I', -2, [0x0C, 0x00]),
    ('ı', b'i', 0, [0x00, 0x00]),
    ('Ö', b'O', -2, [0x36, 0x00]),
    ('ö', b'o', 0, [0x33, 0x00]),
    ('Ş', b'S', 7, [0x0C, 0x06]),
    ('ş', b's', 7, [0x0C, 0x06]),
    ('Ü', b'U', -2, [0x33, 0x00]),
    ('ü', b'u', 0, [0x33, 0x00]),
];

pub fn from_font8x8(character: char, font: Font) -> Option<Glyph> {
    let code = character as usize;
    let turkish = TURKISH.iter().find(|entry| entry.0 == character);
    let rows = match (turkish, character) {
        (Some(&(_, plain, _, _)), _) => BASIC_LEGACY[plain as usize],
        (None, ' '..='~') => BASIC_LEGACY[code],
        (None, '¡'..='ÿ') => LATIN_LEGACY[code - 0xA0],
        (None, _) => return None,
    };
    let mut rows = with_room_for_accents(rows);
    if let Some(&(_, _, row, accent)) = turkish {
        let row = (row + ACCENT_ROWS as isize) as usize;
        rows[row..row + 2].copy_from_slice(&accent.map(u16::from));
    }
    Some(small_glyph(&rows, font))
}

pub fn missing(font: Font) -> Glyph {
    small_glyph(&with_room_for_accents(MISSING), font)
}

#[cfg(feature = "unicode")]
pub fn from_unifont(character: char, font: Font) -> Option<Glyph> {
    let letter = unifont::get_glyph(character)?;
    let mut rows = [0; 16];
    for (y, row) in rows.iter_mut().enumerate() {
        for x in 0..16 {
            *row |= u16::from(letter.get_pixel(x, y)) << x;
        }
    }
    let side = match font.dot {
        Some((_, down)) => f32::from(down.div_ceil(2)),
        None => font.em() / 16.0,
    };
    let advance = side * letter.get_width() as f32;
    Some(enlarge(&rows, 14, (side, side), advance, font))
}

fn with_room_for_accents(rows: [u8; 8]) -> [u16; 12] {
    let mut all = [0; 12];
    all[ACCENT_ROWS..ACCENT_ROWS + 8].copy_from_slice(&rows.map(u16::from));
    all
}

/// Trims a letter of `font8x8` to its ink, with one column after it.
fn small_glyph(rows: &[u16; 12], font: Font) -> Glyph {
    let (across, down) = match font.dot {
        Some((across, down)) => (f32::from(across), f32::from(down)),
        // Its capitals are 7 dots high, and at this width a line is about as long as Arial's.
        None => (font.points() / 12.0, font.points() / 7.0),
    };
    let inked = rows.iter().fold(0, |all, row| all | row);
    if inked == 0 {
        return Glyph::blank(Area::EMPTY, SPACE_COLUMNS * across);
    }
    let first = inked.trailing_zeros();
    let columns = u16::BITS - inked.leading_zeros() - first;
    let advance = (columns + 1) as f32 * across;
    enlarge(&rows.map(|row| row >> first), ACCENT_ROWS + 7, (across, down), advance, font)
}

/// Paints each dot as a box of the same size. The left column of a row is its lowest bit.
fn enlarge(
    rows: &[u16],
    above_baseline: usize,
    dot: (f32, f32),
    advance: f32,
    font: Font,
) -> Glyph {
    let (across, down) = dot;
    // The pixel font has no styles, which would blur it.
    let has_styles = font.dot.is_none();
    let thickening = if has_styles && font.style.is_bold() { 0.5 * across } else { 0.0 };
    let slant = if has_styles && font.style.is_italic() { -0.2 } else { 0.0 };
    let top = -(above_baseline as f32) * down;
    let bottom = top + rows.len() as f32 * down;
    let area = Area {
        left: (slant * bottom).floor() as i32,
        top: top.floor() as i32,
        right: (advance + thickening + slant * top).ceil() as i32,
        bottom: bottom.ceil() as i32,
    };
    let mut glyph = Glyph::blank(area, advance + thickening);
    for (index, row) in rows.iter().enumerate() {
        let y = top + index as f32 * down;
        for column in (0..u16::BITS).filter(|column| row >> column & 1 == 1) {
            let x = column as f32 * across + slant * y;
            paint_box(&mut glyph, (x, x + across + thickening), (y, y + down));
        }
    }
    glyph
}

fn paint_box(glyph: &mut Glyph, (left, right): (f32, f32), (top, bottom): (f32, f32)) {
    let overlap = |at: i32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
    for y in top.floor() as i32..bottom.ceil() as i32 {
        for x in left.floor() as i32..right.ceil() as i32 {
            glyph.darken(x, y, overlap(x, left, right) * overlap(y, top, bottom));
        }
    }
}
