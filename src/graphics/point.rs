//! Places.

/// A place in world coordinates.
///
/// ```
/// # use tictactoe::graphics::*;
/// let point = Point::new(3, 4.5).moved(1, 0);
/// assert_eq!((point.x, point.y), (4.0, 4.5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Across.
    pub x: f64,
    /// Down, or up after [`set_coords`](super::Canvas::set_coords).
    pub y: f64,
}

impl Point {
    /// Takes integers or floats.
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Point {
        Point { x: x.into(), y: y.into() }
    }

    /// A copy that lies `dx` and `dy` further on.
    #[must_use]
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Point {
        Point { x: self.x + dx.into(), y: self.y + dy.into() }
    }

    pub(super) fn halfway_to(self, other: Point) -> Point {
        Point { x: self.x.midpoint(other.x), y: self.y.midpoint(other.y) }
    }

    /// Halves go up, left of zero too, as in Tk.
    pub(super) fn rounded(self) -> Point {
        Point { x: (self.x + 0.5).floor(), y: (self.y + 0.5).floor() }
    }

    pub(super) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}
