//! The one reader that turns a file into numbered rows, as a spreadsheet would.

use super::row::Row;
use super::separator::{self, Choice, Cut, SEPARATORS};
use crate::store::{disk, refusal::Refusal};
use std::path::{Path, PathBuf};

/// How far down a header is looked for. This part is read once for each separator.
pub const HEAD_ROWS: usize = 50;
const HEAD_CHARACTERS: usize = 1_000_000;

/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 16_384;

/// A last line that is added to the text. If it ends up inside a cell, a quote was never closed.
const END_MARK: &str = "\0";

pub const TOO_MANY_CELLS: &str = "there are more cells than columns; give each column a heading, \
    and put a name with a comma in quotes";

#[derive(Default)]
pub struct Grid {
    pub path: PathBuf,
    pub separator: u8,
    /// The rows that hold something.
    pub rows: Vec<Row>,
    /// Where in `rows` the one that is most like a header is.
    pub header: Option<usize>,
    /// Whether a different row is just as like a header.
    pub is_tied: bool,
}

impl Grid {
    /// Reads no further than `most_rows`. `rate` says how much a row is like a header, from 0 for
    /// not at all.
    pub fn parse(
        path: &Path,
        text: &str,
        most_rows: usize,
        rate: impl Fn(&Row) -> usize,
    ) -> Result<Grid, Refusal> {
        if text.trim_start().starts_with('<') && text.trim_end().ends_with('>') {
            let cause =
                "this is a web page or XML; open it in a spreadsheet, and save it as CSV UTF-8";
            return Err(Refusal::in_file(path, cause));
        }
        let top: String = text.chars().take(HEAD_CHARACTERS).collect();
        let mut cuts = Vec::new();
        for separator in SEPARATORS.map(|separator| separator as u8) {
            cuts.push(Cut { separator, rows: split(path, &top, separator, HEAD_ROWS)? });
        }
        let Choice { separator, header, is_tied } = separator::choose(text, &cuts, rate);

        let text = format!("{text}{}{END_MARK}", disk::line_ending(text));
        let rows = split(path, &text, separator, most_rows)?;
        let header = rows.iter().position(|row| Some(row.number) == header);
        Ok(Grid { path: path.into(), separator, rows, header, is_tied })
    }

    /// The rows among which a header may be.
    pub fn head(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(HEAD_ROWS)]
    }

    /// The places of the columns that hold something.
    pub fn columns(&self) -> Vec<usize> {
        let mut is_filled = vec![false; MOST_COLUMNS];
        for (place, _) in self.rows.iter().flat_map(Row::filled) {
            is_filled[place] = true;
        }
        (0..MOST_COLUMNS).filter(|&place| is_filled[place]).collect()
    }

    /// The places of the columns that letters such as `B A` or `b,a` mean.
    pub fn lettered(&self, letters: &str) -> Result<Vec<usize>, Refusal> {
        let columns = self.columns();
        let mut places = Vec::new();
        for word in letters.replace(',', " ").split_whitespace() {
            match columns.iter().find(|&&place| word.eq_ignore_ascii_case(&letters_of(place))) {
                Some(place) if places.contains(place) => {
                    return Err(Refusal::new(format!("Column {word} is given twice")));
                }
                Some(&place) => places.push(place),
                None => {
                    let cause =
                        format!("\"{word:.20}\" is not the letter of a column that holds anything");
                    return Err(Refusal::new(cause));
                }
            }
        }
        if places.is_empty() { Err(Refusal::new("No column is given")) } else { Ok(places) }
    }
}

/// What a spreadsheet calls a column: A to Z, and then AA.
pub fn letters_of(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    if place < 26 { last.into() } else { format!("{}{last}", letters_of(place / 26 - 1)) }
}

/// The first rows that are not blank, up to `count` of them.
fn split(path: &Path, text: &str, separator: u8, count: usize) -> Result<Vec<Row>, Refusal> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    // The reader then treats the first row as any other, and keeps no copies of it.
    reader.set_headers(csv::StringRecord::new());
    let mut record = csv::StringRecord::new();
    let ending = disk::line_ending(text);
    let mut rows = Vec::new();
    let (mut number, mut line, mut counted) = (0, 1, 0);
    while rows.len() < count {
        let position = reader.position().byte() as usize;
        // Reading cannot fail: the text is in memory and valid, and rows may differ in length.
        let has_record = reader.read_record(&mut record).unwrap_or(false);
        if !has_record || record.as_slice() == END_MARK {
            break;
        }
        // The reader passes over empty lines, and it counts no `\r` as a line.
        let start = text.len() - text[position..].trim_start_matches(['\r', '\n']).len();
        let is_first = position == 0;
        let passed = &text[counted..start];
        let lines_passed = passed.matches(ending).count();
        let lines_in_cells = passed.trim_end_matches(['\r', '\n']).matches(ending).count();
        line += lines_passed;
        number = if is_first { line } else { number + (lines_passed - lines_in_cells).max(1) };
        counted = start;

        if record.len() > MOST_COLUMNS {
            let cause = format!("it is over the limit of {MOST_COLUMNS} columns");
            return Err(Refusal::at_line(path, line, cause));
        } else if record.as_slice().ends_with(END_MARK) {
            let cause = "a quotation mark is opened here and never closed";
            return Err(Refusal::at_line(path, line, cause));
        } else if is_first && record[0].starts_with("sep=") {
            // This is Excel's note of the separator, which Excel does not show as a row.
            number -= 1;
        } else if !record.as_slice().trim().is_empty() {
            rows.push(Row::new(number, line, &Vec::from_iter(&record)).without_late_quotes());
        }
    }
    Ok(rows)
}
