//! The heading `after game 57`, which gives the number of the last change that the sheet has.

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
pub fn write(number: u64, table: &mut Table) -> Result<(), Refusal> {
    let place = find(table)?.map_or_else(|| table.widest(), |(place, _)| place);
    let (_, rest) = cut(table.header.as_ref().map_or("", |header| header.cell(place)));
    table.set_heading(place, &format!("{WORDS} {number}{rest}"));
    Ok(())
}

fn number_in(cell: &str) -> Option<u64> {
    let (ours, rest) = cut(cell);
    if could_be_thousands(rest) {
        return None;
    }
    fold_case(ours).strip_prefix(WORDS)?.trim().parse().ok()
}

/// `after game 1,000` could be game 1 or game 1000.
fn could_be_thousands(rest: &str) -> bool {
    let digits = rest.chars().skip(1).take_while(char::is_ascii_digit).count();
    rest.starts_with(',') && digits == 3
}

/// A spreadsheet that is set to another separator adds its columns to our last cell, after that
/// separator. This gives our part, and the rest.
fn cut(cell: &str) -> (&str, &str) {
    cell.split_at(cell.find(SEPARATORS).unwrap_or(cell.len()))
}
