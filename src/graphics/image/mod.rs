//! Pictures in memory.

#[cfg(feature = "image")]
mod files;

use super::{Canvas, Color, GraphicsError, Point, error::checked_area};
use super::{area::Area, brush::Brush, coords::Coords, paint::Paint};
use std::fmt;

/// A picture, drawn centred on its anchor with its transparency kept.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// # let mut win = GraphWin::new("Example", 200, 100)?;
/// let mut image = Image::new(Point::new(100, 50), 20, 20)?;
/// image.set_pixel(1, 0, Color::RED)?;
/// win.add(image);
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use = "an image shows only once it is drawn"]
pub struct Image {
    pub(super) anchor: Point,
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Image {
    /// A blank image, which is wholly transparent. Each side is from 1 to 16,384.
    pub fn new(anchor: Point, width: u32, height: u32) -> Result<Image, GraphicsError> {
        let rgba = vec![0; 4 * checked_area(width, height)?];
        Ok(Image { anchor, width, height, rgba })
    }

    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Image {
        Image { anchor: self.anchor.moved(dx, dy), ..self.clone() }
    }

    /// The centre.
    pub fn anchor(&self) -> Point {
        self.anchor
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of a pixel, counted from the image's top left. A blank pixel is black.
    pub fn get_pixel(&self, x: impl Into<i64>, y: impl Into<i64>) -> Result<Color, GraphicsError> {
        let at = self.offset(x.into(), y.into())?;
        Ok(Color::rgb(self.rgba[at], self.rgba[at + 1], self.rgba[at + 2]))
    }

    /// Gives a pixel a colour, and makes it opaque.
    pub fn set_pixel(
        &mut self,
        x: impl Into<i64>,
        y: impl Into<i64>,
        color: Color,
    ) -> Result<(), GraphicsError> {
        let at = self.offset(x.into(), y.into())?;
        self.rgba[at..at + 4].copy_from_slice(&[color.r, color.g, color.b, u8::MAX]);
        Ok(())
    }

    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }

    fn offset(&self, x: i64, y: i64) -> Result<usize, GraphicsError> {
        if x < 0 || y < 0 || x >= self.width as i64 || y >= self.height as i64 {
            return Err(GraphicsError::PixelOutside(x, y));
        }
        Ok(4 * (y as usize * self.width as usize + x as usize))
    }
}

impl Paint for Image {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        brush.picture(self.reach(coords), &self.rgba);
    }

    fn reach(&self, coords: Coords) -> Area {
        match coords.locate_pixel(self.anchor) {
            Some(center) => Area::centered(center, self.width, self.height),
            None => Area::EMPTY,
        }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} x {} at {:?})", self.width, self.height, self.anchor)
    }
}
