//! What the command line accepts, and what it says when it does not.

use crate::app::lab::Lettering;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, error::ErrorKind, value_parser};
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

const EXAMPLES: &str = "\
Examples:
  tictactoe --title 20290001                   the lab: click to play X, q to close
  tictactoe --seed 1 --moves 5,1,9             a repeatable game with no window
  tictactoe --level learner --practice 3000    a half-trained opponent
  tictactoe check target/debug/mine 20290001   mark your own program";

const CHECKING: &str = "\
The program runs with your rights, so it can do all that you can. Check other people's programs in
an account or a virtual machine where they can do no harm.

It must be built on the same version of tictactoe as this command. We play about 260 games with no
window, and print a line for each rule. A line starts with ok, with FAILED, or with skipped if the
rule could not be tried. For each failure, a new folder gets a picture and a script to play with
GRAPHICS_SCRIPT. The exit code is 0 only if every line is ok.

The page src/check/marking.md, in the source, gives the eight rules. It also says what we can and
cannot see, and how to mark a whole class.";

#[cfg(feature = "league")]
const FILES: &str = "\
The data folder is called tictactoe. It is in %APPDATA% on Windows, in ~/Library/Application Support
on macOS, and otherwise in $XDG_DATA_HOME or ~/.local/share. It holds these files:
  accounts.csv   name,password_hash. The hash is Argon2id, as a PHC string. On Linux and macOS, at
                 first only the file's owner can read it.
  ranking.csv    name,wins,losses,ties, and a last heading such as \"after game 57\". The order is
                 most wins, then fewest losses, then fewest ties, and then the name.
  games.csv      finished,o,x,opener,level,moves,result. A removed player's games stay in it.
  counted.txt    The games that the ranking has counted, up to about the last 100,000.
  waiting/       Results that have not yet reached both ranking.csv and games.csv.
  changing.csv   A rename or a removal that was cut short. The next command finishes it.
  importing.csv  An import that was cut short. The next command finishes that too.
  league.lock    Lets several windows share the folder.

You can edit ranking.csv and games.csv in a spreadsheet, and save them as CSV UTF-8 or Unicode text.
The separator can be a comma, a semicolon, a tab or |, and the columns can be in any order. We save
them as UTF-8 with a byte-order mark, and keep your separator, your titles and your own columns. In
the ranking, a blank score is 0, and our next save drops any row of sums.

Leave the heading \"after game 57\" as it is. If games are played while you have the ranking open, it
tells us which of them your copy lacks, and we add those again. A ranking with no such heading is
taken as it is. games.csv has no such heading, so save it only while nobody is playing.

A file that we cannot read, or that could mean two things, is refused and never overwritten. So is
one with more than 16 MB, 16,384 columns, 320,000 players or 1,048,576 games. A crash during a save
leaves either the old file or the new one.

A name has at most 64 characters, and a password at most 256. Ann and ANN are the same name. If a
spreadsheet would run or change a name, such as =1+1 or 007, we write it with a ' in front.";

#[cfg(feature = "league")]
const CLASS_LISTS: &str = "\
We find the names by ourselves if a column is headed Name, Full name, Student name, Student or
Pupil, or if there are columns for a first and a last name. For any other sheet, we show its first
rows and ask you where the names are. Then we show the names, for you to check before they are added.

We make up the passwords. If a column is headed Password, we first ask whether to use it instead.

With --yes, or when there is no terminal, we ask nothing. A Password column is then used, and one
bad row stops the whole list. Say where the names are with --name-from and --first-row.

A list can have up to 200,000 rows and 16,384 columns.

To keep the passwords, use --slips. In PowerShell 5.1, sending them to a file with > garbles names.";

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Lab,
    Duel,
    Check,
    League,
    Teacher(Chore),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Chore {
    Ranking,
    Players,
    Add,
    Reset,
    Rename,
    Remove,
    Import,
}

/// A command, and the values that it was given.
pub struct Arguments {
    pub task: Task,
    command: Command,
    matches: ArgMatches,
}

impl Arguments {
    /// For help, or for a bad argument, it prints and exits instead.
    pub fn read(words: impl IntoIterator<Item = OsString>) -> Arguments {
        let mut command = parser();
        let mut matches = command.try_get_matches_from_mut(words).unwrap_or_else(|why| why.exit());
        while let Some((name, inner)) = matches.remove_subcommand() {
            command = command.find_subcommand(name).expect("clap has just matched it").clone();
            matches = inner;
        }
        let task = match command.get_name() {
            "tictactoe" => Task::Lab,
            "duel" => Task::Duel,
            "check" => Task::Check,
            "league" => Task::League,
            "ranking" => Task::Teacher(Chore::Ranking),
            "players" => Task::Teacher(Chore::Players),
            "add" => Task::Teacher(Chore::Add),
            "reset" => Task::Teacher(Chore::Reset),
            "rename" => Task::Teacher(Chore::Rename),
            "remove" => Task::Teacher(Chore::Remove),
            "import" => Task::Teacher(Chore::Import),
            other => unreachable!("the command {other} has no task"),
        };
        let mut args = Arguments { task, command, matches };
        let has_practice = task == Task::Lab && args.optional::<u32>("practice").is_some();
        if has_practice && args.value::<Level>("level") != Level::Learner {
            let cause = "--practice needs --level learner";
            args.command.error(ErrorKind::ArgumentConflict, cause).exit();
        }
        let has = |name| args.matches.contains_id(name);
        if task == Task::Teacher(Chore::Add) && has("name") && has("FILE") {
            let cause = "--name takes one name and no list; put a name with a space in quotes";
            args.command.error(ErrorKind::ArgumentConflict, cause).exit();
        }
        args
    }

    /// A wrong name is our own mistake, which clap would take for a value that was not given.
    pub fn optional<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        let is_known = self.command.get_arguments().any(|argument| argument.get_id() == name);
        assert!(is_known, "{} has no argument {name}", self.command.get_name());
        self.matches.get_one(name).cloned()
    }

    pub fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> T {
        self.optional(name).expect("it is required or has a default")
    }

    /// The values of an argument that takes several.
    pub fn words(&self, name: &str) -> Vec<OsString> {
        self.matches.get_raw(name).into_iter().flatten().map(OsString::from).collect()
    }
}

fn parser() -> Command {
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
fn league_commands() -> [Command; 4] {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "duel has no argument muted")]
    fn a_misspelt_argument_is_not_taken_for_an_absent_one() {
        Arguments::read(["tictactoe".into(), "duel".into()]).optional::<bool>("muted");
    }
}
