//! Choosing X's moves, so that the games end in as many different ways as they can.
//!
//! A program may overlook a line only when a certain other square is taken. So we want to see each
//! line won by each side, beside an X, an O and nothing on each other square. X takes the square
//! that is likeliest to lead to sights that are new, if O plays at random.

use std::collections::HashMap;
use tictactoe::game::{Board, Mark, Outcome, Round, Square};

/// An ending, its winning line, and what one square holds at that time.
type Sight = (Outcome, Option<[Square; 3]>, Square, Option<Mark>);

pub struct Steering {
    /// Every position of the game. Each comes after all those that it can lead to.
    positions: Vec<Position>,
    places: HashMap<Board, usize>,
}

struct Position {
    mover: Mark,
    /// Each move, and the place in `positions` that it leads to.
    moves: Vec<(Square, usize)>,
    /// For an ending, what it shows that we have not seen yet.
    new_sights: Vec<Sight>,
    /// How many new sights we can expect from here.
    worth: f64,
}

impl Steering {
    pub fn new() -> Steering {
        let mut steering = Steering { positions: Vec::new(), places: HashMap::new() };
        steering.explore(&mut Round::new(Mark::X));
        steering.weigh();
        steering
    }

    /// Of moves that are equally good, the dice pick one.
    pub fn choose(&self, board: Board, dice: &mut fastrand::Rng) -> Option<Square> {
        let mut moves = self.positions[self.places[&board]].moves.clone();
        dice.shuffle(&mut moves);
        let worth = |&(_, place): &(Square, usize)| self.positions[place].worth;
        let best = moves.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
        best.map(|(square, _)| square)
    }

    pub fn note_ending(&mut self, board: Board) {
        let seen = self.positions[self.places[&board]].new_sights.clone();
        if seen.is_empty() {
            return;
        }
        for position in &mut self.positions {
            position.new_sights.retain(|sight| !seen.contains(sight));
        }
        self.weigh();
    }

    /// Adds this position and all that follow from it, and returns its place.
    fn explore(&mut self, round: &mut Round) -> usize {
        let board = round.board();
        if let Some(&place) = self.places.get(&board) {
            return place;
        }
        let (mut moves, mut new_sights) = (Vec::new(), Vec::new());
        if let Some(outcome) = board.outcome() {
            let sight = |square| (outcome, board.winning_line(), square, board.get(square));
            new_sights = Square::all().map(sight).collect();
        } else {
            for square in board.empty_squares() {
                let _ = round.play(square);
                moves.push((square, self.explore(round)));
                round.undo();
            }
        }
        self.places.insert(board, self.positions.len());
        self.positions.push(Position { mover: round.turn(), moves, new_sights, worth: 0.0 });
        self.positions.len() - 1
    }

    fn weigh(&mut self) {
        for place in 0..self.positions.len() {
            let Position { mover, moves, new_sights, .. } = &self.positions[place];
            let worths = moves.iter().map(|&(_, next)| self.positions[next].worth);
            self.positions[place].worth = match mover {
                _ if moves.is_empty() => new_sights.len() as f64,
                Mark::X => worths.fold(0.0, f64::max),
                Mark::O => worths.sum::<f64>() / moves.len() as f64,
            };
        }
    }
}
