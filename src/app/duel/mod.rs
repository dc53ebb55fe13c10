//! The duel: two people at one mouse. Player1 is X on red, and Player2 is O on green.

#[cfg(test)]
mod tests;

use super::grid::{Area, Grid};
use super::widgets::{Button, EDGE, INK, PAPER, paint_box, paint_card, paint_mark, paint_ring};
use super::{Flow, Mode, Scripted, shortcut};
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

const GRID: Grid = Grid { first: Area::new(20, 80, 112, 112), pitch: 124 };

#[derive(Clone, Copy)]
enum Action {
    NewGame,
    Quit,
}

/// Yes and No lie below the board, so that a late click on a square cannot hit them.
const BUTTONS: [Button<Action>; 3] = [
    Button::new(Area::new(144, 20, 112, 42), "Refresh", Action::NewGame).key('r'),
    Button::new(Area::new(206, 488, 81, 40), "Yes", Action::NewGame).key('y'),
    Button::new(Area::new(299, 488, 81, 40), "No", Action::Quit).key('n'),
];

struct Player {
    name: &'static str,
    color: Color,
    label: Area,
}

fn player(mark: Mark) -> Player {
    match mark {
        Mark::X => Player { name: "Player1", color: Color::RED, label: Area::new(20, 20, 112, 42) },
        Mark::O => {
            Player { name: "Player2", color: Color::GREEN, label: Area::new(268, 20, 112, 42) }
        }
    }
}

pub struct Duel {
    round: Round,
}

impl Duel {
    pub fn new() -> Duel {
        Duel { round: Round::new(Mark::X) }
    }

    fn buttons(&self) -> &'static [Button<Action>] {
        if self.round.outcome().is_some() { &BUTTONS } else { &BUTTONS[..1] }
    }
}

impl Mode for Duel {
    const SIZE: (u32, u32) = (400, 548);

    fn handle(&mut self, event: Event, _: Duration) -> Flow {
        if let Some(square) = GRID.square_for(event) {
            // A claimed square, or any square after the end, is simply not played.
            let _ = self.round.play(square);
        }
        let pressed = self.buttons().iter().find(|button| button.is_pressed_by(event));
        match pressed.map(|button| button.action) {
            Some(Action::NewGame) => {
                let player2_won = self.round.outcome() == Some(Outcome::Win(Mark::O));
                self.round = Round::new(if player2_won { Mark::O } else { Mark::X });
            }
            Some(Action::Quit) => return Flow::Quit,
            None => {}
        }
        if shortcut(event) == Some('q') { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&self, canvas: &mut Canvas, _: Duration) {
        canvas.set_background(PAPER);
        let line = |x: i32, y: i32, text: &str| Text::new(Point::new(x, y), text).fill(INK);
        if let Some(message) = self.message() {
            line(200, 464, &message).bold().draw(canvas);
            line(107, 508, "Play another game?").size(14).draw(canvas);
        } else {
            let (mark, player) = (self.round.turn(), player(self.round.turn()));
            paint_ring(canvas, player.label, INK);
            line(200, 492, &format!("{}'s turn ({mark})", player.name)).size(18).draw(canvas);
        }
        for Player { name, color, label } in [Mark::X, Mark::O].map(player) {
            paint_box(canvas, label, 10, color);
            Text::new(label.center(), name).size(18).fill(Color::WHITE).draw(canvas);
        }
        for square in Square::all() {
            let area = GRID.area(square);
            if let Some(mark) = self.board().get(square) {
                paint_box(canvas, area, 10, player(mark).color);
                paint_mark(canvas, mark, area.center(), 28.0, Color::WHITE);
            } else {
                paint_card(canvas, area, Color::WHITE, EDGE);
                Text::new(area.center(), square.number()).size(14).fill(EDGE).draw(canvas);
            }
        }
        self.buttons().iter().for_each(|button| button.draw(canvas));
    }
}

impl Scripted for Duel {
    fn center_of(square: Square) -> Point {
        GRID.area(square).center()
    }

    fn board(&self) -> Board {
        self.round.board()
    }

    fn message(&self) -> Option<String> {
        self.round.outcome().map(|outcome| match outcome {
            Outcome::Win(mark) => {
                format!("Congratulations {} !!! You are the winner", player(mark).name)
            }
            Outcome::Draw => "It's a Draw".into(),
        })
    }
}
