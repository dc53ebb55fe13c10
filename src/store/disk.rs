//! Reading a file as text, and replacing one so that no crash can leave half of it.

use super::{refusal::Refusal, system};
use std::fs::{self, File, Metadata, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotADirectory, NotFound, ResourceBusy};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

pub const SIZE_LIMIT: u64 = 16 << 20;

/// The first bytes of an `.xlsx` or an `.ods` file, and of an `.xls` file.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Long enough for a virus scanner or a reader to let go of a file on Windows.
const HOLD_PATIENCE: Duration = Duration::from_millis(250);

const RETRY_PAUSE: Duration = Duration::from_millis(5);

/// What is at a path, if anything. `exists` and `is_dir` would take an error for nothing there.
pub fn look_at(path: &Path) -> Result<Option<Metadata>, Refusal> {
    unless_absent(path, fs::metadata)
}

pub fn is_folder(path: &Path) -> Result<bool, Refusal> {
    Ok(look_at(path)?.is_some_and(|found| found.is_dir()))
}

/// The file itself, if the path is a link. Renaming over a link would cut it off from its target.
pub fn behind_links(path: &Path) -> Result<PathBuf, Refusal> {
    let is_link = unless_absent(path, fs::symlink_metadata)?.is_some_and(|file| file.is_symlink());
    let target = if is_link { unless_absent(path, fs::canonicalize)? } else { None };
    Ok(target.unwrap_or_else(|| path.into()))
}

pub fn unless_absent<'a, T>(
    path: &'a Path,
    look: fn(&'a Path) -> io::Result<T>,
) -> Result<Option<T>, Refusal> {
    #[cfg(test)]
    let look = |path| super::tests::fail_look_if_due().and_then(|()| look(path));
    match patiently(|| look(path)) {
        Ok(found) => Ok(Some(found)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(Refusal::in_file(path, error)),
    }
}

/// The file's text, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Refusal> {
    let bytes = match look_at(path)? {
        Some(file) if !file.is_file() => return Err(Refusal::in_file(path, "it is not a file")),
        Some(file) if file.len() > SIZE_LIMIT => {
            return Err(Refusal::in_file(path, "it is over the limit of 16 MB"));
        }
        _ => patiently(|| fs::read(path)),
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == NotFound => return Ok(None),
        Err(error) => return Err(Refusal::in_file(path, error)),
    };
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // A NUL gives away UTF-16 with no byte-order mark, and other files that are not text.
    let bad = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER));
    let Some(offset) = bad else { return Ok(Some(text.into_owned())) };
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        let cause =
            "this is an Excel workbook or a like document; open it and save it as CSV UTF-8";
        return Err(Refusal::in_file(path, cause));
    }
    let format = if path.extension() == Some("csv".as_ref()) { "CSV UTF-8" } else { "UTF-8" };
    let line = 1 + text[..offset].matches(line_ending(&text)).count();
    Err(Refusal::at_line(path, line, format!("this is not UTF-8 text; save the file as {format}")))
}

/// What ends a line of this text. Old Mac files have only `\r`.
pub fn line_ending(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

/// A new folder takes the owner of the one above it, so that one `sudo` does not lock a class out.
pub fn create_folder(folder: &Path) -> Result<(), Refusal> {
    if is_folder(folder)? {
        return Ok(());
    }
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        AlreadyExists => Refusal::cannot_save(folder, "it is not a folder"),
        _ => Refusal::cannot_save(folder, error),
    })?;
    if let Ok(opened) = File::open(folder) {
        give_to_folders_owner(&opened, folder)?;
    }
    Ok(())
}

fn give_to_folders_owner(file: &File, path: &Path) -> Result<(), Refusal> {
    if let Some(folder) = look_at(&path.with_file_name("."))? {
        system::copy_owner(&folder, file);
    }
    Ok(())
}

/// The sole right to change a folder's files, until it is dropped or the process dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Lock, Refusal> {
        create_folder(folder)?;
        let path = folder.join("league.lock");
        if let Ok(new) = File::create_new(&path) {
            give_to_folders_owner(&new, &path)?;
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

/// Who may read a file, on the systems that have file modes.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    /// Those who could read the old file, or else anyone.
    Anyone,
    /// Those who could read the old file, or else only its owner.
    OwnerAtFirst,
    /// For the slips, which hold passwords.
    OnlyOwner,
}

/// The next contents of a file.
pub struct Contents {
    pub path: PathBuf,
    pub text: String,
    pub readers: Readers,
}

