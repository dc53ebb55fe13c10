//! CSV files as people and spreadsheets really save them.

use super::disk::{self, Contents, Readers};
use super::{name::fold_case, refusal::Refusal};
use std::path::{Path, PathBuf};

pub const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many rows down a header is looked for.
pub const HEAD_ROWS: usize = 50;

pub const TOO_MANY_CELLS: &str = "there are more cells than columns; give each column a heading, \
    and put a name with a comma in quotes";

/// A last line that is added to the text. If it ends up inside a cell, a quote was never closed.
const END_MARK: &str = "\0";

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Trimmed, and blank if the row is shorter.
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", |cell| cell.trim())
    }

    pub fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    fn places_of(&self, heading: &str) -> Vec<usize> {
        (0..self.cells.len())
            .filter(|&place| fold_case(self.cells[place].trim()) == heading)
            .collect()
    }

    fn count_of(&self, headings: &[&str]) -> usize {
        headings.iter().filter(|heading| !self.places_of(heading).is_empty()).count()
    }
}

/// Everything in a file that is not blank, so that a save keeps what a teacher has added.
pub struct Table {
    pub path: PathBuf,
    pub titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    headings: &'static [&'static str],
    /// Where each of our columns is. With no header, they come first and in our order.
    places: Vec<usize>,
}

/// Says whether the cells of our columns are plainly a row of data, and not a title.
pub type IsData = fn(&[&str]) -> bool;

impl Table {
    pub fn empty(path: &Path, headings: &'static [&'static str]) -> Table {
        let places = (0..headings.len()).collect();
        Table {
            path: path.into(),
            titles: Vec::new(),
            header: None,
            rows: Vec::new(),
            headings,
            places,
        }
    }

    /// A missing file is an empty table.
    pub fn read(
        path: &Path,
        headings: &'static [&'static str],
        is_data: IsData,
    ) -> Result<Table, Refusal> {
        let text = &disk::read_text(path)?.unwrap_or_default();
        let mut table = Table::empty(path, headings);
        let separator = table.separator_of(text, is_data);
        table.rows = all_rows(path, text, separator)?;
        table.find_header()?;
        if let Some(title) = table.titles.iter().find(|title| is_data(&table.values(title))) {
            return Err(table.refuse(title, "this player is above the header; move the header up"));
        }
        Ok(table)
    }

    /// Picks the separator that shows a header, else a row of data, else the most cells.
    fn separator_of(&self, text: &str, is_data: IsData) -> u8 {
        let mut best = b',';
        let mut best_signs = None;
        for separator in SEPARATORS {
            let head = first_rows(text, separator);
            let has_header =
                head.iter().any(|row| row.count_of(self.headings) == self.headings.len());
            if has_header || head.is_empty() {
                return separator;
            }
            let has_part_of_header = head.iter().any(|row| row.count_of(self.headings) >= 2);
            let has_data = head.iter().any(|row| is_data(&self.values(row)));
            // An earlier sign outweighs all the later ones.
            let signs = Some((has_part_of_header, has_data, width_of(&head)));
            if signs > best_signs {
                (best, best_signs) = (separator, signs);
            }
        }
        best
    }

    /// The header is the first row with all our headings. If there is none, a row with two of
    /// them is taken for a header that lacks the others, and is refused.
    fn find_header(&mut self) -> Result<(), Refusal> {
        let head = &self.rows[..self.rows.len().min(HEAD_ROWS)];
        let first_with = |count| head.iter().position(|row| row.count_of(self.headings) >= count);
        let Some(index) = first_with(self.headings.len()).or_else(|| first_with(2)) else {
            return Ok(());
        };
        self.titles = self.rows.drain(..index).collect();
        let header = self.rows.remove(0);
        for (column, heading) in self.headings.iter().enumerate() {
            let needed = self.headings.join(", ");
            self.places[column] = self.place_in(&header, heading)?.ok_or_else(|| {
                self.refuse(&header, format!("the header has no \"{heading}\"; it needs {needed}"))
            })?;
        }
        self.header = Some(header);
        Ok(())
    }

    fn place_in(&self, header: &Row, heading: &str) -> Result<Option<usize>, Refusal> {
        match header.places_of(heading)[..] {
            [] => Ok(None),
            [place] => Ok(Some(place)),
            _ => Err(self.refuse(header, format!("the header has \"{heading}\" twice"))),
        }
    }

    /// With no header, takes the rows of one cell that stand above the data as titles.
    pub fn separate_titles(&mut self, is_player: impl Fn(&str) -> bool) {
        let is_title = |row: &Row| row.filled_cells() == 1 && !is_player(self.values(row)[0]);
        if self.header.is_none() {
            let count = self.rows.iter().position(|row| !is_title(row)).unwrap_or(0);
            self.titles = self.rows.drain(..count.min(HEAD_ROWS - 1)).collect();
        }
    }

    /// A row's cells in our columns, trimmed. Those that it lacks are blank.
    pub fn values<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.places.iter().map(|&place| row.cell(place)).collect()
    }

    /// Refuses a row that stops short of one of our columns.
    pub fn check_length(&self, row: &Row) -> Result<(), Refusal> {
        let Some(column) = self.places.iter().position(|&place| place >= row.cells.len()) else {
            return Ok(());
        };
        let (missing, needed) = (self.headings[column], self.headings.join(", "));
        Err(self.refuse(row, format!("\"{missing}\" is missing; a row needs {needed}")))
    }

    /// The cells to the right of the header, or of our columns if there is none.
    pub fn overflow<'a>(&self, row: &'a Row) -> &'a [String] {
        let width = self.header.as_ref().map_or(self.headings.len(), |header| header.cells.len());
        row.cells.get(width..).unwrap_or_default()
    }

    /// A copy of a row, with these values in our columns.
    pub fn with_values(&self, row: &Row, values: &[String]) -> Row {
        let mut row = row.clone();
        for (&place, value) in self.places.iter().zip(values) {
            if place >= row.cells.len() {
                row.cells.resize(place + 1, String::new());
            }
            row.cells[place].clone_from(value);
        }
        row
    }

    /// Changes a cell that a row has, under one of our headings.
    pub fn set(&mut self, row: usize, heading: &str, value: String) {
        if let Some(column) = self.headings.iter().position(|&ours| ours == heading) {
            self.rows[row].cells[self.places[column]] = value;
        }
    }

    pub fn push(&mut self, values: &[String]) {
        self.rows.push(self.with_values(&Row::default(), values));
    }

    pub fn refuse(&self, row: &Row, cause: impl std::fmt::Display) -> Refusal {
        Refusal::at_line(&self.path, row.line, cause)
    }

    /// The file with commas, a header, and every row as long as the longest.
    pub fn contents(&self, readers: Readers) -> Contents {
        let our_header =
            Row { line: 0, cells: self.headings.iter().map(ToString::to_string).collect() };
        let header = self.header.as_ref().unwrap_or(&our_header);
        let rows = self.titles.iter().chain([header]).chain(&self.rows);
        let width = rows.clone().map(|row| row.cells.len()).max().unwrap_or(0);
        // The files that anyone may read are opened in Excel, which garbles Chinese names if
        // there is no byte-order mark.
        let mut text = String::from(if readers == Readers::Anyone { "\u{FEFF}" } else { "" });
        for row in rows {
            text += &csv_line(&row.cells);
            text += &",".repeat(width - row.cells.len());
            text += "\n";
        }
        Contents { path: self.path.clone(), text, readers }
    }
}

