//! The three games, each a state machine over events that draws itself on a canvas.

pub mod duel;
pub mod lab;
#[cfg(feature = "league")]
pub mod league;
mod mode;
#[cfg(test)]
mod page_checks;
#[cfg(test)]
mod testing;

pub use mode::{Flow, Mode, TurnBased};
