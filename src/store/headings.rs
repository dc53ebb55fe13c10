//! Finding the header of a class list, and the columns that hold its names and passwords.

use super::name::fold_case;
use super::table::{self, Row, SEPARATORS};
use std::cmp::Reverse;

/// What the teacher has said about the columns.
#[derive(Default)]
pub struct Wanted {
    /// Headings with commas between them.
    pub names: Option<String>,
    pub passwords: Option<String>,
    /// The command that was typed, for a message that says what to add to it.
    pub command: String,
}

pub struct Header {
    pub row: Row,
    pub separator: u8,
    /// The columns whose cells are joined into a name, in that order.
    pub names: Vec<usize>,
}

impl Header {
    pub fn find(text: &str, wanted: &Wanted) -> Option<Header> {
        let heads = SEPARATORS.map(|separator| (separator, table::first_rows(text, separator)));
        for (separator, rows) in &heads {
            for row in rows {
                if let Some(names) = name_columns(row, wanted) {
                    return Some(Header { row: row.clone(), separator: *separator, names });
                }
            }
        }
        // These two words can also be a title or someone's role, so they count only in the row
        // that is most like a header.
        let separator = widest_separator(text);
        let row = fullest(&table::first_rows(text, separator))?.clone();
        let column = column_of(&row, &["student", "pupil"]).filter(|_| wanted.names.is_none())?;
        Some(Header { row, separator, names: vec![column] })
    }

    /// The column of passwords, if there is one, or what is wrong with the header.
    pub fn passwords(&self, wanted: &Wanted) -> Result<Option<usize>, String> {
        let column = column_of(&self.row, &[wanted.passwords.as_deref().unwrap_or("password")]);
        if let (None, Some(heading)) = (column, &wanted.passwords) {
            return Err(format!(
                "no heading is \"{heading}\"; they are {}",
                listed(&self.row.cells)
            ));
        }
        for &used in self.names.iter().chain(&column) {
            let heading = self.row.cell(used);
            if self.row.cells.iter().filter(|other| plain(other) == plain(heading)).count() > 1 {
                return Err(format!("the header has \"{heading}\" twice"));
            }
        }
        Ok(column)
    }

    /// Says which columns are used and which are not.
    pub fn describe(&self, passwords: Option<usize>) -> String {
        let names: Vec<String> =
            self.names.iter().map(|&place| self.row.cells[place].clone()).collect();
        let mut words = format!("names are from {} on line {}", listed(&names), self.row.line);
        if let Some(place) = passwords {
            words += &format!(", and passwords from \"{}\"", self.row.cell(place));
        }
        let mut others = self.row.cells.clone();
        for &used in self.names.iter().chain(&passwords) {
            others[used].clear();
        }
        let others = listed(&others);
        if others.is_empty() { words } else { format!("{words}; not used: {others}") }
    }
}

fn name_columns(row: &Row, wanted: &Wanted) -> Option<Vec<usize>> {
    if let Some(headings) = &wanted.names {
        let each = headings.split(',').map(|heading| column_of(row, &[heading]));
        // One heading may itself have a comma in it, as `Last, First` does.
        let whole = column_of(row, &[headings]);
        return each.collect::<Option<_>>().or(whole.map(|column| vec![column]));
    }
    let whole = column_of(row, &["full name", "student name", "pupil name"]);
    let first = column_of(row, &["first name", "forename"]);
    let last = column_of(row, &["last name", "surname"]);
    match (column_of(row, &["name"]), first, last) {
        (Some(name), None, Some(last)) => Some(vec![name, last]),
        (Some(name), _, _) => Some(vec![name]),
        (None, Some(first), Some(last)) => Some(vec![first, last]),
        _ => Some(vec![whole?]),
    }
}

fn column_of(row: &Row, headings: &[&str]) -> Option<usize> {
    let is_wanted = |cell: &String| headings.iter().any(|heading| plain(heading) == plain(cell));
    row.cells.iter().position(|cell| !cell.trim().is_empty() && is_wanted(cell))
}

/// `First Name`, `first_name` and `FirstName` are one heading.
fn plain(heading: &str) -> String {
    fold_case(heading).replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}

fn listed(cells: &[String]) -> String {
    let filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
    filled.map(|cell| format!("\"{cell:.40}\"")).collect::<Vec<_>>().join(", ")
}

/// The one that gives the most cells, and else the one that makes most lines blank, as `;;` is.
/// A comma wins a tie.
pub fn widest_separator(text: &str) -> u8 {
    let merit = |separator: &u8| {
        let rows = table::first_rows(text, *separator);
        (table::width_of(&rows).max(1), Reverse(rows.len()))
    };
    SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(b',')
}

/// The first of the rows that have the most cells filled in.
pub fn fullest(rows: &[Row]) -> Option<&Row> {
    rows.iter().take(table::HEAD_ROWS).rev().max_by_key(|row| row.filled_cells())
}

/// What to say of a sheet in which no header was found. `likely` is its likeliest row for one.
pub fn advice(likely: &Row, rows: &[Row], wanted: &Wanted) -> String {
    let headings = listed(&likely.cells);
    if let Some(names) = &wanted.names {
        return format!("no line has the headings \"{names}\"; this one has {headings}");
    }
    let below: Vec<&Row> = rows.iter().filter(|row| row.line > likely.line).collect();
    let may_be_name = |cell: &str| !cell.contains(|c: char| c.is_numeric() || c == '@');
    let mut columns: Vec<usize> =
        (0..likely.cells.len()).filter(|&place| !likely.cell(place).is_empty()).collect();
    // Those with the fewest numbers and addresses are the likeliest to hold names.
    columns.sort_by_key(|&place| below.iter().filter(|row| !may_be_name(row.cell(place))).count());
    let is_wordy = |place: usize| below.first().is_some_and(|row| may_be_name(row.cell(place)));
    let count = if columns.get(1).is_some_and(|&second| is_wordy(second)) { 2 } else { 1 };
    let guess: Vec<&str> = columns.iter().take(count).map(|&place| likely.cell(place)).collect();
    format!(
        "none of {headings} is a usual heading for names. Put a header with the word name above \
         them, or say which columns to join (and any --password-from), as in: {} --name-from {}",
        wanted.command,
        quoted_for_shell(&guess.join(","))
    )
}

/// As a word of a command to copy. What is in a file must not run when it is pasted, so whatever a
/// shell would act on inside double quotes becomes `?`.
pub fn quoted_for_shell(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_.,/:=".contains(c)) {
        return word.to_owned();
    }
    format!("\"{}\"", word.replace(['"', '$', '`', '!', '%'], "?"))
}
