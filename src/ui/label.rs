//! A line of text that always fits its place.

use super::palette::{INK, SOFT_INK};
use super::rect::Rect;
use tictactoe::graphics::{Color, Point, Text};

/// Sizes of text, in points at the opening size.
pub mod size {
    pub const SMALL: f64 = 11.0;
    pub const BODY: f64 = 13.0;
    pub const LARGE: f64 = 15.0;
    pub const HEADING: f64 = 19.0;
    pub const TITLE: f64 = 26.0;
}

/// A text that is too wide shrinks to this share of its size, and then loses its middle.
const SMALLEST_SHARE: f64 = 0.7;

/// The share of a place that shrunk text may count on, since widths are not exactly to scale.
const SAFE_SHARE: f64 = 0.95;

/// From one line of a paragraph to the next, for each point of size.
const LINE_PITCH: f64 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub size: f64,
    pub color: Color,
    pub align: Align,
    is_bold: bool,
    /// How many characters stand before the caret, if it has one.
    pub caret: Option<usize>,
}

impl Label {
    pub fn new(text: impl ToString, size: f64) -> Label {
        Label {
            text: text.to_string(),
            size,
            color: INK,
            align: Align::Center,
            is_bold: false,
            caret: None,
        }
    }

    /// A quiet remark.
    pub fn note(text: impl ToString) -> Label {
        Label::new(text, size::BODY).color(SOFT_INK)
    }

    pub fn color(self, color: Color) -> Label {
        Label { color, ..self }
    }

    pub fn sized(self, size: f64) -> Label {
        Label { size, ..self }
    }

    pub fn bold(self) -> Label {
        Label { is_bold: true, ..self }
    }

    pub fn left(self) -> Label {
        Label { align: Align::Left, ..self }
    }

    pub fn right(self) -> Label {
        Label { align: Align::Right, ..self }
    }

    pub fn with_text(&self, text: impl ToString) -> Label {
        Label { text: text.to_string(), ..*self }
    }

    pub fn line_pitch(&self) -> f64 {
        (LINE_PITCH * self.size).round()
    }

    pub fn width(&self) -> f64 {
        self.to_text(Point::default()).extent().0.into()
    }

    pub fn to_text(&self, center: Point) -> Text {
        let text = Text::new(center, &self.text).size(10).scale(self.size / 10.0).fill(self.color);
        if self.is_bold { text.bold() } else { text }
    }

    /// Shrunk, and if need be with `…` for its middle, so that it is no wider than `room`.
    pub fn fitted(mut self, room: f64) -> Label {
        let smallest = SMALLEST_SHARE * self.size;
        while self.width() > room && self.size > smallest {
            // Width is rounded to whole pixels, so aim 1% lower, or this might never get there.
            self.size = smallest.max(0.99 * self.size * room / self.width());
        }
        self.cut_to(room)
    }

    /// How wide a text can be at its full size, and still shrink to fit a place uncut.
    pub fn widest_for(place: Rect) -> f64 {
        SAFE_SHARE * place.width() / SMALLEST_SHARE
    }

    /// The name in this label followed by more words. If they do not fit, the name gives way.
    pub fn followed_by(self, words: &str, place: Rect) -> Label {
        let room = Label::widest_for(place) - self.with_text(words).width();
        let name = self.cut_to(room);
        name.with_text(format!("{}{words}", name.text))
    }

    /// Names that start alike often end differently, so it is the middle that goes.
    fn cut_to(mut self, room: f64) -> Label {
        let mut kept: Vec<char> = self.text.chars().collect();
        while self.width() > room && !kept.is_empty() {
            kept.remove(kept.len() / 2);
            let (start, end) = kept.split_at(kept.len().div_ceil(2));
            self.text = start.iter().chain(&['…']).chain(end).collect();
        }
        self
    }

    /// Broken at the space nearest to its middle or, if no space is near, at the middle itself.
    pub fn halves(&self) -> [Label; 2] {
        let letters: Vec<char> = self.text.chars().collect();
        let middle = letters.len() / 2;
        let near = (middle / 2..middle + middle / 2).filter(|&place| letters[place] == ' ');
        let place = near.min_by_key(|place| place.abs_diff(middle)).unwrap_or(middle);
        let (first, second) = letters.split_at(place);
        [first, second].map(|half| self.with_text(String::from_iter(half).trim()))
    }

    /// Broken at spaces into at most `most` lines, the last of which takes whatever is left.
    pub fn lines(&self, room: f64, most: usize) -> Vec<Label> {
        let mut lines: Vec<Label> = Vec::new();
        for word in self.text.split(' ') {
            let is_last_line = lines.len() >= most;
            if let Some(line) = lines.last_mut() {
                let longer = self.with_text(format!("{} {word}", line.text));
                if is_last_line || longer.width() <= room {
                    *line = longer;
                    continue;
                }
            }
            lines.push(self.with_text(word));
        }
        lines
    }
}
