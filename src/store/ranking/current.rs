//! The ranking as it stands now: the sheet, any games that it has missed, and the waiting results.

use super::standings::{Ranking, Standing};
use crate::store::old_copy::{Event, Findings, History, Lag, Missed, Remark};
use crate::store::waiting::{RANKING, Waiting};
use crate::store::{Store, accounts::Accounts, games::Played, refusal::Refusal};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Store {
    /// The whole table, best first, with the results that are still waiting.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        let (standings, _) = self.ranking_and_findings()?;
        Ok(standings)
    }

    pub(in crate::store) fn ranking_and_findings(
        &self,
    ) -> Result<(Vec<Standing>, Findings), Refusal> {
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
                let ranking = ranking?;
                let findings = ranking.findings.clone();
                return Ok((ranking.standings(&accounts), findings));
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
        let mut history = History::read(folder, waiting)?;
        let last_counted = history.last_number()?;
        let has_rows = !ranking.players.is_empty();
        let has_games = history.games_back_from(last_counted).next().is_some();
        ranking.findings = Findings::of(&ranking.table, has_rows, has_games, &history)?;
        let missed = Missed::since(ranking.heading, &history)?;

        // No number is given to a second game, or a copy of this sheet would seem to have that one.
        ranking.last_game = last_counted.max(ranking.heading.map_or(0, |it| it.last_game));
        if ranking.last_game > last_counted {
            history.push(ranking.last_game, &Event::Unknown);
        }
        ranking.history = history;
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
