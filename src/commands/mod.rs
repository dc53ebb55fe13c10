//! The league's terminal commands.

mod ranking;

use crate::store::{Name, Password, Refusal, Store, csv_line, printable};
use crate::terminal::{Done, Progress, print, tell};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq)]
pub enum Task {
    Ranking,
    Import { folder: PathBuf },
    ListPlayers,
    AddPlayers { list: PathBuf },
    ResetPassword { name: String },
    Rename { old: String, new: String },
    Remove { name: String },
}

/// `data` is the folder that was named with `--data`.
pub fn perform(task: Task, data: Option<PathBuf>) -> Done {
    let only_reads = matches!(task, Task::Ranking | Task::ListPlayers);
    let store = Store::at(data.clone())?;
    if only_reads
        && data.is_some()
        && let Some(warning) = store.missing_folder()
    {
        tell(&format!("warning: {warning}"));
    }
    let output = match task {
        Task::Ranking => ranking::table(&store.ranking()?),
        Task::Import { folder } => import(&store, &folder)?,
        Task::ListPlayers => store.players()?.iter().map(|name| format!("{name}\n")).collect(),
        Task::AddPlayers { list } => return add_players(&store, &list),
        Task::ResetPassword { name } => {
            let password = store.reset_password(&Name::new(&name)?)?;
            password.to_cell() + "\n"
        }
        Task::Rename { old, new } => {
            let new = Name::new(&new)?;
            let old = store.rename(&Name::new(&old)?, &new)?;
            format!("renamed {old} to {new}\n")
        }
        Task::Remove { name } => {
            let name = store.remove(&Name::new(&name)?)?;
            format!("removed {name}\n")
        }
    };
    print(&output)
}

fn import(store: &Store, folder: &Path) -> Result<String, Refusal> {
    let mut progress = Progress::new("Importing");
    let report = store.import(folder, &mut |done, total| progress.show(done, total))?;
    Ok(report.iter().map(|line| format!("{line}\n")).collect())
}

/// Only the sheet of passwords goes to standard output, so that it can be saved as a file.
fn add_players(store: &Store, list: &Path) -> Done {
    let mut progress = Progress::new("Adding players");
    let enrolment = store.add_class(list, &mut |done, total| progress.show(done, total))?;
    drop(progress);
    for name in enrolment.skipped {
        tell(&format!("skipped {name}: the player already exists"));
    }
    let row = |(name, password): &(Name, Password)| {
        csv_line(&[printable(&name.to_cell()), password.to_cell()]) + "\n"
    };
    let rows: String = enrolment.added.iter().map(row).collect();
    print(&format!("name,password\n{rows}")).map_err(|error| {
        format!("{error}; the players were added, and `players reset` gives each a new password")
            .into()
    })
}
