//! A size and a style, and lines of text set in them.

use super::{Canvas, Color, glyph::Glyph};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// A typeface. Courier is fixed-pitch, and the others share one proportional design.
///
/// ```
/// # use tictactoe::graphics::*;
/// let code = Text::new(Point::new(50, 10), "mini").face(Face::Courier);
/// assert_eq!(code.extent(), (40, 19));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// Proportional.
    #[default]
    Helvetica,
    /// Proportional.
    Arial,
    /// Proportional.
    TimesRoman,
    /// Fixed-pitch: 10 pixels a character at size 12.
    Courier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Font {
    pub face: Face,
    /// In points, which is also the height of a capital in pixels.
    pub size: u32,
    pub is_bold: bool,
    pub is_italic: bool,
}

const CACHE_LIMIT: usize = 2048;

thread_local! {
    static CACHE: RefCell<HashMap<(Font, char), Rc<Glyph>>> = RefCell::default();
}

impl Font {
    pub const DEFAULT: Font =
        Font { face: Face::Helvetica, size: 12, is_bold: false, is_italic: false };

    pub fn sized(self, points: u32) -> Font {
        Font { size: points.clamp(5, 36), ..self }
    }

    pub fn line_height(self) -> i64 {
        i64::from(self.size) * 3 / 2 + 1
    }

    pub fn advance(self, character: char) -> i64 {
        self.glyph(character).advance
    }

    pub fn width(self, line: &str) -> i64 {
        line.chars().map(|character| self.advance(character)).sum()
    }

    /// Draws a line that starts at `x`, with its capitals centred on `y`.
    pub fn draw(self, canvas: &mut Canvas, line: &str, (mut x, y): (i64, i64), color: Color) {
        let baseline = y + i64::from(self.size) / 2;
        let overhang = 2 * self.line_height();
        let is_near = |at: i64, side: u32| (-overhang..i64::from(side) + overhang).contains(&at);
        for glyph in line.chars().map(|character| self.glyph(character)) {
            if is_near(x, canvas.width()) && is_near(y, canvas.height()) {
                for &(dx, dy, coverage) in &glyph.ink {
                    canvas.blend(x + dx as i64, baseline + dy as i64, color, coverage);
                }
            }
            x += glyph.advance;
        }
    }

    fn glyph(self, character: char) -> Rc<Glyph> {
        CACHE.with_borrow_mut(|cache| {
            if cache.len() >= CACHE_LIMIT {
                cache.clear();
            }
            let scale = || Rc::new(Glyph::new(character, self));
            cache.entry((self, character)).or_insert_with(scale).clone()
        })
    }
}
