//! Handing out new passwords. Only they go to standard output, so that they can be saved as a file.

use crate::store::{Login, Slips, csv_line, printable};
use crate::terminal::{Done, tell};
use std::io::{self, Write};
use std::path::PathBuf;

pub fn slips_at(path: Option<PathBuf>) -> Option<Slips> {
    path.map(|path| Slips { path, tell })
}

pub fn sheet(logins: &[Login]) -> String {
    let mut sheet = "name,password\n".to_owned();
    for Login { name, password } in logins {
        sheet += &csv_line([printable(&name.to_cell()).as_str(), &password.to_cell()], ',');
        sheet += "\n";
    }
    sheet
}

/// They are shown only this once, so even a reader that has stopped listening is an error.
pub fn hand_out(passwords: &str) -> Done {
    io::stdout().write_all(passwords.as_bytes()).map_err(|error| {
        let advice = "the accounts are saved, and `players reset NAME` or `--all` gives new ones";
        format!("cannot print the passwords: {error}; {advice}").into()
    })
}
