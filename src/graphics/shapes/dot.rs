//! The dot that marks a point.

use crate::graphics::{Canvas, Color, Point};
use crate::graphics::{area::Area, brush::Brush, coords::Coords, paint::Paint};

/// A [`Point`] with a colour. It covers 2 x 2 pixels, to the right of and below the point.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// win.add(Point::new(100, 50).fill(Color::BLUE));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Dot {
    pub(in crate::graphics) at: Point,
    color: Color,
}

impl Point {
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
}

impl Dot {
    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Dot {
        self.at.moved(dx, dy).fill(self.color)
    }

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }
}

impl Paint for Dot {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        brush.tint(self.reach(coords), self.color, u8::MAX);
    }

    fn reach(&self, coords: Coords) -> Area {
        match coords.locate_pixel(self.at) {
            Some(pixel) => Area::around(pixel, pixel.moved(1, 1), 0.0),
            None => Area::EMPTY,
        }
    }
}
