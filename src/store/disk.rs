//! Reading a file as text, and replacing one so that no crash can leave half of it.

use super::refusal::Refusal;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

const SIZE_LIMIT: u64 = 16 << 20;
const TOO_LARGE: &str = "it is over the limit of 16 MB";

const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Long enough for a virus scanner or a reader to let go of a file on Windows.
const HOLD_PATIENCE: Duration = Duration::from_millis(250);

const RETRY_PAUSE: Duration = Duration::from_millis(5);

/// The file's text, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Refusal> {
    let bytes = match fs::metadata(path) {
        Ok(file) if !file.is_file() => return Err(Refusal::in_file(path, "it is not a file")),
        Ok(file) if file.len() > SIZE_LIMIT => return Err(Refusal::in_file(path, TOO_LARGE)),
        _ => fs::read(path),
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Refusal::in_file(path, error)),
    };
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // A NUL gives away UTF-16 with no byte-order mark, and other files that are not text.
    let bad = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER));
    let Some(offset) = bad else { return Ok(Some(text.into_owned())) };
    let format = if path.extension() == Some("csv".as_ref()) { "CSV UTF-8" } else { "UTF-8" };
    let line = 1 + text[..offset].matches(line_ending(&text)).count();
    Err(Refusal::at_line(path, line, format!("this is not UTF-8 text; save the file as {format}")))
}

/// The text of a file that the user has named.
pub fn read_existing_text(path: &Path) -> Result<String, Refusal> {
    read_text(path)?.ok_or_else(|| Refusal::in_file(path, "there is no such file"))
}

/// What ends a line of this text. Old Mac files have only `\r`.
pub fn line_ending(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

pub fn create_folder(folder: &Path) -> Result<(), Refusal> {
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Refusal::cannot_save(folder, "it is not a folder"),
        _ => Refusal::cannot_save(folder, error),
    })
}

/// The sole right to change a folder's files, until it is dropped or the process dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Lock, Refusal> {
        create_folder(folder)?;
        let path = folder.join("league.lock");
        let file = File::create(&path).map_err(|error| Refusal::cannot_save(&path, error))?;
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

/// The next contents of a file.
pub struct Contents {
    pub path: PathBuf,
    pub text: String,
    /// Whether only its owner may read it, on the systems that have file modes.
    pub is_secret: bool,
}

impl Contents {
    /// Leaves the old file or the new one, whenever it fails or is killed.
    pub fn save(&self) -> Result<(), Refusal> {
        self.draft(".new")?.commit()
    }

    /// Writes it beside the file, under the same name with a suffix. One fixed name is safe
    /// under the lock, and means that kills leave no growing litter.
    pub fn draft(&self, suffix: &str) -> Result<Draft, Refusal> {
        let draft = Draft { path: self.path.clone(), temporary: draft_path(&self.path, suffix) };
        self.write_to(&draft.temporary).map_err(|error| Refusal::cannot_save(&self.path, error))?;
        Ok(draft)
    }

    fn write_to(&self, temporary: &Path) -> io::Result<()> {
        let old_permissions = fs::metadata(&self.path).map(|old| old.permissions()).ok();
        if self.text.len() as u64 > SIZE_LIMIT {
            return Err(io::Error::other(TOO_LARGE));
        } else if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let _ = fs::remove_file(temporary);
        let mut options = File::options();
        #[cfg(unix)]
        if self.is_secret {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut file = options.write(true).create_new(true).open(temporary)?;
        if let Some(permissions) = old_permissions.filter(|_| !self.is_secret) {
            // Some file systems, such as a memory stick's, have none to set.
            let _ = file.set_permissions(permissions);
        }
        step_done();
        file.write_all(self.text.as_bytes())?;
        file.sync_all()?;
        step_done();
        Ok(())
    }
}

/// New contents that are on the disk but not yet in place. Dropping a draft removes it.
pub struct Draft {
    path: PathBuf,
    temporary: PathBuf,
}

impl Draft {
    pub fn commit(&self) -> Result<(), Refusal> {
        let start = Instant::now();
        while let Err(error) = fs::rename(&self.temporary, behind_links(&self.path)) {
            if !is_held(&error) {
                return Err(Refusal::cannot_save(&self.path, error));
            } else if start.elapsed() > HOLD_PATIENCE {
                let cause = "it is open in another program, such as Excel; close it there";
                return Err(Refusal::cannot_save(&self.path, cause));
            }
            thread::sleep(RETRY_PAUSE);
        }
        step_done();
        sync_folder_of(&self.temporary);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

pub fn draft_path(path: &Path, suffix: &str) -> PathBuf {
    let mut name = behind_links(path).into_os_string();
    name.push(suffix);
    name.into()
}

/// Renaming over a link would cut it off from its target.
fn behind_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// Windows does not replace a file that another program has open.
fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Makes a new name last through a power cut, on the systems that can open a folder.
pub fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// Marks a place where the tests kill the program.
pub fn step_done() {
    #[cfg(test)]
    super::tests::die_if_due();
}
