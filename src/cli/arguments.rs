//! The command line: what it accepts, and what it says when it does not.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, error::ErrorKind, value_parser};
#[cfg(any(feature = "image", feature = "league"))]
use std::path::PathBuf;
use tictactoe::game::{Computer, Level, Square};

const TITLE_LIMIT: usize = 256;
const PRACTICE_LIMIT: i64 = 10_000_000;

const EXAMPLES: &str = "\
Examples:
  tictactoe --title 20290001                 the lab: click to play X, q to close
  tictactoe --seed 1 --moves 5,1,9           a repeatable game with no window
  tictactoe --level learner --practice 3000  a half-trained opponent
  tictactoe duel --scale 2                   two players, twice the size";

/// Reads the arguments. For help, or for a bad argument, it prints and exits instead.
pub fn parse() -> ArgMatches {
    let mut command = command();
    let matches = command.get_matches_mut();
    if matches.contains_id("practice") && level(&matches) != Level::Learner {
        command.error(ErrorKind::ArgumentConflict, "--practice needs --level learner").exit();
    }
    matches
}

fn command() -> Command {
    let duel = Command::new("duel")
        .about("Two players at one mouse")
        .args(game_args("TicTacToe Duel", "Click these squares for the players in turn"));
    Command::new("tictactoe")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Tic-tac-toe: you are X, and the computer is O")
        .after_help(EXAMPLES)
        .args(game_args("TicTacToe", "Click these squares, the computer answering each"))
        .args([level_arg(Level::Random), practice_arg(), seed_arg()])
        .args_conflicts_with_subcommands(true)
        .subcommand(duel)
        .subcommands(league_commands())
}

#[cfg(feature = "league")]
fn league_commands() -> [Command; 3] {
    let data = option("data", "DIR")
        .help("Where the league's files are [default: tictactoe in your data folder]")
        .value_parser(value_parser!(PathBuf));
    let folder = Arg::new("folder")
        .value_name("FOLDER")
        .help("Holds ac.txt and perhaps ranking.csv, and is left untouched")
        .required(true)
        .value_parser(value_parser!(PathBuf));
    [
        Command::new("league").about("Accounts, ranked games and computer levels").args([
            title_arg("TicTacToe League"),
            level_arg(Level::Blocker),
            seed_arg(),
        ]),
        Command::new("ranking").about("Print the league's ranking"),
        Command::new("import").about("Bring in players from the older league program").arg(folder),
    ]
    .map(|command| command.arg(&data))
}

#[cfg(not(feature = "league"))]
fn league_commands() -> [Command; 0] {
    []
}

/// An option with a value. A negative number reaches its parser, which can then name it.
fn option(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).allow_negative_numbers(true)
}

fn game_args(title: &'static str, moves_help: &str) -> impl IntoIterator<Item = Arg> {
    [
        title_arg(title),
        option("scale", "N")
            .help("Enlarge the window 1 to 4 times")
            .default_value("1")
            .value_parser(value_parser!(u32).range(1..=4)),
        option("moves", "SQUARES")
            .help(format!("{moves_help}, and print the board; opens no window"))
            .value_parser(parse_moves),
        #[cfg(feature = "image")]
        option("screenshot", "FILE.png")
            .help("Save the last frame; opens no window")
            .value_parser(value_parser!(PathBuf)),
    ]
}

fn title_arg(default: &'static str) -> Arg {
    let parse = |title: &str| match title.chars().count() {
        0..=TITLE_LIMIT => Ok(title.to_owned()),
        length => Err(format!("it has {length} characters, and the limit is {TITLE_LIMIT}")),
    };
    let help = "The window's title, such as your student id";
    option("title", "TEXT").help(help).default_value(default).value_parser(parse)
}

fn level_arg(default: Level) -> Arg {
    let names = PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()));
    let named = |name: String| {
        Level::ALL.iter().copied().find(|level| name.eq_ignore_ascii_case(level.name()))
    };
    option("level", "LEVEL")
        .help("How well the computer plays")
        .default_value(default.name())
        .ignore_case(true)
        .value_parser(names.try_map(move |name| named(name).ok_or("not a level")))
}

fn practice_arg() -> Arg {
    let default = Computer::DEFAULT_PRACTICE;
    option("practice", "GAMES")
        .help(format!("How much the learner trains, up to {PRACTICE_LIMIT} [default: {default}]"))
        .value_parser(value_parser!(u32).range(0..=PRACTICE_LIMIT))
}

fn seed_arg() -> Arg {
    let parse = |seed: &str| {
        seed.parse::<u64>().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
    };
    option("seed", "N").help("Make the computer's choices repeatable").value_parser(parse)
}

fn parse_moves(list: &str) -> Result<Vec<Square>, String> {
    let square = |item: &str| {
        let advice = "squares are 1 to 9 in reading order, with commas between them";
        let number = item.parse().ok();
        number.and_then(Square::new).ok_or_else(|| format!("{item:?} is not a square; {advice}"))
    };
    list.split(',').map(str::trim).map(square).collect()
}

pub fn title(args: &ArgMatches) -> &str {
    args.get_one::<String>("title").map_or("", String::as_str)
}

pub fn level(args: &ArgMatches) -> Level {
    args.get_one("level").copied().unwrap_or(Level::Random)
}

pub fn seed(args: &ArgMatches) -> u64 {
    args.get_one("seed").copied().unwrap_or_else(|| fastrand::u64(..))
}

#[cfg(any(feature = "image", feature = "league"))]
pub fn path<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a PathBuf> {
    args.try_get_one(name).ok().flatten()
}
