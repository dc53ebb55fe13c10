//! Fitting a class and what we say about it on a terminal of 80 by 24.

use crate::store::Pupil;
use unicode_width::UnicodeWidthStr;

/// Some terminals wrap a line that reaches their last column.
pub const LINE_WIDTH: usize = 79;

const GAP: usize = 2;

/// A list that is no longer than this stays in one column.
const SHORT_LIST: usize = 10;
const MOST_COLUMNS: usize = 4;

/// The names with their numbers, going down as many columns as fit.
pub fn numbered_names(pupils: &[Pupil]) -> String {
    let digits = pupils.len().to_string().len();
    let mut cells = Vec::new();
    for (number, pupil) in (1..).zip(pupils) {
        cells.push(format!("{number:>digits$}  {}", pupil.name));
    }
    let mut columns = cells.len().div_ceil(SHORT_LIST).clamp(1, MOST_COLUMNS);
    loop {
        let lines = in_columns(&cells, columns);
        if columns == 1 || lines.iter().all(|line| line.width() <= LINE_WIDTH) {
            return lines.iter().map(|line| format!("{line}\n")).collect();
        }
        columns -= 1;
    }
}

fn in_columns(cells: &[String], columns: usize) -> Vec<String> {
    let mut lines = vec![String::new(); cells.len().div_ceil(columns)];
    for column in cells.chunks(lines.len().max(1)) {
        let width = column.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(column) {
            *line += cell;
            *line += &" ".repeat(width - cell.width() + GAP);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Breaks a sentence between its words, where a terminal would break it anywhere.
pub fn wrapped(sentence: &str) -> String {
    let mut text = String::new();
    let mut line = String::new();
    for word in sentence.split_inclusive(' ') {
        if !line.is_empty() && line.width() + word.trim_end().width() > LINE_WIDTH {
            text += &format!("{}\n", line.trim_end());
            line = "  ".into();
        }
        line += word;
    }
    format!("{text}{line}\n")
}
