//! Bringing in the older program's `ac.txt` and `ranking.csv`.

use super::change::IMPORT;
use super::class_list::{self, MOST_LISTED};
use super::password::{Login, Password};
use super::players::{OnProgress, hash_all};
use super::ranking::{self, Current, Ranking};
use super::refusal::{Refusal, printable};
use super::{Store, accounts::Accounts, disk, name::Name};
use std::{fs, path::Path};

const ACCOUNTS_FILE: &str = "ac.txt";

/// A line of `ac.txt`, or the report of why it is skipped.
type AccountLine = Result<Login, String>;

/// The older program's files.
struct Old {
    lines: Vec<AccountLine>,
    /// The good names among those lines, as accounts with no hashes.
    listed: Accounts,
    ranking: Ranking,
    /// The end of the report: which scores cannot be imported.
    remarks: Vec<String>,
}

/// Returns a line of report for each player. Accounts and scores that are already here are
/// left alone, so it is safe to run again.
pub fn import(store: &Store, old: &Path, on_progress: OnProgress) -> Result<Vec<String>, Refusal> {
    let mut old = Old::read(old, &store.folder)?;
    disk::create_folder(&store.folder)?;
    let known = store.accounts()?;
    let logins = old.lines.iter().flatten();
    let new: Vec<Login> = logins.filter(|login| known.is_free(&login.name)).cloned().collect();
    class_list::check_count(new.len().max(old.ranking.scores().count()))?;
    let hashes = hash_all(&new, on_progress)?;

    let lock = store.lock()?;
    let accounts = store.accounts_to_add_to(&lock)?;
    let ranking = Current::read(&store.folder, &accounts)?.ranking;
    old.match_scores_to_accounts(&accounts, &ranking);
    let report = old.report(&accounts, &ranking);
    let mut note = IMPORT.empty_note(&store.folder);
    for (name, score) in old.ranking.scores() {
        note.push(&score.values(name));
    }
    for (login, hash) in new.iter().zip(hashes) {
        note.push(&[login.name.to_cell().as_str(), "", "", "", &hash]);
    }
    if !note.rows.is_empty() {
        store.make_change(&IMPORT, &note, &lock)?;
    }
    Ok(report)
}

impl Old {
    fn read(folder: &Path, data_folder: &Path) -> Result<Old, Refusal> {
        let path = folder.join(ACCOUNTS_FILE);
        let no_file = || Refusal::in_file(&path, "there is no such file");
        let text = disk::read_text(&path)?.ok_or_else(no_file)?;
        let real = |folder| disk::unless_absent(folder, fs::canonicalize);
        if real(folder)? == real(data_folder)? {
            let cause = "this is the data folder; name another with --data";
            return Err(Refusal::in_file(folder, cause));
        }
        if text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).count() > MOST_LISTED {
            return Err(Refusal::too_many_rows(&path, MOST_LISTED));
        }
        let (lines, listed) = read_lines(&text);
        let (ranking, skipped) = Ranking::read_old(folder, &listed)?;
        let mut remarks = Vec::new();
        for row in skipped {
            remarks.push(format!("skipped the scores of {:.32}: {}", row.cell, row.cause));
        }
        if disk::look_at(&folder.join(ranking::FILE))?.is_none() {
            remarks.push(format!("no scores were imported: the folder has no {}", ranking::FILE));
        }
        Ok(Old { lines, listed, ranking, remarks })
    }

    /// Gives the scores of `Dana O’Neil` to the account of `Dana O'Neil`.
    fn match_scores_to_accounts(&mut self, accounts: &Accounts, ranking_here: &Ranking) {
        let names: Vec<Name> = self.ranking.scores().map(|(name, _)| name.clone()).collect();
        for name in names {
            let Some(owner) = accounts.find(&name).or(self.listed.find(&name)) else { continue };
            // Two rows are never made one, and scores that were imported before stay where they are.
            if self.ranking.score_of(&owner).is_none() && ranking_here.score_of(&name).is_none() {
                self.ranking.respell(&name, owner);
            }
        }
    }

    /// What importing does to a league that has these accounts and scores.
    fn report(&self, accounts: &Accounts, ranking: &Ranking) -> Vec<String> {
        let about = |name: &Name, is_listed: bool| {
            let owner = &accounts.find(name).filter(|_| is_listed).unwrap_or(name.clone());
            let (old_score, score_here) = (self.ranking.score_of(owner), ranking.score_of(owner));
            let is_new = is_listed && accounts.is_free(name);
            let exists = is_listed || accounts.has(name);
            match (is_new, old_score, score_here) {
                (true, Some(old), Some(here)) if old != here => {
                    format!("imported {name}, keeping the scores already here")
                }
                (true, ..) => format!("imported {name}"),
                (_, Some(_), None) if exists => {
                    format!("imported {name}: scores only, as the player already exists")
                }
                (_, Some(_), None) => format!("imported {name}: scores only, with no account"),
                _ if exists => format!("skipped {name}: the player already exists"),
                _ => format!("skipped {name}: the scores are here already, with no account"),
            }
        };
        let mut report = Vec::new();
        if self.lines.is_empty() {
            report.push(format!("{ACCOUNTS_FILE} lists no players"));
        }
        for line in &self.lines {
            report.push(line.as_ref().map_or_else(String::clone, |login| about(&login.name, true)));
        }
        for (name, _) in self.ranking.scores() {
            let is_reported =
                self.listed.has(name) || (accounts.has(name) && !self.listed.is_free(name));
            if !is_reported {
                report.push(about(name, false));
            }
        }
        report.iter().chain(&self.remarks).map(|line| printable(line)).collect()
    }
}

fn read_lines(text: &str) -> (Vec<AccountLine>, Accounts) {
    let mut listed = Accounts::none();
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(disk::line_ending(text))) {
        if line.trim().is_empty() {
            continue;
        }
        lines.push(match read_account(line.trim_end_matches('\r')) {
            Err(why) => Err(format!("skipped line {number} of {ACCOUNTS_FILE}: {why}")),
            Ok((name, _)) if !listed.is_free(&name) => {
                Err(format!("skipped {name}: the name is on an earlier line too"))
            }
            Ok((name, password)) => {
                listed.add(&name, String::new());
                Ok(Login { name, password })
            }
        });
    }
    (lines, listed)
}

/// The refusal never quotes the line, which may hold a password.
fn read_account(line: &str) -> Result<(Name, Password), Refusal> {
    let no_colon = || Refusal::new("it has no colon between a name and a password");
    let (name, password) = line.split_once(':').ok_or_else(no_colon)?;
    if [name.trim(), password].iter().any(|part| part.contains(char::is_control)) {
        return Err(Refusal::new(
            "it has a tab or another character that cannot be typed at login",
        ));
    }
    let name = Name::new(name)?;
    name.check_for_new_account()?;
    let password =
        Password::new(password).map_err(|why| Refusal::new(format!("{why} ({name})")))?;
    Ok((name, password))
}
