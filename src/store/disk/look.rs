//! Finding out what is at a path.

use super::system::patiently;
use crate::store::refusal::Refusal;
use std::fs::{self, Metadata};
use std::io::{self, ErrorKind::NotADirectory, ErrorKind::NotFound};
use std::path::{Path, PathBuf};

/// What is at a path, if anything. `exists` and `is_dir` would take an error for nothing there.
pub fn look_at(path: &Path) -> Result<Option<Metadata>, Refusal> {
    unless_absent(path, fs::metadata)
}

pub fn is_folder(path: &Path) -> Result<bool, Refusal> {
    Ok(look_at(path)?.is_some_and(|found| found.is_dir()))
}

/// All that is in a folder. A folder that is not there holds nothing.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    if !is_folder(folder)? {
        return Ok(Vec::new());
    }
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
    list().map_err(|error| Refusal::in_file(folder, error))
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
    let look = |path| crate::store::tests::fail_look_if_due().and_then(|()| look(path));
    match patiently(|| look(path)) {
        Ok(found) => Ok(Some(found)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(Refusal::in_file(path, error)),
    }
}
