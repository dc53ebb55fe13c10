//! The parts of a window that need painting again.

use super::area::Area;

/// With more boxes than this, painting the one box around them all is quicker.
const BOX_LIMIT: usize = 12;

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
            let mut both = *known;
            both.include(area);
            // Two boxes become one, unless that one would be mostly empty.
            if both.size() <= 2.0 * (known.size() + area.size()) {
                *known = both;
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
