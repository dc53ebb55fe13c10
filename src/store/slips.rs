//! A web page of passwords, to print and cut up.

use super::disk::{Contents, Readers};
use super::{password::Login, refusal::printable};
use std::path::Path;

/// Thirty slips fit on a sheet of A4 or Letter.
const START: &str = r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>Tic-Tac-Toe League passwords</title>
<style>
@page { margin: 10mm }
body { margin: 0; font: 11pt sans-serif; display: grid; grid-template-columns: repeat(3, 1fr) }
div { min-height: 20mm; padding: 2mm 4mm; border: 1px dashed gray; break-inside: avoid }
small, b, code { display: block; overflow-wrap: anywhere }
small { font-size: 7.5pt; color: #555 }
code { font: 13pt monospace; white-space: pre-wrap }
</style>
"#;

pub fn page(path: &Path, logins: &[Login]) -> Contents {
    let mut text = START.to_owned();
    for Login { name, password } in logins {
        let (name, password) = (as_text(name.as_str()), as_text(password.as_str()));
        text += &format!("<div><small>Tic-Tac-Toe League: name</small><b>{name}</b>");
        text += &format!("<small>password</small><code>{password}</code></div>\n");
    }
    Contents { path: path.into(), text, readers: Readers::OnlyOwner }
}

fn as_text(words: &str) -> String {
    printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
