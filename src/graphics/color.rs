//! Colours, by value and by Tk's names.

use super::GraphicsError;
use std::{collections::HashMap, sync::LazyLock};

static HEX_BY_NAME: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("colors.txt").lines().filter_map(|line| line.split_once(' ')).collect()
});

/// An opaque colour.
///
/// ```
/// # use tictactoe::graphics::*;
/// assert_eq!(Color::named("Dark Orange")?, Color::rgb(255, 140, 0));
/// assert_eq!(Color::named("#f00")?, Color::RED);
/// assert_eq!(u32::from(Color::GREEN), 0x008000);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Color {
    /// `#000000`
    pub const BLACK: Color = Color::rgb(0, 0, 0);
    /// `#FFFFFF`
    pub const WHITE: Color = Color::rgb(255, 255, 255);
    /// `#808080`
    pub const GRAY: Color = Color::rgb(128, 128, 128);
    /// `#FF0000`
    pub const RED: Color = Color::rgb(255, 0, 0);
    /// `#008000`
    pub const GREEN: Color = Color::rgb(0, 128, 0);
    /// `#0000FF`
    pub const BLUE: Color = Color::rgb(0, 0, 255);
    /// `#FFFF00`
    pub const YELLOW: Color = Color::rgb(255, 255, 0);
    /// `#00FFFF`
    pub const CYAN: Color = Color::rgb(0, 255, 255);
    /// `#FF00FF`
    pub const MAGENTA: Color = Color::rgb(255, 0, 255);
    /// `#FFA500`
    pub const ORANGE: Color = Color::rgb(255, 165, 0);
    /// `#800080`
    pub const PURPLE: Color = Color::rgb(128, 0, 128);
    /// `#FFC0CB`
    pub const PINK: Color = Color::rgb(255, 192, 203);
    /// `#A52A2A`
    pub const BROWN: Color = Color::rgb(165, 42, 42);

    /// The colour with this much red, green and blue.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Color {
        Color { r, g, b }
    }

    /// One of Tk's colour names, in any case and with any spaces, or `#` and one to four hex
    /// digits for each of red, green and blue.
    pub fn named(name: &str) -> Result<Color, GraphicsError> {
        let plain = name.replace(' ', "").to_ascii_lowercase();
        let hex = plain.strip_prefix('#').or_else(|| HEX_BY_NAME.get(&*plain).copied());
        hex.and_then(Color::from_hex).ok_or_else(|| GraphicsError::UnknownColor(name.to_owned()))
    }

    fn from_hex(hex: &str) -> Option<Color> {
        let mut digits = Vec::new();
        for character in hex.chars() {
            digits.push(character.to_digit(16)? as u8);
        }
        let channel = |index: usize| match digits.len() {
            3 => Some(17 * digits[index]),
            // Digits past the second are finer than a screen shows.
            6 | 9 | 12 => {
                let first = index * digits.len() / 3;
                Some(16 * digits[first] + digits[first + 1])
            }
            _ => None,
        };
        Some(Color::rgb(channel(0)?, channel(1)?, channel(2)?))
    }

    /// This colour laid over a pixel, from not at all (0) to wholly (255).
    pub(super) fn over(self, pixel: u32, opacity: u8) -> u32 {
        let (ours, theirs) = (opacity as u32, 255 - opacity as u32);
        let r = (self.r as u32 * ours + (pixel >> 16 & 255) * theirs + 127) / 255;
        let g = (self.g as u32 * ours + (pixel >> 8 & 255) * theirs + 127) / 255;
        let b = (self.b as u32 * ours + (pixel & 255) * theirs + 127) / 255;
        r << 16 | g << 8 | b
    }
}

/// As in [`Canvas::pixels`](super::Canvas::pixels): `0x00RRGGBB`.
impl From<Color> for u32 {
    fn from(Color { r, g, b }: Color) -> u32 {
        (r as u32) << 16 | (g as u32) << 8 | b as u32
    }
}
