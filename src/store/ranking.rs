//! `ranking.csv`: each player's wins, losses and ties.

use super::sheet::{Row, Sheet, Value};
use super::{Name, Refusal, Store, disk::Lock};
use std::cmp::Reverse;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Score {
    pub const WIN: Score = Score { wins: 1, losses: 0, ties: 0 };
    pub const LOSS: Score = Score { wins: 0, losses: 1, ties: 0 };
    pub const TIE: Score = Score { wins: 0, losses: 0, ties: 1 };

    fn plus(self, more: Score) -> Score {
        Score {
            wins: self.wins.saturating_add(more.wins),
            losses: self.losses.saturating_add(more.losses),
            ties: self.ties.saturating_add(more.ties),
        }
    }
}

#[derive(Debug)]
pub struct Standing {
    /// Equal scores share a rank, and the next rank is skipped: 1, 1, 3.
    pub rank: usize,
    pub name: Name,
    pub score: Score,
}

impl Standing {
    pub const HEADINGS: [&str; 5] = ["Rank", "Name", "Wins", "Losses", "Ties"];

    pub fn cells(&self) -> [String; 5] {
        let Standing { rank, name, score: Score { wins, losses, ties } } = self;
        [rank.to_string(), name.to_string(), wins.to_string(), losses.to_string(), ties.to_string()]
    }
}

impl Store {
    /// The whole table, best first.
    pub fn ranking(&self) -> Result<Vec<Standing>, Refusal> {
        let mut sheet = Sheet::<Score>::open(&self.folder)?;
        sort(&mut sheet);
        let mut table: Vec<Standing> = Vec::with_capacity(sheet.rows.len());
        for row in sheet.rows {
            let equal = table.last().filter(|above| above.score == row.value);
            let rank = equal.map_or(table.len() + 1, |above| above.rank);
            table.push(Standing { rank, name: row.name, score: row.value });
        }
        Ok(table)
    }

    /// Adds all of these results, or none.
    pub fn record(&self, results: &[(Name, Score)]) -> Result<(), Refusal> {
        let lock = Lock::take(&self.folder)?;
        let mut sheet = Sheet::<Score>::open(&self.folder)?;
        for (name, score) in results {
            match sheet.find(name) {
                Some(index) => sheet.rows[index].value = sheet.rows[index].value.plus(*score),
                None => sheet.push(name.clone(), *score),
            }
        }
        sort(&mut sheet);
        sheet.save(&self.folder, &lock)
    }
}

pub(super) fn sort(sheet: &mut Sheet<Score>) {
    let merit = |Score { wins, losses, ties }| (Reverse(wins), losses, ties);
    sheet.rows.sort_unstable_by(|a, b| {
        (merit(a.value), a.name.key()).cmp(&(merit(b.value), b.name.key()))
    });
}

impl Value for Score {
    const FILE: &str = "ranking.csv";
    const COLUMNS: &[&str] = &["name", "wins", "losses", "ties"];
    const IS_SECRET: bool = false;

    fn from_cells(cells: &[&str]) -> Result<Score, String> {
        if cells.iter().all(|cell| cell.is_empty()) {
            return Err(
                "there are no scores; write 0 for a new player, or move a note above the header"
                    .into(),
            );
        }
        let column = |index: usize| {
            let (column, cell) = (Self::COLUMNS[index + 1], cells[index]);
            count(cell).ok_or_else(|| {
                format!(
                    "{column} is \"{cell:.20}\", and must be a whole number from 0 to {}",
                    u32::MAX
                )
            })
        };
        Ok(Score { wins: column(0)?, losses: column(1)?, ties: column(2)? })
    }

    fn to_cells(&self) -> Vec<String> {
        [self.wins, self.losses, self.ties].map(|count| count.to_string()).into()
    }

    fn is_sum_of(&self, rows: &[Row<Score>]) -> bool {
        !rows.is_empty()
            && *self == rows.iter().fold(Score::default(), |sum, row| sum.plus(row.value))
    }
}

/// Also reads a blank as 0, `7.00` and full-width digits, but not `1.000`, which could be either
/// one or a thousand.
fn count(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| {
        let plain: String = cell.nfkc().collect();
        match plain.split_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole.parse().ok(),
            _ if plain.is_empty() => Some(0),
            _ => plain.parse().ok(),
        }
    })
}
