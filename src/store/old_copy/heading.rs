//! The heading `after game 57`, which says what the last game in the sheet is.

use crate::store::{name::fold_case, refusal::Refusal, sheet::SEPARATORS, sheet::Table};

const WORDS: &str = "after game";

/// Its column and its number, if the sheet has it.
pub fn find(table: &Table) -> Result<Option<(usize, u64)>, Refusal> {
    let Some(header) = &table.header else { return Ok(None) };
    let found = header.filled().filter_map(|(place, cell)| Some((place, number_in(cell)?)));
    match Vec::from_iter(found)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        _ => Err(table.refuse(header, format!("the header has \"{WORDS}\" twice; delete one"))),
    }
}

pub fn number(table: &Table) -> Result<Option<u64>, Refusal> {
    Ok(find(table)?.map(|(_, number)| number))
}

/// Writes it where it is, or else after the last column.
pub fn write(last_game: u64, table: &mut Table) -> Result<(), Refusal> {
    let place = find(table)?.map_or_else(|| table.widest(), |(place, _)| place);
    let (_, rest) = cut(table.header.as_ref().map_or("", |header| header.cell(place)));
    table.set_heading(place, &format!("{WORDS} {last_game}{rest}"));
    Ok(())
}

fn number_in(cell: &str) -> Option<u64> {
    let (ours, rest) = cut(cell);
    let has_thousands = rest.chars().nth(1).is_some_and(|next| next.is_ascii_digit());
    fold_case(ours).strip_prefix(WORDS)?.trim().parse().ok().filter(|_| !has_thousands)
}

/// A spreadsheet that is set to another separator adds its columns to our last cell, after that
/// separator. This gives our part, and the rest.
fn cut(cell: &str) -> (&str, &str) {
    cell.split_at(cell.find(SEPARATORS).unwrap_or(cell.len()))
}
