//! The one mapping between design units and a window's pixels.

use super::rect::Rect;
use tictactoe::graphics::Point;

#[derive(Clone, Copy)]
pub struct View {
    /// Pixels to a design unit.
    pub scale: f64,
    origin: Point,
}

impl View {
    /// Shows the whole design as large as it fits, in the middle of the window.
    pub fn fit(design: (u32, u32), window: (u32, u32)) -> View {
        let (design, window) = (Rect::sized(design), Rect::sized(window));
        let scale = (window.width() / design.width()).min(window.height() / design.height());
        let shown = Rect::around(window.center(), scale * design.width(), scale * design.height());
        View { scale, origin: Point::new(shown.left.floor(), shown.top.floor()) }
    }

    pub fn to_design(self, pixel: Point) -> Point {
        Point::new((pixel.x - self.origin.x) / self.scale, (pixel.y - self.origin.y) / self.scale)
    }

    pub fn to_pixel(self, place: Point) -> Point {
        self.origin.moved(place.x * self.scale, place.y * self.scale)
    }

    /// With its edges on whole pixels, so that they are sharp.
    pub fn to_pixels(self, rect: Rect) -> Rect {
        let first = self.to_pixel(Point::new(rect.left, rect.top));
        let last = self.to_pixel(Point::new(rect.right, rect.bottom));
        Rect {
            left: first.x.round(),
            top: first.y.round(),
            right: last.x.round(),
            bottom: last.y.round(),
        }
    }
}
