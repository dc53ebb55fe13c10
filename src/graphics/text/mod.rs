//! Text, centred on a point.

mod bitmap;
mod font;
mod glyph;
#[cfg(feature = "fonts")]
mod outline;
mod reading;
mod typesetting;

pub(super) use font::Font;
pub use font::{Face, FontStyle};
pub(super) use reading::TextFinder;

use super::{Color, Point, area::Area, brush::Brush, coords::Coords, paint::Paint};

/// The largest size that `Text::scale` gives, in points.
const LARGEST: f64 = 1000.0;

/// One or more lines of text, each centred on the anchor. A character that the fonts lack is
/// drawn as a box. A tab goes to the next stop, and the stops are eight widths of `0` apart.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// let text = Text::new(Point::new(100, 50), "Günaydın,\nworld").size(18).bold();
/// win.add(text.fill(Color::BLUE));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a text shows only once it is drawn"]
pub struct Text {
    pub(super) anchor: Point,
    pub(super) text: String,
    pub(super) text_color: Color,
    pub(super) font: Font,
}

impl Text {
    /// Black, at size 12. The text may be anything that prints, such as a number.
    pub fn new(anchor: Point, text: impl ToString) -> Text {
        Text { anchor, text: text.to_string(), text_color: Color::BLACK, font: Font::DEFAULT }
    }

    /// Sets the colour.
    pub fn fill(self, color: Color) -> Text {
        Text { text_color: color, ..self }
    }

    /// The same as [`fill`](Self::fill).
    pub fn outline(self, color: Color) -> Text {
        self.fill(color)
    }

    /// Sets the size in points, clamped to the range from 5 to 36.
    pub fn size(mut self, points: u32) -> Text {
        self.font.set_size(points);
        self
    }

    /// Multiplies the size, which can then be from 1 to 1,000 points. Call it after
    /// [`size`](Self::size).
    pub fn scale(mut self, factor: impl Into<f64>) -> Text {
        let points = f64::from(self.font.points()) * factor.into();
        if !points.is_nan() {
            self.font.quarter_points = (4.0 * points.clamp(1.0, LARGEST)).round() as u32;
        }
        self
    }

    /// Uses the crisp letters of `font8x8`, with each of their dots as a block of whole pixels,
    /// from 1 to 64 a side. A capital is 7 dots high. The size and the style no longer count.
    ///
    /// ```
    /// # use tictactoe::graphics::*;
    /// assert_eq!(Text::new(Point::new(50, 50), "X").pixel_font(2, 2).extent(), (14, 20));
    /// ```
    pub fn pixel_font(mut self, across: u32, down: u32) -> Text {
        self.font.dot = Some((across.clamp(1, 64) as u8, down.clamp(1, 64) as u8));
        self
    }

    /// Sets the typeface.
    pub fn face(mut self, face: Face) -> Text {
        self.font.face = face;
        self
    }

    /// Makes it bold.
    pub fn bold(mut self) -> Text {
        self.font.style = self.font.style.with_bold();
        self
    }

    /// Makes it italic.
    pub fn italic(mut self) -> Text {
        self.font.style = self.font.style.with_italic();
        self
    }

    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Text {
        Text { anchor: self.anchor.moved(dx, dy), ..self.clone() }
    }

    /// The centre.
    pub fn anchor(&self) -> Point {
        self.anchor
    }

    /// What it says.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The width and the height that it takes, in pixels.
    pub fn extent(&self) -> (u32, u32) {
        let width = self.lines().map(|line| self.font.width(line)).fold(0.0, f64::max);
        let height = self.lines().count() as f64 * f64::from(self.font.line_height());
        (width.round() as u32, height as u32)
    }

    /// Unlike `str::lines`, this keeps an empty last line, as Tk does.
    fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n').map(|line| line.trim_end_matches('\r'))
    }
}

impl Paint for Text {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        let Some(center) = coords.locate_pixel(self.anchor) else { return };
        let step = f64::from(self.font.line_height());
        let later_lines = (self.lines().count() - 1) as f64;
        let mut y = center.y - (later_lines * step / 2.0).floor();
        for line in self.lines() {
            let x = center.x - (self.font.width(line).round() / 2.0).floor();
            self.font.paint_line(brush, line, Point { x, y }, self.text_color);
            y += step;
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        let Some(center) = coords.locate_pixel(self.anchor) else { return Area::EMPTY };
        let (width, height) = self.extent();
        let margins = 2 * self.font.overhang();
        Area::centered(center, width.saturating_add(margins), height.saturating_add(margins))
    }
}
