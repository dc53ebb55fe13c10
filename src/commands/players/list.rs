//! `players`, with nothing after it.

use crate::store::Store;
use crate::terminal::{Done, print};

pub fn run(store: &Store) -> Done {
    store.settle()?;
    let lines: String = store.players()?.iter().map(|name| format!("{name}\n")).collect();
    print(&lines)
}
