//! The added shapes of one window, from the bottom up, and which of its entries has the focus.

use super::item::Item;
use crate::graphics::{Entry, Key, Point, Text};
use crate::graphics::{area::Area, brush::Brush, coords::Coords, damage::Damage};
use crate::graphics::{mirror::LastId, plots::Plots, plots::PlottedRun};
use crate::internal::click::Click;
use std::{cell::RefCell, collections::BTreeSet, rc::Rc, time::Instant};

const DOUBLE_CLICK_PIXELS: f64 = 5.0;

/// A shape's place in the order. It gets a higher one each time that it is drawn.
pub type Id = u64;

pub type SharedItem = Rc<RefCell<Item>>;

struct Slot {
    id: Id,
    area: Area,
    /// `None` once it is undrawn. Removing each slot at once would shift all those above it.
    item: Option<SharedItem>,
}

#[derive(Default)]
pub struct Layer {
    slots: Vec<Slot>,
    undrawn: usize,
    pub last_id: LastId,
    coords: Coords,
    pub damage: Damage,
    entries: BTreeSet<Id>,
    focus: Option<Id>,
    /// The highest id there was when the program last asked for input.
    last_id_at_wait: Id,
    last_click: Option<Click<Instant>>,
}

impl Layer {
    pub fn is_empty(&self) -> bool {
        self.slots.len() == self.undrawn
    }

    pub fn has_entries(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn add(&mut self, item: &SharedItem) -> Id {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let area = item.borrow().shape().reach(self.coords);
        self.damage.add(area);
        self.slots.push(Slot { id, area, item: Some(Rc::clone(item)) });
        let wants_focus = match &*item.borrow() {
            Item::Entry(entry) => entry.has_focus(),
            _ => return id,
        };
        // A new question takes the typing, and a form of several entries starts in its first.
        let is_first_since_wait =
            self.entries.last().is_none_or(|&last| last <= self.last_id_at_wait);
        self.entries.insert(id);
        if wants_focus || is_first_since_wait {
            self.set_focus(Some(id));
        }
        id
    }

    /// The program is asking for input, so the entries added so far make up one form.
    pub fn note_wait(&mut self) {
        self.last_id_at_wait = self.last_id.get();
    }

    pub fn remove(&mut self, id: Id) {
        let Some(index) = self.index_of(id) else { return };
        self.entries.remove(&id);
        if self.focus == Some(id) {
            // The form that was added last keeps the typing, if any of it is left.
            let newest = self.entries.range(self.last_id_at_wait + 1..).next();
            self.set_focus(newest.or(self.entries.first()).copied());
        }
        self.damage.add(self.slots[index].area);
        self.slots[index] = Slot { id, area: Area::EMPTY, item: None };
        self.undrawn += 1;
        if 2 * self.undrawn > self.slots.len() {
            self.slots.retain(|slot| slot.item.is_some());
            self.undrawn = 0;
        }
    }

    pub fn remove_all(&mut self) {
        let ids: Vec<Id> = self.slots.iter().map(|slot| slot.id).collect();
        for id in ids {
            self.remove(id);
        }
    }

    /// `None` once it is undrawn.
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

    /// Paints the shapes that reach into the brush's clip, and between them the pixels that were
    /// plotted on this `canvas`. Entries lie above the rest, as in Tk.
    pub fn paint(&self, brush: &mut Brush, canvas: &[u32], plots: Option<&Plots>) {
        let mut plotted = plots.map_or(Vec::new(), |plots| plots.raised_in(brush.clip()));
        let has_plots = !plotted.is_empty();
        let Area { left, top, right, bottom } = brush.clip();
        let slots = self.slots.as_slice();
        let mut entries = Vec::new();
        // This visits every shape for every frame, so it makes no calls in a debug build.
        let mut index = 0;
        while index < slots.len() {
            let Slot { id, area, item } = &slots[index];
            let is_near =
                area.left < right && area.right > left && area.top < bottom && area.bottom > top;
            if is_near && let Some(item) = item {
                if has_plots {
                    paint_plots_below(*id, &mut plotted, brush, canvas);
                }
                match &*item.borrow() {
                    Item::Entry(_) => entries.push(item),
                    other => other.shape().paint(brush, self.coords),
                }
            }
            index += 1;
        }
        paint_plots_below(Id::MAX, &mut plotted, brush, canvas);
        for entry in entries {
            entry.borrow().shape().paint(brush, self.coords);
        }
    }

    /// The words that its texts and entries show, in the order of adding.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for item in self.slots.iter().flat_map(|slot| &slot.item) {
            match &*item.borrow() {
                Item::Text(text) => texts.push(text.text().to_owned()),
                Item::Entry(entry) => texts.push(entry.shown()),
                _ => {}
            }
        }
        texts
    }

    /// Its texts from the bottom up, each placed in pixels.
    pub fn texts_in_pixels(&self) -> Vec<Text> {
        let mut texts = Vec::new();
        for item in self.slots.iter().flat_map(|slot| &slot.item) {
            if let Item::Text(text) = &*item.borrow() {
                texts.push(text.in_pixels(self.coords));
            }
        }
        texts
    }

    fn touch_slot(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        let Some(item) = &slot.item else { return };
        self.damage.add(slot.area);
        slot.area = item.borrow().shape().reach(self.coords);
        self.damage.add(slot.area);
    }

    fn index_of(&self, id: Id) -> Option<usize> {
        let index = self.slots.binary_search_by_key(&id, |slot| slot.id).ok()?;
        self.slots[index].item.is_some().then_some(index)
    }
}

