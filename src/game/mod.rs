//! The rules of tic-tac-toe and a computer that plays it, with no pixels in them.
//!
//! ```
//! use tictactoe::game::*;
//!
//! let mut round = Round::new(Mark::X);
//! let mut computer = Computer::new(Level::Perfect, 7);
//! while let Some(square) = computer.choose(&round) {
//!     round.play(square)?;
//! }
//! assert_eq!(round.outcome(), Some(Outcome::Draw));
//! # Ok::<(), IllegalMove>(())
//! ```

mod board;
mod computer;
mod learner;
mod perfect;
mod round;

// Add no name here. It would clash with any that a program gets from another `use ...::*`.
pub use board::{Board, Mark, Outcome, Square};
pub use computer::{Computer, Level};
pub use round::{IllegalMove, Round};
