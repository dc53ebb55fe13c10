//! Telling the players in a sheet from its notes and sums. What is ambiguous is refused.

use super::standings::{FILE, Ranking, Record};
use crate::store::name::{Name, is_label_of_sums};
use crate::store::old_copy::heading;
use crate::store::score::{HEADINGS, Score};
use crate::store::sheet::{Format, MOST_PLAYER_ROWS, Row, TOO_MANY_CELLS, Table};
use crate::store::{accounts::Accounts, disk::Readers, refusal::Refusal};
use std::path::Path;

pub const FORMAT: &Format = &Format {
    headings: HEADINGS,
    most_rows: MOST_PLAYER_ROWS,
    readers: Readers::Anyone,
    is_data: has_every_value,
};

const NEEDS_HEADER: &str = "the sheet needs a header with the words name, wins, losses and ties";

/// A row that is left out, since its name is too long or is on an earlier row too.
pub struct Skipped {
    line: usize,
    pub cell: String,
    pub cause: String,
}

/// How the names in a sheet are read.
struct Names<'a> {
    from_cell: fn(&str) -> Result<Name, Refusal>,
    accounts: &'a Accounts,
}

impl Names<'_> {
    fn has_account(&self, cell: &str) -> bool {
        (self.from_cell)(cell).is_ok_and(|name| self.accounts.has(&name))
    }
}

impl Ranking {
    /// An empty text has no players.
    pub(super) fn parse(path: &Path, text: &str, accounts: &Accounts) -> Result<Ranking, Refusal> {
        let table = Table::parse(path, text, FORMAT)?;
        let (ranking, skipped) = read(table, &Names { from_cell: Name::from_cell, accounts })?;
        match skipped.first() {
            Some(first) => Err(Refusal::at_line(&ranking.table.path, first.line, &first.cause)),
            None => Ok(ranking),
        }
    }

    /// Reads the older program's file, which has its names with no apostrophe in front.
    pub fn read_old(
        folder: &Path,
        accounts: &Accounts,
    ) -> Result<(Ranking, Vec<Skipped>), Refusal> {
        read(Table::read(&folder.join(FILE), FORMAT)?, &Names { from_cell: Name::new, accounts })
    }
}

fn has_every_value(values: &[&str]) -> bool {
    !values.contains(&"") && Score::from_values(values).is_ok()
}

fn read(mut table: Table, names: &Names) -> Result<(Ranking, Vec<Skipped>), Refusal> {
    table.separate_titles(|cell| names.has_account(cell));
    let rows = std::mem::take(&mut table.rows);
    // The last column must be empty. A number there means that the row has moved one cell right.
    let is_ours_last = heading::find(&table)?.is_some_and(|(place, _)| place + 1 == table.width());
    let width = table.width() - usize::from(is_ours_last);
    let mut ranking = Ranking::empty(table);
    let mut sum = Score::default();
    let mut skipped = Vec::new();
    for row in rows {
        let table = &mut ranking.table;
        let values = table.values(&row);
        let cell = values[0];
        let is_note = values.iter().all(|value| value.is_empty());
        let is_sums = is_label_of_sums(cell) && !names.has_account(cell);
        if is_note || is_sums {
            keep_note(table, &row);
            continue;
        }
        check_shape(table, width, &row, names)?;
        let score = Score::from_values(&values).map_err(|cause| table.refuse(&row, cause))?;
        if cell.is_empty() && score == sum {
            keep_note(table, &row);
            continue;
        } else if cell.is_empty() {
            return Err(
                table.refuse(&row, "the name is blank; if this is a row of sums, delete it")
            );
        }
        let mut skip = |cause| skipped.push(Skipped { line: row.line, cell: cell.into(), cause });
        match (names.from_cell)(cell) {
            Err(why) => skip(why.to_string()),
            Ok(name) => match ranking.by_key.get(name.key()) {
                Some(&earlier) => skip(format!(
                    "\"{name}\" is also on line {}",
                    ranking.players[earlier].row.line
                )),
                None => {
                    sum = sum.plus(score);
                    ranking.push(Record { name, score, row });
                }
            },
        }
    }
    check_last_row(&ranking, sum, names)?;
    Ok((ranking, skipped))
}

/// Keeps what a row has outside our columns. Sums would be untrue after the next game.
fn keep_note(table: &mut Table, row: &Row) {
    let note = table.with_values(row, &[""; HEADINGS.len()]);
    if note.filled().count() > 0 {
        table.rows.push(note);
    }
}

/// Refuses a row whose cells may not be in the columns that they seem to be in.
fn check_shape(table: &Table, width: usize, row: &Row, names: &Names) -> Result<(), Refusal> {
    let values = table.values(row);
    let has_digit = |cell: &str| cell.contains(char::is_numeric);
    let is_word = |cell: &&str| !cell.is_empty() && !has_digit(cell);
    let overflow = row.cell(width);
    let has_number_too_many = overflow.parse::<f64>().is_ok() && has_digit(overflow);
    let cause = match (&table.header, has_number_too_many) {
        (None, true) => format!("there are more than three numbers, so {NEEDS_HEADER}"),
        (None, false) if values[1..].iter().all(is_word) => NEEDS_HEADER.to_owned(),
        (Some(_), true) => TOO_MANY_CELLS.to_owned(),
        _ if row.filled().count() == 1 && names.has_account(values[0]) => return Ok(()),
        _ => return table.check_length(row),
    };
    Err(table.refuse(row, cause))
}

/// Refuses a last row that adds up those above it, under a label that we do not know. A file that
/// we wrote has no such row, since the most wins come first there.
fn check_last_row(ranking: &Ranking, sum: Score, names: &Names) -> Result<(), Refusal> {
    let Some(last) = ranking.players.last() else { return Ok(()) };
    let winners = ranking.players.iter().filter(|player| player.score.wins > 0).count();
    let adds_up = last.score.plus(last.score) == sum && last.score.wins < u32::MAX / 2;
    if adds_up && winners > 2 && !names.accounts.has(&last.name) {
        let name = &last.name;
        let cause = format!(
            "\"{name}\" looks like a row of sums; delete it, or move it up if it is a player"
        );
        return Err(ranking.table.refuse(&last.row, cause));
    }
    Ok(())
}
