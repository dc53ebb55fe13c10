//! The shape of each character, as a bitmap from one of the two fonts.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

/// A character's shape, and how large it is drawn at 12 points.
pub(super) struct Letter {
    /// From the top, with the left column in the lowest bit.
    pub rows: Vec<u64>,
    pub rows_above_baseline: usize,
    pub pixels_per_row: f32,
    pub pixels_per_column: f32,
    /// As a Chinese character is, which takes two cells in a fixed-pitch face.
    pub is_wide: bool,
}

/// What a character that no font has is drawn as.
const MISSING: [u8; 8] = [0xFF, 0xC3, 0xC3, 0xC3, 0xC3, 0xC3, 0xFF, 0x00];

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

impl Letter {
    pub fn of(character: char) -> Letter {
        let code = character as usize;
        if let Some(&(_, plain, row, accent)) = TURKISH.iter().find(|entry| entry.0 == character) {
            let mut letter = Letter::small(character, BASIC_LEGACY[plain as usize]);
            let row = (row + 3) as usize;
            letter.rows[row..row + 2].copy_from_slice(&accent.map(u64::from));
            return letter;
        }
        match character {
            _ if character.is_whitespace() => Letter::small(' ', [0; 8]),
            // Redrawn, as `font8x8`'s fill in at these sizes.
            '0' => Letter::small('0', [0x1E, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1E, 0]),
            'm' => Letter::small('m', [0, 0, 0x7F, 0xDB, 0xDB, 0xDB, 0xDB, 0]),
            'w' => Letter::small('w', [0, 0, 0xDB, 0xDB, 0xDB, 0x7E, 0x66, 0]),
            'W' => Letter::small('W', [0xC3, 0xC3, 0xDB, 0xDB, 0xDB, 0x7E, 0x66, 0]),
            '!'..='~' => Letter::small(character, BASIC_LEGACY[code]),
            '¡'..='ÿ' => Letter::small(character, LATIN_LEGACY[code - 0xA0]),
            _ => Letter::large(character).unwrap_or_else(|| Letter::small(' ', MISSING)),
        }
    }

    /// `font8x8` has one width for all, so what is wider in Arial is widened.
    fn small(character: char, rows: [u8; 8]) -> Letter {
        let with_room_for_accents = [0; 3].into_iter().chain(rows).chain([0]);
        Letter {
            rows: with_room_for_accents.map(u64::from).collect(),
            rows_above_baseline: 10,
            pixels_per_row: 12.0 / 7.0,
            pixels_per_column: match character {
                'I' | 'İ' => 1.2,
                '0'..='9' | 'm' | 'w' => 1.3,
                _ if character.is_uppercase() => 1.6,
                _ => 1.0,
            },
            is_wide: false,
        }
    }

    #[cfg(feature = "unicode")]
    fn large(character: char) -> Option<Letter> {
        let glyph = unifont::get_glyph(character).filter(|_| !character.is_control())?;
        let row = |y| (0..16).fold(0, |bits, x| bits | u64::from(glyph.get_pixel(x, y)) << x);
        let is_wide = glyph.is_fullwidth();
        // Its narrow letters are thinner and shorter than ours.
        let thickened = |bits: u64| if is_wide { bits } else { bits | bits << 1 };
        Some(Letter {
            rows: (0..16).map(row).map(thickened).collect(),
            rows_above_baseline: 14,
            pixels_per_row: if is_wide { 1.0 } else { 1.2 },
            pixels_per_column: 1.0,
            is_wide,
        })
    }

    #[cfg(not(feature = "unicode"))]
    fn large(_: char) -> Option<Letter> {
        None
    }

    /// The same shape on a grid twice as fine, with its stair steps cut to slopes (Scale2x).
    pub fn smoothed(self) -> Letter {
        let row = |y: usize| self.rows.get(y).copied().unwrap_or(0);
        let rows = (0..self.rows.len()).flat_map(|y| {
            let (above, here, below) = (row(y.wrapping_sub(1)), row(y), row(y + 1));
            let (left, right) = (here << 1, here >> 1);
            let on_a_slope = (above ^ below) & (left ^ right);
            let quarter = |vertical: u64, sideways: u64| {
                let follows = on_a_slope & !(vertical ^ sideways);
                spread(follows & vertical | !follows & here)
            };
            [above, below].map(|vertical| quarter(vertical, left) | quarter(vertical, right) << 1)
        });
        Letter {
            rows: rows.collect(),
            rows_above_baseline: self.rows_above_baseline * 2,
            pixels_per_row: self.pixels_per_row / 2.0,
            pixels_per_column: self.pixels_per_column / 2.0,
            ..self
        }
    }
}

/// Moves bit n to bit 2n.
fn spread(mut bits: u64) -> u64 {
    let mut spread = 0;
    while bits != 0 {
        spread |= 1 << (2 * bits.trailing_zeros());
        bits &= bits - 1;
    }
    spread
}
