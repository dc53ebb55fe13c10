//! A one-line field to type in.

use super::{Canvas, Color, Face, Key, Line, Point, Rectangle, font::Font};
use std::fmt;

/// The pixels between the edge of the field and its text.
const PADDING: i64 = 3;

/// A one-line field. [`GraphWin::edit`](super::GraphWin::edit) lets the user type in it; a
/// program with its own event loop calls [`press`](Self::press) and [`click`](Self::click).
///
/// ```
/// # use tictactoe::graphics::*;
/// let mut entry = Entry::new(Point::new(50, 20), 10).fill(Color::WHITE);
/// entry.set_text("ac");
/// entry.press(Key::Left);
/// entry.press(Key::Char('b'));
/// assert_eq!(entry.text(), "abc");
/// ```
#[derive(Clone, PartialEq)]
#[must_use = "an entry shows only once it is drawn"]
pub struct Entry {
    anchor: Point,
    columns: u32,
    fill: Color,
    text_color: Color,
    font: Font,
    is_masked: bool,
    has_focus: bool,
    characters: Vec<char>,
    caret: usize,
    first_shown: usize,
}

impl Entry {
    /// An empty grey field, centred on its anchor, about `columns` characters wide.
    /// Longer text scrolls.
    pub fn new(anchor: Point, columns: u32) -> Entry {
        Entry {
            anchor,
            columns: columns.max(1),
            fill: Color::GRAY,
            text_color: Color::BLACK,
            font: Font::DEFAULT,
            is_masked: false,
            has_focus: false,
            characters: Vec::new(),
            caret: 0,
            first_shown: 0,
        }
    }

    /// Sets the colour behind the text.
    pub fn fill(self, color: Color) -> Entry {
        Entry { fill: color, ..self }
    }

    /// Sets the colour of the text and the caret.
    pub fn text_color(self, color: Color) -> Entry {
        Entry { text_color: color, ..self }
    }

    /// Sets the text's size in points, clamped to the range from 5 to 36.
    pub fn size(self, points: u32) -> Entry {
        Entry { font: self.font.sized(points), ..self }
    }

    /// Sets the typeface.
    pub fn face(mut self, face: Face) -> Entry {
        self.font.face = face;
        self
    }

    /// Shows every character as `*`, for a password.
    pub fn masked(self) -> Entry {
        Entry { is_masked: true, ..self }
    }

    /// A copy that lies `dx` and `dy` further on.
    pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Entry {
        Entry { anchor: self.anchor.moved(dx, dy), ..self.clone() }
    }

    /// The centre.
    pub fn anchor(&self) -> Point {
        self.anchor
    }

    /// The width and the height that it takes, in pixels.
    pub fn extent(&self) -> (u32, u32) {
        let outer = |inner: i64| u32::try_from(inner + 2 * PADDING).unwrap_or(u32::MAX);
        (outer(self.room()), outer(self.font.line_height()))
    }

    /// What it holds.
    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// Replaces what it holds, and puts the caret at the end.
    pub fn set_text(&mut self, text: impl ToString) {
        self.characters = text.to_string().chars().collect();
        self.move_caret(self.characters.len());
    }

