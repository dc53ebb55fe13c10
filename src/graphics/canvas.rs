//! The surface that shapes are drawn on.

use super::error::checked_area;
use super::mirror::{LastId, Mirror, Pixels, SharedMirror};
use super::plots::Plots;
use super::{
    Color, GraphicsError, Point, area::Area, brush::Brush, coords::Coords, damage::Damage,
};
use std::{fmt, ops::Range, sync::Arc};

/// As graphics.py's is on Windows.
pub(super) const FIRST_BACKGROUND: Color = Color::rgb(0xF0, 0xF0, 0xF0);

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
pub struct Canvas {
    width: u32,
    height: u32,
    pixels: Pixels,
    background: Color,
    coords: Coords,
    mirror: Option<SharedMirror>,
}

impl Canvas {
    /// A canvas painted `#F0F0F0`, with (0, 0) at its top left. Each side is from 1 to 16,384.
    pub fn new(width: u32, height: u32) -> Result<Canvas, GraphicsError> {
        Canvas::filled(width, height, FIRST_BACKGROUND)
    }

    fn filled(width: u32, height: u32, background: Color) -> Result<Canvas, GraphicsError> {
        let pixels = Arc::new(vec![0; checked_area(width, height)?]);
        let coords = Coords::Pixels;
        let mut canvas = Canvas { width, height, pixels, background, coords, mirror: None };
        canvas.clear();
        Ok(canvas)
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

    /// Paints the whole canvas, and makes this the colour that [`clear`](Self::clear) uses. In a
    /// window, the pixels that were [plotted](Self::plot) stay.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
        let area = self.area();
        self.change(area, |brush, mirror| match mirror.and_then(|mirror| mirror.plots.as_ref()) {
            Some(plots) => plots.paint_around(brush, color),
            None => brush.tint(area, color, u8::MAX),
        });
    }

    /// Paints the whole canvas in the background colour, over any plotted pixels too.
    pub fn clear(&mut self) {
        self.tint(self.background, u8::MAX);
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
        self.coords =
            Coords::World { top_left: Point::new(x1, y2), units_per_pixel: Point { x, y } };
        if let Some(mirror) = &self.mirror {
            let mut mirror = mirror.lock();
            mirror.coords = self.coords;
            // graphics.py draws every shape again, and so they cover what was plotted.
            let lowered = mirror.plots.as_mut().map_or(Area::EMPTY, Plots::lower);
            mirror.damage.add(lowered);
        }
        Ok(())
    }

    /// The pixel at a place in world coordinates.
    pub fn to_screen(&self, x: impl Into<f64>, y: impl Into<f64>) -> (i32, i32) {
        let pixel = self.coords.to_screen(Point::new(x, y)).rounded();
        (pixel.x as i32, pixel.y as i32)
    }

    /// The place in world coordinates of a pixel.
    pub fn to_world(&self, x: impl Into<f64>, y: impl Into<f64>) -> (f64, f64) {
        let place = self.coords.to_world(Point::new(x, y));
        (place.x, place.y)
    }

    /// Paints the one pixel at a place in world coordinates.
    ///
    /// In a window, the pixel lies above the shapes that have been [added](super::GraphWin::add)
    /// so far, and below those that are added or redrawn later. As in graphics.py, `set_coords`
    /// counts as redrawing them all. The pixel stays until you call `clear` or `draw` over it.
    pub fn plot(&mut self, x: impl Into<f64>, y: impl Into<f64>, color: Color) {
        let pixel = self.coords.to_screen(Point::new(x, y));
        self.plot_pixel(pixel.x, pixel.y, color);
    }

    /// Like [`plot`](Self::plot), but counted from the top left whatever the world coordinates are.
    pub fn plot_pixel(&mut self, x: impl Into<f64>, y: impl Into<f64>, color: Color) {
        let pixel = Point::new(x, y).rounded();
        let whole = self.area();
        let area = Area::around(pixel, pixel, 0.0).within(whole);
        if !pixel.is_finite() || area.is_empty() {
            return;
        }
        self.change(area, |brush, mirror| {
            brush.tint(area, color, u8::MAX);
            if let Some(Mirror { plots, last_id, .. }) = mirror {
                plots.get_or_insert_with(|| Plots::new(whole)).note(area, last_id.get());
            }
        });
    }

