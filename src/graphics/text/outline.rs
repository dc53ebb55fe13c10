//! Smooth letters from the DejaVu fonts.

use super::font::{Face, Font, FontStyle};
use super::glyph::Glyph;
use crate::graphics::area::Area;
use ab_glyph::{Font as _, FontRef, PxScale, ScaleFont, point};
use dejavu::{sans_condensed, sans_mono, serif_condensed};

/// The height of an `x` as a share of the size, in the sans and fixed-pitch faces and in the serif.
const SANS_X_HEIGHT: f32 = 0.547;
const SERIF_X_HEIGHT: f32 = 0.519;

/// DejaVu's fixed-pitch characters are this share of the size wide.
const MONO_ADVANCE: f32 = 0.602;

/// `shift` is how far into its first pixel the character starts.
pub fn glyph(character: char, font: Font, shift: f32) -> Option<Glyph> {
    // The plain sans has the most characters, such as dice and chess pieces.
    let fullest = Font { face: Face::Helvetica, style: FontStyle::Normal, ..font };
    from_face(character, font, shift).or_else(|| from_face(character, fullest, shift))
}

fn from_face(character: char, font: Font, shift: f32) -> Option<Glyph> {
    let file = FontRef::try_from_slice(font_file(font)).ok()?;
    let id = file.glyph_id(character);
    if id.0 == 0 {
        return None;
    }
    let scale = scale_of(&file, font)?;
    let advance = file.as_scaled(scale).h_advance(id);
    let placed = id.with_scale_and_position(scale, point(shift, 0.0));
    let Some(outline) = file.outline_glyph(placed) else {
        return Some(Glyph::blank(Area::EMPTY, advance));
    };
    let (low, high) = (outline.px_bounds().min, outline.px_bounds().max);
    let (left, top) = (low.x as i32, low.y as i32);
    let area = Area { left, top, right: high.x as i32, bottom: high.y as i32 };
    let mut glyph = Glyph::blank(area, advance);
    outline.draw(|x, y, share| glyph.darken(left + x as i32, top + y as i32, share));
    Some(glyph)
}

fn scale_of(file: &FontRef, font: Font) -> Option<PxScale> {
    // DejaVu is wider than Arial and Times, and layouts must carry over from them.
    let (narrowing, x_height) = match (font.face, font.style.is_bold()) {
        (Face::Courier, _) => (font.fixed_pitch() / (MONO_ADVANCE * font.em()), SANS_X_HEIGHT),
        (Face::TimesRoman, false) => (0.89, SERIF_X_HEIGHT),
        (Face::TimesRoman, true) => (0.85, SERIF_X_HEIGHT),
        (_, false) => (1.0, SANS_X_HEIGHT),
        (_, true) => (0.96, SANS_X_HEIGHT),
    };
    // Small letters are sharpest when their tops fall on the edge of a pixel.
    let x_pixels = x_height * font.em();
    let sharpening = x_pixels.round().max(1.0) / x_pixels;
    let scale = file.pt_to_px_scale(font.points())?;
    Some(PxScale { x: scale.x * narrowing, y: scale.y * sharpening })
}

fn font_file(font: Font) -> &'static [u8] {
    match (font.face, font.style) {
        (Face::TimesRoman, FontStyle::Normal) => serif_condensed::regular(),
        (Face::TimesRoman, FontStyle::Bold) => serif_condensed::bold(),
        (Face::TimesRoman, FontStyle::Italic) => serif_condensed::italic(),
        (Face::TimesRoman, FontStyle::BoldItalic) => serif_condensed::bold_italic(),
        (Face::Courier, FontStyle::Normal) => sans_mono::regular(),
        (Face::Courier, FontStyle::Bold) => sans_mono::bold(),
        (Face::Courier, FontStyle::Italic) => sans_mono::oblique(),
        (Face::Courier, FontStyle::BoldItalic) => sans_mono::bold_oblique(),
        (_, FontStyle::Normal) => sans_condensed::regular(),
        (_, FontStyle::Bold) => sans_condensed::bold(),
        (_, FontStyle::Italic) => sans_condensed::oblique(),
        (_, FontStyle::BoldItalic) => sans_condensed::bold_oblique(),
    }
}
