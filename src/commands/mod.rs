//! The league's terminal commands, each in a file of its name.

mod import;
mod players;
mod ranking;

use crate::cli::{Arguments, Chore};
use crate::store::Store;
use crate::terminal::{Done, tell};
use std::path::PathBuf;

pub fn perform(chore: Chore, args: &Arguments) -> Done {
    let store = Store::at(args.optional("data"))?;
    if matches!(chore, Chore::Ranking | Chore::Players) {
        warn_of_a_mistyped_folder(&store, args);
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

pub fn warn_of_a_mistyped_folder(store: &Store, args: &Arguments) {
    let is_named = args.optional::<PathBuf>("data").is_some();
    if is_named && let Err(warning) = store.check_folder() {
        tell(&format!("warning: {warning}"));
    }
}
