//! The way from world coordinates to pixels, and back.

use super::Point;

/// Up to this many pixels away, `f64` still places an edge to a small fraction of a pixel.
pub const FAR: f64 = 1e13;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Coords {
    #[default]
    Pixels,
    World {
        top_left: Point,
        units_per_pixel: Point,
    },
}

impl Coords {
    /// Where a point falls, in pixels that are not yet rounded.
    pub fn to_screen(self, point: Point) -> Point {
        match self {
            Coords::Pixels => point,
            Coords::World { top_left, units_per_pixel } => Point {
                x: ((point.x - top_left.x) / units_per_pixel.x + 0.5).trunc(),
                y: ((top_left.y - point.y) / units_per_pixel.y + 0.5).trunc(),
            },
        }
    }

    pub fn to_world(self, pixel: Point) -> Point {
        match self {
            Coords::Pixels => pixel,
            Coords::World { top_left, units_per_pixel } => Point {
                x: top_left.x + pixel.x * units_per_pixel.x,
                y: top_left.y - pixel.y * units_per_pixel.y,
            },
        }
    }

    /// Like `to_screen`, but never beyond `FAR`. An infinite or NaN point has no place.
    pub fn locate(self, point: Point) -> Option<Point> {
        if !point.is_finite() {
            return None;
        }
        let Point { x, y } = self.to_screen(point);
        Some(Point { x: x.clamp(-FAR, FAR), y: y.clamp(-FAR, FAR) })
    }

    /// The whole pixel that a point falls on.
    pub fn locate_pixel(self, point: Point) -> Option<Point> {
        Some(self.locate(point)?.rounded())
    }
}
