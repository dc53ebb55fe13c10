//! The ranking as it stands now: the sheet, any games that it has missed, and the waiting results.

use super::standings::{FILE, Ranking, Standing};
use crate::store::old_copy::{AddedAgain, Event, History, Lag, Missed};
use crate::store::waiting::{RANKING, Waiting};
use crate::store::{Store, accounts::Accounts, games::Played, refusal::Refusal};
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

        let missed = Missed::since(heading, &ranking.history)?;
        let names = || ranking.scores().map(|(name, _)| name.clone()).collect();
        for (old, new) in missed.renames(accounts, names) {
            ranking.respell(&old, new);
            ranking.lag = Lag::Stale;
        }
        let mut games = 0;
        for played in &missed.games {
            let gains = played.gains_by_name(accounts);
            games += usize::from(!gains.is_empty());
            for (name, score) in gains {
                ranking.add(&name, score);
            }
        }
        ranking.added_again = AddedAgain::if_any(FILE, games);
        Ok(ranking)
    }
}
