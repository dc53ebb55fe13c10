//! How far a sheet is behind, and what the teacher must be told about it.

use super::{heading, history::History};
use crate::store::{refusal::Refusal, sheet::Table};
use std::collections::BTreeSet;

const CURE: &str = "If you did not mean that, put back a copy that has its own \
    \"after game\" heading, or type in what it lacks.";
const HOW_TO_KEEP: &str = "To keep your copy as it was, save it again with the heading";
const LAST_RESORT: &str = "Or count all the games in counted.txt afresh, by saving only this line:";

#[derive(Clone, Default)]
pub struct Findings {
    pub lag: Lag,
    /// Why the heading does not tell us which games the sheet lacks.
    pub doubt: Option<Remark>,
    pub added_again: Option<Remark>,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Lag {
    /// There is nothing to write. We leave a missing sheet missing, as a copy may yet be put back.
    #[default]
    UpToDate,
    /// Its rows are right, but it would not be recognised as an old copy later.
    Unguarded,
    Stale,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// What has happened. The window shows only this, because pupils read it.
    pub news: String,
    /// The news, and then what the teacher can do about it.
    pub in_full: String,
}

impl Findings {
    /// `is_owed_games` is whether this sheet should have any of the games in the history.
    pub fn of(
        sheet: &Table,
        has_rows: bool,
        is_owed_games: bool,
        history: &History,
    ) -> Result<Findings, Refusal> {
        let last_game = history.last_number()?;
        let is_blank = !has_rows && sheet.header.is_none();
        let mut can_count_again = is_owed_games;
        let (lag, cause) = match heading::number(sheet)? {
            None if !is_owed_games && has_rows => (Lag::Unguarded, None),
            None if !is_owed_games => (Lag::UpToDate, None),
            None if is_blank => (Lag::UpToDate, Some("was missing or empty".into())),
            None => (Lag::Stale, Some("had lost its \"after game\" heading".into())),
            Some(number) if number > last_game => {
                let end = format!("but counted.txt ended at game {last_game}");
                (Lag::Stale, Some(format!("said \"after game {number}\", {end}")))
            }
            Some(number) if !history.goes_on_from(number)? => {
                can_count_again = false;
                (Lag::Stale, Some("needed games that counted.txt no longer has".into()))
            }
            Some(number) if number < last_game => (Lag::Stale, None),
            Some(_) => (Lag::UpToDate, None),
        };
        let doubt = cause.map(|cause: String| Remark::of_doubt(sheet, &cause, can_count_again));
        Ok(Findings { lag, doubt, added_again: None })
    }
}

impl Remark {
    fn of_doubt(sheet: &Table, cause: &str, can_count_again: bool) -> Remark {
        let news = format!("{} {cause}, so the sheet may lack games.", sheet.file_name());
        let mut in_full = format!("{news} {CURE}");
        if can_count_again {
            in_full += &format!(" {LAST_RESORT} {},after game 0", sheet.format.headings.join(","));
        }
        Remark { news, in_full }
    }

    /// `pupils` are those whose scores have changed.
    pub fn of_games_added(
        sheet: &Table,
        games: usize,
        pupils: &BTreeSet<String>,
        last_game: u64,
    ) -> Option<Remark> {
        let games = match games {
            0 => return None,
            1 => "1 game was".into(),
            _ => format!("{games} games were"),
        };
        let news = format!("{games} added again to an old copy of {}.", sheet.file_name());
        let mut in_full = news.clone();
        if !pupils.is_empty() {
            let quoted: Vec<String> = pupils.iter().map(|name| format!("\"{name}\"")).collect();
            in_full += &format!(" That changed the scores of {}.", quoted.join(", "));
        }
        in_full += &format!(" {HOW_TO_KEEP} \"after game {last_game}\".");
        Some(Remark { news, in_full })
    }
}
