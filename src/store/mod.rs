//! The league's accounts and ranking: the only code that touches the user's files.

mod accounts;
mod disk;
mod import;
mod name;
mod ranking;
mod reading;
mod sheet;
#[cfg(test)]
mod tests;

pub use accounts::Password;
pub use name::Name;
pub use ranking::{Score, Standing};

use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};
use std::{error::Error, fmt};

/// A data folder. It holds no state of its own: each call reads the files again, and each change
/// does so under the folder's lock, so any number of processes can share one.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn new(folder: impl Into<PathBuf>) -> Store {
        Store { folder: folder.into() }
    }

    pub fn in_platform_folder() -> Result<Store, Refusal> {
        let platform = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Refusal::new("there is no home folder; name a folder with --data"))?;
        Ok(Store::new(platform.data_dir().join("tictactoe")))
    }
}

/// Why nothing was changed, in words for the user that are safe to print.
#[derive(Debug, PartialEq)]
pub struct Refusal(String);

impl Refusal {
    pub fn new(message: impl fmt::Display) -> Refusal {
        Refusal(name::printable(&message.to_string()))
    }

    fn in_file(path: &Path, cause: impl fmt::Display) -> Refusal {
        Refusal::new(format_args!("{}: {cause}", path.display()))
    }

    fn at_line(path: &Path, line: usize, cause: impl fmt::Display) -> Refusal {
        Refusal::new(format_args!("{}, line {line}: {cause}", path.display()))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}
