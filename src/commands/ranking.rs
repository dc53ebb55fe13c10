//! The ranking as text for a terminal.

use crate::store::Standing;
use unicode_width::UnicodeWidthStr;

const NAME_COLUMN: usize = 1;

/// Columns are padded by their width on screen, where a Chinese character takes two cells.
pub fn ranking(standings: &[Standing]) -> String {
    let headings = Standing::HEADINGS.map(String::from);
    let rows: Vec<_> =
        [headings].into_iter().chain(standings.iter().map(Standing::cells)).collect();
    let widths: [usize; 5] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let mut text = String::new();
    for row in &rows {
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            text.extend(
                if column == NAME_COLUMN { [cell, &padding] } else { [&padding, cell] }
                    .map(String::as_str),
            );
            text.push_str(if column + 1 == row.len() { "\n" } else { "  " });
        }
    }
    text
}
