//! The rules of tic-tac-toe, with no pixels in them.

mod board;
mod round;

pub use board::{Board, Mark, Outcome, Square};
pub use round::{IllegalMove, Round};
