//! The league's own CSV files, which a teacher may have edited and saved in any way.

use super::read::{Grid, HEAD_ROWS, MOST_COLUMNS};
use super::{row::Row, write::csv_line};
use crate::store::disk::{self, Contents, Readers};
use crate::store::{name::fold_case, refusal::Refusal};
use std::path::{Path, PathBuf};

/// More would be slow to put in order. The accounts reach 16 MB first, at about 160,000 players.
pub const MOST_PLAYER_ROWS: usize = 320_000;

/// One of our files.
pub struct Format {
    pub headings: &'static [&'static str],
    /// Not counting the header, or the titles above it.
    pub most_rows: usize,
    pub readers: Readers,
    /// Says whether the cells of our columns are plainly a row of data, and not a title.
    pub is_data: fn(&[&str]) -> bool,
}

/// Everything in a file that is not blank, so that a save keeps what a teacher has added.
pub struct Table {
    pub path: PathBuf,
    titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    pub format: &'static Format,
    /// A save keeps it, as Excel in much of Europe shows a file with commas in one column.
    separator: char,
    /// Where each of our columns is. With no header, they come first and in our order.
    places: Vec<usize>,
}

impl Table {
    pub fn empty(path: &Path, format: &'static Format) -> Table {
        let (path, places) = (path.into(), (0..format.headings.len()).collect());
        Table {
            path,
            titles: Vec::new(),
            header: None,
            rows: Vec::new(),
            format,
            separator: ',',
            places,
        }
    }

    /// A missing file is an empty table.
    pub fn read(path: &Path, format: &'static Format) -> Result<Table, Refusal> {
        Table::parse(path, &disk::read_text(path)?.unwrap_or_default(), format)
    }

    pub fn parse(path: &Path, text: &str, format: &'static Format) -> Result<Table, Refusal> {
        let mut table = Table::empty(path, format);
        let is_data = format.is_data;
        // Two of our headings make a header, which is then refused if it lacks the others.
        let rate = |row: &Row| match table.count_headings(row) {
            0 | 1 => usize::from(is_data(&table.values(row))),
            count => count,
        };
        let grid = Grid::parse(path, text, HEAD_ROWS + format.most_rows + 1, rate)?;
        table.rows = grid.rows;
        table.separator = char::from(grid.separator);
        // A save makes every row as long as the longest.
        let width = table.rows.iter().map(Row::width).max().unwrap_or(0);
        if width as u64 * table.rows.len() as u64 > disk::SIZE_LIMIT {
            return Err(Refusal::in_file(
                path,
                "with its blank cells, it is over the limit of 16 MB",
            ));
        }
        if let Some(index) = grid.header.filter(|&row| table.count_headings(&table.rows[row]) > 1) {
            table.take_header(index)?;
        }
        if table.rows.len() > format.most_rows {
            return Err(Refusal::too_many_rows(path, format.most_rows));
        }
        if let Some(title) = table.titles.iter().find(|title| is_data(&table.values(title))) {
            return Err(table.refuse(title, "this player is above the header; move the header up"));
        }
        Ok(table)
    }

    fn count_headings(&self, row: &Row) -> usize {
        let cells = folded_cells(row);
        self.format
            .headings
            .iter()
            .filter(|heading| cells.iter().any(|cell| cell == *heading))
            .count()
    }

    fn take_header(&mut self, index: usize) -> Result<(), Refusal> {
        self.titles = self.rows.drain(..index).collect();
        let header = self.rows.remove(0);
        let cells = folded_cells(&header);
        for (column, heading) in self.format.headings.iter().enumerate() {
            let Some(place) = cells.iter().position(|cell| cell == heading) else {
                let needed = self.format.headings.join(", ");
                let cause = format!("the header has no \"{heading}\"; it needs {needed}");
                return Err(self.refuse(&header, cause));
            };
            if cells[place + 1..].contains(&cells[place]) {
                return Err(self.refuse(&header, format!("the header has \"{heading}\" twice")));
            }
            self.places[column] = place;
        }
        self.header = Some(header);
        Ok(())
    }

    /// With no header, takes the rows of one cell that stand above the data as titles.
    pub fn separate_titles(&mut self, is_player: impl Fn(&str) -> bool) {
        let is_title = |row: &Row| row.filled().count() == 1 && !is_player(self.values(row)[0]);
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
        let width = row.width();
        let Some(column) = self.places.iter().position(|&place| place >= width) else {
            return Ok(());
        };
        let (missing, needed) = (self.format.headings[column], self.format.headings.join(", "));
        Err(self.refuse(row, format!("\"{missing}\" is missing; a row needs {needed}")))
    }

    /// Whether the file is missing or empty.
    pub fn is_blank(&self) -> bool {
        self.header.is_none() && self.rows.is_empty()
    }

    pub fn file_name(&self) -> impl std::fmt::Display {
        self.path.file_name().unwrap_or_default().display()
    }

    /// How many columns the header has, or how many we have if there is none.
    pub fn width(&self) -> usize {
        self.header.as_ref().map_or(self.format.headings.len(), Row::width)
    }

    /// How many columns a save would write.
    pub fn widest(&self) -> usize {
        self.titles.iter().chain(&self.rows).map(Row::width).fold(self.width(), usize::max)
    }

    pub fn set_heading(&mut self, place: usize, heading: &str) {
        self.header = Some(self.header_or_ours().with(&[place], &[heading]));
    }

    fn header_or_ours(&self) -> Row {
        self.header.clone().unwrap_or_else(|| Row::new(0, 0, self.format.headings))
    }

    /// A copy of a row, with these values in the first of our columns.
    pub fn with_values(&self, row: &Row, values: &[impl AsRef<str>]) -> Row {
        row.with(&self.places, values)
    }

    pub fn push(&mut self, values: &[impl AsRef<str>]) {
        self.rows.push(self.with_values(&Row::default(), values));
    }

    pub fn refuse(&self, row: &Row, cause: impl std::fmt::Display) -> Refusal {
        Refusal::at_line(&self.path, row.line, cause)
    }

    /// The file with a header, and with every row as long as the longest.
    pub fn contents(&self) -> Result<Contents, Refusal> {
        let Format { most_rows, readers, .. } = *self.format;
        let (header, width) = (self.header_or_ours(), self.widest());
        let rows = self.titles.iter().chain([&header]).chain(&self.rows);
        // The files that anyone may read are opened in Excel.
        let mut text = String::from(if readers.are_few() { "" } else { disk::BYTE_ORDER_MARK });
        for row in rows {
            text += &csv_line(row.cells(), self.separator);
            text += &self.separator.to_string().repeat(width - row.width());
            text += "\n";
        }
        // We must be able to read again what we save.
        let limit = if width > MOST_COLUMNS {
            format!("{MOST_COLUMNS} columns")
        } else if self.rows.len() > most_rows {
            format!("{most_rows} rows")
        } else if text.len() as u64 > disk::SIZE_LIMIT {
            "16 MB".to_owned()
        } else {
            return Ok(Contents { path: self.path.clone(), text, readers });
        };
        Err(Refusal::cannot_save(&self.path, format!("it would be over the limit of {limit}")))
    }
}

fn folded_cells(row: &Row) -> Vec<String> {
    row.cells().map(|cell| fold_case(cell.trim())).collect()
}
