//! `ranking.csv`: each player's wins, losses and ties.

mod current;
mod parse;
mod standings;

pub use standings::{FILE, Ranking, Standing};
