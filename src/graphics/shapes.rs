//! The shapes that have an inside and an outline.

use super::point::two_point_methods;
use super::raster::{Figure, pen_width, sides};
use super::{Canvas, Color, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Style {
    fill: Option<Color>,
    outline: Color,
    width: f64,
}

const PLAIN: Style = Style { fill: None, outline: Color::BLACK, width: 1.0 };

/// Methods of the shape itself, not of a trait, so that its page in the docs shows them first.
macro_rules! style_methods {
    () => {
        /// Sets the colour of the inside, which is otherwise left unpainted.
        pub fn fill(mut self, color: Color) -> Self {
            self.style.fill = Some(color);
            self
        }

        /// Sets the colour of the outline, which is otherwise black.
        pub fn outline(mut self, color: Color) -> Self {
            self.style.outline = color;
            self
        }

        /// Sets the outline's width in pixels, which is otherwise 1. At 0 there is no outline,
        /// except on a polygon, which keeps a thin one as in graphics.py.
        pub fn width(mut self, pixels: impl Into<f64>) -> Self {
            self.style.width = pixels.into();
            self
        }
    };
}

/// An upright rectangle.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(3, 3)?;
/// Rectangle::new(Point::new(0, 0), Point::new(2, 2)).fill(Color::RED).draw(&mut canvas);
/// assert_eq!(canvas.pixels(), [0, 0, 0, 0, 0xFF0000, 0, 0, 0, 0]);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Rectangle {
    p1: Point,
    p2: Point,
    style: Style,
}

impl Rectangle {
    /// Takes two opposite corners, in any order.
    pub fn new(p1: Point, p2: Point) -> Rectangle {
        Rectangle { p1, p2, style: PLAIN }
    }

    two_point_methods!();
    style_methods!();

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_in_box(canvas, self.p1, self.p2, false, self.style);
    }
}

/// The ellipse that fits an upright box.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(60, 40)?;
/// let egg = Oval::new(Point::new(10, 10), Point::new(50, 30)).fill(Color::WHITE);
/// assert_eq!(egg.center(), Point::new(30, 20));
/// egg.draw(&mut canvas);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Oval {
    p1: Point,
    p2: Point,
    style: Style,
}

impl Oval {
    /// Takes two opposite corners of its box, in any order.
    pub fn new(p1: Point, p2: Point) -> Oval {
        Oval { p1, p2, style: PLAIN }
    }

    two_point_methods!();
    style_methods!();

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_in_box(canvas, self.p1, self.p2, true, self.style);
    }
}

/// A circle. Its radius is in world units, so unequal scales stretch it, as in graphics.py.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(60, 40)?;
/// let left_eye = Circle::new(Point::new(20, 20), 5).fill(Color::YELLOW).width(2);
/// left_eye.draw(&mut canvas);
/// left_eye.moved(20, 0).draw(&mut canvas);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Circle {
    center: Point,
    radius: f64,
    style: Style,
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

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_in_box(canvas, self.p1(), self.p2(), true, self.style);
    }
}

fn draw_in_box(canvas: &mut Canvas, p1: Point, p2: Point, is_round: bool, style: Style) {
    let (Some(p), Some(q)) = (canvas.locate(p1), canvas.locate(p2)) else { return };
    let ((x, rx), (y, ry)) = (middle_and_radius(p.x, q.x), middle_and_radius(p.y, q.y));
    let figure = Figure { center: Point { x, y }, radii: Point::new(rx, ry), is_round };
    if let Some(color) = style.fill {
        canvas.paint_figure(figure, color);
    }
    if let Some(width) = pen_width(style.width).filter(|_| style.width > 0.0) {
        canvas.paint_outline(figure, width, style.outline);
    }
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

/// A closed shape with straight sides. Where it overlaps itself, the overlap is not filled.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(60, 40)?;
/// let roof = Polygon::new([Point::new(5, 35), Point::new(30, 5), Point::new(55, 35)]);
/// assert_eq!(roof.points().len(), 3);
/// roof.fill(Color::BROWN).draw(&mut canvas);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Polygon {
    points: Vec<Point>,
    style: Style,
}

impl Polygon {
    /// Takes the corners, in order.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Polygon {
        Polygon { points: points.into_iter().collect(), style: PLAIN }
    }

    style_methods!();

    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Polygon {
        let (dx, dy) = (dx.into(), dy.into());
        let points = self.points.iter().map(|point| point.moved(dx, dy)).collect();
        Polygon { points, style: self.style }
    }

    /// The corners.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let located = self.points.iter().map(|&point| Some(canvas.locate(point)?.rounded()));
        let Some(corners) = located.collect::<Option<Vec<Point>>>() else { return };
        if let Some(color) = self.style.fill {
            canvas.paint_polygon(&corners, color);
        }
        let Some(width) = pen_width(self.style.width) else { return };
        let radii = Point::new(width / 2.0, width / 2.0);
        for (corner, next) in sides(&corners) {
            let joint = Figure { center: corner, radii, is_round: true };
            canvas.paint_segment(corner, next, width, self.style.outline);
            canvas.paint_figure(joint, self.style.outline);
        }
    }
}
