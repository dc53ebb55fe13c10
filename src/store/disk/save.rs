//! Replacing a file so that no crash can leave half of it.

use super::look::{behind_links, is_folder, look_at};
use super::system::{self, patiently};
use crate::store::refusal::Refusal;
use std::fs::{self, File, Metadata};
use std::io::ErrorKind::{AlreadyExists, NotFound, ResourceBusy};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Excel garbles Chinese names in a file that does not start with this.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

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

/// Whoever may save in the `model` folder can save in the new one too.
pub fn create_folder_like(folder: &Path, model: &Path) -> Result<(), Refusal> {
    if is_folder(folder)? {
        return Ok(());
    }
    let model = look_at(model)?;
    create_folder(folder)?;
    if let Some(model) = model {
        let _ = fs::set_permissions(folder, model.permissions());
    }
    Ok(())
}

fn give_to_folders_owner(file: &File, path: &Path) -> Result<(), Refusal> {
    if let Some(folder) = look_at(&path.with_file_name("."))? {
        system::copy_owner(&folder, file);
    }
    Ok(())
}

/// Who may read a file, on the systems that have file modes.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    /// Those who could read the old file, or else anyone.
    Anyone,
    /// Those who could read the old file, or else those who can read this other one, or else anyone.
    AtFirstAs(&'static str),
    /// Those who can read this other file, or else those who could read the old one, or else anyone.
    AlwaysAs(&'static str),
    /// Those who could read the old file, or else only its owner.
    OwnerAtFirst,
    /// Those who can read this file of the same folder, or else only its owner.
    SameAs(&'static str),
    /// For the slips, which hold passwords.
    OnlyOwner,
}

impl Readers {
    /// Whether the file holds passwords or their hashes.
    pub fn are_few(self) -> bool {
        matches!(self, Readers::OwnerAtFirst | Readers::SameAs(_) | Readers::OnlyOwner)
    }

    /// Lets them read this new file, which is to be at `path` in place of `old`.
    pub(super) fn admit(
        self,
        file: &File,
        path: &Path,
        old: Option<Metadata>,
    ) -> Result<(), Refusal> {
        let beside = |other| look_at(&path.with_file_name(other));
        let model = match self {
            Readers::OnlyOwner => return Ok(()),
            Readers::Anyone | Readers::OwnerAtFirst => old,
            Readers::AtFirstAs(other) => old.or(beside(other)?),
            Readers::AlwaysAs(other) => beside(other)?.or(old),
            Readers::SameAs(other) => beside(other)?,
        };
        let Some(model) = model else { return give_to_folders_owner(file, path) };
        system::copy_owner(&model, file);
        system::copy_mode(&model, file);
        Ok(())
    }
}

/// The next contents of a file.
pub struct Contents {
    pub path: PathBuf,
    pub text: String,
    pub readers: Readers,
}

impl Contents {
    /// A copy of some text, with one byte-order mark in front.
    pub fn for_excel(path: PathBuf, text: &str, readers: Readers) -> Contents {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Contents { path, text: format!("{BYTE_ORDER_MARK}{text}"), readers }
    }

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
        self.readers.admit(&file, &self.path, old)?;
        step().map_err(failed)?;
        file.write_all(self.text.as_bytes()).map_err(failed)?;
        system::sync(&file).map_err(failed)?;
        Ok(draft)
    }

    fn create(&self, temporary: &Path) -> io::Result<File> {
        let _ = fs::remove_file(temporary);
        let mut options = File::options();
        #[cfg(unix)]
        if self.readers.are_few() {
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
    crate::store::tests::interrupt_if_due()?;
    Ok(())
}
