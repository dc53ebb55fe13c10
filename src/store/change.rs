//! A rename, a removal, an import or a new term, which touches several files and must be whole or
//! undone.
//!
//! 1. Write a draft of each file. A failure so far has changed nothing.
//! 2. Write a note of the change. From here on, the change has happened.
//! 3. Put the drafts in place, and remove the note.
//!
//! Whoever finds a note does steps 1 and 3 again. Nothing else can happen in between, and making
//! the same change twice in a row alters no row the second time. So that is safe however far the
//! first try got, and keeps a teacher's later edits.

use super::disk::{self, Contents, Draft, Lock, Readers};
use super::old_copy::{Edit, Sheet};
use super::sheet::{Format, MOST_PLAYER_ROWS, Table};
use super::{accounts, accounts::Accounts, name::Name, refusal::Refusal};
use super::{log::Log, ranking::Current, score::Score, term_files, waiting::Waiting};
use std::path::Path;

/// Whoever may change the accounts must be able to finish a change. A note can hold hashes.
const NOTE_READERS: Readers = Readers::SameAs(accounts::FILE);

pub struct Change {
    note: &'static str,
    format: &'static Format,
    /// The files that a note changes, given the accounts as they were before it.
    sheets: fn(&Table, &Path, &Accounts) -> Result<Vec<Contents>, Refusal>,
    /// Returns whether the accounts were not changed already.
    change_accounts: fn(&Table, &mut Accounts) -> Result<bool, Refusal>,
}

/// Its one row has a blank new name for a removal.
pub const RENAME: Change = Change {
    note: "changing.csv",
    format: &Format {
        headings: &["old", "new"],
        most_rows: 1,
        readers: NOTE_READERS,
        is_data: |_| false,
    },
    sheets: renamed_sheets,
    change_accounts: rename_account,
};

/// Each of its rows has either a hash or scores.
pub const IMPORT: Change = Change {
    note: "importing.csv",
    format: &Format {
        headings: &["name", "wins", "losses", "ties", "password_hash"],
        most_rows: MOST_PLAYER_ROWS,
        readers: NOTE_READERS,
        is_data: |_| false,
    },
    sheets: imported_sheets,
    change_accounts: import_accounts,
};

/// Its one row has the name of last term's folder, and the new term's number.
pub const NEW_TERM: Change = Change {
    note: "starting-term.csv",
    format: &Format { headings: &["folder", "number"], ..*RENAME.format },
    sheets: new_term_sheets,
    change_accounts: |_, _| Ok(false),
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
        for change in [RENAME, IMPORT, NEW_TERM] {
            if disk::look_at(&folder.join(change.note))?.is_some() {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }

    pub fn finish(&self, folder: &Path, _lock: &Lock) -> Result<(), Refusal> {
        let note = Table::read(&folder.join(self.note), self.format)?;
        if !is_ours(&note) {
            return Err(not_ours(&note));
        }
        put_in_place(self.drafts(&note, folder)?, &note)
    }

    /// The accounts as they will be once this is finished. It needs no lock, and writes nothing.
    pub fn accounts_after(&self, folder: &Path) -> Result<Accounts, Refusal> {
        let note = Table::read(&folder.join(self.note), self.format)?;
        let mut accounts = Accounts::read(folder)?;
        if is_ours(&note) {
            (self.change_accounts)(&note, &mut accounts)?;
        }
        Ok(accounts)
    }

    /// The accounts go last, because they help to tell the ranking's players from its sums.
    fn drafts(&self, note: &Table, folder: &Path) -> Result<Vec<Draft>, Refusal> {
        let mut accounts = Accounts::read(folder)?;
        let mut files = (self.sheets)(note, folder, &accounts)?;
        let have_accounts_changed = (self.change_accounts)(note, &mut accounts)?;
        if have_accounts_changed {
            files.push(accounts.contents()?);
        }
        files.iter().map(Contents::draft).collect()
    }
}

fn is_ours(note: &Table) -> bool {
    note.header.is_some() && !note.rows.is_empty()
}

fn not_ours(note: &Table) -> Refusal {
    Refusal::in_file(&note.path, "this is not our note; move the file away")
}

fn put_in_place(drafts: Vec<Draft>, note: &Table) -> Result<(), Refusal> {
    for draft in drafts {
        draft.commit()?;
    }
    disk::move_file(&note.path, None)?;
    disk::sync_folder_of(&note.path);
    Ok(())
}

fn old_and_new(note: &Table) -> Result<(Name, Option<Name>), Refusal> {
    let names = note.values(&note.rows[0]);
    let new = if names[1].is_empty() { None } else { Some(Name::from_cell(names[1])?) };
    Ok((Name::from_cell(names[0])?, new))
}

fn renamed_sheets(
    note: &Table,
    folder: &Path,
    accounts: &Accounts,
) -> Result<Vec<Contents>, Refusal> {
    let (old, new) = old_and_new(note)?;
    let current = Current::read(folder, accounts)?;
    let Some(new) = new else { return current.files_with(Edit::Removal(old)) };
    let rename = Edit::Rename { old, new };
    let waiting = Waiting::of(folder).files()?;
    let mut log = Log::read(folder, accounts, &waiting)?;
    let has_games = log.make_edit(&rename);
    log.last_number = current.history.next_number();

    let mut files = current.files_with(rename)?;
    if has_games {
        files.push(log.contents()?);
    }
    Ok(files)
}

fn rename_account(note: &Table, accounts: &mut Accounts) -> Result<bool, Refusal> {
    let (old, new) = old_and_new(note)?;
    accounts.change_name(&old, new.as_ref())
}

fn imported_sheets(
    note: &Table,
    folder: &Path,
    accounts: &Accounts,
) -> Result<Vec<Contents>, Refusal> {
    let current = Current::read(folder, accounts)?;
    let mut new_rows = Vec::new();
    for row in &note.rows {
        let values = note.values(row);
        let (name, hash) = (Name::from_cell(values[0])?, values[4]);
        if hash.is_empty() && current.ranking.score_of(&name).is_none() {
            let score = Score::from_values(&values).map_err(|why| note.refuse(row, why))?;
            new_rows.push((name, score));
        }
    }
    if new_rows.is_empty() {
        return Ok(Vec::new());
    }
    current.files_with(Edit::Import(new_rows))
}

fn import_accounts(note: &Table, accounts: &mut Accounts) -> Result<bool, Refusal> {
    let mut has_new_accounts = false;
    for row in &note.rows {
        let values = note.values(row);
        let (name, hash) = (Name::from_cell(values[0])?, values[4]);
        if !hash.is_empty() && accounts.is_free(&name) {
            accounts.add(&name, hash.to_owned());
            has_new_accounts = true;
        }
    }
    Ok(has_new_accounts)
}

fn new_term_sheets(note: &Table, folder: &Path, _: &Accounts) -> Result<Vec<Contents>, Refusal> {
    let values = note.values(&note.rows[0]);
    let number = values[1].parse().map_err(|_| not_ours(note))?;
    term_files::files(folder, values[0], number)
}
