//! The shapes that fit an upright box: rectangles, ovals and circles.

use super::ovals;
use super::raster::{Body, pen_reach, pen_width};
use super::style::{PLAIN, Style, style_methods, two_point_methods};
use crate::graphics::{Canvas, Color, Point};
use crate::graphics::{area::Area, brush::Brush, coords::Coords, paint::Paint};

/// An upright rectangle.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// win.add(Rectangle::new(Point::new(20, 20), Point::new(80, 60)).fill(Color::RED));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Rectangle {
    p1: Point,
    p2: Point,
    pub(in crate::graphics) style: Style,
}

impl Rectangle {
    /// Takes two opposite corners, in any order.
    pub fn new(p1: Point, p2: Point) -> Rectangle {
        Rectangle { p1, p2, style: PLAIN }
    }

    two_point_methods!();
    style_methods!();

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }
}

/// The ellipse that fits an upright box.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// let egg = Oval::new(Point::new(10, 10), Point::new(50, 30)).fill(Color::WHITE);
/// win.add(egg);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Oval {
    p1: Point,
    p2: Point,
    pub(in crate::graphics) style: Style,
}

impl Oval {
    /// Takes two opposite corners of its box, in any order.
    pub fn new(p1: Point, p2: Point) -> Oval {
        Oval { p1, p2, style: PLAIN }
    }

    two_point_methods!();
    style_methods!();

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }
}

/// A circle. Its radius is in world units, so unequal scales stretch it, as in graphics.py.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// let left_eye = Circle::new(Point::new(20, 20), 5).fill(Color::YELLOW).width(2);
/// win.add(left_eye);
/// win.add(left_eye.moved(20, 0));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Circle {
    center: Point,
    radius: f64,
    pub(in crate::graphics) style: Style,
}

impl Circle {
    /// Takes the centre and the radius.
    pub fn new(center: Point, radius: impl Into<f64>) -> Circle {
        Circle { center, radius: radius.into(), style: PLAIN }
    }

    style_methods!();

    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Circle {
        Circle { center: self.center.moved(dx, dy), ..*self }
    }

    /// The centre.
    pub fn center(&self) -> Point {
        self.center
    }

    /// The radius.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// The corner of its box with the lower coordinates.
    pub fn p1(&self) -> Point {
        self.center.moved(-self.radius, -self.radius)
    }

    /// The opposite corner.
    pub fn p2(&self) -> Point {
        self.center.moved(self.radius, self.radius)
    }

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }
}

impl Paint for Rectangle {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        if let Some(body) = body_between(self.p1, self.p2, coords) {
            paint_styled(brush, body, self.style);
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        reach_between(self.p1, self.p2, self.style, coords)
    }
}

impl Paint for Oval {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        if let Some(body) = body_between(self.p1, self.p2, coords) {
            paint_styled(brush, Body { is_round: true, ..body }, self.style);
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        reach_between(self.p1, self.p2, self.style, coords)
    }
}

impl Paint for Circle {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        if let Some(body) = body_between(self.p1(), self.p2(), coords) {
            paint_styled(brush, Body { is_round: true, ..body }, self.style);
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        reach_between(self.p1(), self.p2(), self.style, coords)
    }
}

fn paint_styled(brush: &mut Brush, body: Body, style: Style) {
    let pen = if style.width > 0.0 { pen_width(style.width).unwrap_or(0.0) } else { 0.0 };
    if body.is_round && ovals::is_small(body, pen) {
        ovals::paint(brush, body, pen, style.fill, style.outline);
        return;
    }
    if let Some(color) = style.fill {
        body.fill(brush, color);
    }
    if pen > 0.0 {
        body.trace_outline(brush.clip(), pen, |run| brush.run(run, style.outline));
    }
}

fn reach_between(p1: Point, p2: Point, style: Style, coords: Coords) -> Area {
    match (coords.locate(p1), coords.locate(p2)) {
        (Some(p), Some(q)) => Area::around(p, q, pen_reach(style.width)),
        _ => Area::EMPTY,
    }
}

fn body_between(p1: Point, p2: Point, coords: Coords) -> Option<Body> {
    let (p, q) = (coords.locate(p1)?, coords.locate(p2)?);
    let (x, across) = middle_and_radius(p.x, q.x);
    let (y, down) = middle_and_radius(p.y, q.y);
    Some(Body { center: Point { x, y }, radii: Point { x: across, y: down }, is_round: false })
}

/// One side of a box, between whole pixels. Where both ends round to the same one, Tk makes it
/// 1 long: towards its greater part if it straddles that pixel, otherwise away from the origin.
fn middle_and_radius(a: f64, b: f64) -> (f64, f64) {
    let Point { x: from, y: to } = Point::new(a, b).rounded();
    if from != to {
        return (from.midpoint(to), (from - to).abs() / 2.0);
    }
    let (low, high) = (a.min(b).trunc(), a.max(b).trunc());
    let pivot = if low > 0.0 { high } else { low };
    let grows_back = if low == high { low <= 0.0 } else { a.midpoint(b) <= pivot };
    (if grows_back { from - 0.5 } else { from + 0.5 }, 0.5)
}
