//! The ranking as it stands now: the sheet, any games that it has missed, and the waiting results.

use super::standings::{Ranking, Standing};
use crate::store::old_copy::{Event, Findings, History, Lag, Missed, Remark, heading};
use crate::store::waiting::{RANKING, Waiting};
use crate::store::{Store, accounts::Accounts, games::Played, refusal::Refusal};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Store {
    /// The whole table, best first, with the results that are still waiting.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        let (ranking, accounts) = self.current_ranking()?;
        Ok(ranking.standings(&accounts))
    }

    pub(in crate::store) fn current_ranking(&self) -> Result<(Ranking, Accounts), Refusal> {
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
                return Ok((ranking?, accounts));
            }
            tries_left -= 1;
        }
    }
}

impl Ranking {
    /// With every game that has been counted, and none that is waiting.
    pub fn read(folder: &Path, accounts: &Accounts) -> Result<Ranking, Refusal> {
        let waiting = Waiting::of(folder).uncounted(&RANKING)?;
        Ranking::caught_up(folder, accounts, &waiting)
    }

    /// With all the waiting results too. Its history then has them as its last games.
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        waiting: &[PathBuf],
    ) -> Result<Ranking, Refusal> {
        let mut ranking = Ranking::caught_up(folder, accounts, waiting)?;
        for result in waiting {
            for played in Played::read(result)? {
                for (name, score) in played.gains_by_name(accounts) {
                    ranking.add(&name, score);
                }
                ranking.last_game = ranking.last_game.saturating_add(1);
                ranking.history.push(ranking.last_game, &Event::Game(played));
            }
        }
        Ok(ranking)
    }

    fn caught_up(
        folder: &Path,
        accounts: &Accounts,
        waiting: &[PathBuf],
    ) -> Result<Ranking, Refusal> {
        let mut ranking = Ranking::read_sheet(folder, accounts)?;
        ranking.history = History::read(folder, waiting)?;
        let (sheet, history) = (&ranking.table, &ranking.history);
        let last_counted = history.last_number()?;
        let has_rows = !ranking.players.is_empty();
        ranking.findings = Findings::of(sheet, has_rows, last_counted > 0, history)?;
        let missed = Missed::by(sheet, history, waiting)?;

        // If the heading is ahead of us, we go on from its number. Otherwise a copy of this sheet
        // would seem to have our next games already.
        ranking.last_game = last_counted.max(heading::number(sheet)?.unwrap_or(0));
        if ranking.last_game > last_counted {
            ranking.history.push(ranking.last_game, &Event::Unknown);
        }
        ranking.add_again(&missed, accounts);
        Ok(ranking)
    }

    fn add_again(&mut self, missed: &Missed, accounts: &Accounts) {
        let names = || self.scores().map(|(name, _)| name.clone()).collect();
        for (old, new) in missed.renames(accounts, names) {
            self.respell(&old, new);
            self.findings.lag = Lag::Stale;
        }
        let mut games = 0;
        let mut pupils = BTreeSet::new();
        for played in &missed.games {
            let gains = played.gains_by_name(accounts);
            games += usize::from(!gains.is_empty());
            for (name, score) in gains {
                self.add(&name, score);
                pupils.insert(name.to_string());
            }
        }
        self.findings.added_again =
            Remark::of_games_added(&self.table, games, &pupils, self.last_game);
    }
}
