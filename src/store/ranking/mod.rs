//! `ranking.csv`: each player's wins, losses and ties.

mod current;
mod heading;
mod history;
mod parse;
mod score;
mod standings;

pub use score::Score;
pub use standings::{FILE, Ranking, Standing};
