//! Polygons.

use super::raster::{self, Body, pen_reach, pen_width, sides};
use super::style::{PLAIN, Style, style_methods};
use crate::graphics::{Canvas, Color, Point};
use crate::graphics::{area::Area, brush::Brush, coords::Coords, paint::Paint};

/// A closed shape with straight sides. Where it overlaps itself, the overlap is not filled.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// let roof = Polygon::new([Point::new(5, 35), Point::new(30, 5), Point::new(55, 35)]);
/// win.add(roof.fill(Color::BROWN));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a shape shows only once it is drawn"]
pub struct Polygon {
    points: Vec<Point>,
    pub(in crate::graphics) style: Style,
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

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }

    /// The corners in pixels, if they all have a place.
    fn corners(&self, coords: Coords) -> Option<Vec<Point>> {
        self.points.iter().map(|&point| coords.locate_pixel(point)).collect()
    }
}

impl Paint for Polygon {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        let Some(corners) = self.corners(coords) else { return };
        if let Some(color) = self.style.fill {
            raster::polygon(brush, &corners, color);
        }
        let Some(width) = pen_width(self.style.width) else { return };
        let radii = Point::new(width / 2.0, width / 2.0);
        for (corner, next) in sides(&corners) {
            let joint = Body { center: corner, radii, is_round: true };
            raster::segment(brush, corner, next, width, self.style.outline);
            joint.fill(brush, self.style.outline);
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        let corners = self.corners(coords).unwrap_or_default();
        let Some(&first) = corners.first() else { return Area::EMPTY };
        let (mut low, mut high) = (first, first);
        for corner in corners {
            low = Point::new(low.x.min(corner.x), low.y.min(corner.y));
            high = Point::new(high.x.max(corner.x), high.y.max(corner.y));
        }
        Area::around(low, high, pen_reach(self.style.width))
    }
}
