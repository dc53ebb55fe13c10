//! What the command line accepts, and what it says when it does not.

use super::help::*;
use crate::app::lab::Lettering;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
#[cfg(any(feature = "image", feature = "league"))]
use std::path::PathBuf;
use tictactoe::game::{Computer, Level, Square};

const TITLE_LIMIT: usize = 256;
const PRACTICE_LIMIT: i64 = 10_000_000;

const LEVELS: &[(&str, Level)] = &[
    ("easy", Level::Random),
    ("medium", Level::Blocker),
    ("hard", Level::Perfect),
    ("learner", Level::Learner),
    ("random", Level::Random),
    ("blocker", Level::Blocker),
    ("perfect", Level::Perfect),
];
const LETTERINGS: &[(&str, Lettering)] = &[("pixel", Lettering::Pixel), ("sans", Lettering::Sans)];

pub fn parser() -> Command {
    let duel = Command::new("duel")
        .about("Two players at one mouse")
        .args([title("TicTacToe Duel"), opening_scale(), mute()])
        .args(script("Click these squares for the players in turn"));
    let check = Command::new("check")
        .about("Play a student's own lab, and say which of the eight rules it keeps")
        .override_usage("tictactoe check [--title ID] PROGRAM [ARGUMENTS]...")
        .after_help(CHECKING)
        .arg(option("title", "ID").help("The title that the window must have"))
        .arg(
            Arg::new("PROGRAM")
                .help("The built program, and then any arguments to give it")
                .required(true)
                .num_args(1..)
                .trailing_var_arg(true)
                .value_parser(value_parser!(OsString)),
        );
    Command::new("tictactoe")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Tic-tac-toe: you are X, and the computer is O")
        .after_help(EXAMPLES)
        .arg(
            title("TicTacToe")
                .help("The window's title, such as your student id; up to 256 characters"),
        )
        .arg(
            choice("font", "FONT", LETTERINGS)
                .default_value("pixel")
                .help("Crisp pixel letters, or smooth ones as in the handout"),
        )
        .arg(opening_scale().help("Enlarge the window 1 to 4 times"))
        .args(script("Click these squares, the computer answering each"))
        .args([level("random"), practice(), seed()])
        .args_conflicts_with_subcommands(true)
        .subcommands([check, duel])
        .subcommands(league_commands())
}

#[cfg(feature = "league")]
fn league_commands() -> [Command; 5] {
    let data = option("data", "DIR")
        .help("Where the league's files are [default: tictactoe in your data folder]")
        .global(true)
        .value_parser(value_parser!(PathBuf));
    let word = |name: &'static str, help: &'static str| Arg::new(name).required(true).help(help);
    let path = |name, help| word(name, help).value_parser(value_parser!(PathBuf));
    let name = word("NAME", "The player's name, in quotes if it has a space");
    let web_page = |typed: &str| match typed.to_lowercase().rsplit_once('.') {
        Some((_, "html" | "htm")) => Ok(PathBuf::from(typed)),
        _ => Err("the slips are a web page, so the name must end in .html"),
    };
    let slips = option("slips", "FILE.html")
        .help("Also write the passwords as a page to print; an earlier page is kept beside it")
        .value_parser(web_page);
    let second_word = |_: &str| -> Result<String, &str> {
        Err("this takes one file; to add a player who is not in the list, use --name \"Sam Lee\"")
    };
    let players = [
        Command::new("add")
            .about("Make an account for each name in a class list, and print the passwords")
            .after_help(CLASS_LISTS)
            .args([
                path("FILE", "One name a line, or a sheet saved as CSV; up to 100,000 names")
                    .required(false)
                    .required_unless_present("name"),
                option("name", "NAME")
                    .help("Add this one player, with no list; put a name with a space in quotes")
                    .conflicts_with_all(["name-from", "password-from", "first-row"]),
                Arg::new("MORE").num_args(1..).hide(true).value_parser(second_word),
                option("name-from", "COLUMNS")
                    .help("The headings to join into the name, such as Vorname,Name"),
                option("password-from", "COLUMN").help("The heading of the passwords"),
                option("first-row", "N")
                    .help("The first pupil's row. With this, give the columns above by letter, such as B,A")
                    .requires("name-from")
                    .value_parser(clap::builder::RangedU64ValueParser::<usize>::new().range(1..)),
                slips.clone(),
                flag("yes", "Add every name that was read, without asking"),
            ]),
        Command::new("reset").about("Print a new password for a player; the scores stay").args([
            name.clone().required(false).required_unless_present("all"),
            flag("all", "Give everyone a new password").conflicts_with("NAME"),
            slips,
        ]),
        Command::new("rename")
            .about("Change a name; the password and the scores stay")
            .args([word("OLD", "The present name"), word("NEW", "The name to give")]),
        Command::new("remove").about("Remove an account and its scores; its games stay in games.csv").arg(&name),
    ];
    [
        Command::new("league")
            .about("Accounts, ranked games and computer levels")
            .args([
                title("TicTacToe League"),
                opening_scale(),
                mute(),
                flag(
                    "classroom",
                    "Let pupils change their passwords, but not make or delete players",
                ),
                level("medium"),
                seed(),
            ])
            .after_help(FILES),
        Command::new("ranking").about("Print the league's ranking"),
        Command::new("players")
            .about("List the league's accounts, or change them")
            .subcommands(players),
        Command::new("import")
            .about("Bring in players from the older league; its files and our players stay as they are")
            .arg(path("FOLDER", "The folder with its ac.txt of name:password lines and any ranking.csv; up to 100,000 players")),
        Command::new("new-term")
            .about("Put this term's sheets away, and start everyone from 0; the accounts stay")
            .after_help(NEW_TERM),
    ]
    .map(|command| command.arg(&data))
}

