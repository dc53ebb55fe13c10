//! A finished game, and its file in `waiting`. That file is a row of `games.csv`, with the ids of
//! the two accounts at its end.

use super::disk::{Contents, Readers};
use super::sheet::{Format, Row, Table};
use super::waiting::{RANKING, WAITING_READERS, stem_of};
use super::{accounts::Accounts, clock, member::Account, name::Name};
use super::{refusal::Refusal, score::Score};
use std::path::Path;

const COMPUTER: &str = "Computer";

pub const FORMAT: &Format = &Format {
    headings: &["finished", "o", "x", "opener", "level", "moves", "result"],
    // With the header, these fill a spreadsheet. Real games reach 16 MB long before.
    most_rows: 1_048_575,
    readers: Readers::AtFirstAs(RANKING.file),
    is_data: |_| false,
};

const WAITING_FORMAT: &Format = &Format {
    headings: &["finished", "o", "x", "opener", "level", "moves", "result", "o_id", "x_id"],
    readers: WAITING_READERS,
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
            None => (COMPUTER.to_owned(), ""),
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

/// A game that has been read back from the disk.
pub struct Played {
    /// The name of its file in `waiting`, without the extension.
    pub file: String,
    /// Its time, opener, level, moves and result. Release 1.4 kept none of them once it was logged.
    pub details: Vec<String>,
    /// What it gives to O, and then to X unless that is the computer.
    pub gains: Vec<(Account, Score)>,
}

impl Played {
    pub fn read(result: &Path) -> Result<Vec<Played>, Refusal> {
        let table = Table::read(result, FORMAT)?;
        table.rows.iter().map(|row| Played::in_row(&table, row)).collect()
    }

    fn in_row(table: &Table, row: &Row) -> Result<Played, Refusal> {
        let damaged = || table.refuse(row, "this is not a game; delete the file");
        let [finished, o, x, opener, level, moves, result] = table.values(row)[..] else {
            return Err(damaged());
        };
        let (_, _, scores) =
            ENDINGS.iter().find(|ending| ending.1 == result).ok_or_else(damaged)?;
        let people = if level.is_empty() { 2 } else { 1 };
        let mut gains = Vec::new();
        for (side, cell) in [o, x].into_iter().enumerate().take(people) {
            let name = Name::from_cell(cell).map_err(|_| damaged())?;
            let id = row.cell(FORMAT.headings.len() + side).to_owned();
            gains.push((Account { name, id }, scores[side]));
        }
        // In `counted.txt`, commas and tabs stand between these.
        let plain = |detail: &str| detail.replace(|c: char| c == ',' || c.is_control(), " ");
        let details = [finished, opener, level, moves, result].map(plain).to_vec();
        Ok(Played { file: stem_of(&table.path).into(), details, gains })
    }

    /// Under their present names, and without those whose accounts have gone.
    pub fn gains_by_name(&self, accounts: &Accounts) -> Vec<(Name, Score)> {
        let named =
            |(account, score): &(Account, Score)| Some((accounts.present_name(account)?, *score));
        self.gains.iter().filter_map(named).collect()
    }

    /// Its row in `games.csv`, under its players' present names.
    pub fn row(&self, accounts: &Accounts) -> Option<[String; 7]> {
        let [finished, opener, level, moves, result] = self.details.clone().try_into().ok()?;
        let name = |side: usize| match self.gains.get(side) {
            Some((account, _)) => {
                accounts.present_name(account).unwrap_or(account.name.clone()).to_cell()
            }
            None => COMPUTER.to_owned(),
        };
        Some([finished, name(0), name(1), opener, level, moves, result])
    }
}
