//! The ranking as it stands now.

use super::standings::Standing;
use crate::store::{Store, accounts::Accounts, refusal::Refusal, waiting::RANKING};

impl Store {
    /// The whole table, best first, with the results that are still waiting. It takes no lock.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        self.settle()?;
        let accounts = match Accounts::read(&self.folder) {
            // The fault is reported at login, and only a waiting result depends on the accounts.
            Err(_) if self.uncounted(&RANKING)?.is_empty() => Accounts::none(),
            read => read?,
        };
        let mut tries_left = 20;
        loop {
            let results = self.uncounted(&RANKING)?;
            let ranking = self.ranking_with(&results, &accounts);
            // A save in between would have us count a result twice.
            if self.uncounted(&RANKING)? == results || tries_left == 0 {
                return Ok(ranking?.standings(&accounts));
            }
            tries_left -= 1;
        }
    }
}
