//! Saving a finished game, and bringing both sheets up to date. `mod.rs` gives the whole way.

use super::accounts::{self, Accounts};
use super::games::{Game, Played};
use super::old_copy::{Findings, Lag, Remark, Sheet};
use super::ranking::{Current, Standing, our_copy};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{Store, disk::Lock, log::Log, refusal::Refusal};

/// What came of bringing the sheets up to date.
#[derive(Default)]
pub struct CatchUp {
    pub remarks: Vec<Remark>,
    /// Why a sheet still lacks games. None is lost, and every reader adds them to the ranking.
    pub delay: Option<Refusal>,
}

/// What was found in a sheet that is now up to date.
type Saved = Result<Findings, Refusal>;

impl CatchUp {
    /// Notes what came of saving one sheet. If that failed, `look` says what state the sheet is in.
    fn note(&mut self, saved: Saved, has_results: bool, look: impl FnOnce() -> Findings) {
        match saved {
            Ok(findings) => self.remarks.extend(findings.remark),
            Err(why) => {
                // Nothing was added to it, but a doubt about it stands.
                let Findings { lag, remark } = look();
                self.remarks.extend(remark.filter(|remark| remark.is_doubt));
                if has_results || lag == Lag::Stale {
                    self.delay.get_or_insert(why);
                }
            }
        }
    }
}

impl Store {
    /// Puts a result on the disk. Once this succeeds, it will be counted.
    pub fn keep(&self, game: &Game) -> Result<(), Refusal> {
        let path = self.waiting().new_path()?;
        game.contents(&path)?.save()
    }

    /// The whole table, best first, with the results that are still waiting.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        self.settle()?;
        let waiting = || self.waiting().uncounted(&RANKING);
        let accounts = match Accounts::read(&self.folder) {
            // The fault is reported at login, and the sheet can be shown without the accounts.
            Err(_) if waiting()?.is_empty() => Accounts::none(),
            read => read?,
        };
        let mut tries_left = 20;
        loop {
            let results = waiting()?;
            let current = Current::with_results(&self.folder, &accounts, &results);
            // We hold no lock, and a save in between would have us count a result twice.
            if waiting()? == results || tries_left == 0 {
                return Ok(current?.ranking.standings(&accounts));
            }
            tries_left -= 1;
        }
    }

    /// Moves the waiting results into both sheets, and mends a sheet that is an old copy. If there
    /// is nothing to do, it takes no lock and writes nothing.
    pub fn catch_up(&self) -> CatchUp {
        self.mend_from(Lag::Bookkeeping)
    }

    /// For the window, in which games are played. It also gives a sheet its `after game` heading,
    /// before the teacher next opens it.
    pub fn catch_up_and_guard(&self) -> CatchUp {
        self.mend_from(Lag::Unguarded)
    }

    fn mend_from(&self, least: Lag) -> CatchUp {
        let failed = |why| CatchUp { remarks: Vec::new(), delay: Some(why) };
        let mut done = self.mend_sheets(least).unwrap_or_else(failed);
        match our_copy::remark_on_set_aside(&self.folder) {
            Ok(None) => {}
            // The window shows only the first remark.
            Ok(Some(remark)) => done.remarks.insert(0, remark),
            Err(why) => done.delay = Some(why),
        }
        done
    }

    fn mend_sheets(&self, least: Lag) -> Result<CatchUp, Refusal> {
        self.settle()?;
        let has_results = self.waiting().has_results()?;
        let accounts = || Accounts::read(&self.folder).unwrap_or_else(|_| Accounts::none());
        if !has_results {
            let accounts = accounts();
            let found = [self.look_at_ranking(&accounts), self.look_at_log(&accounts)];
            if found.iter().all(|findings| findings.lag < least) {
                let remarks = found.into_iter().filter_map(|findings| findings.remark).collect();
                return Ok(CatchUp { remarks, delay: None });
            }
        }
        let [ranking, log] = self.update_both();
        let mut done = CatchUp::default();
        done.note(ranking, has_results, || self.look_at_ranking(&accounts()));
        done.note(log, has_results, || self.look_at_log(&accounts()));
        Ok(done)
    }

    /// A file that cannot be read is reported by whatever needs it, so these two find nothing in it.
    fn look_at_ranking(&self, accounts: &Accounts) -> Findings {
        if accounts.are_missing() {
            return Findings::default();
        }
        Current::read(&self.folder, accounts).map(|current| current.findings).unwrap_or_default()
    }

    fn look_at_log(&self, accounts: &Accounts) -> Findings {
        if accounts.are_missing() {
            return Findings::default();
        }
        let waiting = self.waiting().files();
        let log = waiting.and_then(|waiting| Log::read(&self.folder, accounts, &waiting));
        log.map(|log| log.findings).unwrap_or_default()
    }

    /// The ranking, and then the log. Either is saved even if the other is open.
    fn update_both(&self) -> [Saved; 2] {
        let update = || {
            let lock = self.lock()?;
            let accounts = Accounts::read(&self.folder)?;
            let ranking = self.update_ranking(&accounts, &lock);
            let log = self.update_log(&accounts, &lock);
            Ok([ranking, log])
        };
        update().unwrap_or_else(|why: Refusal| [Err(why.clone()), Err(why)])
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
        let mut log = Log::read(&self.folder, accounts, &results)?;
        let findings = log.findings.clone();
        if results.is_empty() && findings.lag == Lag::UpToDate {
            return Ok(findings);
        }
        for result in &results {
            for played in Played::read(result)? {
                log.add_game(&played, accounts);
            }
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
        let current = Current::with_results(&self.folder, accounts, &results)?;
        if results.is_empty() && current.findings.lag == Lag::UpToDate {
            return Ok(current.findings);
        }
        let findings = current.findings_once_saved();
        let files = current.files()?;
        // If the sheet is open, this fails before anything is written.
        let draft = files.sheet.as_ref().map(waiting::draft).transpose()?;
        for file in &files.before {
            file.save()?;
        }
        if let Some(draft) = draft {
            self.waiting().deliver(&RANKING, &results, draft, lock)?;
        }
        files.our_copy.save()?;
        Ok(findings)
    }

    pub(super) fn waiting(&self) -> Waiting<'_> {
        Waiting::of(&self.folder)
    }
}
