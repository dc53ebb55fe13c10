//! The colours. Every text has a contrast of 4.5 to 1 or more with what it is on.

use tictactoe::graphics::Color;

pub const PAPER: Color = Color::rgb(0xF6, 0xF4, 0xEE);
pub const CARD: Color = Color::WHITE;
pub const EDGE: Color = Color::rgb(0xC6, 0xCB, 0xD9);
pub const DISABLED: Color = Color::rgb(0xEB, 0xE9, 0xE3);

pub const INK: Color = Color::rgb(0x1E, 0x27, 0x42);
pub const SOFT_INK: Color = Color::rgb(0x52, 0x5A, 0x73);
pub const WARNING: Color = Color::rgb(0x8F, 0x4B, 0x00);

/// For the main action only.
pub const ACCENT: Color = Color::rgb(0x1B, 0x5F, 0xD0);

// These belong to the players.
pub const RED: Color = Color::rgb(0xC8, 0x34, 0x2B);
pub const GREEN: Color = Color::rgb(0x17, 0x7A, 0x3B);
pub const TEAL: Color = Color::rgb(0x00, 0x78, 0x80);

pub const GOLD: Color = Color::rgb(0xFF, 0xC8, 0x3D);
pub const SILVER: Color = Color::rgb(0xCC, 0xD2, 0xDF);
pub const BRONZE: Color = Color::rgb(0xE2, 0xA9, 0x7B);

/// Part of the way, from 0 to 1, from one colour to another.
pub fn mix(from: Color, to: Color, part: f64) -> Color {
    let channel =
        |from: u8, to: u8| (f64::from(from) * (1.0 - part) + f64::from(to) * part).round() as u8;
    Color::rgb(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b))
}
