//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::games::{FORMAT, Played};
use super::old_copy::{AddedAgain, Heading, History, Lag, Missed};
use super::sheet::{Row, Table};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{accounts::Accounts, disk::Contents, name::Name, refusal::Refusal};
use std::collections::{HashMap, HashSet};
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
        let mut games: Vec<&Played> = missed.games().map(|(_, played)| played).collect();
        games.retain(|played| !waiting.contains(played.file.as_str()));
        if let Some(heading) = heading.filter(|_| !games.is_empty()) {
            games = not_pasted(games, &table, history.games_back_from(heading.last_game));
        }
        let mut rows: Vec<[String; 7]> =
            games.iter().filter_map(|game| game.row(accounts)).collect();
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

/// Leaves out the games whose rows the teacher has pasted under an older heading. Two games can
/// look alike, so a row counts for a missed game only if no `earlier` game accounts for it.
fn not_pasted<'a>(
    mut missed: Vec<&'a Played>,
    table: &Table,
    earlier: impl Iterator<Item = Played>,
) -> Vec<&'a Played> {
    let key_of = |played: &Played| match &played.details[..] {
        [finished, _, _, moves, _] => likeness(finished, moves),
        _ => Default::default(),
    };
    let mut spare_rows: HashMap<_, i64> = HashMap::new();
    for row in &table.rows {
        let [finished, .., moves, _] = table.values(row)[..] else { continue };
        *spare_rows.entry(likeness(finished, moves)).or_default() += 1;
    }
    for played in earlier {
        *spare_rows.entry(key_of(&played)).or_default() -= 1;
    }
    missed.retain(|played| {
        let spare = spare_rows.entry(key_of(played)).or_default();
        *spare -= 1;
        *spare < 0
    });
    missed
}

/// What is left of a game however a spreadsheet rewrites its time, as in `29/12/26 5:02 PM`: the
/// numbers of its date in any order, its minute, and its moves.
fn likeness(finished: &str, moves: &str) -> (Vec<u32>, Option<u32>, String) {
    let numbers = finished.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbers: Vec<u32> = numbers.collect();
    let mut date: Vec<u32> = numbers.iter().take(3).map(|number| number % 100).collect();
    date.sort();
    (date, numbers.get(4).copied(), moves.to_owned())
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
