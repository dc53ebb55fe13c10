//! A one-line field to type in.

use super::{Canvas, Color, Face, Key, Point, text::Font};
use super::{area::Area, brush::Brush, coords::Coords, paint::Paint};
use std::fmt;

/// The pixels between the edge of the field and its text.
const PADDING: u32 = 3;

const BORDER: Color = Color::rgb(64, 64, 64);

/// A one-line field. Once it is [added](super::GraphWin::add) to a window, the user can type in
/// it during any wait. A program with its own event loop can instead draw it, and call
/// [`press`](Self::press) and [`click`](Self::click).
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
    pub fn size(self, points: u32) -> Entry {
        Entry { font: self.font.sized(points), ..self }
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
        self.scroll = self.scroll_to_caret();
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
                self.set_caret(caret + 1);
            }
            Key::Backspace if caret > 0 => {
                self.characters.remove(caret - 1);
                self.set_caret(caret - 1);
            }
            Key::Delete if caret < end => {
                self.characters.remove(caret);
                self.set_caret(caret);
            }
            Key::Left => self.set_caret(caret.saturating_sub(1)),
            Key::Right => self.set_caret(caret + 1),
            Key::Home => self.set_caret(0),
            Key::End => self.set_caret(end),
            _ => {}
        }
    }

    /// If a click is inside the field, moves the caret to it and returns true. This is for a
    /// canvas without world coordinates.
    pub fn click(&mut self, click: Point) -> bool {
        let is_inside = self.contains(Coords::Pixels, click);
        if is_inside {
            self.click_in(Coords::Pixels, click);
        }
        is_inside
    }

    pub(super) fn contains(&self, coords: Coords, point: Point) -> bool {
        let Some(pixel) = coords.locate_pixel(point) else { return false };
        !Area::around(pixel, pixel, 0.0).within(self.reach(coords)).is_empty()
    }

    pub(super) fn click_in(&mut self, coords: Coords, click: Point) {
        let pixel = coords.to_screen(click);
        let mut x = self.text_start(self.reach(coords));
        let mut passed = 0;
        for character in self.shown(self.characters.len()).chars() {
            let advance = self.font.advance(character);
            if x + advance / 2.0 >= pixel.x {
                break;
            }
            x += advance;
            passed += 1;
        }
        self.set_caret(passed);
    }

    /// Paints it.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
    }

    /// The pixels across that the text may use.
    fn room(&self) -> u32 {
        let column = (0.75 * self.font.points()).round() as u32;
        self.columns.saturating_mul(column)
    }

    /// The first characters, as the user sees them.
    fn shown(&self, count: usize) -> String {
        if self.is_masked { "*".repeat(count) } else { self.characters[..count].iter().collect() }
    }

    fn width_of(&self, count: usize) -> f64 {
        self.font.width(&self.shown(count))
    }

    /// The least change of `scroll` that keeps the caret in view and the field full.
    fn scroll_to_caret(&self) -> f64 {
        let room = f64::from(self.room());
        let caret = self.width_of(self.caret);
        let most = caret.min(self.width_of(self.characters.len()) - room);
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
        brush.within(inside, |brush| {
            self.font.paint_line(brush, &self.shown(self.characters.len()), start, self.text_color);
            if self.has_focus {
                let caret = Point::new(start.x + self.width_of(self.caret), center.y).rounded();
                let area = Area::centered(caret, 1, self.font.line_height());
                brush.tint(area, self.text_color, u8::MAX);
            }
        });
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
        write!(f, "Entry({:?} at {:?})", self.shown(self.characters.len()), self.anchor)
    }
}
