//! The league's accounts, ranking and games: the only code that touches the user's files.

mod accounts;
mod change;
mod class_list;
mod disk;
mod folder;
mod games;
mod grid;
mod import;
mod layout;
mod list_line;
mod name;
mod password;
mod players;
mod ranking;
mod refusal;
mod row;
mod slips;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod waiting;

pub use class_list::{ClassList, Pupil};
pub use folder::Store;
pub use games::{Ending, Game};
pub use grid::{Grid, letters_of};
pub use import::import;
pub use layout::{Layout, Wanted};
pub use name::Name;
pub use password::{Login, Password};
pub use ranking::Standing;
pub use refusal::{Refusal, printable};
pub use row::{Row, csv_line};
pub use slips::Slips;
