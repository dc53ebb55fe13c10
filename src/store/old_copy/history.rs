//! `counted.txt`: every change to the league, in order, so that an old copy can be brought up to
//! date. `event.rs` says what its lines hold.
//!
//! The file is not CSV, because a save parses only its last lines. It is not `games.csv`, because
//! the teacher may sort that or move it away.

use super::event::Event;
use crate::store::disk::{self, Contents};
use crate::store::waiting::{OUR_READERS, stems_of};
use crate::store::{games::Played, refusal::Refusal};
use std::path::{Path, PathBuf};

/// This is about 100,000 games. Beyond it, the oldest are forgotten.
const MOST_BYTES: usize = 12 << 20;

#[derive(Default)]
pub struct History {
    path: PathBuf,
    /// Each line ends in a line break.
    lines: String,
    last_number: u64,
}

impl History {
    pub const FILE: &str = "counted.txt";

    pub fn empty(folder: &Path) -> History {
        History { path: folder.join(History::FILE), ..History::default() }
    }

    /// A save writes this file before the sheet. If it was cut short in between, the last lines are
    /// games that are still waiting, and those are left out.
    pub fn read(folder: &Path, waiting: &[PathBuf]) -> Result<History, Refusal> {
        let mut history = History::empty(folder);
        let mut lines = disk::read_text(&history.path)?.unwrap_or_default();
        if !lines.is_empty() && !lines.ends_with('\n') {
            lines.push('\n');
        }
        let waiting = stems_of(waiting);
        let is_waiting = |line: &&str| waiting.contains(second_part(line));
        let newest_first = lines.split_inclusive('\n').rev();
        let waiting_bytes: usize = newest_first.take_while(is_waiting).map(str::len).sum();
        lines.truncate(lines.len() - waiting_bytes);
        history.lines = lines;

        let last = history.newest_first().next().transpose()?;
        history.last_number = last.map_or(0, |(number, _)| number);
        Ok(history)
    }

    /// The number of the latest change, or 0.
    pub fn last_number(&self) -> u64 {
        self.last_number
    }

    pub fn next_number(&self) -> u64 {
        self.last_number.saturating_add(1)
    }

    /// The changes with a higher number than this, oldest first.
    pub fn events_after(&self, heading: u64) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        for line in self.newest_first() {
            let (number, event) = line?;
            if number <= heading {
                break;
            }
            events.push(event);
        }
        events.reverse();
        Ok(events)
    }

    /// Whether the history still has every change after this number.
    pub fn has_all_after(&self, heading: u64) -> Result<bool, Refusal> {
        let mut has_next = self.last_number == heading;
        for line in self.newest_first() {
            let (number, event) = line?;
            if number <= heading {
                return Ok(has_next || number == heading);
            }
            match event {
                Event::Start => return Ok(false),
                Event::Unknown => has_next = false,
                Event::Game(_) | Event::Edit(_) => has_next = number - 1 == heading,
            }
        }
        Ok(has_next)
    }

    pub fn games_newest_first(&self) -> impl Iterator<Item = Played> {
        self.lines.lines().rev().filter_map(|line| match Event::parse(line)? {
            (_, Event::Game(played)) => Some(played),
            _ => None,
        })
    }

    /// Gives a change the next number.
    pub fn push(&mut self, event: &Event) {
        self.push_at(self.next_number(), event);
    }

    pub fn push_at(&mut self, number: u64, event: &Event) {
        self.lines += &event.line(number);
        self.last_number = number;
    }

    pub fn contents(&self) -> Contents {
        let mut lines = self.lines.as_str();
        while (lines.len() > MOST_BYTES || lines.starts_with("saved\t"))
            && let Some((_, later)) = lines.split_once('\n')
        {
            lines = later;
        }
        Contents { path: self.path.clone(), text: lines.into(), readers: OUR_READERS }
    }

    fn newest_first(&self) -> impl Iterator<Item = Result<(u64, Event), Refusal>> {
        let lines = self.lines.lines().rev().enumerate();
        lines.filter(|(_, line)| !has_only_scores(line)).map(|(from_end, line)| {
            Event::parse(line).ok_or_else(|| {
                let cause = "this is not a change that we have counted; move the file away";
                Refusal::at_line(&self.path, self.lines.lines().count() - from_end, cause)
            })
        })
    }
}

fn second_part(line: &str) -> &str {
    line.split('\t').nth(1).unwrap_or_default()
}

fn has_only_scores(line: &str) -> bool {
    line.starts_with("saved\t") || second_part(line) == "pasted"
}
