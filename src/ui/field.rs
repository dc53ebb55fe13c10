//! A line to type in.

use super::control::{Control, Role};
use super::figure::Figure;
use super::label::{Label, size};
use super::palette::{ACCENT, CARD, mix};
use super::rect::{GAP, Rect};
use std::ops::Range;
use tictactoe::graphics::{Entry, Key, Point};

/// More characters than any field has room for.
const MOST_SHOWN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Press(Key),
    /// A click, this far across the page.
    Click(f64),
}

pub struct Field {
    pub name: &'static str,
    pub place: Rect,
    /// How much of its right end is kept free for a button.
    pub button_width: f64,
    pub is_masked: bool,
    is_selected: bool,
    /// It keeps the text and the caret, and is never drawn.
    entry: Entry,
}

impl Field {
    pub fn new(name: &'static str, place: Rect) -> Field {
        let entry = Entry::new(Point::default(), 1);
        Field { name, place, button_width: 0.0, is_masked: false, is_selected: false, entry }
    }

    pub fn text(&self) -> String {
        self.entry.text()
    }

    pub fn set_text(&mut self, text: impl ToString) {
        self.entry.set_text(text);
        self.is_selected = false;
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Press(Key::Ctrl('a')) => self.entry.press(Key::End),
            Edit::Press(Key::Left) if self.is_selected => self.entry.press(Key::Home),
            Edit::Press(key @ (Key::Char(_) | Key::Backspace | Key::Delete))
                if self.is_selected =>
            {
                self.entry.set_text("");
                self.entry.press(key);
            }
            Edit::Press(key) => self.entry.press(key),
            Edit::Click(x) => self.entry.set_caret(self.caret_nearest(x)),
        }
        self.is_selected = edit == Edit::Press(Key::Ctrl('a'));
    }

    pub fn control<Action>(&self, index: usize) -> Control<Action> {
        let (room, shown) = (self.room(), self.shown());
        let mut label = self.label(shown.clone());
        let from_start = self.label(0..self.text().chars().count().min(MOST_SHOWN));
        let face = vec![Figure::label(room, from_start)];
        let mut focused_face = Vec::new();
        let is_empty = self.text().is_empty();
        if self.is_selected && !is_empty {
            let selection = Rect { right: room.left + label.width(), ..room };
            let highlight = Figure::fill(selection.inset(-2.0, 10.0), mix(CARD, ACCENT, 0.3));
            focused_face.push(highlight.rounded(3.0));
        } else {
            label.caret = Some(self.entry.caret() - shown.start);
        }
        focused_face.push(Figure::label(room, label));
        let role = Role::Field { index, is_empty, focused_face };
        Control { face, ..Control::new(self.name, self.place, role) }
    }

    fn room(&self) -> Rect {
        Rect { right: self.place.right - self.button_width, ..self.place }.inset(GAP, 0.0)
    }

    fn label(&self, characters: Range<usize>) -> Label {
        let text = if self.is_masked {
            "•".repeat(characters.len())
        } else {
            self.text().chars().take(characters.end).skip(characters.start).collect()
        };
        Label::new(text, size::LARGE).left()
    }

    /// The characters that fit around the caret.
    fn shown(&self) -> Range<usize> {
        let fits = |characters| self.label(characters).width() < 0.97 * self.room().width();
        let (mut start, mut end) = (self.entry.caret(), self.entry.caret());
        while start > 0 && fits(start - 1..end) {
            start -= 1;
        }
        while end < self.text().chars().count() && fits(start..end + 1) {
            end += 1;
        }
        start..end
    }

    fn caret_nearest(&self, x: f64) -> usize {
        let Range { start, end } = self.shown();
        let distance =
            |&caret: &usize| (self.room().left + self.label(start..caret).width() - x).abs() as u32;
        (start..=end).min_by_key(distance).unwrap_or(end)
    }
}
