//! A rename or a removal, which touches several files and must be whole or undone.
//!
//! 1. Write a draft of each file. A failure so far has changed nothing.
//! 2. Write a note of the change. From here on, the change has happened.
//! 3. Put the drafts in place, and remove the note.
//!
//! Whoever finds a note does steps 1 and 3 again. A file that no longer has the old name is left
//! alone, so that is safe however far the first try got, and keeps a teacher's later edits.

use super::disk::{self, Draft, Lock, Readers};
use super::{accounts::Accounts, games, name::Name, ranking::Ranking};
use super::{
    refusal::Refusal,
    table::{Format, Table},
};
use std::path::Path;

const NOTE: &str = "changing.csv";
const FORMAT: &Format = &Format {
    headings: &["old", "new"],
    most_rows: 2,
    readers: Readers::Anyone,
    is_data: |_| false,
};

pub struct Change {
    pub old: Name,
    /// `None` for a removal.
    pub new: Option<Name>,
}

impl Change {
    pub fn make(&self, folder: &Path, _lock: &Lock) -> Result<(), Refusal> {
        let drafts = self.drafts(folder)?;
        let mut note = Table::empty(&folder.join(NOTE), FORMAT);
        let new = self.new.as_ref().map(Name::to_cell).unwrap_or_default();
        note.push(&[self.old.to_cell(), new]);
        note.contents()?.save()?;
        put_in_place(drafts, folder).map_err(|why| {
            Refusal::new(format!("{why}; the change is noted, and the next command will finish it"))
        })
    }

    pub fn is_under_way(folder: &Path) -> Result<bool, Refusal> {
        Ok(disk::look_at(&folder.join(NOTE))?.is_some())
    }

    pub fn finish_any(folder: &Path, _lock: &Lock) -> Result<(), Refusal> {
        if !Change::is_under_way(folder)? {
            return Ok(());
        }
        let note = Table::read(&folder.join(NOTE), FORMAT)?;
        let (Some(_), [row]) = (&note.header, &note.rows[..]) else {
            return Err(Refusal::in_file(&note.path, "this is not our note; move the file away"));
        };
        let names = note.values(row);
        let new = if names[1].is_empty() { None } else { Some(Name::from_cell(names[1])?) };
        let change = Change { old: Name::from_cell(names[0])?, new };
        put_in_place(change.drafts(folder)?, folder)
    }

    fn drafts(&self, folder: &Path) -> Result<Vec<Draft>, Refusal> {
        let mut files = Vec::new();
        let accounts = Accounts::read(folder)?;
        let ranking = Ranking::read(folder, &accounts)?;
        if ranking.score_of(&self.old).is_some() {
            files.push(ranking.with_name(&self.old, self.new.as_ref())?);
        }
        if let Some(new) = &self.new {
            files.extend(games::renamed(folder, &self.old, new)?);
        }
        // The accounts go last, since they help to tell the ranking's players from its sums.
        if accounts.has(&self.old) {
            files.push(accounts.with_name(&self.old, self.new.as_ref())?);
        }
        disk::drafts(&files)
    }
}

fn put_in_place(drafts: Vec<Draft>, folder: &Path) -> Result<(), Refusal> {
    for draft in drafts {
        draft.commit()?;
    }
    let note = folder.join(NOTE);
    disk::move_file(&note, None)?;
    disk::sync_folder_of(&note);
    Ok(())
}
