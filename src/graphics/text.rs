//! Text, centred on a point.

use super::{Canvas, Color, Face, Point, font::Font};

/// One or more lines of text, each centred on the anchor. A character that the fonts lack is
/// drawn as a box.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(200, 100)?;
/// let text = Text::new(Point::new(100, 50), "Günaydın,\nworld").size(18).bold();
/// assert_eq!(text.extent().1, 2 * 28);
/// text.fill(Color::BLUE).draw(&mut canvas);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a text shows only once it is drawn"]
pub struct Text {
    anchor: Point,
    text: String,
    color: Color,
    font: Font,
}

impl Text {
    /// Black, at size 12. The text may be anything that prints, such as a number.
    pub fn new(anchor: Point, text: impl ToString) -> Text {
        Text { anchor, text: text.to_string(), color: Color::BLACK, font: Font::DEFAULT }
    }

    /// Sets the colour.
    pub fn fill(self, color: Color) -> Text {
        Text { color, ..self }
    }

    /// The same as [`fill`](Self::fill).
    pub fn outline(self, color: Color) -> Text {
        self.fill(color)
    }

    /// Sets the size in points, clamped to the range from 5 to 36.
    pub fn size(self, points: u32) -> Text {
        Text { font: self.font.sized(points), ..self }
    }

    /// Sets the typeface.
    pub fn face(mut self, face: Face) -> Text {
        self.font.face = face;
        self
    }

    /// Makes it bold.
    pub fn bold(mut self) -> Text {
        self.font.is_bold = true;
        self
    }

    /// Makes it italic.
    pub fn italic(mut self) -> Text {
        self.font.is_italic = true;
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

    /// The width and the height that it takes, in pixels.
    pub fn extent(&self) -> (u32, u32) {
        let width = self.lines().map(|line| self.font.width(line)).max().unwrap_or(0);
        let height = self.lines().count() as i64 * self.font.line_height();
        (width.try_into().unwrap_or(u32::MAX), height.try_into().unwrap_or(u32::MAX))
    }

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((x, y)) = canvas.locate_pixel(self.anchor) else { return };
        let step = self.font.line_height();
        let first = y - (self.lines().count() as i64 - 1) * step / 2;
        for (index, line) in (0..).zip(self.lines()) {
            let start = (x - (self.font.width(line) - 1) / 2, first + index * step);
            self.font.draw(canvas, line, start, self.color);
        }
    }

    /// Unlike `str::lines`, this keeps an empty last line, as Tk does.
    fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n').map(|line| line.trim_end_matches('\r'))
    }
}
