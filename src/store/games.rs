//! `games.csv`: a row for each ranked game, for the teacher to read. A waiting result is such a row
//! too, with the ids of its two accounts at the end.

use super::disk::{Contents, Readers};
use super::sheet::{Format, Row, Table};
use super::{accounts::Accounts, clock, member::Account, name::Name, ranking::Score};
use super::{refusal::Refusal, waiting};
use std::path::{Path, PathBuf};

const FILE: &str = waiting::GAMES.file;
pub const FORMAT: &Format = &Format {
    headings: &["finished", "o", "x", "opener", "level", "moves", "result"],
    // As many as a spreadsheet has. Real games reach 16 MB long before.
    most_rows: 1_048_576,
    readers: Readers::Anyone,
    is_data: |_| false,
};

const WAITING_FORMAT: &Format = &Format {
    headings: &["finished", "o", "x", "opener", "level", "moves", "result", "o_id", "x_id"],
    ..*FORMAT
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    OWins,
    XWins,
    Tie,
    OGaveUp,
    XGaveUp,
}

/// Each ending, its words in the file, and what it gives to O and to X.
const ENDINGS: [(Ending, &str, [Score; 2]); 5] = [
    (Ending::OWins, "O wins", [Score::WIN, Score::LOSS]),
    (Ending::XWins, "X wins", [Score::LOSS, Score::WIN]),
    (Ending::Tie, "tie", [Score::TIE, Score::TIE]),
    (Ending::OGaveUp, "O gave up", [Score::LOSS, Score::WIN]),
    (Ending::XGaveUp, "X gave up", [Score::WIN, Score::LOSS]),
];

#[derive(Clone)]
pub struct Game {
    pub o: Account,
    /// `None` for the computer.
    pub x: Option<Account>,
    pub opener: String,
    /// The computer's, or empty between two people.
    pub level: String,
    pub moves: Vec<u32>,
    pub ending: Ending,
}

impl Game {
    /// Its waiting file, finished now.
    pub(super) fn contents(&self, path: &Path) -> Result<Contents, Refusal> {
        let (x, x_id) = match &self.x {
            Some(x) => (x.name.to_cell(), x.id.as_str()),
            None => ("Computer".to_owned(), ""),
        };
        // With dashes or commas between the moves, a spreadsheet would see a date or a number.
        let moves: Vec<String> = self.moves.iter().map(u32::to_string).collect();
        let result =
            ENDINGS.iter().find(|entry| entry.0 == self.ending).map_or("", |entry| entry.1);
        let mut table = Table::empty(path, WAITING_FORMAT);
        let (time, o, moves) = (clock::local_time(), self.o.name.to_cell(), moves.join(" "));
        table.push(&[&*time, &o, &x, &self.opener, &self.level, &moves, result, &self.o.id, x_id]);
        table.contents()
    }
}

/// What one game gives to each person in it: to O, and then to X unless that is the computer.
pub type Gains = Vec<(Account, Score)>;

pub(super) fn gains_in(result: &Path) -> Result<Gains, Refusal> {
    let table = Table::read(result, FORMAT)?;
    let mut gains = Vec::new();
    for row in &table.rows {
        gains.extend(gains_in_row(&table, row)?);
    }
    Ok(gains)
}

fn gains_in_row(table: &Table, row: &Row) -> Result<Gains, Refusal> {
    let damaged = || table.refuse(row, "this is not a game; delete the file");
    let [_, o, x, _, level, _, result] = table.values(row)[..] else { return Err(damaged()) };
    let (_, _, scores) = ENDINGS.iter().find(|ending| ending.1 == result).ok_or_else(damaged)?;
    let people = if level.is_empty() { 2 } else { 1 };
    let mut gains = Vec::new();
    for (side, cell) in [o, x].into_iter().enumerate().take(people) {
        let name = Name::from_cell(cell).map_err(|_| damaged())?;
        let id = row.cell(FORMAT.headings.len() + side).to_owned();
        gains.push((Account { name, id }, scores[side]));
    }
    Ok(gains)
}

/// The file with these waiting results at its end, under their players' present names.
pub(super) fn log_with(
    folder: &Path,
    results: &[PathBuf],
    accounts: &Accounts,
) -> Result<Contents, Refusal> {
    let mut log = Table::read(&folder.join(FILE), FORMAT)?;
    for result in results {
        let table = Table::read(result, FORMAT)?;
        for row in &table.rows {
            let mut values: Vec<String> = table.values(row).into_iter().map(String::from).collect();
            // The names of O and X follow the time.
            for (cell, (account, _)) in values[1..].iter_mut().zip(gains_in_row(&table, row)?) {
                *cell = accounts.present_name(&account).unwrap_or(account.name).to_cell();
            }
            log.push(&values);
        }
    }
    log.contents()
}

/// The file with a player's new name in each of their games, unless they have none.
pub(super) fn renamed(folder: &Path, old: &Name, new: &Name) -> Result<Option<Contents>, Refusal> {
    let mut table = Table::read(&folder.join(FILE), FORMAT)?;
    let new = new.to_cell();
    let is_old = |cell: &str| Name::from_cell(cell).is_ok_and(|name| name == *old);
    let mut has_games = false;
    for index in 0..table.rows.len() {
        let row = &table.rows[index];
        let [finished, o, x, _, level, ..] = table.values(row)[..] else { continue };
        // In a game with a level, X is the computer, even if a pupil is called that too.
        let (is_o, is_x) = (is_old(o), is_old(x) && level.is_empty());
        if is_o || is_x {
            let values = [finished, if is_o { &new } else { o }, if is_x { &new } else { x }];
            table.rows[index] = table.with_values(row, &values);
            has_games = true;
        }
    }
    has_games.then(|| table.contents()).transpose()
}
