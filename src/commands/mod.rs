//! The league's terminal commands.

mod passwords;
mod picture;
mod questions;
mod ranking;

use crate::cli::{Arguments, Chore};
use crate::store::{self, Name, Store};
use crate::terminal::{Done, Progress, print, tell};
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
    let name = |argument| Name::new(&args.value::<String>(argument));
    match chore {
        Chore::Ranking => ranking::show(&store),
        Chore::Add => passwords::add(&store, args),
        Chore::Reset if args.value("all") => passwords::reset_all(&store, args),
        Chore::Reset => passwords::reset(&store, name("NAME")?, args),
        Chore::Rename => {
            let new = name("NEW")?;
            let old = store.rename(&name("OLD")?, &new)?;
            print(&format!("renamed {old} to {new}\n"))
        }
        Chore::Remove => {
            let removed = store.remove(&name("NAME")?)?;
            print(&format!("removed {removed}\n"))
        }
        Chore::Import => {
            let folder: PathBuf = args.value("FOLDER");
            let mut progress = Progress::new("Importing");
            let report = store::import(&store, &folder, &mut |done, all| progress.show(done, all))?;
            print(&lines(&report))
        }
        Chore::Players => print(&lines(&store.players()?)),
    }
}

fn lines(items: &[impl std::fmt::Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}
