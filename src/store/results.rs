//! Saving a finished game, and bringing both sheets up to date. `mod.rs` gives the whole way.

use super::accounts::{self, Accounts};
use super::old_copy::{AddedAgain, Lag};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{Store, disk::Lock, games::Game, log::Log, ranking::Ranking, refusal::Refusal};

/// What came of bringing the sheets up to date.
#[derive(Default)]
pub struct CatchUp {
    pub added_again: Vec<AddedAgain>,
    /// Why a sheet still lacks games. None is lost, and every reader adds them to the ranking.
    pub delay: Option<Refusal>,
}

type Saved = Result<Option<AddedAgain>, Refusal>;

impl Store {
    /// Puts a result on the disk. Once this succeeds, it will be counted.
    pub fn keep(&self, game: &Game) -> Result<(), Refusal> {
        let path = self.waiting().new_path()?;
        game.contents(&path)?.save()
    }

    /// Moves the waiting results into both sheets, and mends a sheet that is an old copy. If there
    /// is nothing to do, it takes no lock and writes nothing.
    pub fn catch_up(&self) -> CatchUp {
        self.mend_from(Lag::Stale)
    }

    /// For the window, in which games are played. It also gives a sheet its `after game` heading,
    /// before the teacher next opens it.
    pub fn catch_up_and_guard(&self) -> CatchUp {
        self.mend_from(Lag::Unguarded)
    }

    fn mend_from(&self, least: Lag) -> CatchUp {
        let mut done = CatchUp::default();
        let lags = match self.waiting().files() {
            Ok(waiting) if waiting.is_empty() => self.lags(),
            Ok(_) => [Lag::Stale; 2],
            Err(why) => return CatchUp { delay: Some(why), ..done },
        };
        if lags.iter().all(|&lag| lag < least) {
            return done;
        }
        let opened = self.lock().and_then(|lock| Ok((lock, Accounts::read(&self.folder)?)));
        for (lag, save) in lags.into_iter().zip([Store::update_ranking, Store::update_log]) {
            let saved = match &opened {
                _ if lag < least => continue,
                Ok((lock, accounts)) => save(self, accounts, lock),
                Err(why) => Err(why.clone()),
            };
            match saved {
                Ok(added_again) => done.added_again.extend(added_again),
                Err(why) if lag == Lag::Stale => done.delay = done.delay.or(Some(why)),
                Err(_) => {}
            }
        }
        done
    }

    /// A file that cannot be read is reported by whatever needs it.
    fn lags(&self) -> [Lag; 2] {
        let accounts = Accounts::read(&self.folder).unwrap_or_else(|_| Accounts::none());
        if accounts.are_missing() {
            return [Lag::UpToDate; 2];
        }
        let ranking = Ranking::read(&self.folder, &accounts).map(|ranking| ranking.lag);
        let log = Log::with_results(&self.folder, &accounts, &[]).map(|log| log.lag);
        [ranking, log].map(Result::unwrap_or_default)
    }

    pub(super) fn update_ranking(&self, accounts: &Accounts, lock: &Lock) -> Saved {
        if accounts.are_missing() && !self.waiting().uncounted(&RANKING)?.is_empty() {
            let path = self.folder.join(accounts::FILE);
            return Err(Refusal::in_file(&path, "it is missing; put it back"));
        }
        self.save_ranking(accounts, lock)
    }

    pub(super) fn update_log(&self, accounts: &Accounts, lock: &Lock) -> Saved {
        // A result that the ranking has counted must be passed on first, or it would seem missed.
        self.waiting().due_for(&RANKING, lock)?;
        let results = self.waiting().due_for(&GAMES, lock)?;
        let mut log = Log::with_results(&self.folder, accounts, &results)?;
        if results.is_empty() && log.lag == Lag::UpToDate {
            return Ok(None);
        }
        let added_again = log.added_again.take();
        let draft = waiting::draft(&log.contents()?)?;
        self.waiting().deliver(&GAMES, &results, draft, lock)?;
        Ok(added_again)
    }

    /// If the accounts are missing, the results that wait for them are counted now, by name. Once
    /// there is a new file, their players would seem to have been deleted.
    pub(super) fn accounts_to_add_to(&self, lock: &Lock) -> Result<Accounts, Refusal> {
        let accounts = Accounts::read(&self.folder)?;
        if accounts.are_missing() && !self.waiting().files()?.is_empty() {
            self.save_ranking(&accounts, lock)?;
        }
        Ok(accounts)
    }

    fn save_ranking(&self, accounts: &Accounts, lock: &Lock) -> Saved {
        let results = self.waiting().due_for(&RANKING, lock)?;
        let mut ranking = Ranking::with_results(&self.folder, accounts, &results)?;
        if results.is_empty() && ranking.lag == Lag::UpToDate {
            return Ok(None);
        }
        let (added_again, history) = (ranking.added_again.take(), ranking.history.contents());
        let draft = waiting::draft(&ranking.contents()?)?;
        // The history goes first, so that the sheet never has a game which could not be added again.
        history.save()?;
        self.waiting().deliver(&RANKING, &results, draft, lock)?;
        Ok(added_again)
    }

    pub(super) fn waiting(&self) -> Waiting<'_> {
        Waiting::of(&self.folder)
    }
}
