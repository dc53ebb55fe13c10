//! The ranking as it stands now.

use super::standings::{Ranking, Standing};
use crate::store::{Store, accounts::Accounts, games, refusal::Refusal, waiting::RANKING};
use std::path::{Path, PathBuf};

impl Store {
    /// The whole table, best first, with the results that are still waiting. It takes no lock.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        self.settle()?;
        let accounts = match Accounts::read(&self.folder) {
            // The fault is reported at login, and only a waiting result depends on the accounts.
            Err(_) if self.waiting().uncounted(&RANKING)?.is_empty() => Accounts::none(),
            read => read?,
        };
        let mut tries_left = 20;
        loop {
            let results = self.waiting().uncounted(&RANKING)?;
            let ranking = Ranking::with_results(&self.folder, &accounts, &results);
            // A save in between would have us count a result twice.
            if self.waiting().uncounted(&RANKING)? == results || tries_left == 0 {
                return Ok(ranking?.standings(&accounts));
            }
            tries_left -= 1;
        }
    }
}

impl Ranking {
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        results: &[PathBuf],
    ) -> Result<Ranking, Refusal> {
        let mut ranking = Ranking::read(folder, accounts)?;
        for result in results {
            for (account, score) in games::gains_in(result)? {
                if let Some(name) = accounts.present_name(&account) {
                    ranking.add(&name, score);
                }
            }
        }
        Ok(ranking)
    }
}
