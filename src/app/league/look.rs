//! The league's colours, and text that fits where it is put.

use crate::app::grid::Area;
use crate::app::widgets::{INK, paint_box, paint_mark};
use tictactoe::{game::Mark, graphics::*};

pub const BLUE: Color = Color::rgb(0x1D, 0x66, 0xD3);
pub const RED: Color = Color::rgb(0xD6, 0x3C, 0x36);
pub const GREEN: Color = Color::rgb(0x18, 0x85, 0x4E);
pub const PURPLE: Color = Color::rgb(0x74, 0x4B, 0xC4);
pub const GOLD: Color = Color::rgb(0xFF, 0xC8, 0x3D);
pub const MUTED: Color = Color::rgb(0x5E, 0x66, 0x7D);
pub const FOCUS: Color = Color::rgb(0xF2, 0x8C, 0x00);

pub fn color_of(mark: Mark) -> Color {
    if mark == Mark::O { BLUE } else { RED }
}

pub fn draw_header(canvas: &mut Canvas, title: &str) {
    paint_box(canvas, Area::new(0, 0, 600, 96), 0, INK);
    // Four small marks a side, as one large X in the corner would look like a close button.
    let pale = [(Mark::O, Color::rgb(0x6C, 0xAE, 0xFF)), (Mark::X, Color::rgb(0xFF, 0x85, 0x7A))];
    for (column, x) in [32, 60, 540, 568].into_iter().enumerate() {
        for (row, y) in [34, 62].into_iter().enumerate() {
            let (mark, color) = pale[(column + row) % 2];
            paint_mark(canvas, mark, Point::new(x, y), 9.0, color);
        }
    }
    Text::new(Point::new(300, 46), title).size(30).fill(Color::WHITE).draw(canvas);
}

pub fn draw_footer(canvas: &mut Canvas, keys: &str) {
    Text::new(Point::new(300, 660), keys).fill(MUTED).draw(canvas);
}

pub fn width_of(text: &str, size: u32) -> i32 {
    Text::new(Point::default(), text).size(size).extent().0 as i32
}

/// One line centred in an area: shrunk as far as size 12 to fit, and then cut short.
pub fn fitted(text: &str, area: Area, largest: u32) -> Text {
    let fits = |text: &str, size: u32| width_of(text, size) <= area.width;
    if let Some(size) = [24, 18, 14, 12].into_iter().find(|&s| s <= largest && fits(text, s)) {
        return Text::new(area.center(), text).size(size).fill(INK);
    }
    let kept = wrap(text, 12, area.width - width_of("...", 12), false).swap_remove(0);
    Text::new(area.center(), kept + "...").fill(INK)
}

/// As [`fitted`], but against the area's left edge.
pub fn fitted_left(text: &str, area: Area, largest: u32) -> Text {
    let text = fitted(text, area, largest);
    text.moved((text.extent().0 as i32 - area.width) / 2, 0)
}

/// At least one line, none wider than `width`. A word too long for a line is broken anywhere.
pub fn wrap(text: &str, size: u32, width: i32, at_spaces: bool) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in text.chars() {
        if width_of(&format!("{line}{character}"), size) > width {
            let space = line.rfind(' ').filter(|_| at_spaces && character != ' ');
            let carried = line.split_off(space.map_or(line.len(), |at| at + 1));
            lines.push(std::mem::replace(&mut line, carried).trim().to_owned());
        }
        line.push(character);
    }
    lines.push(line.trim().to_owned());
    lines
}
