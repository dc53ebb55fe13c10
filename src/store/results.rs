//! Saving a finished game, and bringing both sheets up to date. `mod.rs` gives the whole way.

use super::accounts::{self, Accounts};
use super::old_copy::{Findings, Lag, Remark};
use super::ranking::{Ranking, Standing};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{Store, disk::Lock, games::Game, log::Log, refusal::Refusal};
use std::cell::LazyCell;

/// What came of bringing the sheets up to date.
#[derive(Default)]
pub struct CatchUp {
    pub remarks: Vec<Remark>,
    /// Why a sheet still lacks games. None is lost, and every reader adds them to the ranking.
    pub delay: Option<Refusal>,
}

/// What was found in a sheet that is now up to date.
type Saved = Result<Findings, Refusal>;

impl Store {
    /// Puts a result on the disk. Once this succeeds, it will be counted.
    pub fn keep(&self, game: &Game) -> Result<(), Refusal> {
        let path = self.waiting().new_path()?;
        game.contents(&path)?.save()
    }

    /// Moves the waiting results into both sheets, and mends a sheet that is an old copy. If there
    /// is nothing to do, it takes no lock and writes nothing.
    pub fn catch_up(&self) -> CatchUp {
        self.mend_from(Lag::Stale, None)
    }

    /// For `ranking`. One reading of the sheet gives the table, and shows whether it is behind.
    pub fn catch_up_and_rank(&self) -> Result<(CatchUp, Vec<Standing>), Refusal> {
        let (ranking, accounts) = self.current_ranking()?;
        let done = self.mend_from(Lag::Stale, Some(&ranking));
        Ok((done, ranking.standings(&accounts)))
    }

    /// For the window, in which games are played. It also gives a sheet its `after game` heading,
    /// before the teacher next opens it.
    pub fn catch_up_and_guard(&self) -> CatchUp {
        self.mend_from(Lag::Unguarded, None)
    }

    /// The `ranking` is given if it has just been read.
    fn mend_from(&self, least: Lag, ranking: Option<&Ranking>) -> CatchUp {
        let mut done = CatchUp::default();
        let stale = Findings { lag: Lag::Stale, ..Findings::default() };
        let doubt = ranking.and_then(|ranking| ranking.findings.doubt.clone());
        let found = match self.waiting().has_results() {
            Ok(true) => [Findings { doubt, ..stale.clone() }, stale],
            Ok(false) => self.look(ranking),
            Err(why) => return CatchUp { delay: Some(why), ..done },
        };
        // The lock is taken only when the first sheet needs it.
        let opened = LazyCell::new(|| Ok((self.lock()?, Accounts::read(&self.folder)?)));
        for (found, save) in found.into_iter().zip([Store::update_ranking, Store::update_log]) {
            if found.lag < least {
                done.remarks.extend(found.doubt);
                continue;
            }
            let opened = opened.as_ref().map_err(Refusal::clone);
            match opened.and_then(|(lock, accounts)| save(self, accounts, lock)) {
                Ok(saved) => done.remarks.extend(saved.doubt.into_iter().chain(saved.added_again)),
                Err(why) if found.lag == Lag::Stale => {
                    done.remarks.extend(found.doubt);
                    done.delay = done.delay.or(Some(why));
                }
                Err(_) => {}
            }
        }
        done
    }

    /// A file that cannot be read is reported by whatever needs it.
    fn look(&self, ranking: Option<&Ranking>) -> [Findings; 2] {
        let accounts = Accounts::read(&self.folder).unwrap_or_else(|_| Accounts::none());
        if accounts.are_missing() {
            return Default::default();
        }
        let in_ranking = match ranking {
            Some(ranking) => Ok(ranking.findings.clone()),
            None => Ranking::read(&self.folder, &accounts).map(|ranking| ranking.findings),
        };
        let in_log = Log::with_results(&self.folder, &accounts, &[]).map(|log| log.findings);
        [in_ranking, in_log].map(Result::unwrap_or_default)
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
        let log = Log::with_results(&self.folder, accounts, &results)?;
        let findings = log.findings.clone();
        if results.is_empty() && findings.lag == Lag::UpToDate {
            return Ok(findings);
        }
        let draft = waiting::draft(&log.contents()?)?;
        self.waiting().deliver(&GAMES, &results, draft, lock)?;
        Ok(findings)
    }

    /// If the accounts are missing, the results that wait for them are counted now, by name. Once
    /// there is a new file, their players would seem to have been deleted.
    pub(super) fn accounts_to_add_to(&self, lock: &Lock) -> Result<Accounts, Refusal> {
        let accounts = Accounts::read(&self.folder)?;
        if accounts.are_missing() && self.waiting().has_results()? {
            self.save_ranking(&accounts, lock)?;
        }
        Ok(accounts)
    }

    fn save_ranking(&self, accounts: &Accounts, lock: &Lock) -> Saved {
        let results = self.waiting().due_for(&RANKING, lock)?;
        let ranking = Ranking::with_results(&self.folder, accounts, &results)?;
        let findings = ranking.findings.clone();
        if results.is_empty() && findings.lag == Lag::UpToDate {
            return Ok(findings);
        }
        let history = ranking.history.contents();
        let draft = waiting::draft(&ranking.contents()?)?;
        // The history goes first, so that the sheet never has a game which could not be added again.
        history.save()?;
        self.waiting().deliver(&RANKING, &results, draft, lock)?;
        Ok(findings)
    }

    pub(super) fn waiting(&self) -> Waiting<'_> {
        Waiting::of(&self.folder)
    }
}
