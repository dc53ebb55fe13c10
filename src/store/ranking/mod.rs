//! `ranking.csv`: each player's wins, losses and ties.

mod parse;
mod score;
mod sheet;

pub use score::Score;
pub use sheet::{FILE, Ranking, Standing};