#[cfg(not(feature = "league"))]
fn league_commands() -> [Command; 0] {
    []
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// An option with a value. A negative number reaches its parser, which can then name it.
fn option(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).allow_negative_numbers(true)
}

/// An option whose value is one of a few words, in any letter case.
fn choice<T: Copy + Send + Sync>(
    name: &'static str,
    value_name: &'static str,
    choices: &'static [(&str, T)],
) -> Arg {
    let words = PossibleValuesParser::new(choices.iter().map(|(word, _)| *word));
    let meaning = |typed: String| {
        let choice = choices.iter().find(|(word, _)| typed.eq_ignore_ascii_case(word));
        choice.map(|&(_, meaning)| meaning).ok_or("it is not one of the choices")
    };
    option(name, value_name).ignore_case(true).value_parser(words.try_map(meaning))
}

fn title(default: &'static str) -> Arg {
    let parse = |title: &str| match title.chars().count() {
        0..=TITLE_LIMIT => Ok(title.to_owned()),
        length => Err(format!("it has {length} characters, and the limit is {TITLE_LIMIT}")),
    };
    option("title", "TEXT").help("The window's title").default_value(default).value_parser(parse)
}

fn opening_scale() -> Arg {
    option("scale", "N")
        .help("Open the window 1 to 4 times as large, or as large as the screen allows")
        .default_value("1")
        .value_parser(value_parser!(u32).range(1..=4))
}

fn mute() -> Arg {
    flag("mute", "Start with the sound off; m turns it on")
}

fn script(moves_help: &str) -> Vec<Arg> {
    vec![
        option("moves", "SQUARES")
            .help(format!("{moves_help}, and print the board; opens no window"))
            .value_parser(parse_moves),
        #[cfg(feature = "image")]
        option("screenshot", "FILE.png")
            .help("Save the last frame; opens no window")
            .value_parser(value_parser!(PathBuf)),
    ]
}

fn level(default: &'static str) -> Arg {
    let help = "How well the computer plays; random means easy, blocker medium, and perfect hard";
    choice("level", "LEVEL", LEVELS).default_value(default).help(help)
}

fn practice() -> Arg {
    let default = Computer::DEFAULT_PRACTICE;
    option("practice", "GAMES")
        .help(format!("How much the learner trains, up to {PRACTICE_LIMIT} [default: {default}]"))
        .value_parser(value_parser!(u32).range(0..=PRACTICE_LIMIT))
}

fn seed() -> Arg {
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
