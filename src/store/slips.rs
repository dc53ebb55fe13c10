//! A web page of passwords, to print and cut up.

use super::disk::{self, Contents, Readers};
use super::password::Login;
use super::refusal::{Refusal, printable};
use std::path::PathBuf;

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

pub struct Slips {
    pub path: PathBuf,
    /// Hears where the earlier page has gone, even if a later step then fails.
    pub tell: fn(&str),
}

impl Slips {
    pub(super) fn save(&self, logins: &[Login]) -> Result<(), Refusal> {
        let mut text = START.to_owned();
        for Login { name, password } in logins {
            let (name, password) = (as_text(name.as_str()), as_text(password.as_str()));
            text += &format!("<div><small>Tic-Tac-Toe League: name</small><b>{name}</b>");
            text += &format!("<small>password</small><code>{password}</code></div>\n");
        }
        let page = Contents { path: self.path.clone(), text, readers: Readers::OnlyOwner };
        let draft = page.draft()?;
        self.keep_earlier_page()?;
        draft.commit()
    }

    /// It is often the only copy of its passwords.
    fn keep_earlier_page(&self) -> Result<(), Refusal> {
        if !disk::look_at(&self.path)?.is_some_and(|found| found.is_file()) {
            return Ok(());
        }
        let earlier = disk::behind_links(&self.path)?;
        let stem = earlier.file_stem().unwrap_or_default().display();
        for number in 1.. {
            let kept = earlier.with_file_name(format!("{stem}-earlier-{number}.html"));
            if disk::look_at(&kept)?.is_none() {
                disk::move_file(&earlier, Some(kept.clone()))?;
                (self.tell)(&printable(&format!("the earlier slips are now {}", kept.display())));
                break;
            }
        }
        Ok(())
    }
}

fn as_text(words: &str) -> String {
    printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
