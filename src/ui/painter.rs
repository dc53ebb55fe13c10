//! Painting figures with smooth edges.

use super::figure::{Figure, Kind};
use super::label::{Align, Label};
use super::{rect::Rect, view::View};
use tictactoe::graphics::{Canvas, Color, Point};

/// Smaller letters than this, in points, would be only smudges.
const SMALLEST_TEXT: f64 = 2.0;

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub view: View,
    /// In pixels. Boxes and strokes stop at its edge, but text does not.
    pub clip: Rect,
}

/// The pixels that a figure may touch.
pub fn reach(figure: &Figure, view: View) -> Rect {
    let place = match &figure.kind {
        // Accents and tails stray above and below a line.
        Kind::Label(label) => Rect::around(
            figure.place.center(),
            figure.place.width() + label.size / 2.0,
            2.2 * label.size,
        ),
        _ => figure.place,
    };
    view.to_pixels(place).inset(-2.0, -2.0)
}

impl Painter<'_> {
    pub fn paint(&mut self, figure: &Figure) {
        let (place, scale) = (self.view.to_pixels(figure.place), self.view.scale);
        match figure.kind {
            Kind::Box { radius, border, color } => {
                let border = border.map(|width| (width * scale).round().max(1.0));
                self.rounded_box(place, radius * scale, border, color);
            }
            Kind::Stroke { ends, width, color } => {
                let [from, to] = ends.map(|end| self.view.to_pixel(end));
                let distance = |pixel| distance_to_line(pixel, from, to) - width * scale / 2.0;
                self.smooth(place.inset(-1.0, -1.0), color, distance);
            }
            Kind::Label(ref label) => self.label(place, label),
        }
    }

    /// Paints whole pixels.
    pub fn fill(&mut self, pixels: Rect, color: Color) {
        let Rect { left, top, right, bottom } = self.clipped(pixels);
        self.canvas.tint_box(left as i32..right as i32, top as i32..bottom as i32, color, u8::MAX);
    }

    fn rounded_box(&mut self, outer: Rect, radius: f64, border: Option<f64>, color: Color) {
        let radius = radius.min(outer.width() / 2.0).min(outer.height() / 2.0).floor();
        let thickness = border.unwrap_or(radius).min(radius);
        // The corners of this are the centres of the four curves.
        let inner = outer.inset(radius, radius);
        let tall = Rect { left: inner.left, right: inner.right, ..outer };
        let wide = Rect { top: inner.top, bottom: inner.bottom, ..outer };
        self.fill(Rect { bottom: outer.top + thickness, ..tall }, color);
        self.fill(Rect { top: outer.bottom - thickness, ..tall }, color);
        if border.is_some() {
            self.fill(Rect { right: outer.left + thickness, ..wide }, color);
            self.fill(Rect { left: outer.right - thickness, ..wide }, color);
        } else {
            self.fill(wide, color);
        }
        let hole = if border.is_some() { radius - thickness } else { f64::MIN };
        for (x, left) in [(inner.left, outer.left), (inner.right, inner.right)] {
            for (y, top) in [(inner.top, outer.top), (inner.bottom, inner.bottom)] {
                let corner = Rect { left, top, right: left + radius, bottom: top + radius };
                self.smooth(corner, color, |pixel| {
                    let from_center = length(pixel.x - x, pixel.y - y);
                    (from_center - radius).max(hole - from_center)
                });
            }
        }
    }

    /// Paints a shape, given how far each pixel is outside it. Inside, that is negative.
    fn smooth(&mut self, pixels: Rect, color: Color, distance: impl Fn(Point) -> f64) {
        let pixels = self.clipped(pixels);
        let right = pixels.right as i32;
        for y in pixels.top as i32..pixels.bottom as i32 {
            let mut x = pixels.left as i32;
            while x < right {
                let distance = distance(Point { x: x as f64 + 0.5, y: y as f64 + 0.5 });
                // Far from the edge, the next pixels are sure to be the same as this one.
                let end = right.min(x + 1 + (distance.abs() - 0.5) as i32);
                if distance < 0.5 {
                    let opacity = (255.0 * (0.5 - distance) + 0.5) as u8;
                    self.canvas.tint_box(x..end, y..y + 1, color, opacity);
                }
                x = end;
            }
        }
    }

    fn label(&mut self, place: Rect, label: &Label) {
        let mut label = label.clone();
        label.size *= self.view.scale;
        if label.size < SMALLEST_TEXT {
            return;
        }
        let label = label.fitted(place.width());
        let width = label.width();
        let left = match label.align {
            Align::Left => place.left,
            Align::Center => (place.center().x - width / 2.0).floor(),
            Align::Right => place.right - width,
        };
        let middle = place.center().y.floor();
        label.to_text(Point::new(left + (width / 2.0).floor(), middle)).draw(self.canvas);
        if let Some(caret) = label.caret {
            let before: String = label.text.chars().take(caret).collect();
            let left = left + label.with_text(before).width();
            let right = left + (label.size / 10.0).ceil();
            let half = (0.8 * label.size).round();
            let bar = Rect { left, right, top: middle - half, bottom: middle + half };
            self.fill(bar, label.color);
        }
    }

    fn clipped(&self, pixels: Rect) -> Rect {
        Rect {
            left: pixels.left.max(self.clip.left),
            top: pixels.top.max(self.clip.top),
            right: pixels.right.min(self.clip.right),
            bottom: pixels.bottom.min(self.clip.bottom),
        }
    }
}

fn length(across: f64, down: f64) -> f64 {
    (across * across + down * down).sqrt()
}

fn distance_to_line(pixel: Point, from: Point, to: Point) -> f64 {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (x, y) = (pixel.x - from.x, pixel.y - from.y);
    // How far along the line its nearest point is, from 0 to 1.
    let part = (x * across + y * down) / (across * across + down * down + f64::EPSILON);
    let part = part.clamp(0.0, 1.0);
    length(x - part * across, y - part * down)
}
