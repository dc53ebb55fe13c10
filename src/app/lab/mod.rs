//! The lab: you are X, the computer answers at once, and the window is the handout's.

#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode, TurnBased};
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

/// The side of a square, from one line of the grid to the next, in pixels.
const SIDE: u32 = 100;

#[derive(Clone)]
pub struct Lab {
    round: Round,
    computer: Computer,
    is_warning: bool,
    lettering: Lettering,
    /// How many times the window is enlarged.
    scale: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lettering {
    Pixel,
    Sans,
}

/// The rules. `Round` keeps the turns, and knows three in a row.
impl TurnBased for Lab {
    /// X takes the square, and O answers at once. A filled square costs no turn.
    fn play(&mut self, square: Square) {
        let played = self.round.play(square);
        self.is_warning = played == Err(IllegalMove::Filled);
        if played.is_err() {
            return;
        }
        // The computer has no answer once X has ended the game, and it never picks a filled square.
        let answer = self.computer.choose(&self.round);
        if let Some(square) = answer {
            let _ = self.round.play(square);
        }
    }

    fn message(&self) -> Option<String> {
        match self.round.outcome() {
            Some(Outcome::Win(mark)) => Some(format!("{mark} Wins")),
            Some(Outcome::Draw) => Some("Draw!".into()),
            None if self.is_warning => Some("You cannot click the filled squares!".into()),
            None => None,
        }
    }

    fn board(&self) -> Board {
        self.round.board()
    }
}

/// The window.
impl Mode for Lab {
    const SIZE: (u32, u32) = (305, 350);

    fn draw(&mut self, canvas: &mut Canvas, _now: Duration) {
        canvas.clear();

        let scale = self.scale;
        // A line stops just short of its end, so this length closes the last corner.
        let length = scale * (3 * SIDE + 1);
        for step in 0..=3 {
            // A wide line spreads to both sides of its middle.
            let middle = scale * step * SIDE + scale / 2;
            let across = Line::new(Point::new(0, middle), Point::new(length, middle));
            let down = Line::new(Point::new(middle, 0), Point::new(middle, length));
            across.width(scale).draw(canvas);
            down.width(scale).draw(canvas);
        }

        for square in Square::all() {
            if let Some(mark) = self.board().get(square) {
                let x = square.column() * SIDE + SIDE / 2;
                let y = square.row() * SIDE + SIDE / 2;
                self.text(x, y, mark.to_string(), 2).draw(canvas);
            }
        }

        if let Some(message) = self.message() {
            self.text(150, 325, message, 1).draw(canvas);
        }
    }

    fn handle(&mut self, event: Event, _now: Duration) -> Flow {
        match event {
            Event::Key(Key::Char('q' | 'Q')) | Event::Shortcut('q') => return Flow::Quit,
            Event::Click(click) => {
                if let Some(square) = self.square_at(click) {
                    self.play(square);
                }
            }
            Event::Resize(width, _) => self.scale = width / Lab::SIZE.0,
            _ => {}
        }
        Flow::Continue
    }
}

impl Lab {
    pub fn new(computer: Computer, lettering: Lettering) -> Lab {
        Lab { round: Round::new(Mark::X), computer, is_warning: false, lettering, scale: 1 }
    }

    /// In the pixel font, each dot of a letter is `dot_width` pixels wide and 2 high.
    fn text(&self, x: u32, y: u32, words: String, dot_width: u32) -> Text {
        let text = Text::new(Point::new(self.scale * x, self.scale * y), words);
        match self.lettering {
            Lettering::Pixel => text.pixel_font(self.scale * dot_width, self.scale * 2),
            Lettering::Sans => text.scale(self.scale),
        }
    }

    /// A click on a line, the margin or the strip is on no square.
    fn square_at(&self, click: Point) -> Option<Square> {
        let x = click.x as u32 / self.scale;
        let y = click.y as u32 / self.scale;
        let is_on_a_line = x.is_multiple_of(SIDE) || y.is_multiple_of(SIDE);
        let (column, row) = (x / SIDE, y / SIDE);
        if is_on_a_line || column > 2 || row > 2 {
            return None;
        }
        Square::new(3 * row + column + 1)
    }
}
