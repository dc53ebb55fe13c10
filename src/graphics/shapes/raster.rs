//! Which pixels a shape covers, by the X11 rule that Tk paints with.
//!
//! Pixel centres are at whole coordinates, and a pixel is painted when its centre is inside.
//! Left and top edges count as inside. Each edge is found with one division of whole numbers,
//! so a centre that lies exactly on it is never misjudged by rounding.

use crate::graphics::{Color, Point, brush::Brush, coords::FAR};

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
pub struct Figure {
    pub center: Point,
    pub radii: Point,
    pub is_round: bool,
}

impl Figure {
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
        self.paint_band(brush, 0.0, f64::NEG_INFINITY, color.into());
    }

    /// Paints the band of this width that runs along its edge.
    pub fn outline(self, brush: &mut Brush, width: f64, color: Color) {
        self.paint_band(brush, width / 2.0, -width / 2.0, color.into());
    }

    /// Paints what lies between two margins. The centre is on a whole or a half pixel, so each
    /// row below it has a twin above, and the two are worked out once.
    fn paint_band(self, brush: &mut Brush, outer: f64, inner: f64, pixel: u32) {
        let Point { x, y } = self.center;
        let rows = brush.rows(y - self.radii.y - outer, y + self.radii.y + outer);
        let (first, end) = (rows.start as f64, rows.end as f64);
        let paint_row = |brush: &mut Brush, row: f64, to_edge: f64, to_hole: f64| {
            // The bottom edge of the hole lies outside it.
            if to_hole <= 0.0 || row - y == self.radii.y + inner {
                brush.span(row as i32, x - to_edge, x + to_edge, pixel);
            } else {
                brush.span(row as i32, x - to_edge, x - to_hole, pixel);
                brush.span(row as i32, x + to_hole, x + to_edge, pixel);
            }
        };
        let mut row = first;
        while row < end {
            let twin = 2.0 * y - row;
            let has_twin = twin >= first && twin < end && twin != row;
            if !has_twin || row < twin {
                let dy = if row < y { y - row } else { row - y };
                let (to_edge, to_hole) = (self.half_width(dy, outer), self.half_width(dy, inner));
                paint_row(brush, row, to_edge, to_hole);
                if has_twin {
                    paint_row(brush, twin, to_edge, to_hole);
                }
            }
            row += 1.0;
        }
    }
}

/// The x at height `y` of the curve that runs `margin` outside an ellipse. That curve is no
/// ellipse, so this searches for the direction of its normal there, and crosses the tangent.
fn parallel_half_width(radii: Point, margin: f64, y: f64) -> f64 {
    let (aa, bb) = (radii.x * radii.x, radii.y * radii.y);
    let tangent_distance_squared = |sin: f64| aa + (bb - aa) * sin * sin;
    let (mut sin, mut step) = (0.5, 0.25);
    // The flatter the top, the further a small error in the direction moves the crossing.
    let precision = (0.05 / (aa / radii.y + radii.y + margin.abs())).max(f64::EPSILON);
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
        Figure { center: p.halfway_to(q), radii, is_round: false }.fill(brush, color);
        return;
    }
    let side = half * (dx * dx + dy * dy).sqrt();
    let (left_end, right_end) = if dx > 0.0 { (p, q) } else { (q, p) };
    for row in brush.rows(p.y - half, q.y + half) {
        let y = f64::from(row);
        let edge = |offset: f64| p.x + ((y - p.y) * dx + offset) / dy;
        let cut = |end: Point| end.x - (y - end.y) * dy / dx;
        let left = edge(-side).max(cut(left_end));
        let right = edge(side).min(cut(right_end));
        brush.span(row, left, right, color.into());
    }
}

/// Paints the inside of a polygon by the even-odd rule.
pub fn polygon(brush: &mut Brush, corners: &[Point], color: Color) {
    let heights = corners.iter().map(|corner| corner.y);
    let top = heights.clone().fold(f64::INFINITY, f64::min);
    let bottom = heights.fold(f64::NEG_INFINITY, f64::max);
    let mut crossings = Vec::new();
    for row in brush.rows(top, bottom) {
        let y = f64::from(row);
        crossings.clear();
        for (p, q) in sides(corners) {
            if (p.y <= y) != (q.y <= y) {
                crossings.push(p.x + (y - p.y) * (q.x - p.x) / (q.y - p.y));
            }
        }
        crossings.sort_unstable_by(f64::total_cmp);
        for pair in crossings.chunks_exact(2) {
            brush.span(row, pair[0], pair[1], color.into());
        }
    }
}

/// Each corner with the next, and the last with the first.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next = corners.iter().skip(1).chain(corners.first());
    corners.iter().copied().zip(next.copied())
}
