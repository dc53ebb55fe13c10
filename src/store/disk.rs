//! Reading a file as text, and replacing one so that no crash can leave half of it.

use super::Refusal;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

const SIZE_LIMIT: u64 = 16 << 20;
const TOO_LARGE: &str = "it is over the limit of 16 MB";

/// The file's text, or `None` if there is no such file.
pub(super) fn read_text(path: &Path) -> Result<Option<String>, Refusal> {
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(file) if !file.is_file() => return Err(Refusal::in_file(path, "it is not a file")),
        Ok(file) if file.len() > SIZE_LIMIT => return Err(Refusal::in_file(path, TOO_LARGE)),
        _ => File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
    }
    .map_err(|error| Refusal::in_file(path, error))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // A NUL gives away UTF-16 with no byte-order mark, and other files that are not text.
    let bad = text.find(|c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER);
    let Some(offset) = bad else { return Ok(Some(text.into_owned())) };
    let format = if path.extension() == Some("csv".as_ref()) { "CSV UTF-8" } else { "UTF-8" };
    let cause = format!("this is not UTF-8 text; save the file as {format}");
    Err(Refusal::at_line(path, line_at(&text, offset), cause))
}

/// What ends a line of this text. Old Mac files have only `\r`.
pub(super) fn line_ending(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

/// The number of the line that holds this byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    let ending = line_ending(text);
    1 + text.bytes().take(offset).filter(|&byte| char::from(byte) == ending).count()
}

/// The sole right to change a folder's files, until it is dropped or the process dies.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Lock, Refusal> {
        let lock = || {
            fs::create_dir_all(folder).map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists => io::Error::other("it is not a folder"),
                _ => error,
            })?;
            let file = File::create(folder.join("league.lock"))?;
            file.lock().map(|()| Lock { _file: file })
        };
        lock().map_err(|error| cannot_save(folder, error))
    }

    /// Leaves the old file or the new one, whenever it fails or is killed.
    pub fn replace(&self, path: &Path, bytes: &[u8], is_secret: bool) -> Result<(), Refusal> {
        // Renaming over a link would cut it off from its target.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        write_and_rename(&target, bytes, is_secret).map_err(|error| cannot_save(path, error))
    }
}

fn write_and_rename(path: &Path, bytes: &[u8], is_secret: bool) -> io::Result<()> {
    let old_permissions = fs::metadata(path).map(|old| old.permissions()).ok();
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(io::Error::other(TOO_LARGE));
    } else if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    // One fixed name is safe under the lock, and means that kills leave no growing litter.
    let (folder, name) = (path.parent().unwrap_or(path), path.file_name().unwrap_or_default());
    let mut builder = tempfile::Builder::new();
    builder.prefix(name).rand_bytes(0).suffix(".new");
    let mut file = builder.make_in(folder, |temporary| {
        let _ = fs::remove_file(temporary);
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_secret { 0o600 } else { 0o666 },
        );
        options.write(true).create_new(true).open(temporary)
    })?;
    if let Some(permissions) = old_permissions.filter(|_| !is_secret) {
        // Some file systems, such as a memory stick's, have none to set.
        let _ = file.as_file().set_permissions(permissions);
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // The save has happened. Reporting a failure now would have it counted twice.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn cannot_save(path: &Path, error: io::Error) -> Refusal {
    Refusal::new(format_args!("Cannot save {}: {error}", path.display()))
}
