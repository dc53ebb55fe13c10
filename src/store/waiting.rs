//! Results on their way to `ranking.csv` and `games.csv`, each to be counted exactly once.
//!
//! A finished game first becomes a file of its own in `waiting`, which needs no lock. Its
//! extension says where it goes next. Moving results on takes four steps, under the lock:
//!
//! 1. Write the new sheet as a draft.
//! 2. Write a receipt that lists the results in that draft.
//! 3. Rename the draft over the sheet.
//! 4. Pass the listed results on, and remove the receipt.
//!
//! After a kill, a receipt whose draft is still there was never counted, and one whose draft has
//! gone was. That holds even if the teacher has edited the sheet since.

use super::disk::{self, Contents, Draft, Lock, Readers};
use super::{password::random_bytes, refusal::Refusal};
use std::path::{Path, PathBuf};
use std::{collections::HashSet, mem, time::SystemTime};

const DRAFT_SUFFIX: &str = ".counting";

/// A sheet that results wait for.
pub struct Destination {
    pub file: &'static str,
    extension: &'static str,
    next_extension: Option<&'static str>,
}

pub const RANKING: Destination = Destination {
    file: "ranking.csv",
    extension: "for-ranking",
    next_extension: Some(GAMES.extension),
};
pub const GAMES: Destination =
    Destination { file: "games.csv", extension: "for-games", next_extension: None };

/// Whoever may read the ranking must be able to read our own files, whatever the umask of the user
/// who wrote them. The second of these is for the files in `waiting`.
pub const OUR_READERS: Readers = Readers::AlwaysAs(RANKING.file);
pub const WAITING_READERS: Readers = Readers::AlwaysAs("../ranking.csv");

/// What tells a result from every other, wherever it is on its way.
pub fn stem_of(result: &Path) -> &str {
    result.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

pub fn stems_of(results: &[PathBuf]) -> HashSet<&str> {
    results.iter().map(|result| stem_of(result)).collect()
}

/// Step 1.
pub fn draft(sheet: &Contents) -> Result<Draft, Refusal> {
    sheet.draft_with(DRAFT_SUFFIX)
}

/// The `waiting` folder of one data folder.
pub struct Waiting<'a> {
    data: &'a Path,
    folder: PathBuf,
}

impl Waiting<'_> {
    pub fn of(data: &Path) -> Waiting<'_> {
        Waiting { data, folder: data.join("waiting") }
    }

    /// Where to save a game that has just finished.
    pub fn new_path(&self) -> Result<PathBuf, Refusal> {
        disk::create_folder(self.data)?;
        disk::create_folder_like(&self.folder, self.data)?;
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let unique = u32::from_le_bytes(random_bytes()?);
        Ok(self.folder.join(format!("{time:020}-{unique:08x}.{}", RANKING.extension)))
    }

    /// Finishes any save that was cut short, and returns the results for the next one.
    pub fn due_for(&self, to: &Destination, _lock: &Lock) -> Result<Vec<PathBuf>, Refusal> {
        self.close_receipt(to)?;
        self.uncounted(to)
    }

    /// Steps 2 to 4, for a draft that holds these results.
    pub fn deliver(
        &self,
        to: &Destination,
        results: &[PathBuf],
        draft: Draft,
        _lock: &Lock,
    ) -> Result<(), Refusal> {
        if results.is_empty() {
            return draft.commit();
        }
        disk::sync_folder_of(&self.draft_of(to)?);
        let names = results.iter().filter_map(|path| path.file_name()?.to_str());
        let text = names.collect::<Vec<_>>().join("\n");
        let receipt = Contents { path: self.receipt_of(to), text, readers: WAITING_READERS };
        let committed = receipt.save().and_then(|()| draft.commit());
        if let Err(why) = self.close_receipt(to) {
            // While the receipt is there, removing the draft would say that it was counted.
            mem::forget(draft);
            return Err(why);
        }
        committed
    }

    /// Step 4, for this save or for one that was cut short.
    fn close_receipt(&self, to: &Destination) -> Result<(), Refusal> {
        let receipt = self.receipt_of(to);
        if disk::look_at(&receipt)?.is_none() {
            return Ok(());
        }
        for result in self.counted(to)? {
            disk::move_file(&result, to.next_extension.map(|next| result.with_extension(next)))?;
        }
        disk::sync_folder_of(&receipt);
        disk::move_file(&receipt, None)?;
        disk::sync_folder_of(&receipt);
        Ok(())
    }

    /// The results that have reached a sheet and are not yet passed on.
    fn counted(&self, to: &Destination) -> Result<HashSet<PathBuf>, Refusal> {
        let Some(receipt) = disk::read_text(&self.receipt_of(to))? else {
            return Ok(HashSet::new());
        };
        if disk::look_at(&self.draft_of(to)?)?.is_some() {
            return Ok(HashSet::new());
        }
        let listed: HashSet<PathBuf> = receipt.lines().map(|name| self.folder.join(name)).collect();
        Ok(self.files()?.into_iter().filter(|path| listed.contains(path)).collect())
    }

    /// Oldest first.
    pub fn uncounted(&self, to: &Destination) -> Result<Vec<PathBuf>, Refusal> {
        let counted = self.counted(to)?;
        let mut results = self.files()?;
        results.retain(|path| {
            path.extension() == Some(to.extension.as_ref()) && !counted.contains(path)
        });
        results.sort();
        Ok(results)
    }

    /// Whether any result has yet to reach both sheets.
    pub fn has_results(&self) -> Result<bool, Refusal> {
        Ok(!self.files()?.is_empty())
    }

    pub fn files(&self) -> Result<Vec<PathBuf>, Refusal> {
        Ok(disk::files_in(&self.folder)?.into_iter().filter(|path| is_ours(path)).collect())
    }

    fn receipt_of(&self, to: &Destination) -> PathBuf {
        self.folder.join(to.file).with_extension("receipt")
    }

    fn draft_of(&self, to: &Destination) -> Result<PathBuf, Refusal> {
        Ok(disk::draft_path(&disk::behind_links(&self.data.join(to.file))?, DRAFT_SUFFIX))
    }
}

/// Other programs leave files here too, such as the `._NAME` that a Mac puts on a memory stick.
fn is_ours(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("for-ranking" | "for-games") => {
            stem.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        }
        Some("receipt") => stem == "ranking" || stem == "games",
        _ => false,
    }
}
