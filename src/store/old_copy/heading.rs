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
        table.set_heading(place, &format!("{WORDS} {last_game}"));
    }
}

fn number_in(cell: &str) -> Option<u64> {
    fold_case(cell).strip_prefix(WORDS)?.trim().parse().ok()
}
