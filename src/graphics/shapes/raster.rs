//! Which pixels a shape covers, by the X11 rule that Tk paints with.
//!
//! Pixel centres are at whole coordinates, and a pixel is painted when its centre is inside.
//! Left and top edges count as inside. Each edge is found with one division of whole numbers,
//! so a centre that lies exactly on it is never misjudged by rounding.

use crate::graphics::brush::{Brush, Run};
use crate::graphics::{Color, Point, area::Area, coords::FAR};
use std::ops::Range;

/// The first whole number that is not below `value`, kept between `low` and `high`.
fn first_whole_from(value: f64, low: i32, high: i32) -> i32 {
    if value >= high as f64 {
        high
    } else if value > low as f64 {
        let whole = value as i32;
        if (whole as f64) < value { whole + 1 } else { whole }
    } else {
        low
    }
}

/// The rows whose centres are at `top` or beyond, and before `bottom`.
fn rows_between(top: f64, bottom: f64, clip: Area) -> Range<i32> {
    first_whole_from(top, clip.top, clip.bottom)..first_whole_from(bottom, clip.top, clip.bottom)
}

/// The pixels of a row whose centres are at `left` or beyond, and before `right`.
fn run_between(y: i32, left: f64, right: f64, clip: Area) -> Run {
    let left = first_whole_from(left, clip.left, clip.right);
    let right = first_whole_from(right, clip.left, clip.right);
    Run { y, left, right }
}

/// The whole number of pixels that a width is drawn with, unless it is not finite.
pub fn pen_width(width: f64) -> Option<f64> {
    if width.is_finite() { Some(width.round().clamp(1.0, 4.0 * FAR)) } else { None }
}

/// How far from its path a pen can leave ink, with room for the rounding of that path.
pub fn pen_reach(width: f64) -> f64 {
    pen_width(width).unwrap_or(0.0) / 2.0 + 2.0
}

/// An upright box, or the ellipse inside it.
#[derive(Clone, Copy)]
pub struct Body {
    pub center: Point,
    pub radii: Point,
    pub is_round: bool,
}

impl Body {
    /// How far it reaches to each side of its centre at `dy` above or below it, with its edge
    /// moved out by `margin`.
    fn half_width(self, dy: f64, margin: f64) -> f64 {
        let (rx, ry) = (self.radii.x + margin, self.radii.y + margin);
        if rx <= 0.0 || dy > ry {
            0.0
        } else if !self.is_round {
            rx
        } else if dy == ry {
            // The very top has no width, yet counts when it lands on a pixel's centre.
            0.01
        } else if margin == 0.0 || rx == ry || dy == 0.0 {
            rx * (ry * ry - dy * dy).sqrt() / ry
        } else {
            parallel_half_width(self.radii, margin, dy)
        }
    }

    pub fn fill(self, brush: &mut Brush, color: Color) {
        self.trace_inside(brush.clip(), |run| brush.run(run, color));
    }

    /// Reports the runs of pixels that it covers within `clip`.
    pub fn trace_inside(self, clip: Area, found: impl FnMut(Run)) {
        self.trace_band(clip, 0.0, f64::NEG_INFINITY, found);
    }

    /// Likewise for the band of this width that runs along its edge.
    pub fn trace_outline(self, clip: Area, width: f64, found: impl FnMut(Run)) {
        self.trace_band(clip, width / 2.0, -width / 2.0, found);
    }

    /// Traces what lies between two margins.
    fn trace_band(self, clip: Area, outer: f64, inner: f64, mut found: impl FnMut(Run)) {
        let Point { x, y } = self.center;
        for row in rows_between(y - self.radii.y - outer, y + self.radii.y + outer, clip) {
            let dy = f64::from(row) - y;
            let to_edge = self.half_width(dy.abs(), outer);
            let to_hole = self.half_width(dy.abs(), inner);
            // The bottom edge of the hole lies outside it.
            if to_hole <= 0.0 || dy == self.radii.y + inner {
                found(run_between(row, x - to_edge, x + to_edge, clip));
            } else {
                found(run_between(row, x - to_edge, x - to_hole, clip));
                found(run_between(row, x + to_hole, x + to_edge, clip));
            }
        }
    }
}

