//! Places, and cutting them into rows and columns.

use tictactoe::graphics::Point;

pub const SMALL_GAP: f64 = 8.0;
pub const GAP: f64 = 12.0;
pub const MARGIN: f64 = 20.0;

/// As the size of a row or a column: an equal share of what the others leave.
pub const REST: f64 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn sized((width, height): (u32, u32)) -> Rect {
        Rect { left: 0.0, top: 0.0, right: width.into(), bottom: height.into() }
    }

    pub fn around(center: Point, width: f64, height: f64) -> Rect {
        let (left, top) = (center.x - width / 2.0, center.y - height / 2.0);
        Rect { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn center(self) -> Point {
        Point::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// Smaller on every side, or larger for negative amounts.
    pub fn inset(self, across: f64, down: f64) -> Rect {
        Rect::around(self.center(), self.width() - 2.0 * across, self.height() - 2.0 * down)
    }

    pub fn rows<const COUNT: usize>(self, heights: [f64; COUNT], gap: f64) -> [Rect; COUNT] {
        cut(self.top, self.bottom, heights, gap).map(|(top, bottom)| Rect { top, bottom, ..self })
    }

    pub fn columns<const COUNT: usize>(self, widths: [f64; COUNT], gap: f64) -> [Rect; COUNT] {
        cut(self.left, self.right, widths, gap).map(|(left, right)| Rect { left, right, ..self })
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        let overlaps_across = self.left < other.right && other.left < self.right;
        overlaps_across && self.top < other.bottom && other.top < self.bottom
    }

    /// The smallest that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// Where each part starts and ends.
fn cut<const COUNT: usize>(
    from: f64,
    to: f64,
    sizes: [f64; COUNT],
    gap: f64,
) -> [(f64, f64); COUNT] {
    let shares = sizes.iter().filter(|&&size| size == REST).count();
    let fixed: f64 = sizes.iter().filter(|&&size| size != REST).sum();
    let spare = to - from - fixed - gap * (COUNT - 1) as f64;
    let mut parts = [(0.0, 0.0); COUNT];
    let mut start = from;
    for (part, size) in parts.iter_mut().zip(sizes) {
        let size = if size == REST { spare / shares as f64 } else { size };
        *part = (start, start + size);
        start += size + gap;
    }
    parts
}