/// Quotes every cell that a spreadsheet might split, whichever separator it is set to.
pub fn csv_line(cells: &[String]) -> String {
    let quote = |cell: &String| {
        let needs_quotes = cell.contains([',', ';', '\t', '|', '"', '\n', '\r']);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
    };
    cells.iter().map(quote).collect::<Vec<_>>().join(",")
}

pub fn width_of(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The rows among which a header may be.
pub fn first_rows(text: &str, separator: u8) -> Vec<Row> {
    split(text, separator).take(HEAD_ROWS).collect()
}

pub fn all_rows(path: &Path, text: &str, separator: u8) -> Result<Vec<Row>, Refusal> {
    let text = format!("{text}{}{END_MARK}", disk::line_ending(text));
    let mut rows: Vec<Row> =
        split(&text, separator).filter(|row| row.cells != [END_MARK]).collect();
    if let Some(last) = rows.last()
        && last.cells.iter().any(|cell| cell.ends_with(END_MARK))
    {
        let cause = "a quotation mark is opened here and never closed";
        return Err(Refusal::at_line(path, last.line, cause));
    }
    // This is Excel's note of the separator, and it would be untrue of the file that we write.
    if rows.first().is_some_and(|row| row.cells[0].starts_with("sep=")) {
        rows.remove(0);
    }
    Ok(rows)
}

/// The rows that are not blank.
fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Reading cannot fail: the text is in memory and valid, and rows may differ in length.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let (bytes, ending) = (text.as_bytes(), disk::line_ending(text) as u8);
    let (mut line, mut counted) = (1, 0);
    let rows = records.map(move |record| {
        // The reader's position is before any empty lines, and it counts no `\r` as a line.
        let mut start = record.position().map_or(0, |position| position.byte() as usize);
        while matches!(bytes.get(start), Some(b'\r' | b'\n')) {
            start += 1;
        }
        line += bytes[counted..start].iter().filter(|&&byte| byte == ending).count();
        counted = start;
        Row { line, cells: record.iter().map(String::from).collect() }
    });
    rows.filter(|row| row.filled_cells() > 0)
}
