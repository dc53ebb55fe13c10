//! The league's terminal commands, each in a file of its name.

mod import;
mod new_term;
mod players;
mod ranking;

use crate::cli::Chore;
use crate::store::{Refusal, Store};
use crate::terminal::{Done, tell};
use std::path::PathBuf;

pub fn perform(chore: Chore, data: Option<PathBuf>) -> Done {
    let only_reads = matches!(chore, Chore::Ranking | Chore::Players);
    let store = if only_reads { store_to_read(data)? } else { Store::at(data)? };
    let caught_up = store.catch_up();
    for remark in &caught_up.remarks {
        tell(&remark.in_full);
    }
    match chore {
        Chore::Ranking => ranking::run(&store, caught_up),
        Chore::NewTerm => new_term::run(&store),
        Chore::Import { folder } => import::run(&store, &folder),
        Chore::Players => players::list::run(&store),
        Chore::Add(args) => players::add::run(&store, args),
        Chore::Reset { name, slips } => players::reset::run(&store, name, slips),
        Chore::Rename { old, new } => players::rename::run(&store, &old, &new),
        Chore::Remove { name } => players::remove::run(&store, &name),
    }
}

/// It warns if the user has named a folder that is not there, since they may have mistyped it.
pub fn store_to_read(data: Option<PathBuf>) -> Result<Store, Refusal> {
    let is_named = data.is_some();
    let store = Store::at(data)?;
    if is_named && let Err(warning) = store.check_folder() {
        tell(&format!("warning: {warning}"));
    }
    Ok(store)
}
