//! What we click and press in each game.

use std::fmt;
use tictactoe::game::Square;

/// Places on the grid's lines, on the margin to its right, and on the strip below it.
const EDGES: [(u32, u32); 10] = [
    (100, 50),
    (150, 200),
    (200, 100),
    (0, 150),
    (150, 0),
    (300, 150),
    (150, 300),
    (300, 300),
    (304, 150),
    (150, 310),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Square(Square),
    Edge(u32, u32),
    Key(char),
}

impl Act {
    /// Its line in a script.
    pub fn step(self) -> String {
        match self {
            Act::Square(square) => {
                format!("click {} {}", 100 * square.column() + 50, 100 * square.row() + 50)
            }
            Act::Edge(x, y) => format!("click {x} {y}"),
            Act::Key(letter) => format!("key {letter}"),
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Square(square) => write!(f, "a click on square {}", square.number()),
            Act::Edge(x, y) => write!(f, "a click at ({x}, {y})"),
            Act::Key(letter) => write!(f, "the key {letter}"),
        }
    }
}

pub fn one_move() -> Vec<Act> {
    Square::all().take(1).map(Act::Square).collect()
}

/// Clicking all nine squares ends any game. Some of the clicks fall on O's marks, and some come
/// after the end.
pub fn whole_game(number: usize) -> Vec<Act> {
    let mut acts: Vec<Act> = Square::all().map(Act::Square).collect();
    // Every second game opens on square 1, so that we see many answers to one opening.
    let kept = if number.is_multiple_of(2) { 1 } else { 0 };
    fastrand::shuffle(&mut acts[kept..]);
    let opening = acts[0];
    acts.push(opening);

    // Each edge is tried once before the first move and once after it.
    let turn = number / 3;
    match number % 3 {
        0 if turn < 2 * EDGES.len() => {
            let (x, y) = EDGES[turn / 2];
            acts.insert(turn % 2, Act::Edge(x, y));
        }
        1 => acts.insert(1, opening),
        _ => {}
    }
    // The key after `q` shows whether the window is still open.
    acts.extend(['x', 'z', 'q', 'x'].map(Act::Key));
    acts
}

#[cfg(test)]
mod tests {
    use super::super::{FEWEST_GAMES, MOST_GAMES};
    use super::*;
    use tictactoe::game::{Mark, Outcome, Round};

    /// The chance that random play goes on to an ending of this kind.
    fn chance(round: &mut Round, is_wanted: fn(Outcome, usize) -> bool) -> f64 {
        if let Some(outcome) = round.outcome() {
            return f64::from(is_wanted(outcome, round.moves().len()));
        }
        let squares: Vec<Square> = round.board().empty_squares().collect();
        let mut sum = 0.0;
        for &square in &squares {
            round.play(square).unwrap();
            sum += chance(round, is_wanted);
            round.undo();
        }
        sum / squares.len() as f64
    }

    #[test]
    fn a_right_program_misses_an_ending_less_than_once_in_a_billion_checks() {
        let endings: [fn(Outcome, usize) -> bool; 4] = [
            |outcome, _| outcome == Outcome::Draw,
            |outcome, _| outcome == Outcome::Win(Mark::O),
            |outcome, moves| outcome == Outcome::Win(Mark::X) && moves < 9,
            |outcome, moves| outcome == Outcome::Win(Mark::X) && moves == 9,
        ];
        // A game with a click on an edge may not be followed to its end.
        let games = (MOST_GAMES - 2 * EDGES.len()) as i32;
        let mut odds = 0.0;
        for ending in endings {
            // The other openings mirror a corner, a side or the middle.
            let chances = [1, 2, 5].map(|opening| {
                let mut round = Round::new(Mark::X);
                round.play(Square::new(opening).unwrap()).unwrap();
                chance(&mut round, ending)
            });
            odds += (1.0 - chances.into_iter().fold(1.0, f64::min)).powi(games);
        }
        assert!(odds < 1e-9, "{odds}");
    }

    #[test]
    fn every_edge_is_tried_twice_in_the_fewest_games() {
        let acts: Vec<Act> = (0..FEWEST_GAMES).flat_map(whole_game).collect();
        for (x, y) in EDGES {
            assert_eq!(acts.iter().filter(|&&act| act == Act::Edge(x, y)).count(), 2);
        }
    }
}
