//! A spreadsheet may save a copy of a sheet that it opened before some games were played. This
//! works out what such a copy has missed, for `ranking.csv` and `games.csv` alike.
//!
//! There is one rule: every game after the sheet's heading is added to it. The scores in a row
//! never change that, because a teacher's correction can look just like a game.

mod findings;
pub mod heading;
mod history;

pub use findings::{Findings, Lag, Remark};
pub use history::{Event, History};

use super::{accounts::Accounts, games::Played, member::Account, name::Name};
use super::{refusal::Refusal, sheet::Table, waiting::stems_of};
use std::{collections::HashSet, path::PathBuf};

/// What has happened since the game in a sheet's heading.
#[derive(Default)]
pub struct Missed {
    /// Oldest first.
    pub games: Vec<Played>,
    /// The names that accounts had at the time of that game, as far as we know them.
    former_names: Vec<(Name, Account)>,
}

impl Missed {
    /// A sheet with no heading is taken as it is, and so is a missing one. It has not missed the
    /// results that are still `waiting` for it.
    pub fn by(sheet: &Table, history: &History, waiting: &[PathBuf]) -> Result<Missed, Refusal> {
        let waiting = stems_of(waiting);
        let mut missed = Missed::default();
        let Some(last_game) = heading::number(sheet)? else { return Ok(missed) };
        for event in history.events_since(last_game)? {
            match event {
                Event::Game(game) if !waiting.contains(&*game.file) => missed.games.push(game),
                Event::Renamed(old, account) => missed.former_names.push((old, account)),
                Event::Game(_) | Event::Unknown => {}
            }
        }
        if !missed.games.is_empty() {
            // Release 1.4 noted no renames, and nor does a teacher who edits the accounts by hand.
            for played in history.games_back_from(last_game) {
                let accounts = played.gains.into_iter().map(|(account, _)| account);
                missed.former_names.extend(accounts.map(|account| (account.name.clone(), account)));
            }
        }
        let mut seen = HashSet::new();
        missed.former_names.retain(|(name, _)| seen.insert(name.key().to_owned()));
        Ok(missed)
    }

    /// The old and the new names to change in the copy, in this order. A row goes to the account
    /// that had its name, if that account has no row under its present one.
    pub fn renames(
        &self,
        accounts: &Accounts,
        names_in_copy: impl FnOnce() -> Vec<Name>,
    ) -> Vec<(Name, Name)> {
        let mut undecided = Vec::new();
        for (old, account) in &self.former_names {
            let new = accounts.present_name(account).filter(|new| new != old);
            undecided.extend(new.map(|new| (old.clone(), new)));
        }
        if undecided.is_empty() {
            return undecided;
        }
        let mut rows: HashSet<String> =
            names_in_copy().iter().map(|name| name.key().into()).collect();
        undecided.retain(|(old, _)| rows.contains(old.key()));
        let mut renames = Vec::new();
        // One rename can free the name that another needs.
        while let Some(index) = undecided.iter().position(|(_, new)| !rows.contains(new.key())) {
            let (old, new) = undecided.remove(index);
            rows.remove(old.key());
            rows.insert(new.key().into());
            renames.push((old, new));
        }
        renames
    }
}
