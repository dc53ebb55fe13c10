//! A letter scaled to a font, each pixel as dark as the share of it that is under ink.

use super::{Face, font::Font, letters::Letter};

pub(super) struct Glyph {
    /// Each inked pixel's x from the pen, y from the baseline, and opacity.
    pub ink: Vec<(i8, i8, u8)>,
    pub advance: i64,
}

impl Glyph {
    pub fn new(character: char, font: Font) -> Glyph {
        let zoom = font.size as f32 / 12.0;
        let mut letter = Letter::of(character);
        // Below this size the steps do not show, and smoothing would only blur.
        if font.size >= 16 {
            letter = letter.smoothed().smoothed();
        }
        let inked = letter.rows.iter().fold(0, |all, row| all | row);
        let first = inked.trailing_zeros();
        let columns = (u64::BITS - inked.leading_zeros()).saturating_sub(first) as f32;
        let smear = if font.is_bold { (0.7 * zoom).max(0.5) } else { 0.0 };
        let spacing = zoom.round().max(1.0) + smear.round();

        let mut width = (columns * letter.pixels_per_column * zoom).round();
        let mut advance = if inked == 0 { (4.0 * zoom).round() } else { width + spacing };
        if font.face == Face::Courier {
            advance = (10.0 * zoom).round() * if letter.is_wide { 2.0 } else { 1.0 };
            width = (1.3 * width).round().min(advance - spacing);
        }
        let left = ((advance - width - smear.round()) / 2.0).floor();

        let mut coverage = Coverage::new(font.size as i32);
        let row_height = letter.pixels_per_row * zoom;
        for (index, &row) in letter.rows.iter().enumerate() {
            let top = (index as f32 - letter.rows_above_baseline as f32) * row_height;
            let slant = if font.is_italic { -0.2 * (top + 4.0 * zoom) } else { 0.0 };
            let x = |column: u32| left + slant + (column - first) as f32 * width / columns;
            for (start, end) in runs(row) {
                coverage.add([x(start), x(end) + smear], [top, top + row_height]);
            }
        }
        Glyph { ink: coverage.ink(), advance: advance as i64 }
    }
}

/// Where each run of set bits starts and ends.
fn runs(mut bits: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let start = bits.trailing_zeros();
        let end = start + bits.checked_shr(start)?.trailing_ones();
        bits &= u64::MAX.unbounded_shl(end);
        Some((start, end))
    })
}

/// A square of pixels around the pen, with room for any letter of one size.
struct Coverage {
    shares: Vec<f32>,
    side: i32,
    pen: (i32, i32),
}

impl Coverage {
    fn new(size: i32) -> Coverage {
        let (side, pen) = (2 * size + 6, (size / 4 + 2, size * 3 / 2 + 2));
        Coverage { shares: vec![0.0; (side * side) as usize], side, pen }
    }

    fn add(&mut self, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) {
        let overlap = |at: i32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        for y in top.floor() as i32..bottom.ceil() as i32 {
            for x in left.floor() as i32..right.ceil() as i32 {
                let index = (y + self.pen.1) * self.side + x + self.pen.0;
                if let Some(share) = self.shares.get_mut(index as usize) {
                    *share += overlap(x, left, right) * overlap(y, top, bottom);
                }
            }
        }
    }

    fn ink(&self) -> Vec<(i8, i8, u8)> {
        let pixel = |(index, share): (i32, &f32)| {
            let (x, y) = (index % self.side - self.pen.0, index / self.side - self.pen.1);
            (x as i8, y as i8, (share * 255.0).round() as u8)
        };
        (0..).zip(&self.shares).filter(|&(_, &share)| share > 0.01).map(pixel).collect()
    }
}
