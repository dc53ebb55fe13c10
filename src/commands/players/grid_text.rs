//! The top of a sheet as a spreadsheet shows it, for a terminal of 80 columns.

use crate::store::{Grid, Row, letters_of, printable};
use unicode_width::UnicodeWidthStr;

/// Some terminals wrap a line that reaches their last column.
const LINE_WIDTH: usize = 79;
const CELL_WIDTH: usize = 22;
const GAP: &str = "  ";

/// How many rows show, besides the titles.
const ROWS: usize = 8;
const MOST_BLANK_ROWS_TOGETHER: usize = 3;

pub fn of(grid: &Grid) -> String {
    let rows = first_rows(grid);
    let last_number = rows.last().map_or(0, |(number, _)| *number);
    let margin = last_number.to_string().len().max(3);
    let mut numbers = vec![" ".repeat(margin)];
    numbers.extend(rows.iter().map(|(number, _)| format!("{number:>margin$}")));

    let mut blocks: Vec<Vec<String>> = Vec::new();
    for place in 0..=grid.columns().pop().unwrap_or(0) {
        let mut column = vec![letters_of(place)];
        column.extend(rows.iter().map(|(_, cells)| cells.get(place).cloned().unwrap_or_default()));
        let width = column.iter().map(|cell| cell.width()).max().unwrap_or(0);
        if blocks.last().is_none_or(|block| block[0].len() + GAP.len() + width > LINE_WIDTH) {
            blocks.push(numbers.clone());
        }
        for (line, cell) in blocks.last_mut().into_iter().flatten().zip(column) {
            *line += &format!("{GAP}{cell}{}", " ".repeat(width - cell.width()));
        }
    }
    // An empty line goes between the blocks.
    let lines = blocks.join(&String::new());
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Their numbers and their cells, blank rows included.
fn first_rows(grid: &Grid) -> Vec<(usize, Vec<String>)> {
    let fullest = grid.head().iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_title = |row: &&Row| 3 * row.filled().count() <= 2 * fullest;
    let titles = grid.head().iter().take_while(is_title).count();
    let mut rows = Vec::new();
    let mut next_number = 1;
    for row in grid.rows.iter().take(titles + ROWS) {
        let blank = (next_number..row.number).take(MOST_BLANK_ROWS_TOGETHER);
        rows.extend(blank.map(|number| (number, Vec::new())));
        rows.push((row.number, row.cells().map(shortened).collect()));
        next_number = row.number + 1;
    }
    rows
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
