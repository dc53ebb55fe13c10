//! Saving a finished game: first in `waiting`, and from there in both sheets.

use super::accounts::{self, Accounts};
use super::games::{self, Game};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{Store, disk::Lock, ranking::Ranking, refusal::Refusal};

impl Store {
    /// Puts a result on the disk. Once this succeeds, it will be counted.
    pub fn keep(&self, game: &Game) -> Result<(), Refusal> {
        let path = self.waiting().new_path()?;
        game.contents(&path)?.save()
    }

    /// Moves the waiting results into both sheets. Those that cannot reach one go on waiting.
    /// It also mends a ranking over which an old copy has been saved.
    pub fn count_waiting(&self) -> Result<(), Refusal> {
        if self.waiting().files()?.is_empty() {
            let _ = self.mend_ranking();
            return Ok(());
        }
        let lock = self.lock()?;
        let accounts = Accounts::read(&self.folder)?;
        self.count_into_ranking(&accounts, &lock)?;
        self.count_into_games(&accounts, &lock)
    }

    pub(super) fn count_into_games(&self, accounts: &Accounts, lock: &Lock) -> Result<(), Refusal> {
        let results = self.waiting().due_for(&GAMES, lock)?;
        if results.is_empty() {
            return Ok(());
        }
        let draft = waiting::draft(&games::log_with(&self.folder, &results, accounts)?)?;
        self.waiting().deliver(&GAMES, &results, draft, lock)
    }

    pub(super) fn count_into_ranking(
        &self,
        accounts: &Accounts,
        lock: &Lock,
    ) -> Result<(), Refusal> {
        if accounts.are_missing() && !self.waiting().uncounted(&RANKING)?.is_empty() {
            let path = self.folder.join(accounts::FILE);
            return Err(Refusal::in_file(&path, "it is missing; put it back"));
        }
        self.deliver_to_ranking(accounts, lock)
    }

    /// If the accounts are missing, the results that wait for them are counted now, by name. Once
    /// there is a new file, their players would seem to have been deleted.
    pub(super) fn accounts_to_add_to(&self, lock: &Lock) -> Result<Accounts, Refusal> {
        let accounts = Accounts::read(&self.folder)?;
        if accounts.are_missing() {
            self.deliver_to_ranking(&accounts, lock)?;
        }
        Ok(accounts)
    }

    fn deliver_to_ranking(&self, accounts: &Accounts, lock: &Lock) -> Result<(), Refusal> {
        let results = self.waiting().due_for(&RANKING, lock)?;
        if results.is_empty() {
            return Ok(());
        }
        let (ranking, history) = Ranking::with_results(&self.folder, accounts, &results)?;
        let draft = waiting::draft(&ranking.contents()?)?;
        // The history goes first, so that the sheet never has a game which could not be added again.
        history.contents().save()?;
        self.waiting().deliver(&RANKING, &results, draft, lock)
    }

    /// A sheet with no `after game` heading gets one now, before the teacher next opens it. If this
    /// fails, nothing is lost: every reader adds the missing games, and the next result saves them.
    fn mend_ranking(&self) -> Result<(), Refusal> {
        let mended = || -> Result<Option<Ranking>, Refusal> {
            let accounts = Accounts::read(&self.folder)?;
            let ranking = Ranking::read(&self.folder, &accounts)?;
            Ok((ranking.needs_mending() && !accounts.are_missing()).then_some(ranking))
        };
        if mended()?.is_none() {
            return Ok(());
        }
        let _lock = self.lock()?;
        match mended()? {
            Some(ranking) => ranking.contents()?.save(),
            None => Ok(()),
        }
    }

    pub(super) fn waiting(&self) -> Waiting<'_> {
        Waiting::of(&self.folder)
    }
}
