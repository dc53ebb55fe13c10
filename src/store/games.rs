//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::disk::{Contents, Readers};
use super::sheet::{Format, Table};
use super::{clock, name::Name, ranking::Score, refusal::Refusal};
use std::path::Path;

pub const FILE: &str = "games.csv";
pub const FORMAT: &Format = &Format {
    headings: &["finished", "o", "x", "opener", "level", "moves", "result"],
    // As many as a spreadsheet has. Real games reach 16 MB long before.
    most_rows: 1_048_576,
    readers: Readers::Anyone,
    is_data: |_| false,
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
    pub o: Name,
    /// `None` for the computer.
    pub x: Option<Name>,
    pub opener: String,
    /// The computer's, or empty between two people.
    pub level: String,
    pub moves: Vec<u32>,
    pub ending: Ending,
}

impl Game {
    /// Its row, finished now.
    pub(super) fn values(&self) -> Vec<String> {
        let x = self.x.as_ref().map_or("Computer".to_owned(), Name::to_cell);
        // With dashes or commas between the moves, a spreadsheet would see a date or a number.
        let moves: Vec<String> = self.moves.iter().map(u32::to_string).collect();
        let result =
            ENDINGS.iter().find(|entry| entry.0 == self.ending).map_or("", |entry| entry.1);
        let (opener, level) = (self.opener.clone(), self.level.clone());
        vec![
            clock::local_time(),
            self.o.to_cell(),
            x,
            opener,
            level,
            moves.join(" "),
            result.to_owned(),
        ]
    }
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

/// What the games in a table give to each person in them.
pub(super) fn scores(table: &Table) -> Result<Vec<(Name, Score)>, Refusal> {
    let mut scores = Vec::new();
    for row in &table.rows {
        let damaged = || table.refuse(row, "this is not a game; delete the file");
        let [_, o, x, _, level, _, result] = table.values(row)[..] else { return Err(damaged()) };
        let (_, _, gains) = ENDINGS.iter().find(|ending| ending.1 == result).ok_or_else(damaged)?;
        scores.push((Name::from_cell(o).map_err(|_| damaged())?, gains[0]));
        if level.is_empty() {
            scores.push((Name::from_cell(x).map_err(|_| damaged())?, gains[1]));
        }
    }
    Ok(scores)
}