    /// Lays a colour over the whole canvas, with an opacity from 0 (none) to 255 (full).
    pub fn tint(&mut self, color: Color, opacity: u8) {
        self.tint_box(0..i32::MAX, 0..i32::MAX, color, opacity);
    }

    /// Like [`tint`](Self::tint), for the pixels in these columns and rows only.
    pub fn tint_box(&mut self, columns: Range<i32>, rows: Range<i32>, color: Color, opacity: u8) {
        let area =
            Area { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end };
        self.paint(area, |brush| brush.tint(area, color, opacity));
    }

    /// Paints another canvas over this one from the top left, with each of its pixels as a
    /// square of `scale` pixels a side.
    pub fn paste(&mut self, source: &Canvas, scale: u32) {
        let width = self.width.min(source.width.saturating_mul(scale)) as usize;
        let height = self.height.min(source.height.saturating_mul(scale));
        let mut enlarged = Vec::new();
        self.paint(Area::sized(width as u32, height), |brush| {
            for y in 0..height {
                let row = &source.pixels[(y / scale * source.width) as usize..];
                if scale == 1 {
                    brush.copy_row(y as i32, &row[..width]);
                    continue;
                }
                if y % scale == 0 {
                    enlarged = (0..width).map(|x| row[x / scale as usize]).collect();
                }
                brush.copy_row(y as i32, &enlarged);
            }
        });
    }

    pub(super) fn coords(&self) -> Coords {
        self.coords
    }

    pub(super) fn area(&self) -> Area {
        Area::sized(self.width, self.height)
    }

    /// Lends a brush for work that stays within `reach`. The work covers any plotted pixels.
    pub(super) fn paint(&mut self, reach: Area, mut work: impl FnMut(&mut Brush)) {
        self.change(reach, |brush, mirror| {
            work(brush);
            if let Some(Mirror { plots: Some(plots), .. }) = mirror {
                work(&mut plots.eraser());
            }
        });
    }

    /// The one way to change pixels. The work also gets the mirror, if this is a window's canvas.
    fn change(&mut self, reach: Area, work: impl FnOnce(&mut Brush, Option<&mut Mirror>)) {
        let whole = self.area();
        let mut mirror = self.mirror.as_ref().map(SharedMirror::lock);
        if let Some(mirror) = &mut mirror {
            // If the mirror kept its share, `make_mut` would have to copy every pixel.
            mirror.pixels = None;
        }
        let pixels = Arc::make_mut(&mut self.pixels);
        work(&mut Brush::new(pixels, whole), mirror.as_deref_mut());
        if let Some(mirror) = &mut mirror {
            mirror.pixels = Some(Arc::clone(&self.pixels));
            mirror.damage.add(reach.within(whole));
        }
    }

    /// A blank canvas of another size, with this one's background.
    pub(super) fn resized(&self, width: u32, height: u32) -> Result<Canvas, GraphicsError> {
        Canvas::filled(width, height, self.background)
    }

    /// Gives a window its view of everything that is painted from now on.
    pub(super) fn new_mirror(&mut self, last_id: LastId) -> SharedMirror {
        let (pixels, damage) = (Some(Arc::clone(&self.pixels)), Damage::default());
        let mirror = Mirror { pixels, coords: self.coords, damage, plots: None, last_id };
        let (ours, theirs) = SharedMirror::pair(mirror);
        self.mirror = Some(ours);
        theirs
    }

    pub(super) fn has_mirror(&self, mirror: &SharedMirror) -> bool {
        self.mirror.as_ref().is_some_and(|ours| ours.is(mirror))
    }
}

/// A copy of a window's canvas belongs to no window.
impl Clone for Canvas {
    fn clone(&self) -> Canvas {
        Canvas { pixels: Arc::clone(&self.pixels), mirror: None, ..*self }
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({} x {})", self.width, self.height)
    }
}
