//! The folder that the files live in.

use super::disk::{self, Lock};
use super::{accounts::Accounts, change::Change, refusal::Refusal};
use etcetera::BaseStrategy;
use std::path::PathBuf;

/// A data folder. It holds no state of its own: each call reads the files again, and each change
/// does so under the folder's lock, so any number of processes can share one.
#[derive(Clone)]
pub struct Store {
    pub(super) folder: PathBuf,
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

    /// For a command that must not make a folder which the user has mistyped.
    pub fn check_folder(&self) -> Result<(), Refusal> {
        if disk::look_at(&self.folder)?.is_none() {
            return Err(Refusal::in_file(&self.folder, "there is no such folder"));
        }
        Ok(())
    }

    /// Takes the lock, and finishes any change that was cut short.
    pub(super) fn lock(&self) -> Result<Lock, Refusal> {
        let lock = Lock::take(&self.folder)?;
        if let Some(change) = Change::under_way(&self.folder)? {
            change.finish(&self.folder, &lock)?;
        }
        Ok(lock)
    }

    /// Comes before reading with no lock, so that nobody sees half of a change.
    pub(super) fn settle(&self) -> Result<(), Refusal> {
        if Change::under_way(&self.folder)?.is_some() {
            self.lock()?;
        }
        Ok(())
    }

    /// For one who does not hold the lock.
    pub(super) fn accounts(&self) -> Result<Accounts, Refusal> {
        self.settle()?;
        Accounts::read(&self.folder)
    }
}
