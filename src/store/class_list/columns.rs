//! Where the pupils are in a class list. Only these are read without help:
//!
//! - A sheet with the usual English headings, or with those that the teacher has named.
//! - A plain list, in which most lines hold one name and nothing else.
//!
//! A teacher sees at a glance what no list of words can tell, and so points at any other columns.

use super::plain_line::only_name;
use crate::store::sheet::{Grid, Row};
use crate::store::{disk, name::fold_case, refusal::Refusal};
use std::path::{Path, PathBuf};

/// In rows that hold something. It is twice as many as the players that can be added at once.
pub const MOST_LISTED: usize = 200_000;

pub const NO_NAMES: &str = "it lists no names";
const NO_FILE: &str =
    "there is no such file; to add a player who is not in the list, use --name \"Sam Lee\"";

/// What the teacher has said in the command.
pub struct ListOptions {
    pub file: PathBuf,
    /// Headings with commas between them or, with a first row, letters.
    pub names: Option<String>,
    pub passwords: Option<String>,
    pub first_row: Option<usize>,
}

/// `None` if the teacher must point.
type Found = Result<Option<Layout>, Refusal>;

#[derive(Default)]
pub struct Layout {
    pub(super) grid: Grid,
    /// The columns that are joined into a name, in that order. With none, each line is a name.
    pub(super) names: Vec<usize>,
    pub(super) passwords: Option<usize>,
    pub(super) first_row: usize,
    /// Where the teacher has pointed, this is the fullest row above the first pupil.
    pub(super) header: Option<Row>,
    pub(super) is_pointed: bool,
}

impl Layout {
    pub fn password_column(&self) -> Option<usize> {
        self.passwords
    }

    pub fn make_up_passwords(&mut self) {
        self.passwords = None;
    }
}

impl ListOptions {
    /// The list as it is shown for pointing, with no row taken for a header.
    pub fn grid(&self) -> Result<Grid, Refusal> {
        read(&self.file, |_| false)
    }

    pub fn layout(&self) -> Found {
        if let (Some(letters), Some(first_row)) = (&self.names, self.first_row) {
            let grid = self.grid()?;
            let names = grid.lettered(letters)?;
            return self.pointed(grid, names, first_row);
        }
        let grid = read(&self.file, |row| self.name_columns(row).is_some())?;
        if grid.is_tied {
            return Ok(None);
        } else if let Some(index) = grid.header {
            let names = self.name_columns(&grid.rows[index]).unwrap_or_default();
            return self.under_header(grid, index, names);
        } else if self.names.is_some() {
            return Ok(None);
        } else if let Some((index, place)) = student_column(&grid) {
            return self.under_header(grid, index, vec![place]);
        }
        let names = grid.rows.iter().filter_map(|row| only_name(row, grid.separator));
        let is_plain = self.passwords.is_none() && 2 * names.count() > grid.rows.len();
        Ok(is_plain.then(|| Layout { grid, ..Layout::default() }))
    }

    fn under_header(&self, grid: Grid, index: usize, mut names: Vec<usize>) -> Found {
        let header = grid.rows[index].clone();
        let headings = Headings::of(&header);
        if names.iter().any(|&place| headings.is_repeated(place)) {
            return Ok(None);
        }
        if let (None, Some(whole)) = (&self.names, headings.find(&["name"]))
            && let Some(&part) = names.iter().find(|&&place| place != whole)
            && holds_part(&grid.rows[index..], whole, part)
        {
            names = vec![whole];
        }
        let passwords = self.password_column([&header], &names)?;
        let (first_row, header) = (header.number + 1, Some(header));
        Ok(Some(Layout { grid, names, passwords, first_row, header, is_pointed: false }))
    }

    /// What to say when there is no layout.
    pub fn why_not_found(&self) -> Refusal {
        let cause = match &self.names {
            Some(named) => format!("no single row has the headings \"{named}\""),
            None => "its headings do not say where the names are".to_owned(),
        };
        Refusal::in_file(&self.file, cause)
    }

    pub fn pointed(&self, grid: Grid, names: Vec<usize>, first_row: usize) -> Found {
        let above: Vec<&Row> = grid.rows.iter().take_while(|row| row.number < first_row).collect();
        let header = above.iter().copied().max_by_key(|row| row.filled().count()).cloned();
        let passwords = match (&self.passwords, self.first_row) {
            (Some(letter), Some(_)) => match grid.lettered(letter)?[..] {
                [place] => Some(place),
                _ => return Err(Refusal::new("Passwords come from one column")),
            },
            _ => self.password_column(header.iter().chain(above.into_iter().rev()), &names)?,
        };
        Ok(Some(Layout { grid, names, passwords, first_row, header, is_pointed: true }))
    }

