//! Telling the teacher which columns and rows of a class list were used.

use super::columns::Layout;
use crate::store::refusal::printable;
use crate::store::sheet::{Row, letters_of};

/// If the unused columns would take more than this, we give only their letters.
const MOST_CHARACTERS: usize = 140;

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

pub fn about_rows_left_out(rows: &[usize]) -> Option<String> {
    let numbers = in_ranges(rows, |row| row.to_string());
    match rows.len() {
        0 => None,
        1 => Some(format!("row {numbers} is left out, as it has no pupil's name")),
        _ => Some(format!("rows {numbers} are left out, as they have no pupil's name")),
    }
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