/// The x at height `y` of the curve that runs `margin` outside an ellipse. That curve is no
/// ellipse, so this searches for the direction of its normal there, and crosses the tangent.
fn parallel_half_width(radii: Point, margin: f64, y: f64) -> f64 {
    const TOLERANCE_IN_PIXELS: f64 = 0.05;
    let (aa, bb) = (radii.x * radii.x, radii.y * radii.y);
    let tangent_distance_squared = |sin: f64| aa + (bb - aa) * sin * sin;
    // An error in the direction moves the crossing by at most that error times the radius of the
    // curve where it is flattest. At the top of an ellipse, that radius is a² / b.
    let largest_radius = aa / radii.y + radii.y + margin.abs();
    let precision = (TOLERANCE_IN_PIXELS / largest_radius).max(f64::EPSILON);
    let (mut sin, mut step) = (0.5, 0.25);
    while step > precision {
        let rise = (y - margin * sin).max(0.0);
        let is_above = (bb * sin) * (bb * sin) > rise * rise * tangent_distance_squared(sin);
        sin += if is_above { -step } else { step };
        step /= 2.0;
    }
    (tangent_distance_squared(sin).sqrt() + margin - y * sin) / (1.0 - sin * sin).sqrt()
}

/// Paints the rectangle of this width that runs from `p` to `q`, cut square at both.
pub fn segment(brush: &mut Brush, p: Point, q: Point, width: f64, color: Color) {
    let (p, q) = if p.y <= q.y { (p, q) } else { (q, p) };
    let (dx, dy, half) = (q.x - p.x, q.y - p.y, width / 2.0);
    if dx == 0.0 || dy == 0.0 {
        let radii =
            if dy == 0.0 { Point::new(dx.abs() / 2.0, half) } else { Point::new(half, dy / 2.0) };
        Body { center: p.halfway_to(q), radii, is_round: false }.fill(brush, color);
        return;
    }
    let side = half * (dx * dx + dy * dy).sqrt();
    let (left_end, right_end) = if dx > 0.0 { (p, q) } else { (q, p) };
    for row in rows_between(p.y - half, q.y + half, brush.clip()) {
        let y = f64::from(row);
        let edge = |offset: f64| p.x + ((y - p.y) * dx + offset) / dy;
        let cut = |end: Point| end.x - (y - end.y) * dy / dx;
        let left = edge(-side).max(cut(left_end));
        let right = edge(side).min(cut(right_end));
        brush.run(run_between(row, left, right, brush.clip()), color);
    }
}

/// Paints the inside of a polygon by the even-odd rule.
pub fn polygon(brush: &mut Brush, corners: &[Point], color: Color) {
    let heights = corners.iter().map(|corner| corner.y);
    let top = heights.clone().fold(f64::INFINITY, f64::min);
    let bottom = heights.fold(f64::NEG_INFINITY, f64::max);
    let mut crossings = Vec::new();
    for row in rows_between(top, bottom, brush.clip()) {
        let y = f64::from(row);
        crossings.clear();
        for (p, q) in sides(corners) {
            if (p.y <= y) != (q.y <= y) {
                crossings.push(p.x + (y - p.y) * (q.x - p.x) / (q.y - p.y));
            }
        }
        crossings.sort_unstable_by(f64::total_cmp);
        for pair in crossings.chunks_exact(2) {
            brush.run(run_between(row, pair[0], pair[1], brush.clip()), color);
        }
    }
}

/// Each corner with the next, and the last with the first.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next = corners.iter().skip(1).chain(corners.first());
    corners.iter().copied().zip(next.copied())
}
