//! The lab: you are X, the computer answers at once, and the window is the handout's.

#[cfg(test)]
mod tests;

use super::grid::{Area, Grid};
use super::{Flow, Mode, Scripted, shortcut};
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

/// The 99 x 99 pixels inside the lines at 0, 100, 200 and 300.
const GRID: Grid = Grid { first: Area::new(1, 1, 99, 99), pitch: 100 };
const MESSAGE_CENTER: Point = Point { x: 150.0, y: 325.0 };

#[derive(Clone)]
pub struct Lab {
    round: Round,
    computer: Computer,
    is_warning: bool,
}

impl Lab {
    pub fn new(computer: Computer) -> Lab {
        Lab { round: Round::new(Mark::X), computer, is_warning: false }
    }

    fn play(&mut self, square: Square) {
        let played = self.round.play(square);
        self.is_warning = played == Err(IllegalMove::Filled);
        if played.is_ok()
            && let Some(answer) = self.computer.choose(&self.round)
        {
            // The computer chooses only legal moves.
            let _ = self.round.play(answer);
        }
    }
}

impl Mode for Lab {
    const SIZE: (u32, u32) = (305, 350);

    fn handle(&mut self, event: Event, _: Duration) -> Flow {
        if let Event::Click(point) = event
            && let Some(square) = GRID.square_at(point)
        {
            self.play(square);
        }
        if shortcut(event) == Some('q') { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&self, canvas: &mut Canvas, _: Duration) {
        canvas.clear();
        for at in [0, 100, 200, 300] {
            // A line stops short of its end, and the figures include 300.
            Line::new(Point::new(at, 0), Point::new(at, 301)).draw(canvas);
            Line::new(Point::new(0, at), Point::new(301, at)).draw(canvas);
        }
        for square in Square::all() {
            if let Some(mark) = self.board().get(square) {
                Text::new(Lab::center_of(square), mark).pixel_font(2, 2).draw(canvas);
            }
        }
        if let Some(message) = self.message() {
            Text::new(MESSAGE_CENTER, message).pixel_font(1, 2).draw(canvas);
        }
    }
}

impl Scripted for Lab {
    fn center_of(square: Square) -> Point {
        GRID.area(square).center()
    }

    fn board(&self) -> Board {
        self.round.board()
    }

    fn message(&self) -> Option<String> {
        match self.round.outcome() {
            Some(Outcome::Win(mark)) => Some(format!("{mark} Wins")),
            Some(Outcome::Draw) => Some("Draw!".into()),
            None => self.is_warning.then(|| "You cannot click the filled squares!".into()),
        }
    }
}
