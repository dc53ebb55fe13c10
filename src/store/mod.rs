//! The league's accounts, ranking and games: the only code that touches the user's files.

mod accounts;
mod class_list;
mod clock;
mod disk;
mod folder;
mod games;
mod import;
mod name;
mod password;
mod players;
mod ranking;
mod refusal;
mod table;
#[cfg(test)]
mod tests;
mod waiting;
mod watch;

pub use folder::Store;
pub use games::{Ending, Game};
pub use name::Name;
pub use password::Password;
pub use ranking::Standing;
pub use refusal::{Refusal, printable};
pub use table::csv_line;
