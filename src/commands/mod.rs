//! The league's terminal commands.

mod passwords;
mod picture;
mod questions;
mod ranking;

use crate::cli::Arguments;
use crate::store::{self, Name, Store};
use crate::terminal::{Done, Progress, print, tell};
use std::{error::Error, path::PathBuf};

pub fn perform(args: &Arguments) -> Done {
    let named_folder: Option<PathBuf> = args.optional("data");
    let only_reads = matches!(args.command.as_str(), "ranking" | "players");
    let store = Store::at(named_folder.clone())?;
    if only_reads
        && named_folder.is_some()
        && let Err(warning) = store.check_folder()
    {
        tell(&format!("warning: {warning}"));
    }
    let name = |argument| -> Result<Name, Box<dyn Error>> {
        Ok(Name::new(&args.value::<String>(argument)?)?)
    };
    match args.command.as_str() {
        "ranking" => ranking::show(&store),
        "add" => passwords::add(&store, args),
        "reset" if args.value("all")? => passwords::reset_all(&store, args),
        "reset" => passwords::reset(&store, name("NAME")?, args),
        "rename" => {
            let new = name("NEW")?;
            let old = store.rename(&name("OLD")?, &new)?;
            print(&format!("renamed {old} to {new}\n"))
        }
        "remove" => {
            let removed = store.remove(&name("NAME")?)?;
            print(&format!("removed {removed}\n"))
        }
        "import" => {
            let folder: PathBuf = args.value("FOLDER")?;
            let mut progress = Progress::new("Importing");
            let report = store::import(&store, &folder, &mut |done, all| progress.show(done, all))?;
            print(&lines(&report))
        }
        _ => print(&lines(&store.players()?)),
    }
}

fn lines(items: &[impl std::fmt::Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}
