//! Saying why nothing was changed.

use std::{error::Error, fmt, path::Path};

/// Words for the user that are safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    message: String,
    /// The same with no folder in it, for a small space.
    brief: String,
}

impl Refusal {
    pub fn new(message: impl fmt::Display) -> Refusal {
        let message = printable(&message.to_string());
        Refusal { brief: message.clone(), message }
    }

    pub(super) fn in_file(path: &Path, cause: impl fmt::Display) -> Refusal {
        Refusal::naming(path, |file| format!("{file}: {cause}"))
    }

    pub(super) fn at_line(path: &Path, line: usize, cause: impl fmt::Display) -> Refusal {
        Refusal::naming(path, |file| format!("{file}, line {line}: {cause}"))
    }

    pub(super) fn cannot_save(path: &Path, cause: impl fmt::Display) -> Refusal {
        Refusal::naming(path, |file| format!("Cannot save {file}: {cause}"))
    }

    pub(super) fn too_many_rows(path: &Path, most: usize) -> Refusal {
        Refusal::in_file(path, format!("it is over the limit of {most} rows"))
    }

    /// A line for each of the first few faults in a file.
    pub(super) fn all(path: &Path, faults: &[String]) -> Refusal {
        const MOST_SHOWN: usize = 20;
        let line = |fault| printable(&format!("{}, {fault}", path.display()));
        let mut lines: Vec<String> = faults.iter().take(MOST_SHOWN).map(line).collect();
        if faults.len() > MOST_SHOWN {
            lines.push(format!("and {} more", faults.len() - MOST_SHOWN));
        }
        Refusal { message: lines.join("\n"), brief: lines.join(" ") }
    }

    fn naming(path: &Path, words: impl Fn(&str) -> String) -> Refusal {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let message = printable(&words(&path.to_string_lossy()));
        Refusal { message, brief: printable(&words(&name.to_string_lossy())) }
    }

    pub fn brief(&self) -> &str {
        &self.brief
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Refusal {}

/// With `�` for whatever could steer a terminal or turn its text round.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{FFFD}")
}
