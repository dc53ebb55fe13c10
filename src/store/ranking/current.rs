//! The ranking as it stands now: the sheet, and the games that it lacks.
//!
//! A spreadsheet may save a copy that was opened before some games were played. The sheet's heading
//! gives the number of its last game, and the history has the later ones, so we add those again.
//! Results that are still waiting come on top of that.

use super::history::History;
use super::standings::{Ranking, Standing};
use crate::store::games::{self, Gains};
use crate::store::waiting::{RANKING, Waiting};
use crate::store::{Store, accounts::Accounts, refusal::Refusal};
use std::path::{Path, PathBuf};

impl Store {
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
            let ranking = Ranking::with_results(&self.folder, &accounts, &results);
            // We hold no lock, and a save in between would have us count a result twice.
            if waiting()? == results || tries_left == 0 {
                return Ok(ranking?.0.standings(&accounts));
            }
            tries_left -= 1;
        }
    }
}

impl Ranking {
    /// With every game that has been counted, and none that is waiting.
    pub fn read(folder: &Path, accounts: &Accounts) -> Result<Ranking, Refusal> {
        let waiting = Waiting::of(folder).uncounted(&RANKING)?;
        Ok(Ranking::caught_up(folder, accounts, &waiting)?.0)
    }

    /// With all the waiting results too. The history then has them as its last games.
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        waiting: &[PathBuf],
    ) -> Result<(Ranking, History), Refusal> {
        let (mut ranking, mut history) = Ranking::caught_up(folder, accounts, waiting)?;
        for result in waiting {
            let gains = games::gains_in(result)?;
            ranking.add_gains(&gains, accounts);
            ranking.last_game = ranking.last_game.saturating_add(1);
            history.push(ranking.last_game, result, &gains);
        }
        Ok((ranking, history))
    }

    /// Whether the file is an old copy, or has players but does not say which game was its last.
    pub fn needs_mending(&self) -> bool {
        match self.heading {
            Some(heading) => heading.last_game < self.last_game,
            None => !self.players.is_empty(),
        }
    }

    fn caught_up(
        folder: &Path,
        accounts: &Accounts,
        waiting: &[PathBuf],
    ) -> Result<(Ranking, History), Refusal> {
        let mut ranking = Ranking::read_sheet(folder, accounts)?;
        let history = History::read(folder, waiting)?;
        ranking.last_game = history.last_number()?;
        // A sheet with no such heading is taken as it is, and so is a missing one.
        if let Some(heading) = ranking.heading {
            ranking.add_gains(&history.gains_after(heading.last_game)?, accounts);
            ranking.last_game = ranking.last_game.max(heading.last_game);
        }
        Ok((ranking, history))
    }

    fn add_gains(&mut self, gains: &Gains, accounts: &Accounts) {
        for (account, score) in gains {
            if let Some(name) = accounts.present_name(account) {
                self.add(&name, *score);
            }
        }
    }
}
