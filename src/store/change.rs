//! A rename, a removal or an import, which touches several files and must be whole or undone.
//!
//! 1. Write a draft of each file. A failure so far has changed nothing.
//! 2. Write a note of the change. From here on, the change has happened.
//! 3. Put the drafts in place, and remove the note.
//!
//! Whoever finds a note does steps 1 and 3 again. A file that has the change already is left
//! alone, so that is safe however far the first try got, and keeps a teacher's later edits.

use super::disk::{self, Contents, Draft, Lock, Readers};
use super::ranking::{Ranking, Score};
use super::sheet::{Format, MOST_PLAYER_ROWS, Table};
use super::{accounts::Accounts, games, name::Name, refusal::Refusal};
use std::path::Path;

pub struct Change {
    note: &'static str,
    format: &'static Format,
    /// The files that a note changes. The accounts go last, since they help to tell the ranking's
    /// players from its sums.
    files: fn(&Table, &Path) -> Result<Vec<Contents>, Refusal>,
}

/// Its one row has a blank new name for a removal.
pub const RENAME: Change = Change {
    note: "changing.csv",
    format: &Format {
        headings: &["old", "new"],
        most_rows: 2,
        readers: Readers::Anyone,
        is_data: |_| false,
    },
    files: renamed_files,
};

/// Each of its rows has either a hash or scores.
pub const IMPORT: Change = Change {
    note: "importing.csv",
    format: &Format {
        headings: &["name", "wins", "losses", "ties", "password_hash"],
        most_rows: MOST_PLAYER_ROWS,
        readers: Readers::OwnerAtFirst,
        is_data: |_| false,
    },
    files: imported_files,
};

impl Change {
    pub fn empty_note(&self, folder: &Path) -> Table {
        Table::empty(&folder.join(self.note), self.format)
    }

    pub fn make(&self, note: &Table, folder: &Path, _lock: &Lock) -> Result<(), Refusal> {
        let drafts = self.drafts(note, folder)?;
        note.contents()?.save()?;
        put_in_place(drafts, note).map_err(|why| {
            Refusal::new(format!("{why}; the change is noted, and the next command will finish it"))
        })
    }

    /// The one that was cut short, if any. No other can start until that is finished.
    pub fn under_way(folder: &Path) -> Result<Option<Change>, Refusal> {
        for change in [RENAME, IMPORT] {
            if disk::look_at(&folder.join(change.note))?.is_some() {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }

    pub fn finish(&self, folder: &Path, _lock: &Lock) -> Result<(), Refusal> {
        let note = Table::read(&folder.join(self.note), self.format)?;
        if note.header.is_none() || note.rows.is_empty() {
            return Err(Refusal::in_file(&note.path, "this is not our note; move the file away"));
        }
        put_in_place(self.drafts(&note, folder)?, &note)
    }

    fn drafts(&self, note: &Table, folder: &Path) -> Result<Vec<Draft>, Refusal> {
        (self.files)(note, folder)?.iter().map(Contents::draft).collect()
    }
}

fn put_in_place(drafts: Vec<Draft>, note: &Table) -> Result<(), Refusal> {
    for draft in drafts {
        draft.commit()?;
    }
    disk::move_file(&note.path, None)?;
    disk::sync_folder_of(&note.path);
    Ok(())
}

fn renamed_files(note: &Table, folder: &Path) -> Result<Vec<Contents>, Refusal> {
    let names = note.values(&note.rows[0]);
    let old = Name::from_cell(names[0])?;
    let new = if names[1].is_empty() { None } else { Some(Name::from_cell(names[1])?) };
    let accounts = Accounts::read(folder)?;
    let ranking = Ranking::read(folder, &accounts)?;
    let mut files = Vec::new();
    if ranking.score_of(&old).is_some() {
        files.push(ranking.with_name(&old, new.as_ref())?);
    }
    if let Some(new) = &new {
        files.extend(games::renamed(folder, &old, new)?);
    }
    if accounts.has(&old) {
        files.push(accounts.with_name(&old, new.as_ref())?);
    }
    Ok(files)
}

fn imported_files(note: &Table, folder: &Path) -> Result<Vec<Contents>, Refusal> {
    let mut accounts = Accounts::read(folder)?;
    let mut ranking = Ranking::read(folder, &accounts)?;
    let (mut has_new_scores, mut has_new_accounts) = (false, false);
    for row in &note.rows {
        let values = note.values(row);
        let (name, hash) = (Name::from_cell(values[0])?, values[4]);
        if hash.is_empty() && ranking.score_of(&name).is_none() {
            ranking.add(&name, Score::from_values(&values).map_err(|why| note.refuse(row, why))?);
            has_new_scores = true;
        } else if !hash.is_empty() && accounts.is_free(&name) {
            accounts.add(&name, hash.to_owned());
            has_new_accounts = true;
        }
    }
    let ranking = has_new_scores.then(|| ranking.contents());
    let accounts = has_new_accounts.then(|| accounts.contents());
    ranking.into_iter().chain(accounts).collect()
}
