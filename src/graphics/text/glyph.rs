//! One character, ready to paint.

use crate::graphics::area::Area;

pub struct Glyph {
    /// Where its pixels lie, from the pen and the baseline.
    pub area: Area,
    /// One for each pixel, row by row.
    pub opacities: Vec<u8>,
    /// How far it moves the pen.
    pub advance: f32,
}

impl Glyph {
    pub fn blank(area: Area, advance: f32) -> Glyph {
        let count = (area.right - area.left) * (area.bottom - area.top);
        Glyph { area, opacities: vec![0; count as usize], advance }
    }

    /// Makes a pixel darker by the share of it, from 0 to 1, that is under ink.
    pub fn darken(&mut self, x: i32, y: i32, share: f32) {
        let Area { left, top, right, .. } = self.area;
        let index = (y - top) * (right - left) + x - left;
        if let Some(opacity) = self.opacities.get_mut(index as usize) {
            *opacity = opacity.saturating_add((255.0 * share + 0.5) as u8);
        }
    }
}
