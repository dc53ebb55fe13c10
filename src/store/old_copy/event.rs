//! One line of `counted.txt`. It has tabs between its parts, and starts with its number.
//!
//! | after the number | means |
//! | --- | --- |
//! | file, details, id, name, result, id, name, result | A game, with the name that its file had in `waiting`. Release 1.4 wrote no details, and the computer has no id, name or result. |
//! | `renamed`, old name, new name | A rename. |
//! | `renamed`, id, new name, old name | A rename by release 1.5 or 1.6, which gave it the number of the game before it. |
//! | `removed`, name | A removal. |
//! | `imported`, and then a name, wins, losses and ties for each new row | An import. |
//! | `start` | A new term began, or the changes up to here were lost. No earlier heading can be followed. |
//! | `unknown` | The ranking came with this heading, which was beyond our last number. |
//!
//! Release 1.5 also wrote `saved` and `pasted` lines, with scores. We pass over those.

use crate::store::{games::Played, member::Account, name::Name, score::Score};

const RESULTS: [(&str, Score); 3] =
    [("win", Score::WIN), ("loss", Score::LOSS), ("tie", Score::TIE)];

pub enum Event {
    Game(Played),
    Edit(Edit),
    Start,
    Unknown,
}

/// What one of the teacher's commands does to the rows of a sheet.
pub enum Edit {
    Rename { old: Name, new: Name },
    Removal(Name),
    Import(Vec<(Name, Score)>),
}

impl Event {
    /// A printed name has no tab or line break.
    pub(super) fn line(&self, number: u64) -> String {
        let parts = match self {
            Event::Game(played) => game_parts(played),
            Event::Edit(Edit::Rename { old, new }) => format!("renamed\t{old}\t{new}"),
            Event::Edit(Edit::Removal(name)) => format!("removed\t{name}"),
            Event::Edit(Edit::Import(rows)) => import_parts(rows),
            Event::Start => "start".into(),
            Event::Unknown => "unknown".into(),
        };
        format!("{number}\t{parts}\n")
    }

    pub(super) fn parse(line: &str) -> Option<(u64, Event)> {
        let parts: Vec<&str> = line.split('\t').collect();
        let event = match parts[1..] {
            ["start"] => Event::Start,
            ["unknown"] => Event::Unknown,
            ["renamed", old, new] | ["renamed", _, new, old] => {
                Event::Edit(Edit::Rename { old: Name::new(old).ok()?, new: Name::new(new).ok()? })
            }
            ["removed", name] => Event::Edit(Edit::Removal(Name::new(name).ok()?)),
            ["imported", ref rows @ ..] => parse_import(rows)?,
            [file, ref people @ ..] if people.len() % 3 == 0 => parse_game(file, "", people)?,
            [file, details, ref people @ ..] => parse_game(file, details, people)?,
            _ => return None,
        };
        Some((parts[0].parse().ok()?, event))
    }
}

fn game_parts(played: &Played) -> String {
    let mut parts = format!("{}\t{}", played.file, played.details.join(","));
    for (Account { id, name }, score) in &played.gains {
        let word = RESULTS.iter().find(|entry| entry.1 == *score).map_or("", |entry| entry.0);
        parts += &format!("\t{id}\t{name}\t{word}");
    }
    parts
}

fn import_parts(rows: &[(Name, Score)]) -> String {
    let mut parts = String::from("imported");
    for (name, Score { wins, losses, ties }) in rows {
        parts += &format!("\t{name}\t{wins}\t{losses}\t{ties}");
    }
    parts
}

fn parse_game(file: &str, details: &str, people: &[&str]) -> Option<Event> {
    let mut gains = Vec::new();
    for person in people.chunks(3) {
        let &[id, name, word] = person else { return None };
        let &(_, score) = RESULTS.iter().find(|entry| entry.0 == word)?;
        gains.push((Account { name: Name::new(name).ok()?, id: id.into() }, score));
    }
    let details = details.split(',').map(String::from).collect();
    Some(Event::Game(Played { file: file.into(), details, gains }))
}

fn parse_import(parts: &[&str]) -> Option<Event> {
    let mut rows = Vec::new();
    for values in parts.chunks(4) {
        let &[name, _, _, _] = values else { return None };
        rows.push((Name::new(name).ok()?, Score::from_values(values).ok()?));
    }
    Some(Event::Edit(Edit::Import(rows)))
}
