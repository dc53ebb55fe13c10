//! What a picture of the lab's window shows.

use super::png;
use std::{fs, ops::Range, path::Path};
use tictactoe::game::Square;

/// The part of a square's 100 pixels that is clear of the lines, even if they are thick or shifted.
const INSIDE: Range<usize> = 12..88;

/// The message is whatever shows from this row down.
const STRIP_TOP: usize = 305;

#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green and blue bytes, row by row.
    rgb: Vec<u8>,
}

impl Picture {
    /// Reads a PPM file as a script writes it. It gives `None` if that is missing or cut short.
    pub fn read(path: &Path) -> Option<Picture> {
        let file = fs::read(path).ok()?;
        let mut parts = file.splitn(4, |&byte| byte == b'\n');
        let (width, height) = str::from_utf8(parts.nth(1)?).ok()?.split_once(' ')?;
        let (width, height): (u16, u16) = (width.parse().ok()?, height.parse().ok()?);
        let (width, height, rgb) = (usize::from(width), usize::from(height), parts.nth(1)?);
        (rgb.len() == 3 * width * height).then(|| Picture { width, height, rgb: rgb.to_vec() })
    }

    pub fn png(&self) -> Vec<u8> {
        png::encode(self.width as u32, self.height as u32, &self.rgb)
    }

    /// Whether the colour changes between each square and the ones beside it.
    pub fn has_grid(&self) -> bool {
        let varies = |pixels: Vec<&[u8]>| pixels.iter().any(|pixel| *pixel != pixels[0]);
        for line in [100, 200] {
            for middle in [50, 150, 250] {
                let near = line - 10..line + 10;
                let across = near.clone().map(|x| self.row(middle, x..x + 1)).collect();
                let down = near.map(|y| self.row(y, middle..middle + 1)).collect();
                if !varies(across) || !varies(down) {
                    return false;
                }
            }
        }
        true
    }

    pub fn marked_squares(&self, empty: &Picture) -> Vec<Square> {
        Square::all().filter(|&square| self.inside(square) != empty.inside(square)).collect()
    }

    /// A mark may change its colour, but not its shape.
    pub fn has_same_marks(&self, other: &Picture, empty: &Picture) -> bool {
        Square::all().all(|square| {
            self.inside(square) == other.inside(square)
                || self.ink(square, empty) == other.ink(square, empty)
        })
    }

    pub fn message(&self) -> &[u8] {
        self.rgb.get(3 * self.width * STRIP_TOP..).unwrap_or_default()
    }

    pub fn inside(&self, square: Square) -> Vec<u8> {
        let (left, top) = (100 * square.column() as usize, 100 * square.row() as usize);
        let mut rgb = Vec::new();
        for y in INSIDE {
            rgb.extend_from_slice(self.row(top + y, left + INSIDE.start..left + INSIDE.end));
        }
        rgb
    }

    /// For each pixel inside a square, whether something has been drawn on it.
    fn ink(&self, square: Square, empty: &Picture) -> Vec<bool> {
        let (now, before) = (self.inside(square), empty.inside(square));
        now.chunks(3).zip(before.chunks(3)).map(|(now, before)| now != before).collect()
    }

    fn row(&self, y: usize, columns: Range<usize>) -> &[u8] {
        let start = y * self.width;
        self.rgb.get(3 * (start + columns.start)..3 * (start + columns.end)).unwrap_or_default()
    }
}
