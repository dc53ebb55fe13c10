//! Boxes of whole pixels.

use super::Point;

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const EMPTY: Area = Area { left: 0, top: 0, right: 0, bottom: 0 };

    pub fn sized(width: u32, height: u32) -> Area {
        Area { left: 0, top: 0, right: width as i32, bottom: height as i32 }
    }

    /// The pixels between two corners, both included, and a margin around them.
    pub fn around(p: Point, q: Point, margin: f64) -> Area {
        let (left, right) = if p.x < q.x { (p.x, q.x) } else { (q.x, p.x) };
        let (top, bottom) = if p.y < q.y { (p.y, q.y) } else { (q.y, p.y) };
        // A cast holds a far number at the end of `i32`, which is still off every canvas.
        Area {
            left: (left - margin) as i32,
            top: (top - margin) as i32,
            right: (right + margin + 1.0) as i32,
            bottom: (bottom + margin + 1.0) as i32,
        }
    }

    /// A box of this size, with a whole pixel as its middle.
    pub fn centered(center: Point, width: u32, height: u32) -> Area {
        let (left, top) = (center.x - (width / 2) as f64, center.y - (height / 2) as f64);
        let (right, bottom) = (left + width as f64, top + height as f64);
        Area { left: left as i32, top: top as i32, right: right as i32, bottom: bottom as i32 }
    }

    pub fn shrunk(self, margin: i32) -> Area {
        Area {
            left: self.left.saturating_add(margin),
            top: self.top.saturating_add(margin),
            right: self.right.saturating_sub(margin),
            bottom: self.bottom.saturating_sub(margin),
        }
    }

    pub fn moved(self, dx: i32, dy: i32) -> Area {
        let Area { left, top, right, bottom } = self;
        Area { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy }
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn contains(self, pixel: Point) -> bool {
        !Area::around(pixel, pixel, 0.0).within(self).is_empty()
    }

    /// How many pixels it holds. The count for a far shape would not fit an integer.
    pub fn size(self) -> f64 {
        (self.right as f64 - self.left as f64) * (self.bottom as f64 - self.top as f64)
    }

    /// The part of it that is also inside another.
    pub fn within(self, other: Area) -> Area {
        // These are `if`s because `min` and `max` are slow calls in a debug build.
        let part = Area {
            left: if self.left > other.left { self.left } else { other.left },
            top: if self.top > other.top { self.top } else { other.top },
            right: if self.right < other.right { self.right } else { other.right },
            bottom: if self.bottom < other.bottom { self.bottom } else { other.bottom },
        };
        if part.is_empty() { Area::EMPTY } else { part }
    }

    /// Copies these pixels from one picture to another of the same width.
    pub fn copy(self, from: &[u32], to: &mut [u32], width: usize) {
        let mut y = self.top as usize;
        while y < self.bottom as usize {
            let (start, end) = (y * width + self.left as usize, y * width + self.right as usize);
            to[start..end].copy_from_slice(&from[start..end]);
            y += 1;
        }
    }

    /// Grows just enough to hold another.
    pub fn include(&mut self, other: Area) {
        if self.is_empty() {
            *self = other;
        } else if !other.is_empty() {
            *self = Area {
                left: if self.left < other.left { self.left } else { other.left },
                top: if self.top < other.top { self.top } else { other.top },
                right: if self.right > other.right { self.right } else { other.right },
                bottom: if self.bottom > other.bottom { self.bottom } else { other.bottom },
            };
        }
    }
}
