//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::games::{FORMAT, Played};
use super::old_copy::{Edit, Findings, History, Lag, Missed, Sheet, heading};
use super::sheet::{Row, Table};
use super::waiting::{self, GAMES, RANKING, Waiting};
use super::{accounts::Accounts, disk::Contents, name::Name, refusal::Refusal};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Log {
    table: Table,
    /// The number of the last change that these rows have.
    pub last_number: u64,
    pub findings: Findings,
}

impl Log {
    /// The sheet with the changes that it has missed, but without the results that are `waiting`.
    pub fn read(folder: &Path, accounts: &Accounts, waiting: &[PathBuf]) -> Result<Log, Refusal> {
        let table = Table::read(&folder.join(GAMES.file), FORMAT)?;
        let history = History::read(folder, &Waiting::of(folder).uncounted(&RANKING)?)?;
        let stems = waiting::stems_of(waiting);
        let is_owed = |game: Played| !stems.contains(&*game.file) && game.row(accounts).is_some();
        let is_owed_games = history.games_newest_first().any(is_owed);
        let is_blank = table.is_blank();
        let mut findings = Findings::of(&table, is_blank, is_owed_games, &history)?;
        if is_blank {
            // We leave it missing until the next game, as a copy may yet be put back.
            findings.lag = Lag::UpToDate;
        }
        let missed = Missed::by(&table, &history, waiting)?;
        let mut log = Log { table, last_number: history.last_number(), findings };
        log.make_again(&missed, accounts);
        Ok(log)
    }

    fn make_again(&mut self, missed: &Missed, accounts: &Accounts) {
        if missed.is_empty() {
            return;
        }
        let before = self.table.rows.clone();
        let changes = missed.make_again(self, accounts);
        if self.table.rows != before {
            self.findings.note_mended(&self.table, &changes, &BTreeSet::new());
        }
    }

    pub fn contents(mut self) -> Result<Contents, Refusal> {
        heading::write(self.last_number, &mut self.table)?;
        self.table.contents()
    }
}

impl Sheet for Log {
    /// A removal and an import change none of its rows.
    fn make_edit(&mut self, edit: &Edit) -> bool {
        let Edit::Rename { old, new } = edit else { return false };
        let (table, new) = (&mut self.table, new.to_cell());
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

    fn add_game(&mut self, game: &Played, accounts: &Accounts) -> bool {
        let Some(row) = game.row(accounts) else { return false };
        self.table.push(&row);
        true
    }
}

/// The people in a row. In a game with a level, X is the computer, even if a pupil is called that.
fn people_in(table: &Table, row: &Row) -> [Option<Name>; 2] {
    let [_, o, x, _, level, ..] = table.values(row)[..] else { return [None, None] };
    [Name::from_cell(o).ok(), Name::from_cell(x).ok().filter(|_| level.is_empty())]
}
