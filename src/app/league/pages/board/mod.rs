//! The board, during a game and after it.

mod scene;
mod state;

pub use state::{Action, BoardPage};
