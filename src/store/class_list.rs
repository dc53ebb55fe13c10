//! Making accounts from a class list: one name a line, or a sheet with a `name` column.

use super::disk::{self, Lock};
use super::name::{Name, fold_case};
use super::players::{Hashes, Progress};
use super::table::{Row, Table};
use super::{accounts::Accounts, folder::Store, password::Password, refusal::Refusal};
use std::{collections::HashMap, path::Path};

/// A first line with one of these words is a title or a heading, and not a pupil.
const HEADING_WORDS: [&str; 12] = [
    "name", "names", "surname", "student", "students", "pupil", "pupils", "class", "list", "ad",
    "sinif", "姓名",
];

const NEEDS_HEADER: &str = "put a header with the word name above the names";

pub struct Enrolment {
    pub added: Vec<(Name, Password)>,
    /// Those who already had an account.
    pub skipped: Vec<Name>,
}

impl Store {
    /// With a bad row, nothing is changed.
    pub fn add_class(&self, list: &Path, progress: Progress) -> Result<Enrolment, Refusal> {
        let pupils = read(list)?;
        let players = pupils.iter().map(|(name, password)| (name, password));
        let hashes = Hashes::of(players, &Accounts::read(&self.folder)?, progress)?;

        let _lock = Lock::take(&self.folder)?;
        let mut accounts = Accounts::read(&self.folder)?;
        let mut enrolment = Enrolment { added: Vec::new(), skipped: Vec::new() };
        for (name, password) in pupils {
            let is_added = hashes.add_to(&mut accounts, &name);
            if is_added {
                enrolment.added.push((name, password));
            } else {
                enrolment.skipped.push(name);
            }
        }
        if !enrolment.added.is_empty() {
            accounts.contents().save()?;
        }
        Ok(enrolment)
    }
}

fn read(path: &Path) -> Result<Vec<(Name, Password)>, Refusal> {
    let table = Table::parse(path, &disk::read_existing_text(path)?, &["name"], |_| false)?;
    let Some(first) = table.rows.first() else {
        return Err(Refusal::in_file(path, "it lists no names"));
    };
    let password_place = match &table.header {
        Some(header) => table.place_in(header, "password")?,
        None if is_heading(first) => {
            let cause = format!("this looks like a title or a heading; {NEEDS_HEADER}");
            return Err(table.refuse(first, cause));
        }
        None => None,
    };
    let mut lines = HashMap::new();
    let mut pupils = Vec::new();
    for row in &table.rows {
        let (name, password) =
            read_pupil(&table, row, password_place).map_err(|why| table.refuse(row, why))?;
        if let Some(earlier) = lines.get(&name.typed_key()) {
            let cause = format!(
                "\"{name}\" is also on line {earlier}; each pupil needs a name of their own"
            );
            return Err(table.refuse(row, cause));
        }
        lines.insert(name.typed_key(), row.line);
        pupils.push((name, password));
    }
    Ok(pupils)
}

fn is_heading(row: &Row) -> bool {
    let text = fold_case(&row.cells.join(" "));
    text.split(|c: char| !c.is_alphabetic()).any(|word| HEADING_WORDS.contains(&word))
}

fn read_pupil(
    table: &Table,
    row: &Row,
    password_place: Option<usize>,
) -> Result<(Name, Password), Refusal> {
    let cell = name_cell(table, row)?;
    if cell.is_empty() {
        return Err(Refusal::new("the name is blank"));
    }
    let name = Name::from_cell(&cell)?;
    name.check_for_new_account()?;
    let typed =
        password_place.and_then(|place| row.cells.get(place)).map_or("", |cell| cell.trim());
    if typed.contains(char::is_control) {
        return Err(Refusal::new(
            "A password cannot hold a tab, a line break or a control character",
        ));
    }
    let password =
        if typed.is_empty() { Password::made_up()? } else { Password::from_cell(typed)? };
    Ok((name, password))
}

fn name_cell(table: &Table, row: &Row) -> Result<String, Refusal> {
    let name = table.values(row)[0];
    let extra: Vec<&String> =
        table.overflow(row).iter().filter(|cell| !cell.trim().is_empty()).collect();
    let has_one_column = table.header.as_ref().is_none_or(|header| header.cells.len() == 1);
    match extra[..] {
        [] => Ok(name.to_owned()),
        [only] if has_one_column && name.is_empty() => Ok(only.trim().to_owned()),
        // `Lee, Sam` on a line of its own is one name, but `Ann, pw1` or `1, Ann` may not be.
        [rest] if has_one_column && table.separator == b',' && is_rest_of_name(name, rest) => {
            Ok(format!("{name},{rest}"))
        }
        _ if table.header.is_none() => {
            Err(Refusal::new(format!("there are several columns; {NEEDS_HEADER}")))
        }
        _ => Err(Refusal::new(
            "there are more cells than columns; give each column a heading, and put a name with a comma in quotes",
        )),
    }
}

fn is_rest_of_name(start: &str, rest: &str) -> bool {
    let has_digit = start.contains(char::is_numeric) || rest.contains(char::is_numeric);
    rest.starts_with(' ') && !rest.trim().starts_with(char::is_lowercase) && !has_digit
}
