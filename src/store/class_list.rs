//! Reading a class list: one name a line, or a sheet with headings.
//!
//! No list of words can tell a pupil from a title in every language, so the teacher is shown what
//! was read, and can leave rows out.

use super::headings::{self, Header, Wanted};
use super::name::{Name, fold_case, is_label_of_sums};
use super::refusal::{Refusal, printable};
use super::table::{self, HEAD_ROWS, Row, TOO_MANY_CELLS};
use super::{disk, password::Password};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// More would take an hour, and come near to the limit on the size of the accounts.
pub const MOST_PLAYERS: usize = 100_000;

/// When nobody can be asked, a first line with one of these words is refused as a title.
const TITLE_WORDS: [&str; 10] = [
    "name", "names", "surname", "student", "students", "pupil", "pupils", "class", "sinif", "姓名",
];

const NO_FILE: &str =
    "there is no such file; to add one player, put the name in the class list and run that again";

pub struct Pupil {
    line: usize,
    pub name: Name,
    pub password: Option<Password>,
}

/// A row as it was typed.
struct Listed {
    line: usize,
    /// The name, or what is wrong with the row.
    name: Result<String, &'static str>,
    password: String,
}

pub struct ClassList {
    path: PathBuf,
    rows: Vec<Listed>,
    /// For a sheet, words that say which of its columns are used.
    pub columns: Option<String>,
}

impl ClassList {
    pub fn read(path: &Path, wanted: &Wanted) -> Result<ClassList, Refusal> {
        let text = disk::read_text(path)?.ok_or_else(|| Refusal::in_file(path, NO_FILE))?;
        // Counting lines refuses a huge list at once, before it is split into cells.
        let lines = text
            .split(disk::line_ending(&text))
            .filter(|line| line.contains(char::is_alphanumeric));
        check_count(lines.count().saturating_sub(HEAD_ROWS))?;
        let list = match Header::find(&text, wanted) {
            Some(header) => ClassList::from_sheet(path, &text, &header, wanted)?,
            None => ClassList::from_lines(path, &text, wanted)?,
        };
        if list.rows.is_empty() {
            return Err(Refusal::in_file(path, "it lists no names"));
        }
        check_count(list.rows.len())?;
        Ok(list)
    }

