//! A typeface, a size and a style.

/// A typeface. Without the `fonts` feature, all but Courier share one design.
///
/// ```
/// # use tictactoe::graphics::*;
/// let code = Text::new(Point::new(50, 10), "mini").face(Face::Courier);
/// assert_eq!(code.extent(), (40, 19));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// A sans serif.
    #[default]
    Helvetica,
    /// The same sans serif.
    Arial,
    /// A serif.
    TimesRoman,
    /// Fixed-pitch: 10 pixels a character at size 12.
    Courier,
}

/// A style of letters, for [`Drawn::set_style`](crate::graphics::Drawn::set_style).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FontStyle {
    /// Upright, of the usual weight.
    #[default]
    Normal,
    /// Bold.
    Bold,
    /// Italic.
    Italic,
    /// Both.
    BoldItalic,
}

impl FontStyle {
    pub(in crate::graphics) fn with_bold(self) -> FontStyle {
        if self.is_italic() { FontStyle::BoldItalic } else { FontStyle::Bold }
    }

    pub(in crate::graphics) fn with_italic(self) -> FontStyle {
        if self.is_bold() { FontStyle::BoldItalic } else { FontStyle::Italic }
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(self, FontStyle::Bold | FontStyle::BoldItalic)
    }

    pub(super) fn is_italic(self) -> bool {
        matches!(self, FontStyle::Italic | FontStyle::BoldItalic)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub face: Face,
    pub style: FontStyle,
    /// In quarters of a point, so that a font is made of whole numbers and can be a key.
    pub quarter_points: u32,
    /// For the pixel font: how many pixels across and down each of its dots takes.
    pub dot: Option<(u8, u8)>,
}

impl Font {
    pub const DEFAULT: Font =
        Font { face: Face::Helvetica, style: FontStyle::Normal, quarter_points: 48, dot: None };

    /// graphics.py takes only the sizes from 5 to 36.
    pub fn set_size(&mut self, points: u32) {
        self.quarter_points = 4 * points.clamp(5, 36);
    }

    /// The size in points, which is also about the height of a capital in pixels.
    pub fn points(self) -> f32 {
        self.quarter_points as f32 / 4.0
    }

    /// The size in pixels at 96 dpi, which is the width of a Chinese character.
    pub fn em(self) -> f32 {
        self.points() * 4.0 / 3.0
    }

    /// The width of each character in Courier, which Tk rounds to whole pixels.
    pub fn fixed_pitch(self) -> f32 {
        (0.6 * self.em()).round().max(1.0)
    }

    pub fn line_height(self) -> u32 {
        match self.dot {
            Some((_, down)) => 10 * u32::from(down),
            // Tk's lines of Arial are one and a half times the size, and one pixel more.
            None => self.quarter_points * 3 / 8 + 1,
        }
    }

    /// How far the baseline lies below the middle of a capital.
    pub fn baseline_drop(self) -> u32 {
        match self.dot {
            Some((_, down)) => 7 * u32::from(down) / 2,
            None => self.quarter_points / 8,
        }
    }

    /// No ink strays further than this from the box of its text, accents and slant included.
    pub fn overhang(self) -> u32 {
        let across = self.dot.map_or(0, |(across, _)| 4 * u32::from(across));
        self.line_height() + across
    }
}
