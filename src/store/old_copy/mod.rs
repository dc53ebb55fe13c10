//! A spreadsheet may save a copy of a sheet that it opened some time ago. This brings such a copy
//! up to date, for `ranking.csv` and `games.csv` alike.
//!
//! A game, a rename, a removal, an import and a new term each take the next number, and a sheet's
//! heading gives the last number that it has. There is one rule: every change after the heading is
//! made again, and no other. The rows never change that, because a teacher's correction can look
//! just like a game.

mod event;
mod findings;
pub mod heading;
mod history;
mod missed;

pub use event::{Edit, Event};
pub use findings::{Findings, Lag, Remark};
pub use history::History;
pub use missed::{Missed, Sheet};