    fn from_sheet(
        path: &Path,
        text: &str,
        header: &Header,
        wanted: &Wanted,
    ) -> Result<ClassList, Refusal> {
        let refuse = |cause| Refusal::at_line(path, header.row.line, cause);
        let passwords = header.passwords(wanted).map_err(refuse)?;
        let width = header.row.cells.len();
        let mut rows = Vec::new();
        for row in table::all_rows(path, text, header.separator)? {
            let parts = header.names.iter().map(|&place| row.cell(place));
            let name = if width == 1 {
                only_name(&row, header.separator)
            } else if (width..row.cells.len()).any(|place| !row.cell(place).is_empty()) {
                Err(TOO_MANY_CELLS)
            } else {
                Ok(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "))
            };
            let is_pupil = row.line > header.row.line && row.cells != header.row.cells;
            if is_pupil && name != Ok(String::new()) {
                let password = passwords.map_or("", |place| row.cell(place)).to_owned();
                rows.push(Listed { line: row.line, name, password });
            }
        }
        let columns = Some(printable(&header.describe(passwords)));
        Ok(ClassList { path: path.into(), rows, columns })
    }

    fn from_lines(path: &Path, text: &str, wanted: &Wanted) -> Result<ClassList, Refusal> {
        let separator = headings::widest_separator(text);
        let lines = table::all_rows(path, text, separator)?;
        let listed = |row: &Row| Listed {
            line: row.line,
            name: only_name(row, separator),
            password: String::new(),
        };
        let rows: Vec<Listed> = lines.iter().map(listed).collect();
        let has_columns = 2 * rows.iter().filter(|row| row.name.is_err()).count() >= rows.len();
        let is_sheet = has_columns || wanted.names.is_some() || wanted.passwords.is_some();
        if is_sheet && let Some(likely) = headings::fullest(&lines) {
            return Err(Refusal::at_line(
                path,
                likely.line,
                headings::advice(likely, &lines, wanted),
            ));
        }
        Ok(ClassList { path: path.into(), rows, columns: None })
    }

    /// For when nobody can be asked: makes a fault of each row that is plainly no pupil.
    pub fn refuse_titles(&mut self) {
        for (index, row) in self.rows.iter_mut().enumerate() {
            let Ok(name) = &row.name else { continue };
            let is_first_line = index == 0 && self.columns.is_none();
            let has_title_word = || {
                let text = fold_case(name);
                text.split(|c: char| !c.is_alphabetic()).any(|word| TITLE_WORDS.contains(&word))
            };
            if is_first_line && has_title_word() {
                row.name =
                    Err("this looks like a title or a heading; delete it, or give --yes to add it");
            } else if name.contains(char::is_numeric) && is_label_of_sums(name) {
                row.name = Err("this looks like a total; delete it, or give --yes to add it");
            }
        }
    }

    pub fn leave_out(&mut self, pupil: &Pupil) {
        self.rows.retain(|row| row.line != pupil.line);
    }

    /// The pupils, or the causes of all the bad rows.
    pub fn pupils(&self) -> Result<Vec<Pupil>, Refusal> {
        let mut names = self.rows.iter().flat_map(|row| &row.name);
        let is_numbered = self.columns.is_none() && names.all(|name| after_bullet(name).is_some());
        let mut lines = HashMap::new();
        let mut pupils = Vec::new();
        let mut faults = Vec::new();
        for row in &self.rows {
            let cause = match row.pupil(is_numbered) {
                Err(why) => why.to_string(),
                Ok(pupil) => {
                    let key = pupil.name.typed_key();
                    let Some(earlier) = lines.get(&key) else {
                        lines.insert(key, row.line);
                        pupils.push(pupil);
                        continue;
                    };
                    let advice = "each pupil needs a name of their own";
                    format!("\"{}\" is also on line {earlier}; {advice}", pupil.name)
                }
            };
            faults.push(Refusal::at_line(&self.path, row.line, cause));
        }
        if faults.is_empty() { Ok(pupils) } else { Err(Refusal::all(&faults)) }
    }
}

impl Listed {
    fn pupil(&self, is_numbered: bool) -> Result<Pupil, Refusal> {
        let cell = self.name.as_deref().map_err(Refusal::new)?;
        let name = Name::from_cell(after_bullet(cell).filter(|_| is_numbered).unwrap_or(cell))?;
        name.check_for_new_account()?;
        if self.password.contains(char::is_control) {
            return Err(Refusal::new(
                "A password cannot hold a tab, a line break or a control character",
            ));
        }
        let password = match self.password.as_str() {
            "" => None,
            typed => Some(Password::from_cell(typed)?),
        };
        Ok(Pupil { line: self.line, name, password })
    }
}

pub fn check_count(players: usize) -> Result<(), Refusal> {
    if players > MOST_PLAYERS {
        return Err(Refusal::new(format!("At most {MOST_PLAYERS} players can be added at once")));
    }
    Ok(())
}

/// The name on a line that should hold nothing else.
fn only_name(row: &Row, separator: u8) -> Result<String, &'static str> {
    let cells: Vec<&String> = row.cells.iter().filter(|cell| !cell.trim().is_empty()).collect();
    let (start, rest) = match cells[..] {
        [name] => return Ok(name.trim().to_owned()),
        [start, rest] => (start.trim(), rest),
        _ => return Err(TOO_MANY_CELLS),
    };
    // A word processor puts a tab after the number of each line.
    let numbered = format!("{start} {}", rest.trim());
    if separator == b'\t'
        && after_bullet(&numbered) == Some(rest.trim())
        && !start.ends_with(char::is_numeric)
    {
        return Ok(numbered);
    }
    // `Lee, Sam` is one name, but `Ann, pw1` or `1, Ann` may not be.
    let has_digit = after_bullet(start).unwrap_or(start).contains(char::is_numeric)
        || rest.contains(char::is_numeric);
    let goes_on = rest.starts_with(' ') && !rest.trim().starts_with(char::is_lowercase);
    if separator == b',' && goes_on && !has_digit {
        Ok(format!("{start},{rest}"))
    } else {
        Err(TOO_MANY_CELLS)
    }
}

/// What follows the `1.`, `2)`, `3` or bullet that a line starts with, if it starts with one.
fn after_bullet(line: &str) -> Option<&str> {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < line.len() {
        after_digits.strip_prefix(['.', ')', '、', ' ', '\t'])?
    } else {
        // With no space after it, a dash or a star may be part of the name.
        line.strip_prefix(['•', '·', '◦', '▪'])
            .or(line.strip_prefix("- "))
            .or(line.strip_prefix("– "))
            .or(line.strip_prefix("* "))?
    };
    Some(rest.trim()).filter(|name| name.contains(char::is_alphabetic))
}
