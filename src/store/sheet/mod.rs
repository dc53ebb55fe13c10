//! Reading and writing CSV, however a spreadsheet or a person has saved it.

mod read;
mod row;
mod separator;
mod table;
mod write;

pub use read::{Grid, TOO_MANY_CELLS, letters_of};
pub use row::Row;
pub use separator::SEPARATORS;
pub use table::{Format, MOST_PLAYER_ROWS, Table};
pub use write::csv_line;
