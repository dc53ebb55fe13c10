//! The heading `after game 57`, which says what the last game in the sheet is.

use crate::store::{name::fold_case, refusal::Refusal, sheet::Table};

const WORDS: &str = "after game";

#[derive(Clone, Copy)]
pub struct Heading {
    pub place: usize,
    pub last_game: u64,
}

impl Heading {
    pub fn find(table: &Table) -> Result<Option<Heading>, Refusal> {
        let Some(header) = &table.header else { return Ok(None) };
        let mut found = None;
        for (place, cell) in header.filled() {
            let Some(last_game) = number_in(cell) else { continue };
            if found.is_some() {
                let cause = format!("the header has \"{WORDS}\" twice; delete one of the two");
                return Err(table.refuse(header, cause));
            }
            found = Some(Heading { place, last_game });
        }
        Ok(found)
    }

    /// Writes it where it was `found`, or else after the last column.
    pub fn write(found: Option<Heading>, last_game: u64, table: &mut Table) {
        let place = found.map_or_else(|| table.widest(), |heading| heading.place);
        let (_, rest) = cut(table.header.as_ref().map_or("", |header| header.cell(place)));
        table.set_heading(place, &format!("{WORDS} {last_game}{rest}"));
    }
}

fn number_in(cell: &str) -> Option<u64> {
    let (ours, rest) = cut(cell);
    let has_thousands = rest.chars().nth(1).is_some_and(|next| next.is_ascii_digit());
    fold_case(ours).strip_prefix(WORDS)?.trim().parse().ok().filter(|_| !has_thousands)
}

/// A spreadsheet that is set to another separator adds its columns to our last cell, after that
/// separator. This gives our part, and the rest.
fn cut(cell: &str) -> (&str, &str) {
    cell.split_at(cell.find([',', ';', '\t', '|']).unwrap_or(cell.len()))
}
