//! The files that put a term away in a folder under `terms`, and start the next one.

use super::disk::{self, Contents, Readers};
use super::old_copy::{Event, History, heading};
use super::ranking::{self, our_copy};
use super::sheet::{Format, Table};
use super::{games, refusal::Refusal, waiting::GAMES};
use std::path::{Path, PathBuf};

const TERMS: &str = "terms";
const KEPT_FILES: [&str; 3] = [ranking::FILE, GAMES.file, History::FILE];
const KEPT_READERS: Readers = Readers::AlwaysAs("../../ranking.csv");

pub fn term_folder(data: &Path, name: &str) -> PathBuf {
    data.join(TERMS).join(name)
}

/// The date, with a number after it if a term has been put away on that day already.
pub fn free_name(data: &Path, date: &str) -> Result<String, Refusal> {
    let mut name = date.to_owned();
    for number in 2.. {
        let files = disk::files_in(&term_folder(data, &name))?;
        let is_kept = |file: &PathBuf| KEPT_FILES.iter().any(|kept| file.ends_with(kept));
        if !files.iter().any(is_kept) {
            break;
        }
        name = format!("{date}-{number}");
    }
    Ok(name)
}

/// In the order in which they must be put in place. `number` is the new term's own.
pub fn files(data: &Path, name: &str, number: u64) -> Result<Vec<Contents>, Refusal> {
    let term = term_folder(data, name);
    disk::create_folder_like(&data.join(TERMS), data)?;
    disk::create_folder_like(&term, data)?;
    let mut files = Vec::new();
    for file in KEPT_FILES {
        let is_kept_already = disk::look_at(&term.join(file))?.is_some();
        if !is_kept_already && let Some(text) = disk::read_text(&data.join(file))? {
            files.push(Contents::for_excel(term.join(file), &text, KEPT_READERS));
        }
    }

    let mut history = History::empty(data);
    history.push_at(number, &Event::Start);
    files.push(history.contents());
    for (file, format) in [(ranking::FILE, ranking::FORMAT), (GAMES.file, games::FORMAT)] {
        let text = disk::read_text(&data.join(file))?;
        let kept = disk::read_text(&term.join(file))?.or(text.clone());
        let empty = without_rows(&data.join(file), kept.as_deref(), format, number)?;
        if file == ranking::FILE {
            files.push(our_copy::contents(data, &empty.text));
        }
        // If we were cut short and the teacher has saved the sheet since, it is the only copy.
        if text.is_none() || text == kept {
            files.push(empty);
        }
    }
    Ok(files)
}

fn without_rows(
    path: &Path,
    text: Option<&str>,
    format: &'static Format,
    number: u64,
) -> Result<Contents, Refusal> {
    let mut table = Table::parse(path, text.unwrap_or_default(), format)?;
    table.rows.clear();
    heading::write(number, &mut table)?;
    table.contents()
}
