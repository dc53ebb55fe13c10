//! Finding the table in a CSV file as people and spreadsheets really save it.

use super::Refusal;
use super::disk::{line_at, line_ending};
use super::name::{Name, fold_case, is_total_label};
use super::sheet::{Row, Sheet, Value};
use csv::StringRecord;
use std::collections::HashMap;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// How many rows down a header is looked for.
const HEAD_ROWS: usize = 50;

/// A last line that is added to the text. Only a quote that is never closed can swallow it.
const END: &str = "\0";

/// The offset in the text of a row that cannot be read, and the cause.
type Fault = (usize, String);

pub(super) fn parse<V: Value>(
    text: &str,
    mut read_name: impl FnMut(&str) -> Result<Option<Name>, Refusal>,
) -> Result<Sheet<V>, Fault> {
    let text = format!("{text}{}{END}", line_ending(text));
    let mut rows = records(&text, delimiter_of::<V>(&text)).fuse();
    let head: Vec<_> = rows.by_ref().take(HEAD_ROWS).collect();
    let (mut sheet, layout, first_row) = read_head::<V>(&head)?;
    let mut seen = HashMap::new();
    for (offset, record) in head.into_iter().skip(first_row).chain(rows) {
        let fault = |cause: String| (offset, cause);
        if record.as_slice().ends_with(END) {
            return Err(fault("a quotation mark is opened here and never closed".into()));
        }
        let (cells, added) = layout.split(&record).map_err(fault)?;
        if cells.iter().all(|cell| cell.is_empty()) {
            sheet.remarks.push(added);
            continue;
        } else if cells[0].is_empty() {
            return Err(fault("the name is blank".into()));
        }
        let value = V::from_cells(&cells[1..]).map_err(fault)?;
        if is_total_label(cells[0]) && value.is_sum_of(&sheet.rows) {
            continue;
        }
        let Some(name) = read_name(cells[0]).map_err(|e| fault(e.to_string()))? else { continue };
        if let Some(earlier) = seen.insert(name.key().to_owned(), offset) {
            return Err(fault(format!("\"{name}\" is also on line {}", line_at(&text, earlier))));
        }
        sheet.rows.push(Row { name, value, added });
    }
    Ok(sheet)
}

/// The rows that are not blank, each with its offset.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Reading cannot fail: the text is in memory and valid, and rows may differ in length.
    let located = reader.into_records().flatten().map(|record| {
        let after_last_row = record.position().map_or(0, |at| at.byte() as usize);
        let empty_lines =
            text.as_bytes()[after_last_row..].iter().take_while(|b| b"\r\n".contains(b));
        (after_last_row + empty_lines.count(), record)
    });
    located.filter(|(_, record)| record.iter().any(|cell| !cell.trim().is_empty() && cell != END))
}

/// The one that shows a header, else a player's row, else the most cells; of equals, the first.
fn delimiter_of<V: Value>(text: &str) -> u8 {
    const ALL_BLANK: (Option<usize>, bool, usize) = (Some(usize::MAX), true, 0);
    let merit = |&delimiter: &u8| {
        let head = records(text, delimiter).take(HEAD_ROWS);
        let plain = Layout::without_header::<V>();
        head.map(|(_, row)| (header_merit::<V>(&row), plain.holds::<V>(&row), row.len()))
            .max()
            .unwrap_or(ALL_BLANK)
    };
    DELIMITERS.into_iter().rev().max_by_key(merit).unwrap_or(b',')
}

/// How many of our columns a row names, if that is enough to make it a header.
fn header_merit<V: Value>(record: &StringRecord) -> Option<usize> {
    let named = V::COLUMNS.iter().filter(|column| positions_of(column, record).next().is_some());
    Some(named.count()).filter(|&count| count >= 2)
}

fn positions_of(column: &str, header: &StringRecord) -> impl Iterator<Item = usize> {
    (0..header.len()).filter(move |&index| fold_case(header[index].trim()) == column)
}

/// Reads the titles and the header. Also returns how many rows they take.
fn read_head<V: Value>(head: &[(usize, StringRecord)]) -> Result<(Sheet<V>, Layout, usize), Fault> {
    let mut sheet = Sheet::empty();
    let best = head.iter().filter_map(|(_, row)| header_merit::<V>(row)).max();
    let header = head.iter().position(|(_, row)| best.is_some() && header_merit::<V>(row) == best);
    let (layout, titles) = if let Some(index) = header {
        let (offset, header) = &head[index];
        let layout = Layout::of_header::<V>(header).map_err(|cause| (*offset, cause))?;
        sheet.added_header = layout.added_cells(header);
        (layout, index)
    } else {
        let has_many_cells =
            |row: &StringRecord| row.iter().filter(|c| !c.trim().is_empty()).count() > 1;
        (
            Layout::without_header::<V>(),
            head.iter().position(|(_, row)| has_many_cells(row)).unwrap_or(0),
        )
    };
    for (offset, title) in &head[..titles] {
        if layout.holds::<V>(title) {
            return Err((*offset, "this player is above the header; move the header up".into()));
        }
        // Excel's `sep=;` would be untrue of the file that we write.
        if !title[0].starts_with("sep=") {
            sheet.titles.push(without_trailing_blanks(title.iter()));
        }
    }
    Ok((sheet, layout, titles + usize::from(header.is_some())))
}

/// Where our columns are.
struct Layout {
    columns: &'static [&'static str],
    positions: Vec<usize>,
    header_width: Option<usize>,
}

impl Layout {
    fn without_header<V: Value>() -> Layout {
        Layout {
            columns: V::COLUMNS,
            positions: (0..V::COLUMNS.len()).collect(),
            header_width: None,
        }
    }

    fn of_header<V: Value>(header: &StringRecord) -> Result<Layout, String> {
        let position = |column: &&str| match positions_of(column, header).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => {
                Err(format!("the header has no \"{column}\"; it needs {}", V::COLUMNS.join(", ")))
            }
            _ => Err(format!("the header has \"{column}\" twice")),
        };
        let positions = V::COLUMNS.iter().map(position).collect::<Result<_, _>>()?;
        Ok(Layout { columns: V::COLUMNS, positions, header_width: Some(header.len()) })
    }

    /// Whether a row reads as a player's.
    fn holds<V: Value>(&self, record: &StringRecord) -> bool {
        self.split(record).is_ok_and(|(cells, _)| V::from_cells(&cells[1..]).is_ok())
    }

    /// A row's cells in our columns, trimmed, and its other cells.
    fn split<'a>(&self, record: &'a StringRecord) -> Result<(Vec<&'a str>, Vec<String>), String> {
        let spilt = self.header_width.and_then(|width| record.get(width));
        if spilt.is_some_and(|cell| cell.trim().parse::<u64>().is_ok()) {
            return Err(
                "there are more cells than columns; put a name with a comma in quotes".into()
            );
        }
        let cell = |(&position, column): (&usize, &&str)| {
            let missing =
                || format!("\"{column}\" is missing; a row needs {}", self.columns.join(", "));
            record.get(position).map(str::trim).ok_or_else(missing)
        };
        let cells = self.positions.iter().zip(self.columns).map(cell).collect::<Result<_, _>>()?;
        Ok((cells, self.added_cells(record)))
    }

    fn added_cells(&self, record: &StringRecord) -> Vec<String> {
        let added = record.iter().enumerate().filter(|(index, _)| !self.positions.contains(index));
        without_trailing_blanks(added.map(|(_, cell)| cell))
    }
}

fn without_trailing_blanks<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut cells: Vec<String> = cells.map(str::to_owned).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
