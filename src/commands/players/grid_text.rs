//! The top of a sheet as a spreadsheet shows it, in pages that fit a terminal of 80 by 24.

use super::screen::LINE_WIDTH;
use crate::store::{Grid, Row, letters_of, printable};
use unicode_width::UnicodeWidthStr;

const CELL_WIDTH: usize = 22;
const GAP: &str = "  ";

/// The rest of the screen is for the letters, a note, a complaint and the two questions.
const MOST_ROWS: usize = 18;

/// If there are many titles, the first of them make way for this many other rows.
const FEWEST_OTHER_ROWS: usize = 8;
const MOST_BLANK_ROWS_TOGETHER: usize = 3;

/// Each page has as many columns as fit, and the first starts at column A.
pub fn pages(grid: &Grid) -> Vec<String> {
    let rows = first_rows(grid);
    let last_number = rows.last().map_or(0, |(number, _)| *number);
    let margin = last_number.to_string().len().max(3);
    let mut numbers = vec![" ".repeat(margin)];
    numbers.extend(rows.iter().map(|(number, _)| format!("{number:>margin$}")));

    let mut pages: Vec<Vec<String>> = Vec::new();
    for place in 0..=grid.columns().pop().unwrap_or(0) {
        let mut column = vec![letters_of(place)];
        column.extend(rows.iter().map(|(_, cells)| cells.get(place).cloned().unwrap_or_default()));
        let width = column.iter().map(|cell| cell.width()).max().unwrap_or(0);
        if pages.last().is_none_or(|page| page[0].len() + GAP.len() + width > LINE_WIDTH) {
            pages.push(numbers.clone());
        }
        for (line, cell) in pages.last_mut().into_iter().flatten().zip(column) {
            *line += &format!("{GAP}{cell}{}", " ".repeat(width - cell.width()));
        }
    }
    let as_text =
        |page: &Vec<String>| page.iter().map(|line| format!("{}\n", line.trim_end())).collect();
    pages.iter().map(as_text).collect()
}

/// Their numbers and their cells, blank rows included.
fn first_rows(grid: &Grid) -> Vec<(usize, Vec<String>)> {
    let fullest = grid.head().iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_title = |row: &&Row| 3 * row.filled().count() <= 2 * fullest;
    let titles = grid.head().iter().take_while(is_title).count();
    let mut rows = Vec::new();
    let mut next_number = 1;
    let mut title_lines = 0;
    for (index, row) in grid.rows.iter().take(titles + MOST_ROWS).enumerate() {
        let blank = (next_number..row.number).take(MOST_BLANK_ROWS_TOGETHER);
        rows.extend(blank.map(|number| (number, Vec::new())));
        if index == titles {
            title_lines = rows.len();
        }
        rows.push((row.number, row.cells().map(shortened).collect()));
        next_number = row.number + 1;
    }
    let needed = rows.len().min(title_lines + FEWEST_OTHER_ROWS);
    rows.into_iter().skip(needed.saturating_sub(MOST_ROWS)).take(MOST_ROWS).collect()
}

/// On one line, as text, and cut to fit. A Chinese character is two columns wide.
fn shortened(cell: &str) -> String {
    let start: String = cell.trim().chars().take(LINE_WIDTH).collect();
    let mut text = printable(&start.replace(char::is_whitespace, " "));
    if text.width() > CELL_WIDTH {
        while text.width() >= CELL_WIDTH {
            text.pop();
        }
        text.push('…');
    }
    text
}
