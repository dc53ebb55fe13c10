//! Bringing in the older program's `ac.txt` and `ranking.csv`.

use super::password::{Login, Password};
use super::players::{OnProgress, hash_all};
use super::ranking::{self, Ranking};
use super::refusal::{Refusal, printable};
use super::{accounts::Accounts, class_list, disk, folder::Store, layout::MOST_LISTED, name::Name};
use std::{collections::HashSet, fs, path::Path};

const ACCOUNTS_FILE: &str = "ac.txt";

/// A line of `ac.txt`, or the report of why it is skipped.
type Line = Result<Login, String>;

/// Returns a line of report for each player. Accounts and scores that are already here are
/// left alone, so it is safe to run again.
pub fn import(store: &Store, old: &Path, on_progress: OnProgress) -> Result<Vec<String>, Refusal> {
    let path = old.join(ACCOUNTS_FILE);
    let text =
        disk::read_text(&path)?.ok_or_else(|| Refusal::in_file(&path, "there is no such file"))?;
    let real = |folder| disk::unless_absent(folder, fs::canonicalize);
    if real(old)? == real(&store.folder)? {
        return Err(Refusal::in_file(old, "this is the data folder; name another with --data"));
    }
    if text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).count() > MOST_LISTED {
        return Err(Refusal::in_file(&path, format!("it is over the limit of {MOST_LISTED} rows")));
    }
    let (lines, listed) = read_lines(&text);
    let (old_ranking, skipped_rows) = Ranking::read_old(old, &listed)?;
    disk::create_folder(&store.folder)?;
    let known = store.accounts()?;
    let new: Vec<Login> =
        lines.iter().flatten().filter(|login| known.is_free(&login.name)).cloned().collect();
    class_list::check_count(new.len())?;
    let hashes = hash_all(&new, on_progress)?;

    let lock = store.lock()?;
    let mut accounts = store.accounts_to_add_to(&lock)?;
    let mut ranking = Ranking::read(&store.folder, &accounts)?;
    let mut new_scores = HashSet::new();
    for (name, score) in old_ranking.scores() {
        if ranking.score_of(name).is_none() {
            ranking.add(name, score);
            new_scores.insert(name.key());
        }
    }

    let mut new_accounts = HashSet::new();
    for (login, hash) in new.iter().zip(hashes) {
        if accounts.is_free(&login.name) {
            accounts.add(&login.name, hash);
            new_accounts.insert(login.name.key());
        }
    }

    let mut report = Vec::new();
    if lines.is_empty() {
        report.push(format!("{ACCOUNTS_FILE} lists no players"));
    }
    for line in lines {
        let name = match line {
            Ok(login) => login.name,
            Err(skipped) => {
                report.push(skipped);
                continue;
            }
        };
        let is_new = new_accounts.contains(name.key());
        let old_score = old_ranking.score_of(&name);
        report.push(if is_new && old_score.is_some() && old_score != ranking.score_of(&name) {
            format!("imported {name}, keeping the scores already here")
        } else if is_new {
            format!("imported {name}")
        } else if new_scores.contains(name.key()) {
            format!("imported {name}: scores only, as the player already exists")
        } else {
            format!("skipped {name}: the player already exists")
        });
    }
    for (name, _) in old_ranking.scores().filter(|(name, _)| !listed.has(name)) {
        report.push(match (new_scores.contains(name.key()), accounts.has(name)) {
            (true, false) => format!("imported {name}: scores only, with no account"),
            (true, true) => {
                format!("imported {name}: scores only, as the player already exists")
            }
            (false, _) => format!("skipped {name}: the player already exists"),
        });
    }
    for row in skipped_rows {
        report.push(format!("skipped the scores of {:.32}: {}", row.cell, row.cause));
    }
    if disk::look_at(&old.join(ranking::FILE))?.is_none() {
        report.push(format!("no scores were imported: the folder has no {}", ranking::FILE));
    }

    let mut files = Vec::new();
    if !new_scores.is_empty() {
        files.push(ranking.contents()?);
    }
    if !new_accounts.is_empty() {
        files.push(accounts.contents()?);
    }
    disk::save_all(&files)?;
    Ok(report.iter().map(|line| printable(line)).collect())
}

/// Also returns the good names, as accounts with no hashes.
fn read_lines(text: &str) -> (Vec<Line>, Accounts) {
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
