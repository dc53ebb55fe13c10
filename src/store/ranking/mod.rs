//! `ranking.csv`: each player's wins, losses and ties.

mod current;
pub mod our_copy;
mod parse;
mod standings;

pub use current::Current;
pub use parse::FORMAT;
pub use standings::{FILE, Ranking, Standing};
