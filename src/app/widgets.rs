//! The button, boxes and marks that the duel and the league share.

use super::{grid::Area, shortcut};
use tictactoe::{game::Mark, graphics::*};

pub const PAPER: Color = Color::rgb(0xF6, 0xF4, 0xEE);
pub const INK: Color = Color::rgb(0x22, 0x2B, 0x45);
pub const EDGE: Color = Color::rgb(0xB9, 0xBF, 0xCF);

/// Fills an area, with its corners rounded.
pub fn paint_box(canvas: &mut Canvas, area: Area, radius: i32, color: Color) {
    let Area { left, top, width, height } = area.grown(-radius);
    let (right, bottom) = (left + width - 1, top + height - 1);
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let core = Polygon::new(corners.map(|(x, y)| Point::new(x, y)));
    core.fill(color).outline(color).width(2 * radius + 1).draw(canvas);
}

/// A rounded box with a border 2 pixels wide.
pub fn paint_card(canvas: &mut Canvas, area: Area, fill: Color, border: Color) {
    paint_box(canvas, area, 10, border);
    paint_box(canvas, area.grown(-2), 8, fill);
}

/// A ring just outside an area. Paint it before what it surrounds.
pub fn paint_ring(canvas: &mut Canvas, area: Area, color: Color) {
    paint_box(canvas, area.grown(5), 15, color);
    paint_box(canvas, area.grown(2), 12, Color::WHITE);
}

/// A thick line with round ends.
pub fn paint_stroke(canvas: &mut Canvas, ends: [Point; 2], width: f64, color: Color) {
    Polygon::new(ends).outline(color).width(width).draw(canvas);
}

/// A thick X or O.
pub fn paint_mark(canvas: &mut Canvas, mark: Mark, center: Point, radius: f64, color: Color) {
    // An even width would leave a stray pixel on top of each curve.
    let width = 2.0 * (radius / 6.0).round() + 1.0;
    if mark == Mark::O {
        return Circle::new(center, radius.round()).outline(color).width(width).draw(canvas);
    }
    let arm = (0.9 * radius).round();
    for rise in [arm, -arm] {
        paint_stroke(canvas, [center.moved(-arm, -rise), center.moved(arm, rise)], width, color);
    }
}

pub struct Button<Action> {
    pub area: Area,
    pub label: &'static str,
    pub shortcut: Option<char>,
    pub action: Action,
    /// A strong colour under white letters. Without one, the button is white.
    pub color: Option<Color>,
}

impl<Action: Copy> Button<Action> {
    pub const fn new(area: Area, label: &'static str, action: Action) -> Self {
        Button { area, label, shortcut: None, action, color: None }
    }

    pub const fn key(self, shortcut: char) -> Self {
        Button { shortcut: Some(shortcut), ..self }
    }

    #[cfg(feature = "league")]
    pub fn colored(self, color: Option<Color>) -> Self {
        Button { color, ..self }
    }

    pub fn is_pressed_by(&self, event: Event) -> bool {
        match event {
            Event::Click(point) => self.area.contains(point),
            _ => self.shortcut.is_some() && shortcut(event) == self.shortcut,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (fill, border, ink) = match self.color {
            Some(color) => (color, color, Color::WHITE),
            None => (Color::WHITE, EDGE, INK),
        };
        paint_card(canvas, self.area, fill, border);
        let size = if self.area.height >= 60 { 24 } else { 14 };
        Text::new(self.area.center(), self.label).size(size).fill(ink).draw(canvas);
    }
}
