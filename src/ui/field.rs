//! A line to type in. An `Entry` does the editing, and this gives it the look of a page.

use super::control::{Control, Role};
use super::figure::Figure;
use super::label::{Label, size};
use super::palette::{ACCENT, CARD, mix};
use super::rect::{GAP, Rect};
use super::scene::{Edit, Reply, Scene};
use std::ops::Range;
use tictactoe::graphics::{Entry, Point};

pub struct Field {
    pub name: &'static str,
    pub is_masked: bool,
    pub entry: Entry,
}

impl Field {
    pub fn new(name: &'static str, is_masked: bool) -> Field {
        Field { name, is_masked, entry: Entry::new(Point::default(), 1) }
    }

    /// Takes any edit that is meant for it. `button_width` of its right end is kept free.
    pub fn show(&mut self, scene: &mut Scene, place: Rect, button_width: f64) {
        let room = Rect { right: place.right - button_width, ..place }.inset(GAP, 0.0);
        if let Some(Reply::Edited(name, edit)) = &scene.reply
            && name == self.name
        {
            match *edit {
                Edit::Press(key) => self.entry.press(key),
                Edit::PressWithShift(key) => self.entry.press_with_shift(key),
                Edit::Click(x) => self.entry.set_caret(self.caret_nearest(x, room)),
                Edit::DoubleClick => self.entry.select_all(),
            }
        }
        let is_empty = self.entry.text().is_empty();
        let role = Role::Field { is_empty, focused_face: self.focused_face(room) };
        let face = vec![Figure::label(room, self.label(self.fitting_around(0, room)))];
        scene.add(Control { face, ..Control::new(self.name, place, role) });
    }

    fn focused_face(&self, room: Rect) -> Vec<Figure> {
        let (shown, selection) =
            (self.fitting_around(self.entry.caret(), room), self.entry.selection());
        let mut label = self.label(shown.clone());
        if selection.is_empty() {
            label.caret = Some(self.entry.caret() - shown.start);
            return vec![Figure::label(room, label)];
        }
        let left = room.left + self.label(shown.start..selection.start).width();
        let right = room.left + self.label(shown.start..selection.end.min(shown.end)).width();
        let highlight = Rect { left, right, ..room }.inset(-2.0, 10.0);
        vec![
            Figure::fill(highlight, mix(CARD, ACCENT, 0.3)).rounded(3.0),
            Figure::label(room, label),
        ]
    }

    fn label(&self, characters: Range<usize>) -> Label {
        let text = if self.is_masked {
            "•".repeat(characters.len())
        } else {
            self.entry.text().chars().take(characters.end).skip(characters.start).collect()
        };
        Label::new(text, size::LARGE).left()
    }

    /// The characters that there is room for around a place in the text.
    fn fitting_around(&self, place: usize, room: Rect) -> Range<usize> {
        // A little is kept spare, since letters are not exactly as wide at every scale.
        let fits = |characters| self.label(characters).width() < 0.97 * room.width();
        let (mut start, mut end) = (place, place);
        while start > 0 && fits(start - 1..end) {
            start -= 1;
        }
        while end < self.entry.text().chars().count() && fits(start..end + 1) {
            end += 1;
        }
        start..end
    }

    fn caret_nearest(&self, x: f64, room: Rect) -> usize {
        let Range { start, end } = self.fitting_around(self.entry.caret(), room);
        let distance =
            |&caret: &usize| (room.left + self.label(start..caret).width() - x).abs() as u32;
        (start..=end).min_by_key(distance).unwrap_or(end)
    }
}
