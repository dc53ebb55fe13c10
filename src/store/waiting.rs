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

use super::disk::{self, Contents, Lock, step_done};
use super::games::{self, Game};
use super::ranking::{self, Ranking, Standing};
use super::{accounts::Accounts, folder::Store, password::random_bytes};
use super::{refusal::Refusal, table::Table};
use std::path::{Path, PathBuf};
use std::{fs, io, mem, time::SystemTime};

const DRAFT_SUFFIX: &str = ".counting";

/// A sheet that results wait for.
struct Destination {
    file: &'static str,
    extension: &'static str,
    next_extension: Option<&'static str>,
}

const RANKING: Destination = Destination {
    file: ranking::FILE,
    extension: "for-ranking",
    next_extension: Some(GAMES.extension),
};
const GAMES: Destination =
    Destination { file: games::FILE, extension: "for-games", next_extension: None };

impl Store {
    /// Puts a result on the disk. Once this succeeds, it will be counted.
    pub fn keep(&self, game: &Game) -> Result<(), Refusal> {
        disk::create_folder(&self.folder)?;
        disk::create_folder(&self.waiting_folder())?;
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let unique = u32::from_le_bytes(random_bytes()?);
        let name = format!("{time:020}-{unique:08x}.{}", RANKING.extension);
        let mut table = Table::empty(&self.waiting_folder().join(name), games::HEADINGS);
        table.push(&game.values());
        table.contents(false).save()
    }

    /// Moves the waiting results into both sheets. Those that cannot reach one go on waiting.
    pub fn count_waiting(&self) -> Result<(), Refusal> {
        if self.files_in_waiting()?.is_empty() {
            return Ok(());
        }
        let lock = Lock::take(&self.folder)?;
        self.count_into_ranking(&lock)?;
        self.deliver(&GAMES, &lock, |results| {
            let mut table = games::read(&self.folder.join(games::FILE))?;
            for result in results {
                let result = games::read(result)?;
                for row in &result.rows {
                    let values: Vec<String> =
                        result.values(row).into_iter().map(String::from).collect();
                    table.push(&values);
                }
            }
            Ok(table.contents(false))
        })
    }

    pub(super) fn count_into_ranking(&self, lock: &Lock) -> Result<(), Refusal> {
        self.deliver(&RANKING, lock, |results| {
            let accounts = Accounts::read(&self.folder)?;
            Ok(self.ranking_with(results, &accounts)?.contents())
        })
    }

    /// The whole table, best first, with the results that are still waiting. It takes no lock.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        // A fault in the accounts is reported at login, and need not hide the ranking.
        let accounts = Accounts::read(&self.folder).unwrap_or_else(|_| Accounts::none());
        let mut tries_left = 20;
        loop {
            let results = self.uncounted(&RANKING)?;
            let ranking = self.ranking_with(&results, &accounts);
            // A save in between would have us count a result twice.
            if self.uncounted(&RANKING)? == results || tries_left == 0 {
                return Ok(ranking?.standings());
            }
            tries_left -= 1;
        }
    }

    fn ranking_with(&self, results: &[PathBuf], accounts: &Accounts) -> Result<Ranking, Refusal> {
        let mut ranking = Ranking::read(&self.folder, accounts)?;
        for result in results {
            for (name, score) in games::scores(&games::read(result)?)? {
                // A player who was deleted during the game stays deleted.
                if accounts.has(&name) {
                    ranking.add(&name, score);
                }
            }
        }
        Ok(ranking)
    }

    fn deliver(
        &self,
        to: &Destination,
        _lock: &Lock,
        new_sheet: impl FnOnce(&[PathBuf]) -> Result<Contents, Refusal>,
    ) -> Result<(), Refusal> {
        self.close_receipt(to)?;
        let results = self.uncounted(to)?;
        if results.is_empty() {
            return Ok(());
        }
        let draft = new_sheet(&results)?.draft(DRAFT_SUFFIX)?;
        disk::sync_folder_of(&self.draft_of(to));
        let names = results.iter().filter_map(|path| path.file_name()?.to_str());
        let text = names.collect::<Vec<_>>().join("\n");
        let receipt = Contents { path: self.receipt_of(to), text, is_secret: false };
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
        if !receipt.exists() {
            return Ok(());
        }
        for result in self.counted(to)? {
            let passed_on = match to.next_extension {
                Some(next) => fs::rename(&result, result.with_extension(next)),
                None => fs::remove_file(&result),
            };
            unless_missing(passed_on, &result)?;
            step_done();
        }
        disk::sync_folder_of(&receipt);
        unless_missing(fs::remove_file(&receipt), &receipt)?;
        disk::sync_folder_of(&receipt);
        step_done();
        Ok(())
    }

    /// The results that have reached a sheet and are not yet passed on.
    fn counted(&self, to: &Destination) -> Result<Vec<PathBuf>, Refusal> {
        let Some(receipt) = disk::read_text(&self.receipt_of(to))? else { return Ok(Vec::new()) };
        if self.draft_of(to).exists() {
            return Ok(Vec::new());
        }
        let is_listed =
            |path: &PathBuf| receipt.lines().any(|name| path.file_name() == Some(name.as_ref()));
        Ok(self.files_in_waiting()?.into_iter().filter(is_listed).collect())
    }

    /// Oldest first.
    fn uncounted(&self, to: &Destination) -> Result<Vec<PathBuf>, Refusal> {
        let counted = self.counted(to)?;
        let mut results = self.files_in_waiting()?;
        results.retain(|path| {
            path.extension() == Some(to.extension.as_ref()) && !counted.contains(path)
        });
        results.sort();
        Ok(results)
    }

    pub(super) fn files_in_waiting(&self) -> Result<Vec<PathBuf>, Refusal> {
        let folder = self.waiting_folder();
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let list =
            || fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
        list().map_err(|error| Refusal::in_file(&folder, error))
    }

    pub(super) fn waiting_folder(&self) -> PathBuf {
        self.folder.join("waiting")
    }

    fn receipt_of(&self, to: &Destination) -> PathBuf {
        self.waiting_folder().join(to.file).with_extension("receipt")
    }

    fn draft_of(&self, to: &Destination) -> PathBuf {
        disk::draft_path(&self.folder.join(to.file), DRAFT_SUFFIX)
    }
}

fn unless_missing(done: io::Result<()>, path: &Path) -> Result<(), Refusal> {
    match done {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Refusal::cannot_save(path, error))
        }
        _ => Ok(()),
    }
}
