//! The league's accounts, ranking and games: the only code that touches the user's files.

mod accounts;
mod change;
mod class_list;
mod disk;
mod folder;
mod games;
mod headings;
mod import;
mod name;
mod password;
mod players;
mod ranking;
mod refusal;
mod slips;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod waiting;

pub use class_list::{ClassList, Pupil};
pub use folder::Store;
pub use games::{Ending, Game};
pub use headings::{Wanted, quoted_for_shell};
pub use import::import;
pub use name::Name;
pub use password::{Login, Password};
pub use ranking::Standing;
pub use refusal::{Refusal, printable};
pub use table::csv_line;
