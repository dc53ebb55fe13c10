//! Making pupils of the rows of a class list, once its layout is known.

use super::columns::{Layout, NO_NAMES};
use super::plain_line::{after_bullet, after_number, only_name};
use super::remarks::{self, Fault};
use crate::store::name::{Name, fold_case, is_label_of_sums};
use crate::store::password::Password;
use crate::store::refusal::{Refusal, printable};
use crate::store::sheet::{Row, TOO_MANY_CELLS};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// More would take an hour, and come near to the limit on the size of the accounts.
const MOST_PLAYERS: usize = 100_000;

/// When nobody can be asked, a first line with one of these words is refused as a title.
const TITLE_WORDS: [&str; 10] = [
    "name", "names", "surname", "student", "students", "pupil", "pupils", "class", "sinif", "姓名",
];

pub struct Pupil {
    pub row: usize,
    pub name: Name,
    pub password: Option<Password>,
}

impl Pupil {
    /// A latecomer, who is in no list.
    pub fn named(typed: &str) -> Result<Pupil, Refusal> {
        let name = Name::new(typed)?;
        name.check_for_new_account()?;
        Ok(Pupil { row: 0, name, password: None })
    }
}

/// A row as it was typed.
struct Listed {
    row: usize,
    name: String,
    password: String,
    fault: Option<&'static str>,
}

pub struct ClassList {
    path: PathBuf,
    rows: Vec<Listed>,
    is_one_column: bool,
    /// Which columns are used, and which rows give no pupil. A plain list has nothing to say.
    pub remarks: Vec<String>,
}

impl ClassList {
    pub fn of(layout: &Layout) -> Result<ClassList, Refusal> {
        let header_key = layout.header.as_ref().map(Row::key);
        let headings = layout.header.as_ref().filter(|_| !layout.is_pointed);
        let width = headings.map(Row::width);
        let is_one_column =
            layout.names.is_empty() || width == Some(1) || layout.grid.columns().len() == 1;
        let mut rows = Vec::new();
        let (mut above, mut repeats, mut nameless) = (Vec::new(), Vec::new(), Vec::new());
        for row in &layout.grid.rows {
            let listed = Listed::from_row(row, layout, width);
            let is_header = header_key.as_ref().is_some_and(|key| *key == row.key());
            if headings.is_some_and(|header| header.number == row.number) {
                continue;
            } else if row.number < layout.first_row {
                above.push(row.number);
            } else if is_header {
                repeats.push(row.number);
            } else if listed.name.is_empty() {
                nameless.push(row.number);
            } else {
                rows.push(listed);
            }
        }
        check_count(rows.len())?;
        let mut remarks = remarks::about_columns(layout, headings);
        remarks.extend(remarks::about_rows_left_out(&above, "for being above the first pupil"));
        remarks.extend(remarks::about_rows_left_out(&repeats, "for repeating the headings"));
        remarks.extend(remarks::about_rows_left_out(&nameless, "for having no name"));
        Ok(ClassList { path: layout.grid.path.clone(), rows, is_one_column, remarks })
    }

    pub fn leave_out(&mut self, rows: &HashSet<usize>) {
        self.rows.retain(|listed| !rows.contains(&listed.row));
    }

    /// The pupils, and a line for each cause of bad rows.
    pub fn pupils(&self) -> (Vec<Pupil>, Vec<String>) {
        let (pupils, faults) = self.pupils_and_faults();
        (pupils, remarks::about_faults(&faults))
    }

