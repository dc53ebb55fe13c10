//! Letting one program at a time change the folder.

use super::save::{Readers, create_folder};
use super::system::RETRY_PAUSE;
use crate::store::refusal::Refusal;
use std::fs::{File, TryLockError};
use std::time::{Duration, Instant};
use std::{path::Path, thread};

const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// The sole right to change a folder's files, until it is dropped or the process dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(folder: &Path, readers: Readers) -> Result<Lock, Refusal> {
        create_folder(folder)?;
        let path = folder.join("league.lock");
        if let Ok(new) = File::create_new(&path) {
            readers.admit(&new, &path, None)?;
        }
        // Another user's lock file can still be locked by one who may only read it.
        let file = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error));
        let file = file.map_err(|error| Refusal::cannot_save(&path, error))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Lock { _file: file }),
                Err(TryLockError::Error(error)) => return Err(Refusal::in_file(&path, error)),
                Err(TryLockError::WouldBlock) if start.elapsed() + RETRY_PAUSE >= LOCK_PATIENCE => {
                    let cause = "another tictactoe has held it for 3 seconds; close that one";
                    return Err(Refusal::in_file(&path, cause));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(RETRY_PAUSE),
            }
        }
    }
}
