//! The folder that the files live in.

use super::refusal::Refusal;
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

    /// Words that say so, if the folder does not exist.
    pub fn missing_folder(&self) -> Option<Refusal> {
        let is_missing = !self.folder.exists();
        is_missing.then(|| Refusal::in_file(&self.folder, "there is no such folder"))
    }
}
