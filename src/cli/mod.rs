//! The command line, as one typed value for each command.

#![cfg_attr(not(feature = "league"), allow(dead_code))]

mod help;
mod parser;

use crate::app::lab::Lettering;
use clap::{ArgMatches, Command, Error, error::ErrorKind};
use std::{ffi::OsString, path::PathBuf};
use tictactoe::game::{Level, Square};

#[derive(Debug)]
pub enum Task {
    Lab(LabArgs),
    Duel(DuelArgs),
    Check(CheckArgs),
    League(LeagueArgs),
    Teacher { data: Option<PathBuf>, chore: Chore },
}

/// A `Reset` with no name is for everyone.
#[derive(Debug)]
pub enum Chore {
    Ranking,
    Players,
    Add(AddArgs),
    Reset { name: Option<String>, slips: Option<PathBuf> },
    Rename { old: String, new: String },
    Remove { name: String },
    Import { folder: PathBuf },
    NewTerm,
}

/// How the lab or the duel is shown.
#[derive(Debug)]
pub struct ShowArgs {
    pub title: String,
    pub scale: u32,
    pub moves: Vec<Square>,
    pub screenshot: Option<PathBuf>,
}

#[derive(Debug)]
pub struct LabArgs {
    pub show: ShowArgs,
    pub lettering: Lettering,
    pub level: Level,
    pub practice: Option<u32>,
    pub seed: Option<u64>,
}

#[derive(Debug)]
pub struct DuelArgs {
    pub show: ShowArgs,
    pub is_muted: bool,
}

#[derive(Debug)]
pub struct CheckArgs {
    pub title: Option<String>,
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

#[derive(Debug)]
pub struct LeagueArgs {
    pub data: Option<PathBuf>,
    pub title: String,
    pub scale: u32,
    pub level: Level,
    pub seed: Option<u64>,
    pub is_muted: bool,
    pub is_classroom: bool,
}

#[derive(Debug)]
pub struct AddArgs {
    pub pupils: NewPupils,
    pub slips: Option<PathBuf>,
}

#[derive(Debug)]
pub enum NewPupils {
    Named(String),
    Listed(ListArgs),
}

#[derive(Debug)]
pub struct ListArgs {
    pub file: PathBuf,
    pub name_from: Option<String>,
    pub password_from: Option<String>,
    pub first_row: Option<usize>,
    pub is_sure: bool,
}

/// A request for help comes back as an error too, which knows how to print it.
pub fn read(words: impl IntoIterator<Item = OsString>) -> Result<Task, Error> {
    let mut command = parser::parser();
    let mut matches = command.try_get_matches_from_mut(words)?;
    while let Some((name, inner)) = matches.subcommand()
        && let Some(subcommand) = command.find_subcommand(name)
    {
        (command, matches) = (subcommand.clone(), inner.clone());
    }
    let given = Given { command, matches };
    Ok(match given.command.get_name() {
        "tictactoe" => Task::Lab(given.lab()?),
        "duel" => Task::Duel(DuelArgs { show: given.show()?, is_muted: given.required("mute")? }),
        "check" => Task::Check(given.check()),
        "league" => Task::League(given.league()?),
        _ => Task::Teacher { data: given.optional("data"), chore: given.chore()? },
    })
}

/// A command, and what the parser has found for it. Nothing else knows the arguments by name.
struct Given {
    command: Command,
    matches: ArgMatches,
}

impl Given {
    fn lab(&self) -> Result<LabArgs, Error> {
        let (level, practice) = (self.required("level")?, self.optional("practice"));
        if practice.is_some() && level != Level::Learner {
            return Err(self.refuse("--practice needs --level learner"));
        }
        let (show, lettering) = (self.show()?, self.required("font")?);
        Ok(LabArgs { show, lettering, level, practice, seed: self.optional("seed") })
    }

    fn show(&self) -> Result<ShowArgs, Error> {
        Ok(ShowArgs {
            title: self.required("title")?,
            scale: self.required("scale")?,
            moves: self.optional("moves").unwrap_or_default(),
            screenshot: self.optional("screenshot"),
        })
    }

    fn check(&self) -> CheckArgs {
        let mut words = self.matches.get_raw("PROGRAM").into_iter().flatten().map(OsString::from);
        let program = words.next().unwrap_or_default().into();
        CheckArgs { title: self.optional("title"), program, arguments: words.collect() }
    }

    fn league(&self) -> Result<LeagueArgs, Error> {
        Ok(LeagueArgs {
            data: self.optional("data"),
            title: self.required("title")?,
            scale: self.required("scale")?,
            level: self.required("level")?,
            seed: self.optional("seed"),
            is_muted: self.required("mute")?,
            is_classroom: self.required("classroom")?,
        })
    }

    fn chore(&self) -> Result<Chore, Error> {
        let slips = self.optional("slips");
        Ok(match self.command.get_name() {
            "ranking" => Chore::Ranking,
            "add" => Chore::Add(AddArgs { pupils: self.new_pupils()?, slips }),
            "reset" => Chore::Reset { name: self.optional("NAME"), slips },
            "rename" => Chore::Rename { old: self.required("OLD")?, new: self.required("NEW")? },
            "remove" => Chore::Remove { name: self.required("NAME")? },
            "import" => Chore::Import { folder: self.required("FOLDER")? },
            "new-term" => Chore::NewTerm,
            _ => Chore::Players,
        })
    }

    fn new_pupils(&self) -> Result<NewPupils, Error> {
        match self.optional("name") {
            Some(_) if self.matches.contains_id("FILE") => {
                Err(self
                    .refuse("--name takes one name and no list; put a name with a space in quotes"))
            }
            Some(name) => Ok(NewPupils::Named(name)),
            None => Ok(NewPupils::Listed(ListArgs {
                file: self.required("FILE")?,
                name_from: self.optional("name-from"),
                password_from: self.optional("password-from"),
                first_row: self.optional("first-row"),
                is_sure: self.required("yes")?,
            })),
        }
    }

    fn optional<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.matches.try_get_one(name).ok().flatten().cloned()
    }

    fn required<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Result<T, Error> {
        self.optional(name).ok_or_else(|| self.refuse(&format!("{name} is missing")))
    }

    fn refuse(&self, cause: &str) -> Error {
        self.command.clone().error(ErrorKind::ArgumentConflict, cause)
    }
}

#[cfg(all(test, feature = "league", feature = "image"))]
mod tests {
    use super::*;

    /// A misspelt name would be taken for an argument that was not given.
    #[test]
    fn every_argument_that_is_given_arrives() {
        for line in [
            "--moves 5 --screenshot a.png --level learner --practice 1 --seed 1",
            "duel --moves 5 --screenshot a.png --mute",
            "check --title id mine a",
            "league --data d --seed 1 --mute --classroom",
            "players add f --name-from B --password-from C --first-row 2 --yes --slips s.html --data d",
            "players reset Ann --slips s.html --data d",
            "players rename Ann Bob --data d",
            "players remove Ann --data d",
            "import old --data d",
            "new-term --data d",
        ] {
            let words = ["tictactoe"].into_iter().chain(line.split(' ')).map(OsString::from);
            let task = format!("{:?}", read(words).unwrap());
            assert!(["None", "false", "[]"].iter().all(|gap| !task.contains(gap)), "{task}");
        }
    }
}
