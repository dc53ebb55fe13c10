//! How far a sheet is behind, and what the teacher must be told about it.

use super::{heading, history::History};
use crate::store::{refusal::Refusal, sheet::Table};
use std::collections::BTreeSet;

const PUT_A_COPY_BACK: &str =
    "If you did not mean that, put back the latest copy that has its own \"after game\" heading.";

#[derive(Clone, Default)]
pub struct Findings {
    pub lag: Lag,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd)]
pub enum Lag {
    /// There is nothing to write.
    #[default]
    UpToDate,
    /// It has never had a heading, so it would not be recognised as an old copy later.
    Unguarded,
    /// Its rows are right, but its heading or our own files are behind.
    Bookkeeping,
    /// Its rows are behind, or they may be.
    Stale,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// What has happened. The window shows only this, because pupils read it.
    pub news: String,
    /// What has happened, and what the teacher can do about it.
    pub in_full: String,
    /// Whether it says that a sheet may lack games.
    pub is_doubt: bool,
}

impl Findings {
    /// `is_owed_changes` is whether this sheet should have any of the changes in the history.
    pub fn of(
        sheet: &Table,
        is_blank: bool,
        is_owed_changes: bool,
        history: &History,
    ) -> Result<Findings, Refusal> {
        let last = history.last_number();
        let sound = |lag| Findings { lag, remark: None };
        let doubtful = |cause: &str| {
            let news = format!("{} {cause}, so the sheet may lack games.", sheet.file_name());
            let in_full = format!("{news} {PUT_A_COPY_BACK}");
            Findings { lag: Lag::Stale, remark: Some(Remark { news, in_full, is_doubt: true }) }
        };
        Ok(match heading::number(sheet)? {
            None if is_owed_changes && is_blank => doubtful("was missing or empty"),
            None if is_owed_changes => doubtful("had lost its \"after game\" heading"),
            None if is_blank => sound(Lag::UpToDate),
            None => sound(Lag::Unguarded),
            Some(number) if number > last => {
                doubtful(&format!("said \"after game {number}\", but our last number was {last}"))
            }
            Some(number) if !history.has_all_after(number)? => {
                doubtful("was older than the changes that counted.txt has")
            }
            Some(number) if number < last => sound(Lag::Bookkeeping),
            Some(_) => sound(Lag::UpToDate),
        })
    }

    pub fn has_doubt(&self) -> bool {
        self.remark.as_ref().is_some_and(|remark| remark.is_doubt)
    }

    /// Notes that `changes` were made again, which gave `pupils` other scores. A doubt matters more
    /// than this news, so it stays.
    pub fn note_mended(&mut self, sheet: &Table, changes: &str, pupils: &BTreeSet<String>) {
        if self.has_doubt() {
            return;
        }
        let news = format!("{changes} added again to an old copy of {}.", sheet.file_name());
        let mut in_full = news.clone();
        if !pupils.is_empty() {
            let quoted: Vec<String> = pupils.iter().map(|name| format!("\"{name}\"")).collect();
            in_full += &format!(" That changed the scores of {}.", quoted.join(", "));
        }
        in_full += " Your edits are kept, and there is nothing to do.";
        self.lag = Lag::Stale;
        self.remark = Some(Remark { news, in_full, is_doubt: false });
    }
}
