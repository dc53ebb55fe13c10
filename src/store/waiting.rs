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

use super::accounts::{self, Accounts};
use super::disk::{self, Contents, Lock, Readers};
use super::games::{self, Game};
use super::ranking::{self, Ranking};
use super::{Store, name::Name, password::random_bytes};
use super::{refusal::Refusal, sheet::Table};
use std::path::{Path, PathBuf};
use std::{fs, io, mem, time::SystemTime};

const DRAFT_SUFFIX: &str = ".counting";

/// A sheet that results wait for.
pub struct Destination {
    file: &'static str,
    extension: &'static str,
    next_extension: Option<&'static str>,
}

pub const RANKING: Destination = Destination {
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
        if !disk::is_folder(&self.waiting_folder())? {
            let data = disk::look_at(&self.folder)?;
            disk::create_folder(&self.waiting_folder())?;
            // Whoever may save in the data folder must be able to save here too.
            if let Some(data) = data {
                let _ = fs::set_permissions(self.waiting_folder(), data.permissions());
            }
        }
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let unique = u32::from_le_bytes(random_bytes()?);
        let name = format!("{time:020}-{unique:08x}.{}", RANKING.extension);
        let mut table = Table::empty(&self.waiting_folder().join(name), games::FORMAT);
        table.push(&game.values());
        table.contents()?.save()
    }

    /// The players whom a game does not count for, as they were renamed or removed during it.
    pub fn gone_from(&self, game: &Game) -> Result<Vec<Name>, Refusal> {
        let accounts = self.accounts()?;
        let players = [&game.o].into_iter().chain(&game.x);
        Ok(players.filter(|name| !counts_for(name, &accounts)).cloned().collect())
    }

    /// Moves the waiting results into both sheets. Those that cannot reach one go on waiting.
    pub fn count_waiting(&self) -> Result<(), Refusal> {
        if self.files_in_waiting()?.is_empty() {
            return Ok(());
        }
        let lock = self.lock()?;
        self.count_into_ranking(&lock)?;
        self.count_into_games(&lock)
    }

    pub(super) fn count_into_games(&self, lock: &Lock) -> Result<(), Refusal> {
        self.deliver(&GAMES, lock, |results| {
            let mut table = Table::read(&self.folder.join(games::FILE), games::FORMAT)?;
            for result in results {
                let result = Table::read(result, games::FORMAT)?;
                for row in &result.rows {
                    table.push(&result.values(row));
                }
            }
            table.contents()
        })
    }

    pub(super) fn count_into_ranking(&self, lock: &Lock) -> Result<(), Refusal> {
        self.deliver(&RANKING, lock, |results| {
            let accounts = Accounts::read(&self.folder)?;
            if accounts.are_missing() {
                return Err(Refusal::in_file(
                    &self.folder.join(accounts::FILE),
                    "it is missing; put it back",
                ));
            }
            self.ranking_with(results, &accounts)?.contents()
        })
    }

    /// If the accounts are missing, the results that wait for them are counted now. Against a new
    /// file, their players would seem to have been deleted.
    pub(super) fn accounts_to_add_to(&self, lock: &Lock) -> Result<Accounts, Refusal> {
        let accounts = Accounts::read(&self.folder)?;
        if accounts.are_missing() {
            let new_sheet = |results: &_| self.ranking_with(results, &accounts)?.contents();
            self.deliver(&RANKING, lock, new_sheet)?;
        }
        Ok(accounts)
    }

    pub(super) fn ranking_with(
        &self,
        results: &[PathBuf],
        accounts: &Accounts,
    ) -> Result<Ranking, Refusal> {
        let mut ranking = Ranking::read(&self.folder, accounts)?;
        for result in results {
            for (name, score) in games::scores(&Table::read(result, games::FORMAT)?)? {
                if counts_for(&name, accounts) {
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
        let draft = new_sheet(&results)?.draft_with(DRAFT_SUFFIX)?;
        disk::sync_folder_of(&self.draft_of(to)?);
        let names = results.iter().filter_map(|path| path.file_name()?.to_str());
        let text = names.collect::<Vec<_>>().join("\n");
        let receipt = Contents { path: self.receipt_of(to), text, readers: Readers::Anyone };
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
    fn counted(&self, to: &Destination) -> Result<Vec<PathBuf>, Refusal> {
        let Some(receipt) = disk::read_text(&self.receipt_of(to))? else { return Ok(Vec::new()) };
        if disk::look_at(&self.draft_of(to)?)?.is_some() {
            return Ok(Vec::new());
        }
        let is_listed =
            |path: &PathBuf| receipt.lines().any(|name| path.file_name() == Some(name.as_ref()));
        Ok(self.files_in_waiting()?.into_iter().filter(is_listed).collect())
    }

    /// Oldest first.
    pub(super) fn uncounted(&self, to: &Destination) -> Result<Vec<PathBuf>, Refusal> {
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
        if !disk::is_folder(&folder)? {
            return Ok(Vec::new());
        }
        let list =
            || fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
        let paths: Vec<PathBuf> = list().map_err(|error| Refusal::in_file(&folder, error))?;
        Ok(paths.into_iter().filter(|path| is_ours(path)).collect())
    }

    fn waiting_folder(&self) -> PathBuf {
        self.folder.join("waiting")
    }

    fn receipt_of(&self, to: &Destination) -> PathBuf {
        self.waiting_folder().join(to.file).with_extension("receipt")
    }

    fn draft_of(&self, to: &Destination) -> Result<PathBuf, Refusal> {
        Ok(disk::draft_path(&disk::behind_links(&self.folder.join(to.file))?, DRAFT_SUFFIX))
    }
}

/// A player who was deleted during the game stays deleted.
fn counts_for(name: &Name, accounts: &Accounts) -> bool {
    accounts.has(name) || accounts.are_missing()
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
