//! Which pixels a shape covers, by the X11 rule that Tk paints with.
//!
//! Pixel centres are at whole coordinates, and a pixel is painted when its centre is inside.
//! Left and top edges count as inside. Each edge is found with one division of whole numbers,
//! so a centre that lies exactly on it is never misjudged by rounding.

use super::{Canvas, Color, Point, canvas::FAR};
use std::{iter, ops::Range};

/// The whole numbers in `from..to` that are also in `0..limit`.
fn covered(from: f64, to: f64, limit: u32) -> Range<usize> {
    // Counting down from the limit rounds up and clips in one cast.
    let ceiling = |value: f64| limit.saturating_sub((f64::from(limit) - value) as u32) as usize;
    let end = ceiling(to);
    ceiling(from).min(end)..end
}

/// The whole number of pixels that a width is drawn with, unless it is not finite.
pub(super) fn pen_width(width: f64) -> Option<f64> {
    width.is_finite().then(|| width.round().clamp(1.0, 4.0 * FAR))
}

/// An upright box, or the ellipse inside it.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub center: Point,
    pub radii: Point,
    pub is_round: bool,
}

impl Figure {
    /// How far it reaches to each side of its centre at `dy` above or below it, with its edge
    /// moved out by `margin`.
    fn reach(self, dy: f64, margin: f64) -> f64 {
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
            parallel_reach(self.radii, margin, dy)
        }
    }
}

/// The x at height `y` of the curve that runs `margin` outside an ellipse. That curve is no
/// ellipse, so this searches for the direction of its normal there, and crosses the tangent.
fn parallel_reach(radii: Point, margin: f64, y: f64) -> f64 {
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

impl Canvas {
    fn span(&mut self, y: usize, left: f64, right: f64, color: Color) {
        let columns = covered(left, right, self.width());
        self.row_mut(y)[columns].fill(color.into());
    }

    /// Paints the inside of a figure.
    pub(super) fn paint_figure(&mut self, figure: Figure, color: Color) {
        self.paint_band(figure, 0.0, f64::NEG_INFINITY, color);
    }

    /// Paints the band of this width that runs along a figure's edge.
    pub(super) fn paint_outline(&mut self, figure: Figure, width: f64, color: Color) {
        self.paint_band(figure, width / 2.0, -width / 2.0, color);
    }

    /// Paints what lies between two margins of a figure. Its centre is on a whole or a half
    /// pixel, so each row below it repeats one above.
    fn paint_band(&mut self, figure: Figure, outer: f64, inner: f64, color: Color) {
        let Figure { center: Point { x, y }, radii, .. } = figure;
        let rows = covered(y - radii.y - outer, y + radii.y + outer, self.height());
        for row in rows.clone() {
            let twin = usize::try_from((2.0 * y) as i64 - row as i64)
                .ok()
                .filter(|twin| rows.contains(twin));
            if twin.is_some_and(|twin| twin < row) {
                continue;
            }
            let dy = (row as f64 - y).abs();
            let (to_edge, to_hole) = (figure.reach(dy, outer), figure.reach(dy, inner).max(0.0));
            for row in iter::once(row).chain(twin) {
                // The bottom edge of the hole lies outside it.
                if to_hole == 0.0 || row as f64 - y == radii.y + inner {
                    self.span(row, x - to_edge, x + to_edge, color);
                } else {
                    self.span(row, x - to_edge, x - to_hole, color);
                    self.span(row, x + to_hole, x + to_edge, color);
                }
            }
        }
    }

    /// Paints the rectangle of this width that runs from `p` to `q`, cut square at both.
    pub(super) fn paint_segment(&mut self, p: Point, q: Point, width: f64, color: Color) {
        let (p, q) = if p.y <= q.y { (p, q) } else { (q, p) };
        let (dx, dy, half) = (q.x - p.x, q.y - p.y, width / 2.0);
        if dx == 0.0 || dy == 0.0 {
            let radii = if dy == 0.0 { [dx.abs() / 2.0, half] } else { [half, dy / 2.0] };
            let (center, radii) = (p.halfway_to(q), Point::new(radii[0], radii[1]));
            return self.paint_figure(Figure { center, radii, is_round: false }, color);
        }
        let side = half * (dx * dx + dy * dy).sqrt();
        let (left_end, right_end) = if dx > 0.0 { (p, q) } else { (q, p) };
        for row in covered(p.y - half, q.y + half, self.height()) {
            let y = row as f64;
            let edge = |offset: f64| p.x + ((y - p.y) * dx + offset) / dy;
            let cut = |end: Point| end.x - (y - end.y) * dy / dx;
            self.span(row, edge(-side).max(cut(left_end)), edge(side).min(cut(right_end)), color);
        }
    }

    /// Paints the inside of a polygon by the even-odd rule.
    pub(super) fn paint_polygon(&mut self, corners: &[Point], color: Color) {
        let heights = corners.iter().map(|corner| corner.y);
        let top = heights.clone().fold(f64::INFINITY, f64::min);
        let bottom = heights.fold(f64::NEG_INFINITY, f64::max);
        let mut crossings = Vec::new();
        for row in covered(top, bottom, self.height()) {
            let y = row as f64;
            crossings.clear();
            for (p, q) in sides(corners).filter(|(p, q)| (p.y <= y) != (q.y <= y)) {
                crossings.push(p.x + (y - p.y) * (q.x - p.x) / (q.y - p.y));
            }
            crossings.sort_unstable_by(f64::total_cmp);
            for pair in crossings.chunks_exact(2) {
                self.span(row, pair[0], pair[1], color);
            }
        }
    }
}

/// Each corner with the next, and the last with the first.
pub(super) fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next = corners.iter().skip(1).chain(corners.first());
    corners.iter().copied().zip(next.copied())
}
