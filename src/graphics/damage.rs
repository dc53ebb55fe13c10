//! The parts of a window that need painting again.

use super::area::Area;

/// With more boxes than this, painting the one box around them all is quicker.
const BOX_LIMIT: usize = 8;

#[derive(Default)]
pub struct Damage {
    boxes: Vec<Area>,
}

impl Damage {
    pub fn add(&mut self, area: Area) {
        if area.is_empty() {
            return;
        }
        for known in &mut self.boxes {
            if known.touches(area) {
                known.include(area);
                return;
            }
        }
        let mut area = area;
        if self.boxes.len() == BOX_LIMIT {
            for known in self.boxes.drain(..) {
                area.include(known);
            }
        }
        self.boxes.push(area);
    }

    pub fn take(&mut self) -> Vec<Area> {
        std::mem::take(&mut self.boxes)
    }
}
