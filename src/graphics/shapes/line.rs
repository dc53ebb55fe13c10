//! Lines and their arrow heads.

use super::raster::{self, pen_reach, pen_width};
use super::style::two_point_methods;
use crate::graphics::coords::{Coords, FAR};
use crate::graphics::{Canvas, Color, Point, area::Area, brush::Brush, paint::Paint};

// Tk's measures of an arrow head. The odd thousandths decide which way a half pixel rounds.
const BARB_BACK: f64 = 10.001;
const NOTCH_BACK: f64 = 8.001;
const BARB_OUT: f64 = 3.001;

/// Which ends of a [`Line`] have an arrow head.
///
/// ```
/// # use tictactoe::graphics::*;
/// let pointer = Line::new(Point::new(0, 5), Point::new(40, 5)).arrow(Arrow::Last);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrow {
    /// Neither.
    #[default]
    None,
    /// The end at `p1`.
    First,
    /// The end at `p2`.
    Last,
    /// Both.
    Both,
}

/// A straight line, cut square at its ends: a thin one from x = 0 to 3 paints 0, 1 and 2.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// win.add(Line::new(Point::new(20, 50), Point::new(180, 50)).fill(Color::RED).width(3));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Line {
    p1: Point,
    p2: Point,
    color: Color,
    width: f64,
    arrow: Arrow,
}

impl Line {
    /// A black line, 1 pixel wide.
    pub fn new(p1: Point, p2: Point) -> Line {
        Line { p1, p2, color: Color::BLACK, width: 1.0, arrow: Arrow::None }
    }

    /// Sets the colour.
    pub fn fill(self, color: Color) -> Line {
        Line { color, ..self }
    }

    /// The same as [`fill`](Self::fill).
    pub fn outline(self, color: Color) -> Line {
        self.fill(color)
    }

    /// Sets the width in pixels. A line is never thinner than 1.
    pub fn width(self, pixels: impl Into<f64>) -> Line {
        Line { width: pixels.into(), ..self }
    }

    /// Sets which ends have an arrow head.
    pub fn arrow(self, arrow: Arrow) -> Line {
        Line { arrow, ..self }
    }

    two_point_methods!();

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }

    /// Paints a head at `tip` that points away from `tail`, and returns where the shaft now ends.
    fn paint_head(&self, brush: &mut Brush, tip: Point, tail: Point) -> Point {
        let length = (tip.x - tail.x).hypot(tip.y - tail.y);
        if length == 0.0 {
            return tip;
        }
        let (cos, sin) = ((tip.x - tail.x) / length, (tip.y - tail.y) / length);
        let at = |back: f64, out: f64| tip.moved(out * sin - back * cos, -out * cos - back * sin);
        let half = self.width.clamp(0.0, FAR) / 2.0;
        let out = BARB_OUT + half;
        let shaft_share = half / out;
        let neck = NOTCH_BACK + (BARB_BACK - NOTCH_BACK) * shaft_share;
        let head = [tip, at(BARB_BACK, out), at(neck, half), at(neck, -half), at(BARB_BACK, -out)];
        raster::polygon(brush, &head.map(Point::rounded), self.color);
        at(BARB_BACK * shaft_share + NOTCH_BACK * (1.0 - shaft_share) / 2.0, 0.0)
    }
}

impl Paint for Line {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        let (Some(p1), Some(p2)) = (coords.locate(self.p1), coords.locate(self.p2)) else { return };
        let Some(width) = pen_width(self.width) else { return };
        let (mut from, mut to) = (p1, p2);
        if matches!(self.arrow, Arrow::First | Arrow::Both) {
            from = self.paint_head(brush, p1, to);
        }
        if matches!(self.arrow, Arrow::Last | Arrow::Both) {
            to = self.paint_head(brush, p2, from);
        }
        raster::segment(brush, from.rounded(), to.rounded(), width, self.color);
    }

    fn reach(&self, coords: Coords) -> Area {
        let head = if self.arrow == Arrow::None { 0.0 } else { 2.0 * BARB_BACK };
        match (coords.locate(self.p1), coords.locate(self.p2)) {
            (Some(p), Some(q)) => Area::around(p, q, pen_reach(self.width) + head),
            _ => Area::EMPTY,
        }
    }
}
