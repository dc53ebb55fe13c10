//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::games::{FORMAT, Played};
use super::old_copy::{Findings, History, Lag, Missed, Remark, heading};
use super::sheet::{Row, Table};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{accounts::Accounts, disk::Contents, name::Name, refusal::Refusal};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Log {
    table: Table,
    /// The number of the last game that has reached the ranking.
    last_game: u64,
    pub findings: Findings,
}

impl Log {
    /// The sheet, then any games that it has missed, and then these waiting results.
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        results: &[PathBuf],
    ) -> Result<Log, Refusal> {
        let mut table = Table::read(&folder.join(GAMES.file), FORMAT)?;
        let history = History::read(folder, &Waiting::of(folder).uncounted(&RANKING)?)?;
        let last_game = history.last_number()?;
        let waiting = waiting::stems_of(results);
        let is_owed = |game: Played| !waiting.contains(&*game.file) && game.row(accounts).is_some();
        let is_owed_games = history.games_back_from(last_game).any(is_owed);
        let mut findings = Findings::of(&table, !table.rows.is_empty(), is_owed_games, &history)?;

        let missed = Missed::by(&table, &history, results)?;
        for (old, new) in missed.renames(accounts, || names_in(&table)) {
            rename_in(&mut table, &old, &new);
            findings.lag = Lag::Stale;
        }
        let mut rows = Vec::from_iter(missed.games.iter().filter_map(|game| game.row(accounts)));
        let last_logged = last_game.saturating_sub(results.len() as u64);
        findings.added_again =
            Remark::of_games_added(&table, rows.len(), &BTreeSet::new(), last_logged);

        for result in results {
            rows.extend(Played::read(result)?.iter().filter_map(|game| game.row(accounts)));
        }
        for row in rows {
            table.push(&row);
        }
        Ok(Log { table, last_game, findings })
    }

    pub fn contents(mut self) -> Result<Contents, Refusal> {
        heading::write(self.last_game, &mut self.table)?;
        self.table.contents()
    }

    /// The file with a player's new name in each of their games, unless they have none.
    pub fn renamed(folder: &Path, old: &Name, new: &Name) -> Result<Option<Contents>, Refusal> {
        let mut table = Table::read(&folder.join(GAMES.file), FORMAT)?;
        let has_games = rename_in(&mut table, old, new);
        has_games.then(|| table.contents()).transpose()
    }
}

/// The people in a row. In a game with a level, X is the computer, even if a pupil is called that.
fn people_in(table: &Table, row: &Row) -> [Option<Name>; 2] {
    let [_, o, x, _, level, ..] = table.values(row)[..] else { return [None, None] };
    [Name::from_cell(o).ok(), Name::from_cell(x).ok().filter(|_| level.is_empty())]
}

fn names_in(table: &Table) -> Vec<Name> {
    table.rows.iter().flat_map(|row| people_in(table, row)).flatten().collect()
}

/// Returns whether the player has any games.
fn rename_in(table: &mut Table, old: &Name, new: &Name) -> bool {
    let new = new.to_cell();
    let mut has_games = false;
    for index in 0..table.rows.len() {
        let row = &table.rows[index];
        let [is_o, is_x] = people_in(table, row).map(|name| name.as_ref() == Some(old));
        if is_o || is_x {
            let [finished, o, x, ..] = table.values(row)[..] else { continue };
            let values = [finished, if is_o { &new } else { o }, if is_x { &new } else { x }];
            table.rows[index] = table.with_values(row, &values);
            has_games = true;
        }
    }
    has_games
}
