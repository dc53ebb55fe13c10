//! Writing to the terminal, in ways that cannot panic.

use std::error::Error;
use std::io::{self, IsTerminal, Write};

pub type Done = Result<(), Box<dyn Error>>;

/// A reader that has stopped listening, as `head` does, is no error.
pub fn print(text: &str) -> Done {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes to standard error, and leaves the cursor at the end for an answer.
#[cfg(feature = "league")]
pub fn prompt(text: &str) {
    let _ = write!(io::stderr(), "{text}");
}

/// A percentage that shows only on a terminal, and is rubbed out at the end.
pub struct Progress {
    work: &'static str,
    is_on_terminal: bool,
    shown: String,
}

impl Progress {
    pub fn new(work: &'static str) -> Progress {
        Progress { work, is_on_terminal: io::stderr().is_terminal(), shown: String::new() }
    }

    pub fn show(&mut self, done: usize, total: usize) {
        let line = format!("{}: {}%", self.work, 100 * done / total.max(1));
        if self.is_on_terminal && line != self.shown {
            let _ = write!(io::stderr(), "\r{line}");
            self.shown = line;
        }
        if done == total {
            self.rub_out();
        }
    }

    pub fn rub_out(&mut self) {
        if !self.shown.is_empty() {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown.len()));
            self.shown.clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.rub_out();
    }
}
