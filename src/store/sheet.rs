//! A CSV file with one row a player, and how it is written.

use super::disk::{self, Lock};
use super::{Name, Refusal, reading};
use std::{iter, path::Path};

/// What a file says about each player.
pub(super) trait Value: Sized {
    const FILE: &str;
    /// The header, starting with `name`.
    const COLUMNS: &[&str];
    /// Whether the file is for this program alone, and not for a spreadsheet.
    const IS_SECRET: bool;

    /// Reads the cells that follow the name, or says what is wrong with them.
    fn from_cells(cells: &[&str]) -> Result<Self, String>;

    fn to_cells(&self) -> Vec<String>;

    fn is_sum_of(&self, _rows: &[Row<Self>]) -> bool {
        false
    }
}

pub(super) struct Row<V> {
    pub name: Name,
    pub value: V,
    /// The cells of the columns that a teacher added.
    pub added: Vec<String>,
}

/// The players, and everything else that a teacher typed, which a save must keep.
pub(super) struct Sheet<V> {
    pub rows: Vec<Row<V>>,
    pub titles: Vec<Vec<String>>,
    pub added_header: Vec<String>,
    /// Rows with cells only in added columns.
    pub remarks: Vec<Vec<String>>,
}

impl<V: Value> Sheet<V> {
    pub fn empty() -> Sheet<V> {
        Sheet { rows: vec![], titles: vec![], added_header: vec![], remarks: vec![] }
    }

    /// A missing or empty file has no rows.
    pub fn open(folder: &Path) -> Result<Sheet<V>, Refusal> {
        Sheet::open_with(folder, |cell| Name::from_cell(cell).map(Some))
    }

    /// `read_name` gives `None` to pass a row over.
    pub fn open_with(
        folder: &Path,
        read_name: impl FnMut(&str) -> Result<Option<Name>, Refusal>,
    ) -> Result<Sheet<V>, Refusal> {
        let path = folder.join(V::FILE);
        let text = disk::read_text(&path)?.unwrap_or_default();
        reading::parse(&text, read_name)
            .map_err(|(offset, cause)| Refusal::at_line(&path, disk::line_at(&text, offset), cause))
    }

    pub fn find(&self, name: &Name) -> Option<usize> {
        self.rows.iter().position(|row| row.name == *name)
    }

    pub fn push(&mut self, name: Name, value: V) {
        self.rows.push(Row { name, value, added: Vec::new() });
    }

    pub fn save(&self, folder: &Path, lock: &Lock) -> Result<(), Refusal> {
        let path = folder.join(V::FILE);
        let bytes = self.to_csv().map_err(|error| Refusal::in_file(&path, error))?;
        lock.replace(&path, &bytes, V::IS_SECRET)
    }

    fn to_csv(&self) -> csv::Result<Vec<u8>> {
        let ours = |cells: Vec<String>, added: &[String]| [&cells, added].concat();
        let header = V::COLUMNS.iter().map(ToString::to_string).collect();
        let mut lines = self.titles.clone();
        lines.push(ours(header, &self.added_header));
        for Row { name, value, added } in &self.rows {
            lines.push(ours(iter::once(name.to_cell()).chain(value.to_cells()).collect(), added));
        }
        lines.extend(
            self.remarks.iter().map(|added| ours(vec![String::new(); V::COLUMNS.len()], added)),
        );

        // Without the byte-order mark, Excel garbles Chinese names.
        let mut bytes = Vec::from(if V::IS_SECRET { "" } else { "\u{FEFF}" });
        // Calling `;` the comment sign gets it quoted, for spreadsheets that split cells there.
        let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(&mut bytes);
        let width = lines.iter().map(Vec::len).max().unwrap_or(0);
        for line in &lines {
            writer.write_record(
                line.iter().map(String::as_str).chain(iter::repeat("")).take(width),
            )?;
        }
        drop(writer);
        Ok(bytes)
    }
}
