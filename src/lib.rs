//! The two reusable halves of the `tictactoe` program.
//!
//! - [`game`] holds the rules and the computer's four levels.

pub mod game;
