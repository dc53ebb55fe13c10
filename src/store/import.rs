//! Bringing in the older program's `ac.txt` and `ranking.csv`.

use super::disk::{self, Lock};
use super::name::printable;
use super::{Name, Password, Refusal, Score, Store, accounts::Hash, ranking, sheet::Sheet};
use std::collections::{HashMap, HashSet};
use std::{fs, path::Path};

const ACCOUNTS_FILE: &str = "ac.txt";

impl Store {
    /// Reports on each player as it goes. A player who has an account here is left alone, and so
    /// are scores that are here, so it can be run again after any interruption.
    pub fn import(&self, old: &Path, mut report: impl FnMut(&str)) -> Result<(), Refusal> {
        let path = old.join(ACCOUNTS_FILE);
        let text = disk::read_text(&path)?
            .ok_or_else(|| Refusal::in_file(&path, "there is no such file"))?;
        if fs::canonicalize(old).ok() == fs::canonicalize(&self.folder).ok() {
            return Err(Refusal::in_file(old, "this is the data folder; name another with --data"));
        }
        let mut report = |line: String| report(&printable(&line));
        let mut unfit_rows = Vec::new();
        let old_ranking = Sheet::<Score>::open_with(old, |cell| {
            let skip = |why| unfit_rows.push(format!("skipped the scores of {cell:.32}: {why}"));
            Ok(Name::new(cell).map_err(skip).ok())
        })?;
        let scores = self.import_scores(&old_ranking)?;

        if text.trim().is_empty() {
            report(format!("{ACCOUNTS_FILE} lists no players"));
        }
        let mut listed = HashSet::new();
        let ending = disk::line_ending(&text);
        for (line, number) in
            text.split(ending).zip(1..).filter(|(line, _)| !line.trim().is_empty())
        {
            report(match read_account(line.trim_end_matches('\r')) {
                Err(why) => format!("skipped line {number} of {ACCOUNTS_FILE}: {why}"),
                Ok((name, _)) if !listed.insert(name.key().to_owned()) => {
                    format!("skipped {name}: the name is on an earlier line too")
                }
                Ok((name, password)) => {
                    match (self.create_if_free(&name, &password)?, scores.get(name.key())) {
                        (false, _) => format!("skipped {name}: the player already exists"),
                        (true, Some(Scores::Differ)) => {
                            format!("imported {name}, keeping the scores already here")
                        }
                        (true, _) => format!("imported {name}"),
                    }
                }
            });
        }
        for name in
            old_ranking.rows.iter().map(|row| &row.name).filter(|name| !listed.contains(name.key()))
        {
            report(match scores.get(name.key()) {
                Some(Scores::Added) => format!("imported {name}: scores only, with no account"),
                _ => format!("skipped {name}: the player already exists"),
            });
        }
        unfit_rows.into_iter().for_each(report);
        Ok(())
    }

    /// Scores go in before accounts, since having an account marks a player as done.
    fn import_scores<'a>(
        &self,
        old: &'a Sheet<Score>,
    ) -> Result<HashMap<&'a str, Scores>, Refusal> {
        let lock = Lock::take(&self.folder)?;
        let accounts = Sheet::<Hash>::open(&self.folder)?;
        let mut ranking = Sheet::<Score>::open(&self.folder)?;
        let has_account: HashSet<&str> = accounts.rows.iter().map(|row| row.name.key()).collect();
        let here: HashMap<String, Score> =
            ranking.rows.iter().map(|row| (row.name.key().into(), row.value)).collect();
        let mut outcomes = HashMap::new();
        for row in old.rows.iter().filter(|row| !has_account.contains(row.name.key())) {
            let outcome = match here.get(row.name.key()) {
                Some(&score) if score == row.value => Scores::Same,
                Some(_) => Scores::Differ,
                None => {
                    ranking.push(row.name.clone(), row.value);
                    Scores::Added
                }
            };
            outcomes.insert(row.name.key(), outcome);
        }
        if ranking.rows.len() > here.len() {
            ranking::sort(&mut ranking);
            ranking.save(&self.folder, &lock)?;
        }
        Ok(outcomes)
    }
}

/// How a player's old scores stand to ours.
enum Scores {
    Added,
    Same,
    Differ,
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
    let password =
        Password::new(password).map_err(|why| Refusal::new(format!("{why} ({name})")))?;
    Ok((name, password))
}