    fn pupils_and_faults(&self) -> (Vec<Pupil>, Vec<Fault>) {
        let has_number = |name| after_bullet(name).or(after_number(name)).is_some();
        let mut good_rows = self.rows.iter().filter(|listed| listed.fault.is_none());
        let is_numbered = self.is_one_column && good_rows.all(|listed| has_number(&listed.name));
        let mut first_rows = HashMap::new();
        let mut pupils = Vec::new();
        let mut faults = Vec::new();
        for listed in &self.rows {
            let (cause, details) = match listed.pupil(is_numbered) {
                Err(why) => (why.to_string(), format!("{why} (\"{:.30}\")", listed.name)),
                Ok(pupil) => {
                    let key = pupil.name.typed_key();
                    let Some(first) = first_rows.get(&key) else {
                        first_rows.insert(key, pupil.row);
                        pupils.push(pupil);
                        continue;
                    };
                    let advice = "each pupil needs a name of their own";
                    let details = format!("\"{}\" is also in row {first}; {advice}", pupil.name);
                    (format!("the name is in an earlier row too; {advice}"), details)
                }
            };
            let line = printable(&format!("row {}: {details}", listed.row));
            faults.push(Fault { row: listed.row, name: listed.name.clone(), cause, line });
        }
        (pupils, faults)
    }

    /// For when nobody can be asked, so that one bad row must stop them all.
    pub fn all_pupils(&self) -> Result<Vec<Pupil>, Refusal> {
        let (pupils, faults) = self.pupils_and_faults();
        if !faults.is_empty() {
            let lines: Vec<String> = faults.into_iter().map(|fault| fault.line).collect();
            return Err(Refusal::all(&self.path, &lines));
        } else if pupils.is_empty() {
            return Err(Refusal::in_file(&self.path, NO_NAMES));
        }
        Ok(pupils)
    }

    /// For when nobody can be asked: makes a fault of each row that is plainly no pupil. As in the
    /// ranking, a name that has an account is never taken for a row of sums.
    pub fn refuse_titles(&mut self, players: &[Name]) {
        let is_plain = self.remarks.is_empty();
        let is_a_player = |cell: &str| Name::new(cell).is_ok_and(|name| players.contains(&name));
        for (index, row) in self.rows.iter_mut().enumerate() {
            let name = fold_case(&row.name);
            let mut words = name.split(|c: char| !c.is_alphabetic());
            if is_plain && index == 0 && words.any(|word| TITLE_WORDS.contains(&word)) {
                row.fault = Some("this looks like a title; delete it, or give --yes to add it");
            } else if is_label_of_sums(&name) && !is_a_player(&row.name) {
                row.fault = Some("this looks like a total; delete it, or give --yes to add it");
            }
        }
    }
}

impl Listed {
    /// `width` is that of a header that was read without help.
    fn from_row(row: &Row, layout: &Layout, width: Option<usize>) -> Listed {
        let name = if layout.names.is_empty() || width == Some(1) {
            only_name(row, layout.grid.separator)
        } else if width.is_some_and(|width| row.filled().any(|(place, _)| place >= width)) {
            None
        } else {
            let parts = layout.names.iter().map(|&place| row.cell(place));
            Some(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "))
        };
        let fault = name.is_none().then_some(TOO_MANY_CELLS);
        let first_cell = || row.filled().take(1).map(|(_, cell)| cell).collect();
        let password = layout.passwords.map_or("", |place| row.cell(place)).to_owned();
        Listed { row: row.number, name: name.unwrap_or_else(first_cell), password, fault }
    }

    fn pupil(&self, is_numbered: bool) -> Result<Pupil, Refusal> {
        if let Some(fault) = self.fault {
            return Err(Refusal::new(fault));
        }
        let unnumbered = after_number(&self.name).filter(|_| is_numbered);
        let name = Name::from_cell(after_bullet(&self.name).or(unnumbered).unwrap_or(&self.name))?;
        name.check_for_new_account()?;
        if self.password.contains(char::is_control) {
            let cause = "A password cannot hold a tab, a line break or a control character";
            return Err(Refusal::new(cause));
        }
        // Asterisks alone are a password that the export has hidden.
        let password = match self.password.trim_start_matches('*') {
            "" => None,
            _ => Some(Password::from_cell(&self.password)?),
        };
        Ok(Pupil { row: self.row, name, password })
    }
}

pub fn check_count(players: usize) -> Result<(), Refusal> {
    if players > MOST_PLAYERS {
        return Err(Refusal::new(format!("At most {MOST_PLAYERS} players can be added at once")));
    }
    Ok(())
}
