//! Which texts a user could read in a picture. Only `tictactoe check` asks.
//!
//! There are many ways to take a text away, such as painting over it, or drawing it again in the
//! background's colour. So we look for its letters among the pixels.

use super::Text;
use crate::graphics::{Canvas, Color, Point};
use crate::graphics::{area::Area, brush::Brush, coords::Coords, paint::Paint};
use crate::internal::picture::{Picture, commonest, contrast};
use crate::internal::protocol::{Caption, MOST_CAPTIONS};
use std::sync::{Mutex, OnceLock, PoisonError};

/// A letter covers at least this much of a pixel that counts as its ink, out of 255.
const SOLID: u32 = 160;
/// Letters that differ less than this from what lies around them are too faint to read.
const FAINTEST: u32 = 60;
/// So much of its ink must be left. With less, "X Wins" would be read in "O Wins".
const PERCENT_LEFT: usize = 92;

/// The texts that have been painted with `draw`. It exists only once there is a `TextFinder`.
static PAINTED: OnceLock<Mutex<Vec<Text>>> = OnceLock::new();

impl Text {
    /// Paints it on the background. For graphics.py's `draw`, write `win.add(shape)`.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_on(canvas);
        if let Some(painted) = PAINTED.get() {
            let mut painted = painted.lock().unwrap_or_else(PoisonError::into_inner);
            let text = self.in_pixels(canvas.coords());
            painted.retain(|earlier| *earlier != text);
            painted.push(text);
        }
    }

    pub(in crate::graphics) fn in_pixels(&self, coords: Coords) -> Text {
        Text { anchor: coords.to_screen(self.anchor).rounded(), ..self.clone() }
    }
}

pub struct TextFinder {
    painted: &'static Mutex<Vec<Text>>,
    /// The stencils of the last picture, since most texts are in the next one too.
    stencils: Vec<Stencil>,
}

/// Some of the pixels that a text paints, and some between its letters.
struct Stencil {
    text: Text,
    window: Area,
    ink: Vec<(usize, usize)>,
    paper: Vec<(usize, usize)>,
}

impl TextFinder {
    pub fn new() -> TextFinder {
        TextFinder { painted: PAINTED.get_or_init(Mutex::default), stencils: Vec::new() }
    }

    /// Those of the painted and the added texts that show. The added ones are placed in pixels.
    pub fn read(&mut self, picture: &Picture, added: Vec<Text>) -> Vec<Caption> {
        let window = Area::sized(picture.width() as u32, picture.height() as u32);
        let mut painted = self.painted.lock().unwrap_or_else(PoisonError::into_inner);
        let mut earlier = std::mem::take(&mut self.stencils);
        let mut showing = Vec::new();
        for text in painted.iter().chain(&added) {
            let known = earlier.iter().position(|old| old.text == *text && old.window == window);
            let stencil = match known {
                Some(index) => earlier.swap_remove(index),
                None => Stencil::new(text, window),
            };
            if stencil.shows_in(picture) {
                showing.push(text.clone());
            }
            self.stencils.push(stencil);
        }
        painted.retain(|text| showing.contains(text));

        let caption = |text: Text| Caption {
            x: (text.anchor.x as usize).min(picture.width()),
            y: (text.anchor.y as usize).min(picture.height()),
            words: text.text,
        };
        showing.into_iter().rev().take(MOST_CAPTIONS).rev().map(caption).collect()
    }
}

impl Stencil {
    fn new(text: &Text, window: Area) -> Stencil {
        let area = text.reach(Coords::Pixels).within(window);
        let (width, height) = ((area.right - area.left) as u32, (area.bottom - area.top) as u32);
        let mut scrap = vec![0; (width * height) as usize];
        let anchor: Point = text.anchor.moved(-area.left, -area.top);
        let in_blue = Text { anchor, text_color: Color::rgb(0, 0, 255), ..text.clone() };
        in_blue.paint(&mut Brush::new(&mut scrap, Area::sized(width, height)), Coords::Pixels);

        let place = |index: usize| {
            let (x, y) = (index % width as usize, index / width as usize);
            (area.left as usize + x, area.top as usize + y)
        };
        // Steps of 3 and 97 keep this quick in a debug build, and still reach every letter.
        let ink = (0..scrap.len()).step_by(3).filter(|&index| scrap[index] >= SOLID);
        let paper = (0..scrap.len()).step_by(97).filter(|&index| scrap[index] == 0);
        let (ink, paper) = (ink.map(place).collect(), paper.map(place).collect());
        Stencil { text: text.clone(), window, ink, paper }
    }

    fn shows_in(&self, picture: &Picture) -> bool {
        let pixel = |&(x, y): &(usize, usize)| picture.rows[y][x];
        let Some(paper) = commonest(self.paper.iter().map(pixel).collect()) else { return false };
        let color = u32::from(self.text.text_color);
        let is_inked = |&found: &u32| contrast(found, color) < contrast(found, paper);
        let inked = self.ink.iter().map(pixel).filter(is_inked).count();
        contrast(color, paper) >= FAINTEST
            && inked > 0
            && 100 * inked >= PERCENT_LEFT * self.ink.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::{Line, Rectangle, canvas::FIRST_BACKGROUND};

    fn shows(text: &Text, canvas: &Canvas) -> bool {
        let picture = Picture { rows: canvas.pixels().chunks(305).map(Into::into).collect() };
        Stencil::new(text, canvas.area()).shows_in(&picture)
    }

    #[test]
    fn a_text_shows_until_it_is_taken_away_in_any_way() {
        let strip = Rectangle::new(Point::new(-1, -1), Point::new(305, 50));
        let says = |words: &str| Text::new(Point::new(150, 25), words);
        let styles: [fn(Text) -> Text; 4] = [
            |text| text.size(8),
            |text| text.fill(Color::RED),
            |text| text.size(36).bold(),
            |text| text.pixel_font(1, 2),
        ];
        for style in styles {
            for words in ["X Wins", "You cannot click the filled squares!"] {
                let text = style(says(words));
                let mut canvas = Canvas::new(305, 50).unwrap();
                assert!(!shows(&text, &canvas));
                text.draw(&mut canvas);
                Line::new(Point::new(0, 25), Point::new(305, 25)).draw(&mut canvas);
                assert!(shows(&text, &canvas) && !shows(&text.moved(0, 99), &canvas), "{text:?}");

                let rubber = text.clone().fill(FIRST_BACKGROUND);
                rubber.draw(&mut canvas);
                assert!(!shows(&text, &canvas) && !shows(&rubber, &canvas), "{text:?}");

                strip.fill(text.text_color).draw(&mut canvas);
                assert!(!shows(&text, &canvas), "{text:?}");
                canvas.clear();
                style(says("O Wins")).draw(&mut canvas);
                assert!(!shows(&text, &canvas), "{text:?}");
            }
        }
    }
}
