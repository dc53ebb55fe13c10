//! Setting characters in a line, and keeping their glyphs for the next time.

use super::font::{Face, Font};
use super::{bitmap, glyph::Glyph};
use crate::graphics::{Color, Point, brush::Brush, cache::with_cache};
use std::{cell::RefCell, collections::BTreeMap, collections::HashMap};

/// Small letters are spaced evenly only if each can start at any quarter of a pixel.
const STEPS_PER_PIXEL: u32 = 4;
const SMALL_POINTS: f32 = 24.0;

const TAB_COLUMNS: f64 = 8.0;

/// The cache starts afresh once its glyphs take this many bytes.
const CACHE_LIMIT: usize = 4 << 20;

#[derive(Default)]
struct Cache {
    /// For each font, the glyphs by character and by step.
    fonts: HashMap<Font, BTreeMap<u32, Glyph>>,
    bytes: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// The glyphs of one font.
struct Glyphs<'a> {
    font: Font,
    known: &'a mut BTreeMap<u32, Glyph>,
    bytes: &'a mut usize,
}

impl Glyphs<'_> {
    fn get(&mut self, character: char, step: u32) -> &Glyph {
        let key = character as u32 * STEPS_PER_PIXEL + step;
        self.known.entry(key).or_insert_with(|| {
            let glyph = new_glyph(character, self.font, step as f32 / STEPS_PER_PIXEL as f32);
            *self.bytes += size_of::<Glyph>() + glyph.opacities.len();
            glyph
        })
    }

    /// Where the next character starts, when this one starts `x` from the start of its line.
    fn after(&mut self, character: char, x: f64) -> f64 {
        if character != '\t' {
            return x + self.get(character, 0).advance as f64;
        }
        let stop = TAB_COLUMNS * f64::from(self.get('0', 0).advance).round().max(1.0);
        // Tk counts in whole pixels, so what all but touches a stop has reached it.
        stop * ((x.round() / stop).floor() + 1.0)
    }
}

impl Font {
    /// Where each character of a line starts, and then where the last one ends.
    pub fn edges(self, line: &str) -> Vec<f64> {
        let mut edges = vec![0.0];
        self.with_glyphs(|glyphs| {
            for (index, character) in line.chars().enumerate() {
                edges.push(glyphs.after(character, edges[index]));
            }
        });
        edges
    }

    pub fn width(self, line: &str) -> f64 {
        let mut width = 0.0;
        self.with_glyphs(|glyphs| {
            for character in line.chars() {
                width = glyphs.after(character, width);
            }
        });
        // The gap after the last letter would push the pixel font off centre.
        let last_gap = self.dot.map_or(0.0, |(across, _)| f64::from(across));
        (width - last_gap).max(0.0)
    }

    /// Paints a line that starts at `start`, with its capitals centred on that height.
    pub fn paint_line(self, brush: &mut Brush, line: &str, start: Point, color: Color) {
        let near = brush.clip().shrunk(-4 * self.overhang() as i32);
        if start.y < near.top as f64 || start.y > near.bottom as f64 {
            return;
        }
        let baseline = start.y as i32 + self.baseline_drop() as i32;
        let steps = if self.points() < SMALL_POINTS { STEPS_PER_PIXEL as f64 } else { 1.0 };
        let mut x = 0.0;
        self.with_glyphs(|glyphs| {
            for character in line.chars() {
                let place = ((start.x + x) * steps).round() / steps;
                let pixel = place.floor();
                let step = ((place - pixel) * STEPS_PER_PIXEL as f64) as u32;
                let glyph = glyphs.get(character, step);
                if pixel > near.left as f64 && pixel < near.right as f64 {
                    let area = glyph.area.moved(pixel as i32, baseline);
                    brush.stencil(area, &glyph.opacities, color);
                }
                x = glyphs.after(character, x);
            }
        });
    }

    fn with_glyphs<T>(self, work: impl FnOnce(&mut Glyphs) -> T) -> T {
        with_cache(&CACHE, |cache| {
            if cache.bytes > CACHE_LIMIT {
                *cache = Cache::default();
            }
            let known = cache.fonts.entry(self).or_default();
            work(&mut Glyphs { font: self, known, bytes: &mut cache.bytes })
        })
    }
}

fn new_glyph(character: char, font: Font, shift: f32) -> Glyph {
    let character = if character.is_whitespace() { ' ' } else { character };
    let mut glyph = find_glyph(character, font, shift).unwrap_or_else(|| bitmap::missing(font));
    if font.face == Face::Courier && font.dot.is_none() && glyph.advance > 0.0 {
        // What comes from another font is centred in one cell, or in two if it is Chinese.
        let cells = if glyph.advance > 0.9 * font.em() { 2.0 } else { 1.0 };
        let advance = cells * font.fixed_pitch();
        glyph.area = glyph.area.moved(((advance - glyph.advance) / 2.0).round() as i32, 0);
        glyph.advance = advance;
    }
    glyph
}

/// Takes the character from the first font that has it.
#[cfg_attr(not(feature = "fonts"), allow(unused_variables))]
fn find_glyph(character: char, font: Font, shift: f32) -> Option<Glyph> {
    if character.is_control() {
        return None;
    }
    let glyph = match font.dot {
        #[cfg(feature = "fonts")]
        None => super::outline::glyph(character, font, shift),
        _ => bitmap::from_font8x8(character, font),
    };
    #[cfg(feature = "unicode")]
    let glyph = glyph.or_else(|| bitmap::from_unifont(character, font));
    glyph
}
