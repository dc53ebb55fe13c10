//! Choosing a file's separator, and finding its header.
//!
//! The top of the file is cut once with each separator, and then:
//!
//! 1. If one row is more like a header than any other, it is the header. The separator is the one
//!    that made it so.
//! 2. Otherwise, a first line such as Excel's `sep=;` names the separator.
//! 3. Otherwise, it is the separator that cuts the most rows.

use super::row::Row;
use std::cmp::Reverse;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The top of a file, as one separator cuts it.
pub struct Cut {
    pub separator: u8,
    pub rows: Vec<Row>,
}

pub struct Choice {
    pub separator: u8,
    /// The number of the row that is most like a header.
    pub header: Option<usize>,
    /// Whether a different row is just as like a header.
    pub is_tied: bool,
}

/// `rate` says how much a row is like a header, from 0 for not at all.
pub fn choose(text: &str, cuts: &[Cut], rate: impl Fn(&Row) -> usize) -> Choice {
    let headers = likeliest_headers(cuts, rate);
    let is_tied = are_different(&headers);
    let header_with = |separator| headers.iter().find(|header| header.0 == separator);
    let separator = match headers.first() {
        Some(&(separator, _)) if !is_tied => separator,
        _ => {
            let merit = |cut: &&Cut| {
                let has_header = header_with(cut.separator).is_some();
                (has_header, is_named(cut.separator, text), tidiness(&cut.rows))
            };
            // Among equals, `max_by_key` takes the last. We want the comma, so we go backwards.
            cuts.iter().rev().max_by_key(merit).map_or(b',', |cut| cut.separator)
        }
    };
    Choice { separator, header: header_with(separator).map(|(_, row)| row.number), is_tied }
}

/// The rows with the highest rating, and of those the ones with the most filled cells. Each comes
/// with the separator that cut it.
fn likeliest_headers(cuts: &[Cut], rate: impl Fn(&Row) -> usize) -> Vec<(u8, &Row)> {
    let mut best = Vec::new();
    let mut best_merit = (1, 0);
    for cut in cuts {
        for row in &cut.rows {
            let merit = (rate(row), row.filled().count());
            if merit > best_merit {
                best_merit = merit;
                best.clear();
            }
            if merit == best_merit {
                best.push((cut.separator, row));
            }
        }
    }
    best
}

/// One line that two separators have cut is still one row, and so is a header that is repeated.
fn are_different(headers: &[(u8, &Row)]) -> bool {
    let Some((_, first)) = headers.first() else { return false };
    let key = first.key();
    headers.iter().any(|(_, other)| other.line != first.line && other.key() != key)
}

fn is_named(separator: u8, text: &str) -> bool {
    let note = format!("sep={}", char::from(separator));
    text.trim_start_matches(['\r', '\n', '"']).starts_with(&note)
}

/// How well a separator has cut these rows. The second figure counts only where the first is
/// equal, and the third only where both are.
fn tidiness(rows: &[Row]) -> (usize, usize, Reverse<usize>) {
    // A cut with a space after it is more likely the comma of `Lee, Sam`.
    let is_cut = |row: &&Row| row.cells().nth(1).is_some_and(|cell| !cell.starts_with(' '));
    let rows_cut = rows.iter().filter(is_cut).count();
    let all_cuts = rows.iter().map(|row| row.width() - 1).sum();
    // The right separator leaves fewer rows, because it makes a line such as `;;` blank.
    (rows_cut, all_cuts, Reverse(rows.len()))
}
