//! Where things are. This knows pixels and no rules.

use super::shortcut;
use tictactoe::game::Square;
use tictactoe::graphics::{Event, Point};

/// A box of whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Area {
        Area { left, top, width, height }
    }

    pub fn center(self) -> Point {
        Point::new(self.left + self.width / 2, self.top + self.height / 2)
    }

    pub fn grown(self, by: i32) -> Area {
        Area::new(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub fn contains(self, point: Point) -> bool {
        let within =
            |at: f64, from: i32, size: i32| (from.into()..(from + size).into()).contains(&at);
        within(point.x, self.left, self.width) && within(point.y, self.top, self.height)
    }
}

/// Nine squares with gaps between them, which belong to no square.
pub struct Grid {
    pub first: Area,
    /// From one square to the next.
    pub pitch: i32,
}

impl Grid {
    pub fn area(&self, square: Square) -> Area {
        let left = self.first.left + self.pitch * square.column() as i32;
        let top = self.first.top + self.pitch * square.row() as i32;
        Area { left, top, ..self.first }
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        Square::all().find(|&square| self.area(square).contains(point))
    }

    /// The square that a click or a digit means.
    pub fn square_for(&self, event: Event) -> Option<Square> {
        match event {
            Event::Click(point) => self.square_at(point),
            _ => Square::new(shortcut(event)?.to_digit(10)?),
        }
    }
}
