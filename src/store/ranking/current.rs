//! The ranking as it stands now: the sheet, any games that it has missed, and the waiting results.

use super::standings::{FILE, Ranking, Standing};
use crate::store::old_copy::{AddedAgain, Event, History, Lag, Missed};
use crate::store::waiting::{RANKING, Waiting};
use crate::store::{Store, accounts::Accounts, games::Played, refusal::Refusal, score::Score};
use std::collections::HashMap;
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
                return Ok(ranking?.standings(&accounts));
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
        let heading = ranking.heading;
        let last_in_sheet = heading.map_or(0, |heading| heading.last_game);
        ranking.last_game = ranking.history.last_number()?.max(last_in_sheet);
        ranking.lag = Lag::of(heading, ranking.last_game, !ranking.players.is_empty());
        let has_pupils = ranking.scores().any(|(name, _)| accounts.has(name));
        if ranking.lag == Lag::UpToDate && has_pupils && !ranking.history.has_saved_scores() {
            ranking.lag = Lag::Unguarded;
        }

        let missed = Missed::since(heading, &ranking.history)?;
        let names = || ranking.scores().map(|(name, _)| name.clone()).collect();
        for (old, new) in missed.renames(accounts, names) {
            ranking.respell(&old, new);
            ranking.lag = Lag::Stale;
        }
        if missed.games().next().is_some() {
            ranking.add_again(&missed, accounts)?;
        }
        // These scores leave out the waiting results, so they stay true if a save is cut short.
        let owned = |(name, score)| Some((accounts.account(name)?, score));
        let scores = ranking.scores().filter_map(owned).collect();
        ranking.history.set_saved_scores(ranking.last_game, scores);
        Ok(ranking)
    }

    fn add_again(&mut self, missed: &Missed, accounts: &Accounts) -> Result<(), Refusal> {
        let newer_rows = self.newer_rows(missed, accounts)?;
        let mut games = 0;
        for (number, played) in missed.games() {
            let mut gains = played.gains_by_name(accounts);
            gains.retain(|(name, _)| newer_rows.get(name.key()).is_none_or(|&last| last < number));
            games += usize::from(!gains.is_empty());
            for (name, score) in gains {
                self.add(&name, score);
            }
        }
        self.added_again = AddedAgain::if_any(FILE, games);
        Ok(())
    }

    /// The rows that are newer than the heading says, each with the number of its last game. Such a
    /// row has the scores that we saved last. We note it, because the same copy may be saved again
    /// after more games.
    fn newer_rows(
        &mut self,
        missed: &Missed,
        accounts: &Accounts,
    ) -> Result<HashMap<String, u64>, Refusal> {
        let mut newer_rows = HashMap::new();
        for (number, event) in &missed.events {
            if let Event::Pasted(account, score) = event
                && let Some(name) = accounts.present_name(account)
                && self.score_of(&name) == Some(*score)
            {
                newer_rows.insert(name.key().to_owned(), *number);
            }
        }

        let mut saved: HashMap<String, Score> = HashMap::new();
        for (account, score) in self.history.saved_scores()? {
            let Some(name) = accounts.present_name(&account) else { continue };
            let sum = saved.entry(name.key().to_owned()).or_default();
            *sum = sum.plus(score);
        }
        for (name, _) in missed.games().flat_map(|(_, played)| played.gains_by_name(accounts)) {
            let saved_score = saved.remove(name.key());
            if let Some((account, score)) = accounts.account(&name).zip(saved_score)
                && self.score_of(&name) == Some(score)
            {
                newer_rows.insert(name.key().to_owned(), self.last_game);
                self.history.push(self.last_game, &Event::Pasted(account, score));
            }
        }
        Ok(newer_rows)
    }
}
