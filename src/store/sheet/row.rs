//! One row of a file.

use crate::store::name::fold_case;

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// As an editor shows it, where a cell can take several lines.
    pub line: usize,
    /// The cells, with a NUL between them, which no file that we read has. A string for each cell
    /// would let a file of short cells fill the memory.
    text: String,
}

impl Row {
    pub(super) fn new(number: usize, line: usize, cells: &[&str]) -> Row {
        Row { number, line, text: cells.join("\0") }
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split('\0')
    }

    /// Trimmed, and blank if the row is shorter.
    pub fn cell(&self, place: usize) -> &str {
        self.cells().nth(place).map_or("", str::trim)
    }

    pub fn width(&self) -> usize {
        self.cells().count()
    }

    /// Each cell that holds something, trimmed, with its place.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A person may type `"Sam", "Lee"`. After a space, the CSV reader takes quotes for text.
    pub(super) fn without_late_quotes(self) -> Row {
        if !self.text.contains(" \"") {
            return self;
        }
        let unquoted =
            |cell: &str| match after_late_quote(cell).and_then(|rest| rest.strip_suffix('"')) {
                Some(inside) if !inside.replace("\"\"", "").contains('"') => {
                    format!(" {}", inside.replace("\"\"", "\""))
                }
                _ => cell.to_owned(),
            };
        Row { text: self.cells().map(unquoted).collect::<Vec<_>>().join("\0"), ..self }
    }

    /// Whether such a late quotation had a separator in it, as `1, "Lee, Sam"` has. The reader has
    /// then cut it in two.
    pub fn has_cut_quotation(&self) -> bool {
        let is_left_open =
            |cell: &str| after_late_quote(cell).is_some_and(|rest| !rest.contains('"'));
        self.text.contains(" \"") && self.cells().any(is_left_open)
    }

    /// A copy with these values in these places.
    pub(super) fn with(&self, places: &[usize], values: &[impl AsRef<str>]) -> Row {
        let mut cells: Vec<&str> = self.cells().collect();
        for (&place, value) in places.iter().zip(values) {
            cells.resize(cells.len().max(place + 1), "");
            cells[place] = value.as_ref();
        }
        Row::new(self.number, self.line, &cells)
    }

    /// A row that keeps what both of these hold. Two different cells are put side by side.
    pub fn joined_with(&self, other: &Row) -> Row {
        let mut cells = Vec::new();
        for place in 0..self.width().max(other.width()) {
            cells.push(match (self.cell(place), other.cell(place)) {
                (only, "") | ("", only) => only.to_owned(),
                (ours, theirs) if ours == theirs => ours.to_owned(),
                (ours, theirs) => format!("{ours}; {theirs}"),
            });
        }
        Row { text: cells.join("\0"), ..self.clone() }
    }

    /// Rows that differ only in capitals and padding have the same key.
    pub fn key(&self) -> String {
        let cells: Vec<&str> = self.cells().map(str::trim).collect();
        fold_case(cells.join("\0").trim_end_matches('\0'))
    }
}

/// The rest of a cell that starts with spaces and a quotation mark.
fn after_late_quote(cell: &str) -> Option<&str> {
    cell.strip_prefix(' ')?.trim().strip_prefix('"')
}
