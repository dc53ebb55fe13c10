//! The longer texts of `--help`.

pub const EXAMPLES: &str = "\
Examples:
  tictactoe --title 20290001                   the lab: click to play X, q to close
  tictactoe --seed 1 --moves 5,1,9             a repeatable game with no window
  tictactoe --level learner --practice 3000    a half-trained opponent
  tictactoe check target/debug/mine 20290001   mark your own program";

pub const CHECKING: &str = "\
The program runs with your rights, so it can do all that you can. Check other people's programs in
an account or a virtual machine where they can do no harm.

It must be built on version 1.5 of tictactoe or a later one. We play about 340 games with no window,
and print a line for each rule. A line starts with ok, with FAILED, or with skipped if the rule
could not be tried. For each failure, a new folder gets a picture and a script to play with
GRAPHICS_SCRIPT. The exit code is 0 only if every line is ok.

The page src/check/marking.md, in the source, gives the eight rules. It also says what is left to
the marker, and how to mark a whole class.";

#[cfg(feature = "league")]
pub const FILES: &str = "\
The data folder is called tictactoe. It is in %APPDATA% on Windows, in ~/Library/Application Support
on macOS, and otherwise in $XDG_DATA_HOME or ~/.local/share. It holds these files:
  accounts.csv   name,password_hash. The hash is Argon2id, as a PHC string. On Linux and macOS, at
                 first only the file's owner can read it.
  ranking.csv    name,wins,losses,ties, and a last heading such as \"after game 57\". The order is
                 most wins, then fewest losses, then fewest ties, and then the name.
  games.csv      finished,o,x,opener,level,moves,result, and the same last heading. A removed
                 player's games stay in it.
  counted.txt    About the last 100,000 changes. A removed player's name stays in this file too.
  ranking.copy   The last ranking that we saved, or read and could follow.
  waiting/       Results that have not yet reached both ranking.csv and games.csv.
  terms/         A folder for each term that new-term has put away.
  league.lock    Lets several windows share the folder.
A rename, a removal, an import or a new term that was cut short leaves changing.csv, importing.csv
or starting-term.csv. The next command finishes it.

You can edit ranking.csv and games.csv in a spreadsheet, and save them as CSV UTF-8 or Unicode text.
The separator can be a comma, a semicolon, a tab or |, and the columns can be in any order. We save
them as UTF-8 with a byte-order mark, and keep your separator, your titles and your own columns. In
the ranking, a blank score is 0, and our next save drops any row of sums. A spreadsheet saves a
formula in a CSV file as its value, so a formula of yours will not follow later games.

Leave the heading \"after game 57\" as it is. Each game, rename, removal, import and new term takes
the next number, and the heading gives the last number that the sheet has. There is one rule: every
change after the heading is made again, and no other. So if the league changes while you have a
sheet open, your edits and those changes are all kept when you save it. If you paste in rows from a
newer copy, paste its heading too. To keep an old copy just as it is, without the changes since,
give it the heading of the sheet that it replaces.

The rule cannot be followed if a sheet is missing, has lost its heading, or has one that does not
fit counted.txt. We then take the sheet as it is, with any later changes that we still have. If that
gives the ranking other scores than ranking.copy has, we first set that copy aside as
ranking-set-aside-1.csv. Every command names that file until you delete it or move it over
ranking.csv. For games.csv, we ask you to put a copy back.

A sheet with no rows and the heading \"after game 0\" gets all the changes in counted.txt again, but
none of your corrections. Unless new-term was used, that includes the games of earlier terms.

Each command brings the sheets up to date. So does the window when it opens, saves a game, shows
the ranking or closes. While results are waiting, it tries again every second.

A file that we cannot read, or that could mean two things, is refused and never overwritten. So is
one with more than 16 MB, 320,000 players or 1,048,575 games. A sheet can have 16,383 columns
besides our last heading. A crash during a save leaves either the old file or the new one.

A name has at most 64 characters, and a password at most 256. Ann and ANN are the same name. If a
spreadsheet would run or change a name, such as =1+1 or 007, we write it with a ' in front.";

#[cfg(feature = "league")]
pub const NEW_TERM: &str = "\
This brings ranking.csv and games.csv up to date, and keeps them with counted.txt in a new folder
under terms/, which has today's date as its name. The new sheets have your headings and no rows.

Close both sheets first. The term stays as it is if a sheet cannot be saved, or while a ranking is
set aside.";

#[cfg(feature = "league")]
pub const CLASS_LISTS: &str = "\
We find the names by ourselves if a column is headed Name, Full name, Student name, Student or
Pupil, or if there are columns for a first and a last name. For any other sheet, we show its first
rows and ask you where the names are. Then we show the names, for you to check before they are added.

We make up the passwords. If a column is headed Password, we first ask whether to use it instead.

With --yes, or when there is no terminal, we ask nothing. A Password column is then used, and one
bad row stops the whole list. Say where the names are with --name-from and --first-row.

A list can have up to 200,000 rows and 16,384 columns.

To keep the passwords, use --slips. In PowerShell 5.1, sending them to a file with > garbles names.";
