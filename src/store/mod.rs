//! The league's accounts, ranking and games: the only code that touches the user's files.
//!
//! This is the way of a score, from the last move to the teacher's sheets:
//!
//! 1. `keep` writes the game as a file of its own in `waiting/`. From here on, it cannot be lost.
//! 2. `catch_up` takes the lock, gives the game the next number, and notes it in `counted.txt`.
//! 3. It adds the score to `ranking.csv`, and puts that number in the heading `after game N`.
//!    It keeps a copy of that sheet in `ranking.copy`.
//! 4. It adds a row to `games.csv`, under the same heading, and removes the file in `waiting/`.
//!
//! If a sheet is open in a spreadsheet, the game stops before that step, and the next `catch_up`
//! takes it further. `waiting.rs` says how a kill at any step still counts it once.
//!
//! A spreadsheet may later save a copy that it opened before the game. That copy has a lower number
//! in its heading, so `catch_up` finds the games since in `counted.txt`, and adds them again.
//! Renames, removals and imports are numbered and made again in the same way. `old_copy/` has the
//! details. Whoever reads the ranking meanwhile makes all these changes in memory.

mod accounts;
mod change;
mod class_list;
mod clock;
mod disk;
mod games;
mod import;
mod log;
mod member;
mod name;
mod new_term;
mod old_copy;
mod password;
mod players;
mod ranking;
mod refusal;
mod results;
mod score;
mod sheet;
mod slips;
mod term_files;
#[cfg(test)]
mod tests;
mod waiting;

pub use class_list::{ClassList, Layout, ListOptions, Pupil};
pub use games::{Ending, Game};
pub use import::import;
pub use member::{Account, Member};
pub use name::Name;
pub use old_copy::Remark;
pub use password::{Login, Password};
pub use ranking::Standing;
pub use refusal::{Refusal, printable};
pub use results::CatchUp;
pub use sheet::{Grid, Row, csv_line, letters_of};
pub use slips::Slips;

use accounts::Accounts;
use change::Change;
use disk::Lock;
use etcetera::BaseStrategy;
use sheet::Table;
use std::path::{Path, PathBuf};

/// A data folder. It holds no state of its own: each call reads the files again, and each change
/// does so under the folder's lock, so any number of processes can share one.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// The folder that the user has named, or else ours in the platform's data folder.
    pub fn at(named: Option<PathBuf>) -> Result<Store, Refusal> {
        if let Some(folder) = named {
            return Ok(Store { folder });
        }
        let platform = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Refusal::new("there is no home folder; name a folder with --data"))?;
        Ok(Store { folder: platform.data_dir().join("tictactoe") })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// For a command that must not make a folder which the user has mistyped.
    pub fn check_folder(&self) -> Result<(), Refusal> {
        if disk::look_at(&self.folder)?.is_none() {
            return Err(Refusal::in_file(&self.folder, "there is no such folder"));
        }
        Ok(())
    }

    /// Takes the lock, and finishes any change that was cut short.
    fn lock(&self) -> Result<Lock, Refusal> {
        let lock = Lock::take(&self.folder, waiting::OUR_READERS)?;
        if let Some(change) = Change::under_way(&self.folder)? {
            change.finish(&self.folder, &lock)?;
        }
        Ok(lock)
    }

    /// Finishes any change that was cut short, so that nobody sees half of it.
    pub fn settle(&self) -> Result<(), Refusal> {
        if Change::under_way(&self.folder)?.is_some() {
            self.lock()?;
        }
        Ok(())
    }

    fn make_change(&self, change: &Change, note: &Table, lock: &Lock) -> Result<(), Refusal> {
        change.make(note, &self.folder, lock)?;
        // A sheet in which no row has changed still needs the new number. If it is open, or if
        // anything else goes wrong, a later command gives it that.
        if let Ok(accounts) = Accounts::read(&self.folder) {
            let _ = self.update_ranking(&accounts, lock);
            let _ = self.update_log(&accounts, lock);
        }
        Ok(())
    }

    /// This never waits for the lock, so a window can call it.
    fn accounts(&self) -> Result<Accounts, Refusal> {
        match Change::under_way(&self.folder)? {
            Some(change) => change.accounts_after(&self.folder),
            None => Accounts::read(&self.folder),
        }
    }
}
