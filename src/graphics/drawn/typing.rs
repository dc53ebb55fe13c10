//! Clicks and keys for the added entries.

use super::item::as_kind;
use super::scene::{Id, Scene};
use crate::graphics::{Entry, Key, Point, area::Area};

impl Scene {
    /// Notes a shape if it is an entry. It takes the focus if no other has it.
    pub fn register_entry(&mut self, id: Id) {
        let wants_focus = self.with_entry(id, |entry| entry.has_focus());
        if let Some(wants_focus) = wants_focus {
            let is_first = self.entries.is_empty();
            self.entries.push(id);
            if is_first || wants_focus {
                self.focus_on(id);
            }
        }
    }

    /// Forgets an entry that is about to be undrawn, and passes its focus on.
    pub fn unregister_entry(&mut self, id: Id) {
        let had_focus = self.focused() == Some(id);
        self.with_entry(id, |entry| entry.set_focus(false));
        self.entries.retain(|&other| other != id);
        if had_focus && let Some(&first) = self.entries.first() {
            self.focus_on(first);
        }
    }

    pub fn focus_on(&mut self, id: Id) {
        for other in self.entries.clone() {
            self.with_entry(other, |entry| entry.set_focus(other == id));
            self.touch(other);
        }
    }

    /// Returns whether an entry took the click, which is in pixels.
    pub fn click(&mut self, pixel: Point) -> bool {
        let spot = Area::around(pixel, pixel, 0.0);
        let is_hit = |id: &Id| self.area(*id).is_some_and(|area| !area.within(spot).is_empty());
        let Some(id) = self.entries.iter().copied().rfind(is_hit) else { return false };
        let coords = self.coords();
        self.with_entry(id, |entry| entry.click_in(coords, coords.to_world(pixel)));
        self.focus_on(id);
        true
    }

    pub fn press(&mut self, key: Key) {
        let Some(id) = self.focused() else { return };
        let count = self.entries.len();
        let place = self.entries.partition_point(|&other| other < id);
        match key {
            Key::Tab => self.focus_on(self.entries[(place + 1) % count]),
            Key::BackTab => self.focus_on(self.entries[(place + count - 1) % count]),
            _ => {
                self.with_entry(id, |entry| entry.press(key));
                self.touch(id);
            }
        }
    }

    fn focused(&self) -> Option<Id> {
        let has_focus = |id: &Id| self.with_entry(*id, |entry| entry.has_focus()) == Some(true);
        self.entries.iter().copied().find(has_focus)
    }

    fn with_entry<T>(&self, id: Id, work: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        let item = self.item(id)?;
        let mut item = item.borrow_mut();
        as_kind(&mut *item).map(work)
    }
}
