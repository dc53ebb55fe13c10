//! What a window shows when there is no screen, for a script to save or for `check` to read.

use crate::graphics::GraphicsError;
use std::{fs, path::Path, sync::Arc};

/// Pixels as `0x00RRGGBB`. Pictures share the rows that are alike, so a game's many fit in memory.
pub type PixelRow = Arc<[u32]>;

/// All of its rows have the same length.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub rows: Vec<PixelRow>,
}

impl Picture {
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.len())
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Writes a PNG file, unless the name ends in `.ppm` or the `image` feature is off.
    pub fn save(&self, path: &Path) -> Result<(), GraphicsError> {
        let (width, height) = (self.width() as u32, self.height() as u32);
        let pixels = self.rows.concat();
        #[cfg(feature = "image")]
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ppm")) {
            return crate::graphics::Image::of_pixels(width, height, &pixels).save(path);
        }
        let mut file = format!("P6\n{width} {height}\n255\n").into_bytes();
        for pixel in pixels {
            file.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        fs::write(path, file).map_err(|error| GraphicsError::Save(path.into(), error.to_string()))
    }
}

/// How unlike two colours are, from 0 to 765.
pub fn contrast(one: u32, other: u32) -> u32 {
    let [_, red, green, blue] = one.to_be_bytes();
    let [_, other_red, other_green, other_blue] = other.to_be_bytes();
    u32::from(red.abs_diff(other_red))
        + u32::from(green.abs_diff(other_green))
        + u32::from(blue.abs_diff(other_blue))
}

/// The colour that most of these pixels have. If none has a majority, it is any of them.
pub fn commonest(mut pixels: Vec<u32>) -> Option<u32> {
    // Whatever fills more than half of a sorted list also fills its middle.
    pixels.sort_unstable();
    pixels.get(pixels.len() / 2).copied()
}
