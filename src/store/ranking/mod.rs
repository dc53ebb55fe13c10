//! `ranking.csv`: each player's wins, losses and ties.

mod reading;
mod score;
mod sheet;

pub use score::Score;
pub use sheet::{FILE, Ranking, Standing};
