//! Writing cells as CSV.

/// Quotes every cell that a spreadsheet might split, whichever separator it is set to.
pub fn csv_line<'a>(cells: impl IntoIterator<Item = &'a str>, separator: char) -> String {
    let mut line = String::new();
    for cell in cells {
        if cell.contains([',', ';', '\t', '|', '"', '\n', '\r']) {
            line += &format!("\"{}\"", cell.replace('"', "\"\""));
        } else {
            line += cell;
        }
        line.push(separator);
    }
    line.pop();
    line
}
