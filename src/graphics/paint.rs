//! What everything that can be drawn has in common.

use super::{Canvas, area::Area, brush::Brush, coords::Coords};

pub trait Paint {
    fn paint(&self, brush: &mut Brush, coords: Coords);

    /// A box that holds every pixel that `paint` touches.
    fn reach(&self, coords: Coords) -> Area;

    fn paint_on(&self, canvas: &mut Canvas) {
        let coords = canvas.coords();
        canvas.paint(self.reach(coords), |brush| self.paint(brush, coords));
    }
}
