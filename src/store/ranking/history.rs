//! `counted.txt`: each game that has reached the ranking, so that it can be added again.
//!
//! A line is one game, with tabs between its parts: the game's number, the name that its file had
//! in `waiting`, and then the account's id, the name and the result of each person in it. The file
//! is not CSV, because a save parses only its last lines. It is not `games.csv`, because the
//! teacher may sort that or move it away.

use super::score::Score;
use crate::store::disk::{self, Contents, Readers};
use crate::store::{games::Gains, member::Account, name::Name, refusal::Refusal};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const FILE: &str = "counted.txt";

/// This is about 100,000 games. Beyond it, the oldest are forgotten.
const MOST_BYTES: usize = 8 << 20;

const RESULTS: [(&str, Score); 3] =
    [("win", Score::WIN), ("loss", Score::LOSS), ("tie", Score::TIE)];

pub struct History {
    path: PathBuf,
    lines: Vec<String>,
}

impl History {
    /// A save writes this file before the sheet. If it was cut short in between, the last lines are
    /// games that are still waiting, and those are left out.
    pub fn read(folder: &Path, waiting: &[PathBuf]) -> Result<History, Refusal> {
        let path = folder.join(FILE);
        let text = disk::read_text(&path)?.unwrap_or_default();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let waiting: HashSet<&str> = waiting.iter().map(|result| stem_of(result)).collect();
        let is_waiting =
            |line: &String| line.split('\t').nth(1).is_some_and(|stem| waiting.contains(stem));
        while lines.last().is_some_and(is_waiting) {
            lines.pop();
        }
        Ok(History { path, lines })
    }

    /// The number of the latest game, or 0.
    pub fn last_number(&self) -> Result<u64, Refusal> {
        match self.lines.len() {
            0 => Ok(0),
            count => Ok(self.game_at(count - 1)?.0),
        }
    }

    /// What the games after the one with this number gave, oldest first.
    pub fn gains_after(&self, number: u64) -> Result<Gains, Refusal> {
        let mut games = Vec::new();
        for index in (0..self.lines.len()).rev() {
            let (its_number, gains) = self.game_at(index)?;
            if its_number <= number {
                break;
            }
            games.push(gains);
        }
        Ok(games.into_iter().rev().flatten().collect())
    }

    pub fn push(&mut self, number: u64, result: &Path, gains: &Gains) {
        let mut line = format!("{number}\t{}", stem_of(result));
        for (Account { name, id }, score) in gains {
            let word = RESULTS.iter().find(|entry| entry.1 == *score).map_or("", |entry| entry.0);
            // A printed name has no tab or line break.
            line += &format!("\t{id}\t{name}\t{word}");
        }
        self.lines.push(line);
    }

    pub fn contents(&self) -> Contents {
        let mut bytes: usize = self.lines.iter().map(|line| line.len() + 1).sum();
        let mut first = 0;
        while bytes > MOST_BYTES {
            bytes -= self.lines[first].len() + 1;
            first += 1;
        }
        let text = self.lines[first..].join("\n") + "\n";
        Contents { path: self.path.clone(), text, readers: Readers::Anyone }
    }

    fn game_at(&self, index: usize) -> Result<(u64, Gains), Refusal> {
        let cause = "this is not a game that we have counted; move the file away";
        parse(&self.lines[index]).ok_or_else(|| Refusal::at_line(&self.path, index + 1, cause))
    }
}

fn parse(line: &str) -> Option<(u64, Gains)> {
    let parts: Vec<&str> = line.split('\t').collect();
    let [number, _, people @ ..] = &parts[..] else { return None };
    let mut gains = Vec::new();
    for person in people.chunks(3) {
        let &[id, name, word] = person else { return None };
        let &(_, score) = RESULTS.iter().find(|entry| entry.0 == word)?;
        gains.push((Account { name: Name::new(name).ok()?, id: id.into() }, score));
    }
    Some((number.parse().ok()?, gains))
}

fn stem_of(result: &Path) -> &str {
    result.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
