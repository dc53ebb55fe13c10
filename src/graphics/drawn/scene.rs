//! The added shapes of one window, from the bottom up.

use super::item::SharedItem;
use crate::graphics::{area::Area, brush::Brush, coords::Coords, damage::Damage};

/// A shape's place in the order. It gets a higher one each time that it is drawn.
pub type Id = u64;

struct Slot {
    id: Id,
    area: Area,
    /// `None` once it is undrawn. Removing each slot at once would shift all those above it.
    item: Option<SharedItem>,
}

pub struct Scene {
    slots: Vec<Slot>,
    undrawn: usize,
    last_id: Id,
    coords: Coords,
    pub damage: Damage,
    /// The drawn shapes that are entries.
    pub entries: Vec<Id>,
}

impl Scene {
    pub fn new() -> Scene {
        let (slots, entries, damage) = (Vec::new(), Vec::new(), Damage::default());
        Scene { slots, undrawn: 0, last_id: 0, coords: Coords::Pixels, damage, entries }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.len() == self.undrawn
    }

    pub fn coords(&self) -> Coords {
        self.coords
    }

    pub fn add(&mut self, item: SharedItem) -> Id {
        self.last_id += 1;
        let area = item.borrow().reach(self.coords);
        self.damage.add(area);
        self.slots.push(Slot { id: self.last_id, area, item: Some(item) });
        self.last_id
    }

    pub fn remove(&mut self, id: Id) {
        let Some(index) = self.index_of(id) else { return };
        self.damage.add(self.slots[index].area);
        self.slots[index] = Slot { id, area: Area::EMPTY, item: None };
        self.undrawn += 1;
        if 2 * self.undrawn > self.slots.len() {
            self.slots.retain(|slot| slot.item.is_some());
            self.undrawn = 0;
        }
    }

    pub fn item(&self, id: Id) -> Option<SharedItem> {
        self.slots[self.index_of(id)?].item.clone()
    }

    pub fn area(&self, id: Id) -> Option<Area> {
        Some(self.slots[self.index_of(id)?].area)
    }

    /// Notes that a shape has changed, so that its old and new places are painted again.
    pub fn touch(&mut self, id: Id) {
        if let Some(index) = self.index_of(id) {
            self.touch_slot(index);
        }
    }

    pub fn set_coords(&mut self, coords: Coords) {
        if coords != self.coords {
            self.coords = coords;
            for index in 0..self.slots.len() {
                self.touch_slot(index);
            }
        }
    }

    /// Paints the shapes that reach into the brush's clip.
    pub fn paint(&self, brush: &mut Brush) {
        let Area { left, top, right, bottom } = brush.clip();
        let slots = self.slots.as_slice();
        // This visits every shape for every frame, so it makes no calls in a debug build.
        let mut index = 0;
        while index < slots.len() {
            let Slot { area, item, .. } = &slots[index];
            let is_near =
                area.left < right && area.right > left && area.top < bottom && area.bottom > top;
            if is_near && let Some(item) = item {
                item.borrow().paint(brush, self.coords);
            }
            index += 1;
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &SharedItem> {
        self.slots.iter().filter_map(|slot| slot.item.as_ref())
    }

    fn touch_slot(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        let Some(item) = &slot.item else { return };
        self.damage.add(slot.area);
        slot.area = item.borrow().reach(self.coords);
        self.damage.add(slot.area);
    }

    fn index_of(&self, id: Id) -> Option<usize> {
        // Ids have no gaps until undrawn slots are cleared away, so this guess is usually right.
        let guess = id.checked_sub(self.slots.first()?.id)? as usize;
        if guess < self.slots.len() && self.slots[guess].id == id {
            return Some(guess);
        }
        self.slots.binary_search_by_key(&id, |slot| slot.id).ok()
    }

    #[cfg(test)]
    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }
}
