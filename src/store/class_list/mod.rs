//! Finding the pupils in a teacher's class list.

mod columns;
mod plain_line;
mod pupils;
mod remarks;

pub use columns::{Layout, ListOptions, MOST_LISTED};
pub use pupils::{ClassList, Pupil, check_count};
