//! The lab: you are X, the computer answers at once, and the window is the handout's.

#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode, Scripted};
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

/// From one line of the grid to the next, in pixels.
const PITCH: u32 = 100;
const BACKGROUND: Color = Color::rgb(0xF0, 0xF0, 0xF0);
const MESSAGE_CENTER: (u32, u32) = (150, 325);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lettering {
    Pixel,
    Sans,
}

#[derive(Clone)]
pub struct Lab {
    round: Round,
    computer: Computer,
    is_warning: bool,
    lettering: Lettering,
    /// How many times the window is enlarged.
    scale: u32,
    /// The marks that are on the canvas already, unless it is new.
    drawn: Option<Board>,
    drawn_message: Option<String>,
}

impl Lab {
    pub fn new(computer: Computer, lettering: Lettering) -> Lab {
        let round = Round::new(Mark::X);
        Lab {
            round,
            computer,
            is_warning: false,
            lettering,
            scale: 1,
            drawn: None,
            drawn_message: None,
        }
    }

    /// A click on a line, the margin or the strip is on no square.
    fn square_at(&self, click: Point) -> Option<Square> {
        let column = third_at(click.x / f64::from(self.scale))?;
        let row = third_at(click.y / f64::from(self.scale))?;
        Square::new(3 * row + column + 1)
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let (width, pitch) = (self.scale as i32, (self.scale * PITCH) as i32);
        let length = 3 * pitch + width;
        for start in [0, pitch, 2 * pitch, 3 * pitch] {
            canvas.tint_box(start..start + width, 0..length, Color::BLACK, u8::MAX);
            canvas.tint_box(0..length, start..start + width, Color::BLACK, u8::MAX);
        }
    }

    fn draw_message(&self, canvas: &mut Canvas) {
        let strip_top = (self.scale * (3 * PITCH + 1)) as i32;
        canvas.tint_box(0..i32::MAX, strip_top..i32::MAX, BACKGROUND, u8::MAX);
        if let Some(message) = self.message() {
            self.write(canvas, MESSAGE_CENTER, &message, 1);
        }
    }

    /// In the pixel font, each dot is `dot_width` pixels wide and 2 high.
    fn write(&self, canvas: &mut Canvas, (x, y): (u32, u32), words: &str, dot_width: u32) {
        let text = Text::new(Point::new(self.scale * x, self.scale * y), words);
        match self.lettering {
            Lettering::Pixel => {
                text.pixel_font(self.scale * dot_width, self.scale * 2).draw(canvas)
            }
            Lettering::Sans => text.scale(self.scale).draw(canvas),
        }
    }
}

/// The row or the column, from 0 to 2, that lies this far from the edge of the window.
fn third_at(distance: f64) -> Option<u32> {
    let pixel = distance as u32;
    let is_inside = pixel < 3 * PITCH && !pixel.is_multiple_of(PITCH);
    is_inside.then_some(pixel / PITCH)
}

fn center_of(square: Square) -> (u32, u32) {
    (PITCH * square.column() + PITCH / 2, PITCH * square.row() + PITCH / 2)
}

impl Mode for Lab {
    const SIZE: (u32, u32) = (305, 350);

    fn handle(&mut self, event: Event, _: Duration) -> Flow {
        match event {
            Event::Key(Key::Char('q' | 'Q')) | Event::Shortcut('q') => return Flow::Quit,
            Event::Click(click) => {
                if let Some(square) = self.square_at(click) {
                    self.play(square);
                }
            }
            Event::Resize(width, _) => {
                self.scale = width / Lab::SIZE.0;
                self.drawn = None;
                self.drawn_message = None;
            }
            _ => {}
        }
        Flow::Continue
    }

    /// Paints only what is new, so that little has to be sent to the screen.
    fn draw(&mut self, canvas: &mut Canvas, _: Duration) {
        if self.drawn.is_none() {
            self.draw_grid(canvas);
        }
        let board = self.board();
        for square in self.drawn.unwrap_or_default().empty_squares() {
            if let Some(mark) = board.get(square) {
                self.write(canvas, center_of(square), &mark.to_string(), 2);
            }
        }
        self.drawn = Some(board);
        if self.message() != self.drawn_message {
            self.draw_message(canvas);
            self.drawn_message = self.message();
        }
    }
}

impl Scripted for Lab {
    fn play(&mut self, square: Square) {
        let played = self.round.play(square);
        self.is_warning = played == Err(IllegalMove::Filled);
        if played.is_err() {
            return;
        }
        if let Some(answer) = self.computer.choose(&self.round) {
            // The computer chooses only legal moves.
            let _ = self.round.play(answer);
        }
    }

    fn board(&self) -> Board {
        self.round.board()
    }

    fn message(&self) -> Option<String> {
        match self.round.outcome() {
            Some(Outcome::Win(mark)) => Some(format!("{mark} Wins")),
            Some(Outcome::Draw) => Some("Draw!".into()),
            None if self.is_warning => Some("You cannot click the filled squares!".into()),
            None => None,
        }
    }
}
