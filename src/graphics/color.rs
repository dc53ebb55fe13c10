//! Colours, by value and by Tk's names.

use super::GraphicsError;

/// A line for each of Tk's names, such as `aliceblue f0f8ff`.
const NAMES: &[u8] = include_bytes!("colors.txt");

/// A colour by its name, as [`Color::named`] takes it, checked when the program is compiled. It
/// needs no `?`, and can be a constant.
///
/// ```
/// # use tictactoe::graphics::*;
/// const FELT: Color = color!("dark green");
/// assert_eq!(FELT, Color::rgb(0, 100, 0));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __color {
    ("") => {
        compile_error!(concat!(
            "\"\" is not a colour here.\n",
            "For setOutline(\"\"), write .width(0), or .set_width(0) once the shape is added. ",
            "A polygon always has an outline, so give that the colour of its fill.\n",
            "For setFill(\"\"), leave out .fill, or write .remove_fill() once the shape is added."
        ))
    };
    ($name:literal) => {{
        const NAMED: $crate::graphics::Color = $crate::graphics::Color::look_up($name)
            .expect(concat!("unknown colour \"", $name, "\": check its spelling"));
        NAMED
    }};
    ($name:expr) => {
        compile_error!("color! takes a name in quotes; for a variable, write Color::named(name)?")
    };
}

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
        Color::look_up(name).ok_or_else(|| GraphicsError::UnknownColor(name.to_owned()))
    }

    /// For `color!`. The compiler runs this, and so it can use no `for`, `?` or `String`.
    #[doc(hidden)]
    pub const fn look_up(name: &str) -> Option<Color> {
        let mut letters = [0; 32];
        let mut count = 0;
        let mut unread = name.as_bytes();
        while let [letter, rest @ ..] = unread {
            if count == letters.len() {
                return None;
            } else if *letter != b' ' {
                letters[count] = letter.to_ascii_lowercase();
                count += 1;
            }
            unread = rest;
        }
        match letters.split_at(count).0 {
            [b'#', hex @ ..] => Color::from_hex(hex),
            plain => Color::from_hex(hex_of(plain)),
        }
    }

    const fn from_hex(hex: &[u8]) -> Option<Color> {
        let mut digits = [0; 12];
        let mut index = 0;
        while index < hex.len() {
            match (hex[index] as char).to_digit(16) {
                Some(digit) if index < digits.len() => digits[index] = digit as u8,
                _ => return None,
            }
            index += 1;
        }
        // One digit stands for itself twice. Digits past the second are finer than a screen shows.
        let (each, second) = match hex.len() {
            3 => (1, 0),
            6 | 9 | 12 => (hex.len() / 3, 1),
            _ => return None,
        };
        Some(Color {
            r: 16 * digits[0] + digits[second],
            g: 16 * digits[each] + digits[each + second],
            b: 16 * digits[2 * each] + digits[2 * each + second],
        })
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

/// The six digits of a name in lower case with no spaces, or nothing if it is unknown.
const fn hex_of(name: &[u8]) -> &'static [u8] {
    let mut lines = NAMES;
    while !lines.is_empty() {
        let mut length = 0;
        let mut is_same = true;
        while lines[length] != b' ' {
            is_same &= length < name.len() && name[length] == lines[length];
            length += 1;
        }
        let (line, rest) = lines.split_at(length + " rrggbb\n".len());
        if is_same && length == name.len() {
            return line.split_at(length + 1).1.trim_ascii_end();
        }
        lines = rest;
    }
    &[]
}

/// As in [`Canvas::pixels`](super::Canvas::pixels): `0x00RRGGBB`.
impl From<Color> for u32 {
    fn from(Color { r, g, b }: Color) -> u32 {
        (r as u32) << 16 | (g as u32) << 8 | b as u32
    }
}