/// Paints the runs that lie below the shape with this id, and takes them off the end of the list.
fn paint_plots_below(id: Id, plotted: &mut Vec<PlottedRun>, brush: &mut Brush, canvas: &[u32]) {
    while let Some(lowest) = plotted.pop_if(|lowest| lowest.above < id) {
        brush.copy_run(lowest.run, canvas);
    }
}

/// Clicks and keys for the entries.
impl Layer {
    pub fn set_focus(&mut self, focus: Option<Id>) {
        if focus != self.focus {
            self.change_focused(|entry| entry.set_focus(false));
            self.focus = focus;
            self.change_focused(|entry| entry.set_focus(true));
        }
    }

    /// Returns whether an entry took the click.
    pub fn click(&mut self, pixel: Point, now: Instant) -> bool {
        let is_hit = |id: &Id| self.area(*id).is_some_and(|area| area.contains(pixel));
        let Some(id) = self.entries.iter().copied().rfind(is_hit) else { return false };
        let click = Click::after(self.last_click, (pixel.x, pixel.y), now, DOUBLE_CLICK_PIXELS);
        self.last_click = Some(click);
        self.set_focus(Some(id));
        let coords = self.coords;
        self.change_focused(|entry| match click.count {
            1 => entry.put_caret_at(pixel, coords),
            2 => entry.select_word(),
            _ => entry.select_all(),
        });
        true
    }

    pub fn press(&mut self, key: Key) {
        let Some(id) = self.focus else { return };
        self.last_click = None;
        let next = match key {
            Key::Tab => self.entries.range(id + 1..).next().or(self.entries.first()),
            Key::BackTab => self.entries.range(..id).next_back().or(self.entries.last()),
            _ => return self.change_focused(|entry| entry.press(key)),
        };
        self.set_focus(next.copied());
        self.change_focused(Entry::select_all);
    }

    pub fn press_with_shift(&mut self, key: Key) {
        self.last_click = None;
        self.change_focused(|entry| entry.press_with_shift(key));
    }

    fn change_focused(&mut self, change: impl FnOnce(&mut Entry)) {
        let Some(index) = self.focus.and_then(|id| self.index_of(id)) else { return };
        if let Some(item) = &self.slots[index].item
            && let Item::Entry(entry) = &mut *item.borrow_mut()
        {
            change(entry);
        }
        self.touch_slot(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::Shape;

    #[test]
    fn undrawn_shapes_leave_nothing_behind() {
        let mut layer = Layer::default();
        layer.add(&Rc::new(Point::new(1, 1).into_item().into()));
        for x in 0..10_000 {
            let id = layer.add(&Rc::new(Entry::new(Point::new(x, 1), 1).into_item().into()));
            layer.remove(id);
        }
        assert!(layer.slots.len() <= 2 && layer.entries.is_empty());
        assert!(layer.damage.take().len() <= 12);
    }
}
