//! The pixels, and the way from world coordinates to them.

use super::{Color, GraphicsError, Point};
use std::fmt;

pub(super) const MAX_SIDE: u32 = 16_384;

/// Up to this many pixels away, `f64` still places an edge to a small fraction of a pixel.
pub(super) const FAR: f64 = 1e13;

/// A surface to draw on. A [`GraphWin`](super::GraphWin) is one that shows on the screen.
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut canvas = Canvas::new(11, 11)?;
/// canvas.set_coords(0, 0, 1, 1)?;
/// canvas.plot(0, 1, Color::RED);
/// assert_eq!(canvas.pixels()[0], 0xFF0000);
/// assert_eq!(canvas.to_screen(0.5, 0), (5, 10));
/// # Ok::<(), GraphicsError>(())
/// ```
#[derive(Clone)]
pub struct Canvas {
    width: u32,
    height: u32,
    pixels: Vec<u32>,
    background: Color,
    world: Option<World>,
}

#[derive(Clone, Copy, Debug)]
struct World {
    top_left: Point,
    units_per_pixel: Point,
}

impl Canvas {
    /// A canvas painted `#F0F0F0`, with (0, 0) at its top left. Each side is from 1 to 16,384.
    pub fn new(width: u32, height: u32) -> Result<Canvas, GraphicsError> {
        let background = Color::rgb(0xF0, 0xF0, 0xF0);
        let pixels = vec![background.into(); checked_area(width, height)?];
        Ok(Canvas { width, height, pixels, background, world: None })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel as `0x00RRGGBB`, row by row from the top.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Paints the whole canvas, and makes this the colour that [`clear`](Self::clear) uses.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
        self.clear();
    }

    /// Paints the whole canvas in the background colour.
    pub fn clear(&mut self) {
        // Copying a row is fast even in a debug build, where `fill` is not.
        let (first, others) = self.pixels.split_at_mut(self.width as usize);
        first.fill(self.background.into());
        others.chunks_exact_mut(first.len()).for_each(|row| row.copy_from_slice(first));
    }

    /// Puts `(x1, y1)` at the lower left and `(x2, y2)` at the upper right, for what is drawn
    /// and clicked from now on. Line widths, text and images stay in pixels.
    pub fn set_coords(
        &mut self,
        x1: impl Into<f64>,
        y1: impl Into<f64>,
        x2: impl Into<f64>,
        y2: impl Into<f64>,
    ) -> Result<(), GraphicsError> {
        let [x1, y1, x2, y2] = [x1.into(), y1.into(), x2.into(), y2.into()];
        let steps = |side: u32| f64::from(side.max(2) - 1);
        let (x, y) = ((x2 - x1) / steps(self.width), (y2 - y1) / steps(self.height));
        if !x.is_normal() || !y.is_normal() {
            return Err(GraphicsError::BadCoords([x1, y1, x2, y2]));
        }
        self.world = Some(World { top_left: Point::new(x1, y2), units_per_pixel: Point { x, y } });
        Ok(())
    }

    /// The pixel at a place in world coordinates.
    pub fn to_screen(&self, x: impl Into<f64>, y: impl Into<f64>) -> (i32, i32) {
        let Point { x, y } = self.project(Point::new(x, y)).rounded();
        (x as i32, y as i32)
    }

    /// The place in world coordinates of a pixel.
    pub fn to_world(&self, x: impl Into<f64>, y: impl Into<f64>) -> (f64, f64) {
        let (x, y) = (x.into(), y.into());
        self.world.map_or((x, y), |World { top_left, units_per_pixel: unit }| {
            (top_left.x + x * unit.x, top_left.y - y * unit.y)
        })
    }

    /// Paints the one pixel at a place in world coordinates.
    pub fn plot(&mut self, x: impl Into<f64>, y: impl Into<f64>, color: Color) {
        let Point { x, y } = self.project(Point::new(x, y));
        self.plot_pixel(x, y, color);
    }

    /// Paints one pixel, counted from the top left whatever the world coordinates are.
    pub fn plot_pixel(&mut self, x: impl Into<f64>, y: impl Into<f64>, color: Color) {
        let at = Point::new(x, y).rounded();
        if at.is_finite() {
            self.blend(at.x as i64, at.y as i64, color, u8::MAX);
        }
    }

    /// Lays a colour over the whole canvas, with an opacity from 0 (none) to 255 (full).
    pub fn tint(&mut self, color: Color, opacity: u8) {
        self.pixels.iter_mut().for_each(|pixel| *pixel = color.over(*pixel, opacity));
    }

    /// Paints another canvas over this one from the top left, with each of its pixels as a
    /// square of `scale` pixels a side.
    pub fn paste(&mut self, source: &Canvas, scale: u32) {
        let (width, scale) = (self.width as usize, scale as usize);
        let shown = width.min((source.width as usize).saturating_mul(scale));
        let bands = self.pixels.chunks_mut(width.saturating_mul(scale).max(1));
        for (band, row) in bands.zip(source.pixels.chunks(source.width as usize)) {
            if scale <= 1 {
                band[..shown].copy_from_slice(&row[..shown]);
                continue;
            }
            (0..shown).for_each(|x| band[x] = row[x / scale]);
            (width..band.len()).step_by(width).for_each(|start| band.copy_within(..shown, start));
        }
    }

    /// Draws with the world coordinates set aside.
    pub(super) fn in_pixels(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let world = self.world.take();
        draw(self);
        self.world = world;
    }

    fn project(&self, point: Point) -> Point {
        self.world.map_or(point, |World { top_left, units_per_pixel: unit }| Point {
            x: ((point.x - top_left.x) / unit.x + 0.5).trunc(),
            y: ((top_left.y - point.y) / unit.y + 0.5).trunc(),
        })
    }

    /// Where a point falls, in pixels that are not yet rounded. Shapes skip what has no place.
    pub(super) fn locate(&self, point: Point) -> Option<Point> {
        let Point { x, y } = self.project(point);
        point.is_finite().then(|| Point { x: x.clamp(-FAR, FAR), y: y.clamp(-FAR, FAR) })
    }

    /// The whole pixel that a point falls on.
    pub(super) fn locate_pixel(&self, point: Point) -> Option<(i64, i64)> {
        self.locate(point).map(Point::rounded).map(|Point { x, y }| (x as i64, y as i64))
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [u32] {
        let width = self.width as usize;
        &mut self.pixels[y * width..(y + 1) * width]
    }

    pub(super) fn blend(&mut self, x: i64, y: i64, color: Color, opacity: u8) {
        let (width, height) = (self.width as i64, self.height as i64);
        if opacity > 0 && x >= 0 && x < width && y >= 0 && y < height {
            let pixel = &mut self.pixels[(y * width + x) as usize];
            *pixel = color.over(*pixel, opacity);
        }
    }
}

pub(super) fn checked_area(width: u32, height: u32) -> Result<usize, GraphicsError> {
    if [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        Ok(width as usize * height as usize)
    } else {
        Err(GraphicsError::BadSize(width, height))
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({} x {})", self.width, self.height)
    }
}
