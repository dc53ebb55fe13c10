//! `counted.txt`: what has happened to the ranking, so that an old copy can be brought up to date.
//!
//! Each line has tabs between its parts. An account is two parts, its id and its name.
//!
//! | line | means |
//! | --- | --- |
//! | N, file, details, account, result, account, result | Game N, with the name that its file had in `waiting`. Release 1.4 wrote no details, and the computer has no account. |
//! | N, `renamed`, account, old name | After game N, the account got its present name. |
//! | N, `unknown` | A sheet had games up to N that this file lacked. Later games go on from N. |
//!
//! Release 1.5 also wrote `saved` and `pasted` lines, with scores. We pass over those.
//!
//! The file is not CSV, because a save parses only its last lines. It is not `games.csv`, because
//! the teacher may sort that or move it away.

use crate::store::disk::{self, Contents};
use crate::store::waiting::{OUR_READERS, stems_of};
use crate::store::{games::Played, member::Account, name::Name, refusal::Refusal, score::Score};
use std::path::{Path, PathBuf};

const FILE: &str = "counted.txt";

/// This is about 100,000 games. Beyond it, the oldest are forgotten.
const MOST_BYTES: usize = 12 << 20;

const RESULTS: [(&str, Score); 3] =
    [("win", Score::WIN), ("loss", Score::LOSS), ("tie", Score::TIE)];

pub enum Event {
    Game(Played),
    /// The old name, and the account.
    Renamed(Name, Account),
    Unknown,
}

#[derive(Default)]
pub struct History {
    path: PathBuf,
    /// Each line ends in a line break.
    events: String,
}

impl History {
    /// A save writes this file before the sheet. If it was cut short in between, the last lines are
    /// games that are still waiting, and those are left out.
    pub fn read(folder: &Path, waiting: &[PathBuf]) -> Result<History, Refusal> {
        let path = folder.join(FILE);
        let mut events = disk::read_text(&path)?.unwrap_or_default();
        if !events.is_empty() && !events.ends_with('\n') {
            events.push('\n');
        }
        let waiting = stems_of(waiting);
        let is_waiting = |line: &&str| waiting.contains(second_part(line));
        let newest_first = events.split_inclusive('\n').rev();
        let waiting_bytes: usize = newest_first.take_while(is_waiting).map(str::len).sum();
        events.truncate(events.len() - waiting_bytes);
        Ok(History { path, events })
    }

    /// The number of the latest game, or 0.
    pub fn last_number(&self) -> Result<u64, Refusal> {
        let last = self.newest_first().next().transpose()?;
        Ok(last.map_or(0, |(number, _)| number))
    }

    /// All that has happened after the game with this number, oldest first.
    pub fn events_since(&self, last_game: u64) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        for line in self.newest_first() {
            let (number, event) = line?;
            if number < last_game || (number == last_game && !matches!(event, Event::Renamed(..))) {
                break;
            }
            events.push(event);
        }
        events.reverse();
        Ok(events)
    }

    /// Whether we have all that came after this game: it is here itself, or else the next one is.
    pub fn goes_on_from(&self, last_game: u64) -> Result<bool, Refusal> {
        let mut has_next = self.last_number()? == last_game;
        for line in self.newest_first() {
            let (number, event) = line?;
            if number <= last_game {
                return Ok(has_next || number == last_game);
            }
            has_next = number - 1 == last_game && matches!(event, Event::Game(_));
        }
        Ok(has_next)
    }

    /// The game with this number and those before it, newest first.
    pub fn games_back_from(&self, last_game: u64) -> impl Iterator<Item = Played> {
        self.events.lines().rev().filter_map(move |line| match parse_event(line)? {
            (number, Event::Game(played)) if number <= last_game => Some(played),
            _ => None,
        })
    }

    pub fn push(&mut self, number: u64, event: &Event) {
        let parts = match event {
            Event::Game(played) => game_parts(played),
            Event::Renamed(old, account) => format!("renamed\t{}\t{old}", account_parts(account)),
            Event::Unknown => "unknown".into(),
        };
        self.events += &format!("{number}\t{parts}\n");
    }

    pub fn contents(&self) -> Contents {
        let mut events = self.events.as_str();
        while (events.len() > MOST_BYTES || events.starts_with("saved\t"))
            && let Some((_, later)) = events.split_once('\n')
        {
            events = later;
        }
        Contents { path: self.path.clone(), text: events.into(), readers: OUR_READERS }
    }

    fn newest_first(&self) -> impl Iterator<Item = Result<(u64, Event), Refusal>> {
        let lines = self.events.lines().rev().enumerate();
        lines.filter(|(_, line)| !has_only_scores(line)).map(|(from_end, line)| {
            parse_event(line).ok_or_else(|| {
                let cause = "this is not a game that we have counted; move the file away";
                Refusal::at_line(&self.path, self.events.lines().count() - from_end, cause)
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

/// A printed name has no tab or line break.
fn account_parts(account: &Account) -> String {
    format!("{}\t{}", account.id, account.name)
}

fn game_parts(played: &Played) -> String {
    let mut parts = format!("{}\t{}", played.file, played.details.join(","));
    for (account, score) in &played.gains {
        let word = RESULTS.iter().find(|entry| entry.1 == *score).map_or("", |entry| entry.0);
        parts += &format!("\t{}\t{word}", account_parts(account));
    }
    parts
}

fn parse_event(line: &str) -> Option<(u64, Event)> {
    let parts: Vec<&str> = line.split('\t').collect();
    let event = match parts[1..] {
        ["unknown"] => Event::Unknown,
        ["renamed", id, name, old] => {
            Event::Renamed(Name::new(old).ok()?, parse_account(id, name)?)
        }
        [file, ref people @ ..] if people.len() % 3 == 0 => parse_game(file, "", people)?,
        [file, details, ref people @ ..] => parse_game(file, details, people)?,
        _ => return None,
    };
    Some((parts[0].parse().ok()?, event))
}

fn parse_game(file: &str, details: &str, people: &[&str]) -> Option<Event> {
    let mut gains = Vec::new();
    for person in people.chunks(3) {
        let &[id, name, word] = person else { return None };
        let &(_, score) = RESULTS.iter().find(|entry| entry.0 == word)?;
        gains.push((parse_account(id, name)?, score));
    }
    let details = details.split(',').map(String::from).collect();
    Some(Event::Game(Played { file: file.into(), details, gains }))
}

fn parse_account(id: &str, name: &str) -> Option<Account> {
    Some(Account { name: Name::new(name).ok()?, id: id.into() })
}
