//! Telling the teacher which columns and rows of a class list were used.

use super::columns::Layout;
use crate::store::refusal::printable;
use crate::store::sheet::{Row, letters_of};

/// If the unused columns would take more than this, we give only their letters.
const MOST_CHARACTERS: usize = 140;

/// If the numbers of some bad rows would take more than this, we give only the first.
const MOST_ROW_CHARACTERS: usize = 30;

/// A row that gives no pupil, although it has a name.
pub struct Fault {
    pub row: usize,
    pub name: String,
    /// What it has in common with others of its kind.
    pub cause: String,
    /// All that we say about it, if it is alone.
    pub line: String,
}

/// A plain list has no columns to speak of.
pub fn about_columns(layout: &Layout, headings: Option<&Row>) -> Vec<String> {
    if layout.names.is_empty() {
        return Vec::new();
    }
    let cells: Vec<&str> = headings.iter().flat_map(|row| row.cells()).map(str::trim).collect();
    let label = |&place: &usize| match cells.get(place) {
        None | Some(&"") => letters_of(place),
        Some(heading) => printable(&format!("{} \"{heading:.40}\"", letters_of(place))),
    };
    let listed = |places: &[usize]| places.iter().map(label).collect::<Vec<_>>().join(", ");
    let mut lines =
        vec![format!("names are in {}, from row {}", listed(&layout.names), layout.first_row)];
    lines.extend(layout.passwords.map(|place| format!("passwords are in {}", label(&place))));
    let mut unused = layout.grid.columns();
    unused.retain(|place| !layout.names.contains(place) && layout.passwords != Some(*place));
    if !unused.is_empty() {
        let mut columns = listed(&unused);
        if columns.chars().count() > MOST_CHARACTERS {
            columns = in_ranges(&unused, letters_of);
        }
        lines.push(format!("not used: {columns}"));
    }
    lines
}

pub fn about_rows_left_out(rows: &[usize], reason: &str) -> Option<String> {
    let numbers = in_ranges(rows, |row| row.to_string());
    match rows.len() {
        0 => None,
        1 => Some(format!("row {numbers} is left out {reason}")),
        _ => Some(format!("rows {numbers} are left out {reason}")),
    }
}

/// Rows with one cause share a line, so that they cannot fill the screen.
pub fn about_faults(faults: &[Fault]) -> Vec<String> {
    let mut groups: Vec<Vec<&Fault>> = Vec::new();
    for fault in faults {
        match groups.iter_mut().find(|group| group[0].cause == fault.cause) {
            Some(group) => group.push(fault),
            None => groups.push(vec![fault]),
        }
    }
    let line = |group: &Vec<&Fault>| {
        let Fault { row, name, cause, line } = group[0];
        let rows: Vec<usize> = group.iter().map(|fault| fault.row).collect();
        let numbers = in_ranges(&rows, |row| row.to_string());
        let rows = match rows.len() {
            1 => return line.clone(),
            count if numbers.len() > MOST_ROW_CHARACTERS => {
                format!("{count} rows from row {row} on")
            }
            _ => format!("rows {numbers}"),
        };
        printable(&format!("{rows}, such as \"{name:.20}\": {cause}"))
    };
    groups.iter().map(line).collect()
}

/// Such as `1, 2, 5 to 9`.
fn in_ranges(numbers: &[usize], label: fn(usize) -> String) -> String {
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|before, after| before + 1 == *after) {
        match *run {
            [first, _, .., last] => parts.push(format!("{} to {}", label(first), label(last))),
            _ => parts.extend(run.iter().copied().map(label)),
        }
    }
    parts.join(", ")
}
