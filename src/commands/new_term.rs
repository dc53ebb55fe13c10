//! `new-term`.

use crate::store::{Store, printable};
use crate::terminal::{Done, print};
use std::path;

pub fn run(store: &Store) -> Done {
    let term = store.start_new_term()?;
    let term = path::absolute(&term).unwrap_or(term);
    let line = printable(&format!("started a new term; the last one is in {}", term.display()));
    print(&(line + "\n"))
}
