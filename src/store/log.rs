//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::games::{FORMAT, Played};
use super::old_copy::{AddedAgain, Heading, History, Lag, Missed};
use super::sheet::{Row, Table};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{accounts::Accounts, disk::Contents, name::Name, refusal::Refusal};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Log {
    table: Table,
    heading: Option<Heading>,
    /// The number of the last game that has reached the ranking.
    last_game: u64,
    pub lag: Lag,
    pub added_again: Option<AddedAgain>,
}

impl Log {
    /// The sheet, then any games that it has missed, and then these waiting results.
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        results: &[PathBuf],
    ) -> Result<Log, Refusal> {
        let mut table = Table::read(&folder.join(GAMES.file), FORMAT)?;
        let heading = Heading::find(&table)?;
        let history = History::read(folder, &Waiting::of(folder).uncounted(&RANKING)?)?;
        let last_game = history.last_number()?;
        let mut lag = Lag::of(heading, last_game, !table.rows.is_empty());

        let missed = Missed::since(heading, &history)?;
        for (old, new) in missed.renames(accounts, || names_in(&table)) {
            rename_in(&mut table, &old, &new);
            lag = Lag::Stale;
        }
        let waiting: HashSet<&str> = results.iter().map(|path| waiting::stem_of(path)).collect();
        let games = missed.games.iter().filter(|played| !waiting.contains(played.file.as_str()));
        let mut rows: Vec<[String; 7]> = games.filter_map(|played| played.row(accounts)).collect();
        let added_again = AddedAgain::if_any(GAMES.file, rows.len());

        for result in results {
            rows.extend(Played::read(result)?.iter().filter_map(|game| game.row(accounts)));
        }
        for row in rows {
            table.push(&row);
        }
        Ok(Log { table, heading, last_game, lag, added_again })
    }

    pub fn contents(mut self) -> Result<Contents, Refusal> {
        Heading::write(self.heading, self.last_game, &mut self.table);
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