    /// Whether it shows its caret.
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Shows or hides the caret.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
    }

    /// Applies a character, Left, Right, Home, End, Backspace or Delete. Other keys do nothing.
    pub fn press(&mut self, key: Key) {
        let (caret, end) = (self.caret, self.characters.len());
        match key {
            Key::Char(character) if !character.is_control() => {
                self.characters.insert(caret, character);
                self.move_caret(caret + 1);
            }
            Key::Backspace if caret > 0 => {
                self.characters.remove(caret - 1);
                self.move_caret(caret - 1);
            }
            Key::Delete if caret < end => {
                self.characters.remove(caret);
                self.move_caret(caret);
            }
            Key::Left => self.move_caret(caret.saturating_sub(1)),
            Key::Right => self.move_caret(end.min(caret + 1)),
            Key::Home => self.move_caret(0),
            Key::End => self.move_caret(end),
            _ => {}
        }
    }

    /// If a click is inside the field, moves the caret to it and returns true. This is for a
    /// canvas without world coordinates.
    pub fn click(&mut self, click: Point) -> bool {
        self.click_in_pixels(self.anchor, click)
    }

    pub(super) fn click_on(&mut self, canvas: &Canvas, click: Point) -> bool {
        let pixels = canvas.locate(self.anchor).zip(canvas.locate(click));
        pixels.is_some_and(|(anchor, click)| self.click_in_pixels(anchor, click))
    }

    fn click_in_pixels(&mut self, anchor: Point, click: Point) -> bool {
        let (low, high) = self.corners(anchor);
        let is_inside = (low.x..=high.x).contains(&click.x) && (low.y..=high.y).contains(&click.y);
        if is_inside {
            let x = (click.x - low.x) as i64 - PADDING;
            let passed = self.shown().take_while(|&(_, from, to)| from + to < 2 * x).count();
            self.move_caret(self.first_shown + passed);
        }
        is_inside
    }

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(anchor) = canvas.locate(self.anchor) else { return };
        let (low, high) = self.corners(anchor);
        let start = (low.x as i64 + PADDING, anchor.rounded().y as i64);
        let text: String = self.shown().map(|(character, ..)| character).collect();
        let before_caret = self.shown().take(self.caret - self.first_shown).last();
        let caret_x = (start.0 + before_caret.map_or(0, |(.., to)| to) - 1) as f64;
        canvas.in_pixels(|canvas| {
            Rectangle::new(low, high).fill(self.fill).outline(Color::rgb(64, 64, 64)).draw(canvas);
            self.font.draw(canvas, &text, start, self.text_color);
            if self.has_focus {
                let (top, bottom) = (low.y + PADDING as f64, high.y - PADDING as f64 + 1.0);
                let caret = Line::new(Point::new(caret_x, top), Point::new(caret_x, bottom));
                caret.fill(self.text_color).draw(canvas);
            }
        });
    }

    /// The first and the last pixel of the field.
    fn corners(&self, anchor: Point) -> (Point, Point) {
        let (width, height) = self.extent();
        let low = anchor.rounded().moved(-f64::from(width / 2), -f64::from(height / 2));
        (low, low.moved(width - 1, height - 1))
    }

    /// The pixels across that the text may use.
    fn room(&self) -> i64 {
        i64::from(self.columns) * i64::from((3 * self.font.size + 2) / 4)
    }

    fn look(&self, character: char) -> char {
        if self.is_masked { '*' } else { character }
    }

    /// The characters in view, each with the pixels where it starts and ends.
    fn shown(&self) -> impl Iterator<Item = (char, i64, i64)> {
        let looks = self.characters[self.first_shown..].iter().map(|&typed| self.look(typed));
        looks.scan(0, |x, character| {
            let from = *x;
            *x += self.font.advance(character);
            (*x <= self.room()).then_some((character, from, *x))
        })
    }

    /// Scrolls no further than keeps the caret in view and the field full.
    fn move_caret(&mut self, caret: usize) {
        let first_that_fits_before = |end: usize| {
            let mut width = 0;
            let fits = |character: &&char| {
                width += self.font.advance(self.look(**character));
                width <= self.room()
            };
            end - self.characters[..end].iter().rev().take_while(fits).count()
        };
        let latest = caret.min(first_that_fits_before(self.characters.len()));
        self.first_shown = self.first_shown.min(latest).max(first_that_fits_before(caret));
        self.caret = caret;
    }
}

/// Shows only what the screen would, so that a password stays out of logs.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.characters.iter().map(|&typed| self.look(typed)).collect();
        write!(f, "Entry({text:?} at {:?})", self.anchor)
    }
}