impl Contents {
    /// Leaves the old file or the new one, whenever it fails or is killed.
    pub fn save(&self) -> Result<(), Refusal> {
        self.draft()?.commit()
    }

    pub fn draft(&self) -> Result<Draft, Refusal> {
        self.draft_with(".new")
    }

    /// Writes it beside the file, under the same name with a suffix. One fixed name is safe
    /// under the lock, and means that kills leave no growing litter.
    pub fn draft_with(&self, suffix: &str) -> Result<Draft, Refusal> {
        let failed = |error| Refusal::cannot_save(&self.path, error);
        let (old, target) = (look_at(&self.path)?, behind_links(&self.path)?);
        check_replaceable(&self.path, &target, old.as_ref())?;
        let draft =
            Draft { path: self.path.clone(), temporary: draft_path(&target, suffix), target };
        let mut file = self.create(&draft.temporary).map_err(failed)?;
        match old {
            _ if self.readers == Readers::OnlyOwner => {}
            Some(old) => {
                system::copy_owner(&old, &file);
                // Some file systems, such as a memory stick's, have none to set.
                let _ = file.set_permissions(old.permissions());
            }
            None => give_to_folders_owner(&file, &draft.temporary)?,
        }
        step().map_err(failed)?;
        file.write_all(self.text.as_bytes()).map_err(failed)?;
        system::sync(&file).map_err(failed)?;
        Ok(draft)
    }

    fn create(&self, temporary: &Path) -> io::Result<File> {
        let _ = fs::remove_file(temporary);
        let mut options = File::options();
        #[cfg(unix)]
        if self.readers != Readers::Anyone {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        step()?;
        options.write(true).create_new(true).open(temporary)
    }
}

/// A spreadsheet that has the file open would later save its old contents over ours.
fn check_replaceable(path: &Path, target: &Path, old: Option<&Metadata>) -> Result<(), Refusal> {
    if old.is_some_and(|old| old.permissions().readonly()) {
        return Err(Refusal::cannot_save(path, "it is read-only"));
    }
    let sign = format!(".~lock.{}#", path.file_name().unwrap_or_default().display());
    for beside in [path, target] {
        if look_at(&beside.with_file_name(&sign))?.is_some() {
            let cause = format!("it is open in LibreOffice; close it there, or else delete {sign}");
            return Err(Refusal::cannot_save(path, cause));
        }
    }
    match patiently(|| File::options().append(true).open(path)) {
        Err(error) if error.kind() == ResourceBusy => Err(Refusal::cannot_save(path, error)),
        _ => Ok(()),
    }
}

/// Tries again for a moment, while Windows says that another program is holding the file.
fn patiently<T>(work: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        let done = work();
        let Some(advice) = done.as_ref().err().and_then(system::advice_if_held) else {
            return done;
        };
        if start.elapsed() > HOLD_PATIENCE {
            return Err(io::Error::new(ResourceBusy, advice));
        }
        thread::sleep(RETRY_PAUSE);
    }
}

/// New contents that are on the disk but not yet in place. Dropping a draft removes it.
pub struct Draft {
    path: PathBuf,
    temporary: PathBuf,
    /// The path, behind any links.
    target: PathBuf,
}

impl Draft {
    pub fn commit(&self) -> Result<(), Refusal> {
        let renamed = step().and_then(|()| patiently(|| fs::rename(&self.temporary, &self.target)));
        renamed.map_err(|error| Refusal::cannot_save(&self.path, error))?;
        sync_folder_of(&self.temporary);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

pub fn draft_path(target: &Path, suffix: &str) -> PathBuf {
    let mut name = target.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Renames or, with no new path, removes. A file that has gone already is no error.
pub fn move_file(path: &Path, new_path: Option<PathBuf>) -> Result<(), Refusal> {
    let moved = step().and_then(|()| match &new_path {
        Some(new_path) => patiently(|| fs::rename(path, new_path)),
        None => patiently(|| fs::remove_file(path)),
    });
    match moved {
        Err(error) if error.kind() != NotFound => Err(Refusal::cannot_save(path, error)),
        _ => Ok(()),
    }
}

/// Makes a new name last through a power cut, on the systems that can open a folder.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(path.with_file_name(".")).and_then(|folder| system::sync(&folder));
}

/// Comes before each change to the disk. The tests kill the program here, or make it fail.
fn step() -> io::Result<()> {
    #[cfg(test)]
    super::tests::interrupt_if_due()?;
    Ok(())
}