    fn name_columns(&self, row: &Row) -> Option<Vec<usize>> {
        let headings = Headings::of(row);
        if let Some(named) = &self.names {
            let each = named.split(',').map(|heading| headings.find(&[heading]));
            // One heading may itself have a comma in it, as `Last, First` does.
            let whole = headings.find(&[named]).map(|place| vec![place]);
            return each.collect::<Option<_>>().or(whole);
        }
        let first = headings.find(&["first name", "forename"]);
        let last = headings.find(&["last name", "surname"]);
        match (headings.find(&["name"]), first, last) {
            (Some(name), None, Some(last)) => Some(vec![name, last]),
            (Some(name), Some(first), None) => Some(vec![first, name]),
            (Some(name), _, _) => Some(vec![name]),
            (None, Some(first), Some(last)) => Some(vec![first, last]),
            _ => Some(vec![headings.find(&["full name", "student name", "pupil name"])?]),
        }
    }

    /// The first of these rows that has the heading gives the column.
    fn password_column<'a>(
        &self,
        rows: impl IntoIterator<Item = &'a Row>,
        names: &[usize],
    ) -> Result<Option<usize>, Refusal> {
        let place = rows.into_iter().find_map(|row| {
            let headings = Headings::of(row);
            let place = headings.find(&[self.passwords.as_deref().unwrap_or("password")])?;
            // A title above the names may be that word too.
            let is_a_title = self.passwords.is_none() && names.contains(&place);
            (!is_a_title && !headings.is_repeated(place)).then_some(place)
        });
        if let (None, Some(named)) = (place, &self.passwords) {
            let cause = format!("no single column has the heading \"{named}\"");
            return Err(Refusal::in_file(&self.file, cause));
        }
        Ok(place)
    }
}

fn read(path: &Path, is_header: impl Fn(&Row) -> bool) -> Result<Grid, Refusal> {
    let text = disk::read_text(path)?.ok_or_else(|| Refusal::in_file(path, NO_FILE))?;
    let grid = Grid::parse(path, &text, MOST_LISTED + 1, |row| usize::from(is_header(row)))?;
    if grid.rows.len() > MOST_LISTED {
        return Err(Refusal::too_many_rows(path, MOST_LISTED));
    } else if grid.rows.is_empty() {
        return Err(Refusal::in_file(path, NO_NAMES));
    }
    if let Some(row) = grid.rows.iter().find(|row| row.has_cut_quotation()) {
        let cause = "there is a space before a quotation mark; delete the space";
        return Err(Refusal::at_line(path, row.line, cause));
    }
    Ok(grid)
}

/// Student and Pupil can also be a title or someone's role. So they count only in the first of the
/// fullest rows, and not if the same word stands for a role below them.
fn student_column(grid: &Grid) -> Option<(usize, usize)> {
    let rows = grid.head().iter().enumerate();
    let (index, header) = rows.rev().max_by_key(|(_, row)| row.filled().count())?;
    let place = Headings::of(header).find(&["student", "pupil"])?;
    let (heading, key) = (plain(header.cell(place)), header.key());
    let is_role = |row: &Row| plain(row.cell(place)) == heading && row.key() != key;
    (!grid.head()[index..].iter().any(is_role)).then_some((index, place))
}

/// Whether most cells under Name have the other part of the name in them already, as `Sam Lee` has
/// `Sam`, and as `LEE, Sam` has `Lee`. The first of the rows is the header.
fn holds_part(rows: &[Row], whole: usize, part: usize) -> bool {
    let words = |cell: &str| -> Vec<String> {
        fold_case(cell).replace(',', " ").split_whitespace().map(String::from).collect()
    };
    let header_key = rows[0].key();
    let (mut pupils, mut holding) = (0, 0);
    for row in rows.iter().filter(|row| row.key() != header_key) {
        let (whole, part) = (words(row.cell(whole)), words(row.cell(part)));
        if part.is_empty() {
            continue;
        }
        pupils += 1;
        if whole.len() > part.len() && part.iter().all(|word| whole.contains(word)) {
            holding += 1;
        }
    }
    2 * holding > pupils
}

/// The cells of a row, as headings are compared.
struct Headings(Vec<String>);

impl Headings {
    fn of(row: &Row) -> Headings {
        Headings(row.cells().map(plain).collect())
    }

    fn find(&self, spellings: &[&str]) -> Option<usize> {
        let spellings: Vec<String> = spellings.iter().copied().map(plain).collect();
        self.0.iter().position(|cell| !cell.is_empty() && spellings.contains(cell))
    }

    fn is_repeated(&self, place: usize) -> bool {
        self.0[place + 1..].contains(&self.0[place])
    }
}

/// `First Name`, `first_name` and `FirstName` are one heading.
fn plain(heading: &str) -> String {
    fold_case(heading).replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}
