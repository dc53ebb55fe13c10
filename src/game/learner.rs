//! Tabular Q-learning from self-play. It is told only how each game ended.

use super::{Board, Mark, Outcome, Square};
use fastrand::Rng;

/// Below 1, so that it prefers a quick win and a slow loss.
const DISCOUNT: f32 = 0.9;

#[derive(Clone)]
pub(super) struct Learner {
    /// For each position as its mover sees it, and each square.
    table: Vec<[Experience; 9]>,
}

#[derive(Clone, Copy, Default)]
struct Experience {
    /// The Q-value: from -1 for a move that loses to 1 for one that wins.
    value: f32,
    tries: u32,
}

impl Learner {
    pub fn new() -> Learner {
        Learner { table: vec![Default::default(); Board::KEYS] }
    }

    pub fn practise_one_game(&mut self, rng: &mut Rng) {
        self.play_on(Board::default(), Mark::X, rng);
    }

    pub fn value(&self, board: Board, square: Square, mover: Mark) -> f32 {
        self.table[board.key(mover)][square.index()].value
    }

    /// Plays one game to its end and learns from each move, the last first. Returns what the
    /// position is now believed to be worth to its mover.
    fn play_on(&mut self, board: Board, mover: Mark, rng: &mut Rng) -> f32 {
        let key = board.key(mover);
        let Some(square) = least_tried(board, &self.table[key], rng) else { return 0.0 };
        let next = board.with(square, mover);
        let value = match next.outcome() {
            Some(Outcome::Win(_)) => 1.0,
            Some(Outcome::Draw) => 0.0,
            None => -DISCOUNT * self.play_on(next, mover.other(), rng),
        };
        // A move always has the same effect, so the learning rate can be 1.
        let moves = &mut self.table[key];
        moves[square.index()].value = value;
        moves[square.index()].tries += 1;
        board.empty_squares().map(|square| moves[square.index()].value).fold(-1.0, f32::max)
    }
}

/// Q-learning may explore as it likes, and the least tried move teaches the most.
fn least_tried(board: Board, moves: &[Experience; 9], rng: &mut Rng) -> Option<Square> {
    let mut choice = None;
    let mut lowest = u64::MAX;
    for square in board.empty_squares() {
        // The random part decides only between moves that have been tried equally often.
        let lot = rng.u16(..);
        let order = u64::from(moves[square.index()].tries) * 65_536 + u64::from(lot);
        if order < lowest {
            lowest = order;
            choice = Some(square);
        }
    }
    choice
}
