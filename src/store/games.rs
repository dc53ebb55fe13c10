//! `games.csv`: a row for each ranked game, for the teacher to read.

use super::disk::{Contents, Readers};
use super::{name::Name, ranking::Score, refusal::Refusal, system, table::Table};
use std::path::Path;

pub const FILE: &str = "games.csv";
pub const HEADINGS: &[&str] = &["finished", "o", "x", "opener", "level", "moves", "result"];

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
            system::local_time(),
            self.o.to_cell(),
            x,
            opener,
            level,
            moves.join(" "),
            result.to_owned(),
        ]
    }
}

pub(super) fn read(path: &Path) -> Result<Table, Refusal> {
    Table::read(path, HEADINGS, |_| false)
}

/// The file with a player's new name in each of their games, unless they have none.
pub(super) fn renamed(folder: &Path, old: &Name, new: &Name) -> Result<Option<Contents>, Refusal> {
    let mut table = read(&folder.join(FILE))?;
    let is_old = |cell| Name::from_cell(cell).is_ok_and(|name| name == *old);
    let mut places = Vec::new();
    for (index, row) in table.rows.iter().enumerate() {
        let [_, o, x, _, level, ..] = table.values(row)[..] else { continue };
        if is_old(o) {
            places.push((index, "o"));
        }
        // In a game with a level, X is the computer, even if a pupil is called that too.
        if is_old(x) && level.is_empty() {
            places.push((index, "x"));
        }
    }
    for &(index, heading) in &places {
        table.set(index, heading, new.to_cell());
    }
    Ok((!places.is_empty()).then(|| table.contents(Readers::Anyone)))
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
