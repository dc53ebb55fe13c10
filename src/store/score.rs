//! Wins, losses and ties.

use crate::store::name::Name;
use std::cmp::Reverse;
use unicode_normalization::UnicodeNormalization;

pub const HEADINGS: &[&str] = &["name", "wins", "losses", "ties"];

#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Score {
    pub const WIN: Score = Score { wins: 1, losses: 0, ties: 0 };
    pub const LOSS: Score = Score { wins: 0, losses: 1, ties: 0 };
    pub const TIE: Score = Score { wins: 0, losses: 0, ties: 1 };

    pub fn plus(self, more: Score) -> Score {
        Score {
            wins: self.wins.saturating_add(more.wins),
            losses: self.losses.saturating_add(more.losses),
            ties: self.ties.saturating_add(more.ties),
        }
    }

    /// Most wins first, then fewest losses, then fewest ties.
    pub fn sort_key(self) -> (Reverse<u32>, u32, u32) {
        (Reverse(self.wins), self.losses, self.ties)
    }

    /// The cells of a row in the order of `HEADINGS`.
    pub fn values(self, name: &Name) -> [String; 4] {
        [name.to_cell(), self.wins.to_string(), self.losses.to_string(), self.ties.to_string()]
    }

    /// Reads the cells of a row in the order of `HEADINGS`, or says what is wrong with them.
    pub fn from_values(values: &[&str]) -> Result<Score, String> {
        let count = |column: usize| {
            let (heading, cell) = (HEADINGS[column], values[column]);
            let is_whole = cell.chars().all(|digit| digit.is_ascii_digit());
            let cause = if is_whole { "is too large" } else { "must be a whole number, 0 or more" };
            whole_number(cell).ok_or_else(|| format!("{heading} is \"{cell:.20}\", and {cause}"))
        };
        Ok(Score { wins: count(1)?, losses: count(2)?, ties: count(3)? })
    }
}

/// Also reads a blank as 0, `7.00` and full-width digits, but not `1.000`, which could be either
/// one or a thousand.
fn whole_number(cell: &str) -> Option<u32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let plain: String = cell.nfkc().collect();
    match plain.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole.parse().ok(),
        _ if plain.is_empty() => Some(0),
        _ => plain.parse().ok(),
    }
}
