//! The board, during a game and after it.

mod look;
mod state;

pub use state::{Action, BoardPage};
