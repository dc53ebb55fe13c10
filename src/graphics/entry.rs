//! A one-line field to type in.

use super::{Canvas, Color, Face, Key, Point, text::Font};
use super::{area::Area, brush::Brush, coords::Coords, paint::Paint};
use std::{fmt, ops::Range};

/// The pixels between the edge of the field and its text.
const PADDING: u32 = 3;

const BORDER: Color = Color::rgb(64, 64, 64);
const SELECTION: Color = Color::rgb(0, 100, 200);

/// A one-line field. Once it is [added](super::GraphWin::add) to a window, the user can type in
/// it during any wait. A program with its own event loop can instead draw it, and call
/// [`press`](Self::press) and [`click`](Self::click).
///
/// As in Tk, Tab into an entry selects all that it holds, a double click selects a word, a third
/// click or Ctrl+A selects all, and Shift selects with Left, Right, Home or End. Typing replaces
/// the selection. Dragging selects nothing.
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
    pub(super) anchor: Point,
    columns: u32,
    pub(super) fill: Color,
    pub(super) text_color: Color,
    pub(super) font: Font,
    is_masked: bool,
    has_focus: bool,
    characters: Vec<char>,
    caret: usize,
    /// The end of the selection that stays put. The caret is the other end.
    selected_from: usize,
    /// How many pixels of the text are hidden on the left.
    scroll: f64,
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
            selected_from: 0,
            scroll: 0.0,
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
    pub fn size(mut self, points: u32) -> Entry {
        self.font.set_size(points);
        self
    }

    /// Sets the typeface.
    pub fn face(mut self, face: Face) -> Entry {
        self.font.face = face;
        self
    }

    /// Makes the text bold.
    pub fn bold(mut self) -> Entry {
        self.font.style = self.font.style.with_bold();
        self
    }

    /// Makes the text italic.
    pub fn italic(mut self) -> Entry {
        self.font.style = self.font.style.with_italic();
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
        (self.room().saturating_add(2 * PADDING), self.font.line_height() + 2 * PADDING)
    }

    /// What it holds.
    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// Replaces what it holds, and puts the caret at the end.
    pub fn set_text(&mut self, text: impl ToString) {
        self.characters = text.to_string().chars().collect();
        self.set_caret(self.characters.len());
    }

    /// How many characters come before the caret.
    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Puts the caret after this many characters, or at the end if there are fewer.
    pub fn set_caret(&mut self, caret: usize) {
        self.caret = caret.min(self.characters.len());
        self.selected_from = self.caret;
        self.scroll = self.scroll_to_caret();
    }

    /// The places of the selected characters. With none, it is empty and lies at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.selected_from)..self.caret.max(self.selected_from)
    }

    /// Selects all that it holds, so that typing replaces it.
    pub fn select_all(&mut self) {
        self.set_caret(self.characters.len());
        self.selected_from = 0;
    }

    /// Selects from the space before the caret to the space after it. In a masked entry, which
    /// must not give its spaces away, it selects all.
    pub fn select_word(&mut self) {
        let is_in_word = |character: &&char| self.is_masked || !character.is_whitespace();
        let before = self.characters[..self.caret].iter().rev().take_while(is_in_word).count();
        let after = self.characters[self.caret..].iter().take_while(is_in_word).count();
        self.set_caret(self.caret + after);
        self.selected_from = self.caret - after - before;
    }

    /// Whether it shows its caret.
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Shows or hides the caret. Losing the focus also ends the selection.
    pub fn set_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.selected_from = self.caret;
        }
        self.has_focus = has_focus;
    }

    /// Applies a character, Left, Right, Home, End, Backspace, Delete or Ctrl+A. Other keys do
    /// nothing.
    pub fn press(&mut self, key: Key) {
        let (caret, end) = (self.caret, self.characters.len());
        match key {
            Key::Char(typed) if !typed.is_control() => self.replace(self.selection(), &[typed]),
            Key::Backspace | Key::Delete if !self.selection().is_empty() => {
                self.replace(self.selection(), &[])
            }
            Key::Backspace if caret > 0 => self.replace(caret - 1..caret, &[]),
            Key::Delete if caret < end => self.replace(caret..caret + 1, &[]),
            Key::Left => self.set_caret(caret.saturating_sub(1)),
            Key::Right => self.set_caret(caret + 1),
            Key::Home => self.set_caret(0),
            Key::End => self.set_caret(end),
            Key::Ctrl('a') => self.select_all(),
            _ => {}
        }
    }

    /// Applies a key with Shift held. Left, Right, Home and End then select up to where they take
    /// the caret. See [`report_shift`](super::GraphWin::report_shift).
    pub fn press_with_shift(&mut self, key: Key) {
        let selected_from = self.selected_from;
        self.press(key);
        if key.moves_the_caret() {
            self.selected_from = selected_from;
        }
    }

    fn replace(&mut self, old: Range<usize>, new: &[char]) {
        self.characters.splice(old.clone(), new.iter().copied());
        self.set_caret(old.start + new.len());
    }

    /// If a click is inside the field, moves the caret to it and returns true. This is for a
    /// canvas without world coordinates.
    pub fn click(&mut self, click: Point) -> bool {
        let is_inside = click.is_finite() && self.reach(Coords::Pixels).contains(click.rounded());
        if is_inside {
            self.put_caret_at(click, Coords::Pixels);
        }
        is_inside
    }

    pub(super) fn put_caret_at(&mut self, pixel: Point, coords: Coords) {
        let x = pixel.x - self.text_start(self.reach(coords));
        let edges = self.edges();
        let passed = edges.windows(2).take_while(|sides| sides[0].midpoint(sides[1]) < x).count();
        self.set_caret(passed);
    }

    /// Paints a picture of it, which takes no typing. To let the user type, write `win.add(entry)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }

    /// The pixels across that the text may use.
    fn room(&self) -> u32 {
        // Tk's columns are as wide as a `0`, which in Arial is three quarters of the size.
        let column = (0.75 * self.font.points()).round() as u32;
        self.columns.saturating_mul(column)
    }

    /// The text as the user sees it.
    pub(super) fn shown(&self) -> String {
        if self.is_masked { "*".repeat(self.characters.len()) } else { self.text() }
    }

    /// How far into the text each place for the caret is, in pixels.
    fn edges(&self) -> Vec<f64> {
        self.font.edges(&self.shown())
    }

    /// The least change of `scroll` that keeps the caret in view and the field full.
    fn scroll_to_caret(&self) -> f64 {
        let (room, edges) = (f64::from(self.room()), self.edges());
        let caret = edges[self.caret];
        let most = caret.min(edges[self.characters.len()] - room);
        self.scroll.min(most).max(caret - room).max(0.0)
    }

    fn text_start(&self, field: Area) -> f64 {
        // The font may have changed since the caret last moved.
        f64::from(field.left) + f64::from(PADDING) - self.scroll_to_caret()
    }
}

