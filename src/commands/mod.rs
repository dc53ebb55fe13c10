//! The league's terminal commands, each in a file of its name.

mod import;
mod players;
mod ranking;

use crate::cli::{Arguments, Chore};
use crate::store::Store;
use crate::terminal::{Done, tell};
use std::path::PathBuf;

pub fn perform(chore: Chore, args: &Arguments) -> Done {
    let named_folder: Option<PathBuf> = args.optional("data");
    let only_reads = matches!(chore, Chore::Ranking | Chore::Players);
    let store = Store::at(named_folder.clone())?;
    if only_reads
        && named_folder.is_some()
        && let Err(warning) = store.check_folder()
    {
        tell(&format!("warning: {warning}"));
    }
    match chore {
        Chore::Ranking => ranking::run(&store),
        Chore::Import => import::run(&store, args),
        Chore::Players => players::list::run(&store),
        Chore::Add => players::add::run(&store, args),
        Chore::Reset => players::reset::run(&store, args),
        Chore::Rename => players::rename::run(&store, args),
        Chore::Remove => players::remove::run(&store, args),
    }
}
