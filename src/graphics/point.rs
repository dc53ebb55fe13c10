//! Places, and the dot that marks one.

use super::{Canvas, Color};

/// A place in world coordinates.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(20, 20)?;
/// let point = Point::new(3, 4.5).moved(1, 0);
/// assert_eq!((point.x, point.y), (4.0, 4.5));
/// point.draw(&mut canvas);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Across.
    pub x: f64,
    /// Down, or up after [`Canvas::set_coords`].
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

    /// This point with a colour, ready to draw.
    pub fn fill(self, color: Color) -> Dot {
        Dot { at: self, color }
    }

    /// The same as [`fill`](Self::fill).
    pub fn outline(self, color: Color) -> Dot {
        self.fill(color)
    }

    /// Draws a black [`Dot`].
    pub fn draw(&self, canvas: &mut Canvas) {
        self.fill(Color::BLACK).draw(canvas);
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

/// A [`Point`] with a colour. It covers 2 x 2 pixels, to the right of and below the point.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(2, 2)?;
/// Point::new(0, 0).fill(Color::BLUE).draw(&mut canvas);
/// assert_eq!(canvas.pixels(), [0x0000FF; 4]);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Dot {
    at: Point,
    color: Color,
}

impl Dot {
    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Dot {
        self.at.moved(dx, dy).fill(self.color)
    }

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((x, y)) = canvas.locate_pixel(self.at) else { return };
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            canvas.blend(x + dx, y + dy, self.color, u8::MAX);
        }
    }
}

/// The geometry of a shape that is made from two points, `p1` and `p2`.
macro_rules! two_point_methods {
    () => {
        /// A copy that lies `dx` and `dy` further on.
        pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Self {
            let (dx, dy) = (dx.into(), dy.into());
            Self { p1: self.p1.moved(dx, dy), p2: self.p2.moved(dx, dy), ..*self }
        }

        /// The first point that it was made from.
        pub fn p1(&self) -> Point {
            self.p1
        }

        /// The second point that it was made from.
        pub fn p2(&self) -> Point {
            self.p2
        }

        /// The middle.
        pub fn center(&self) -> Point {
            self.p1.halfway_to(self.p2)
        }
    };
}
pub(super) use two_point_methods;