impl Paint for Entry {
    fn paint(&self, brush: &mut Brush, coords: Coords) {
        let Some(center) = coords.locate_pixel(self.anchor) else { return };
        let field = self.reach(coords);
        let inside = field.shrunk(1);
        brush.tint(field, BORDER, u8::MAX);
        brush.tint(inside, self.fill, u8::MAX);
        let start = Point::new(self.text_start(field), center.y);
        let (text, edges) = (self.shown(), self.edges());
        let bar_at = |place: usize| {
            Area::centered(start.moved(edges[place], 0).rounded(), 1, self.font.line_height())
        };
        let caret = bar_at(self.caret);
        let Range { start: first, end: last } = self.selection();
        let selection = Area { right: bar_at(last).left, ..bar_at(first) };
        brush.within(inside, |brush| {
            self.font.paint_line(brush, &text, start, self.text_color);
            if self.has_focus {
                brush.tint(caret, self.text_color, u8::MAX);
            }
        });
        if first < last {
            brush.within(selection.within(inside), |brush| {
                brush.tint(selection, SELECTION, u8::MAX);
                self.font.paint_line(brush, &text, start, Color::WHITE);
            });
        }
    }

    fn reach(&self, coords: Coords) -> Area {
        let Some(center) = coords.locate_pixel(self.anchor) else { return Area::EMPTY };
        let (width, height) = self.extent();
        Area::centered(center, width, height)
    }
}

/// Shows only what the screen would, so that a password stays out of logs.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Entry({:?} at {:?})", self.shown(), self.anchor)
    }
}
