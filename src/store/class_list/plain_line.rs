//! A line of a plain list: one name, perhaps after a number or a bullet.

use crate::store::sheet::Row;

/// The line as it was typed, unless it holds more than a name.
pub fn only_name(row: &Row, separator: u8) -> Option<String> {
    let cells: Vec<&str> = row.cells().filter(|cell| !cell.trim().is_empty()).collect();
    let (start, rest) = match cells[..] {
        [name] => return Some(name.trim().to_owned()),
        [start, rest] => (start.trim(), rest),
        _ => return None,
    };
    // A word processor puts a tab after the number of each line.
    let numbered = format!("{start} {}", rest.trim());
    if separator == b'\t' && after_bullet(&numbered) == Some(rest.trim()) {
        return Some(numbered);
    }
    // `Lee, Sam` is one name, but `Ann, pw1` or `1, Ann` may not be.
    let surname = after_bullet(start).or(after_number(start)).unwrap_or(start);
    let has_digit = surname.contains(char::is_numeric) || rest.contains(char::is_numeric);
    let goes_on = rest.starts_with(' ') && !rest.trim().starts_with(char::is_lowercase);
    (separator == b',' && goes_on && !has_digit).then(|| format!("{start},{}", rest.trim_end()))
}

/// What follows the `1.`, `2)` or bullet that a line starts with.
pub fn after_bullet(line: &str) -> Option<&str> {
    let rest = match after_digits(line) {
        // The point of `2.0 Sam` is part of a number.
        Some(rest) => {
            rest.strip_prefix(['.', ')', '、']).filter(|rest| after_digits(rest).is_none())
        }
        // With no space after it, a dash or a star may be part of the name.
        None => match line.strip_prefix(['-', '–', '*']) {
            Some(rest) => rest.strip_prefix([' ', '\t']),
            None => line.strip_prefix(['•', '·', '◦', '▪']),
        },
    };
    as_name(rest?)
}

/// What follows the bare number that a line starts with.
pub fn after_number(line: &str) -> Option<&str> {
    as_name(after_digits(line)?.strip_prefix([' ', '\t'])?)
}

fn after_digits(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < line.len()).then_some(rest)
}

fn as_name(rest: &str) -> Option<&str> {
    rest.contains(char::is_alphabetic).then(|| rest.trim())
}
