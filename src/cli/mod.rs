//! The command line, read into one enum.

mod arguments;

use crate::app::lab::Lettering;
#[cfg(feature = "league")]
use crate::commands::Task;
use clap::{ArgMatches, error::ErrorKind};
#[cfg(any(feature = "image", feature = "league"))]
use std::path::PathBuf;
use tictactoe::game::{Level, Square};

pub enum Command {
    Lab {
        window: Window,
        script: Script,
        opponent: Opponent,
        lettering: Lettering,
    },
    Duel {
        window: Window,
        script: Script,
        is_muted: bool,
    },
    #[cfg(feature = "league")]
    League {
        window: Window,
        data: Option<PathBuf>,
        opponent: Opponent,
        is_muted: bool,
    },
    /// Work on the league's files, with no window.
    #[cfg(feature = "league")]
    Files {
        data: Option<PathBuf>,
        task: Task,
    },
}

pub struct Window {
    pub title: String,
    pub scale: u32,
}

/// What to do in place of opening a window, if anything.
pub struct Script {
    pub moves: Vec<Square>,
    #[cfg(feature = "image")]
    pub screenshot: Option<PathBuf>,
}

pub struct Opponent {
    pub level: Level,
    pub seed: u64,
    pub practice: Option<u32>,
}

/// For help, or for a bad argument, it prints and exits instead.
pub fn parse() -> Command {
    let mut parser = arguments::parser();
    let matches = parser.get_matches_mut();
    match command(&matches) {
        Some(Command::Lab { opponent, .. })
            if opponent.practice.is_some() && opponent.level != Level::Learner =>
        {
            parser.error(ErrorKind::ArgumentConflict, "--practice needs --level learner").exit()
        }
        Some(command) => command,
        None => parser.error(ErrorKind::InvalidSubcommand, "this command is not known").exit(),
    }
}

fn command(matches: &ArgMatches) -> Option<Command> {
    let (name, args) = matches.subcommand().unwrap_or(("lab", matches));
    Some(match name {
        "lab" => Command::Lab {
            window: window(args)?,
            script: script(args),
            opponent: opponent(args)?,
            lettering: value(args, "font")?,
        },
        "duel" => Command::Duel {
            window: window(args)?,
            script: script(args),
            is_muted: value(args, "mute")?,
        },
        #[cfg(feature = "league")]
        "league" => Command::League {
            window: window(args)?,
            data: value(args, "data"),
            opponent: opponent(args)?,
            is_muted: value(args, "mute")?,
        },
        #[cfg(feature = "league")]
        "ranking" | "import" | "players" => {
            Command::Files { data: value(args, "data"), task: task(name, args)? }
        }
        _ => return None,
    })
}

#[cfg(feature = "league")]
fn task(name: &str, args: &ArgMatches) -> Option<Task> {
    let (name, args) = args.subcommand().unwrap_or((name, args));
    Some(match name {
        "ranking" => Task::Ranking,
        "import" => Task::Import { folder: value(args, "FOLDER")? },
        "players" => Task::ListPlayers,
        "add" => Task::AddPlayers { list: value(args, "FILE")? },
        "reset" => Task::ResetPassword { name: value(args, "NAME")? },
        "rename" => Task::Rename { old: value(args, "OLD")?, new: value(args, "NEW")? },
        "remove" => Task::Remove { name: value(args, "NAME")? },
        _ => return None,
    })
}

fn window(args: &ArgMatches) -> Option<Window> {
    Some(Window { title: value(args, "title")?, scale: value(args, "scale")? })
}

fn script(args: &ArgMatches) -> Script {
    Script {
        moves: value(args, "moves").unwrap_or_default(),
        #[cfg(feature = "image")]
        screenshot: value(args, "screenshot"),
    }
}

fn opponent(args: &ArgMatches) -> Option<Opponent> {
    let seed = value(args, "seed").unwrap_or_else(|| fastrand::u64(..));
    Some(Opponent { level: value(args, "level")?, seed, practice: value(args, "practice") })
}

fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, name: &str) -> Option<T> {
    args.try_get_one(name).ok()?.cloned()
}
