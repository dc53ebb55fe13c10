//! Making, changing and removing players.

use super::disk::{Contents, Lock};
use super::{accounts::Accounts, folder::Store, name::Name, password::Password};
use super::{ranking::Ranking, refusal::Refusal};
use std::collections::HashMap;

/// More would take an hour, and come near to the limit on the size of the file.
const BATCH_LIMIT: usize = 100_000;

/// Hears how many of how many passwords have been hashed.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// The hashes for a list of new players, by name. They are made before the lock is taken.
pub(super) struct Hashes(HashMap<String, String>);

impl Hashes {
    pub fn of<'a>(
        players: impl Iterator<Item = (&'a Name, &'a Password)>,
        known: &Accounts,
        progress: Progress,
    ) -> Result<Hashes, Refusal> {
        let new: Vec<_> = players.filter(|(name, _)| known.twins_of(name).is_empty()).collect();
        if new.len() > BATCH_LIMIT {
            return Err(Refusal::new(format!(
                "At most {BATCH_LIMIT} players can be added at once"
            )));
        }
        let mut hashes = HashMap::new();
        for (index, (name, password)) in new.iter().enumerate() {
            hashes.insert(name.key().to_owned(), password.hash()?);
            progress(index + 1, new.len());
        }
        Ok(Hashes(hashes))
    }

    /// Returns whether the player was added, which they are not if the name is taken.
    pub fn add_to(&self, accounts: &mut Accounts, name: &Name) -> bool {
        if !accounts.twins_of(name).is_empty() {
            return false;
        }
        let Some(hash) = self.0.get(name.key()) else { return false };
        accounts.add(name, hash.clone());
        true
    }
}

impl Store {
    /// Everyone with an account, in the order of the alphabet.
    pub fn players(&self) -> Result<Vec<Name>, Refusal> {
        let mut names: Vec<Name> = Accounts::read(&self.folder)?.names().cloned().collect();
        names.sort_by_cached_key(Name::sort_key);
        Ok(names)
    }

    /// Returns the name as its owner spelt it.
    pub fn log_in(&self, name: &Name, password: &Password) -> Result<Name, Refusal> {
        Accounts::read(&self.folder)?.log_in(name, password)
    }

    pub fn create(&self, name: &Name, password: &Password) -> Result<(), Refusal> {
        name.check_for_new_account()?;
        let hash = password.hash()?;
        let _lock = Lock::take(&self.folder)?;
        let mut accounts = Accounts::read(&self.folder)?;
        if let Some(owner) = accounts.twins_of(name).first() {
            return Err(taken(owner));
        }
        accounts.add(name, hash);
        accounts.contents().save()
    }

    pub fn change_password(
        &self,
        name: &Name,
        old: &Password,
        new: &Password,
    ) -> Result<Name, Refusal> {
        let _lock = Lock::take(&self.folder)?;
        let accounts = Accounts::read(&self.folder)?;
        let name = accounts.log_in(name, old)?;
        if new == old {
            return Err(Refusal::new("The new password is the same as the old one"));
        }
        accounts.with_hash(&name, new.hash()?).save()?;
        Ok(name)
    }

    /// Gives a player a made-up password, and returns it.
    pub fn reset_password(&self, typed: &Name) -> Result<Password, Refusal> {
        let (_lock, accounts) = self.lock_existing(typed)?;
        let name = accounts.find(typed).ok_or_else(|| unknown(typed))?;
        let password = Password::made_up()?;
        accounts.with_hash(&name, password.hash()?).save()?;
        Ok(password)
    }

    /// Returns the old name as it was spelt.
    pub fn rename(&self, typed: &Name, new: &Name) -> Result<Name, Refusal> {
        new.check_for_new_account()?;
        let (lock, accounts) = self.lock_existing(typed)?;
        let (old, mut ranking) = self.find_with_scores(typed, &accounts, &lock)?;
        if let Some(owner) = accounts.twins_of(new).into_iter().find(|&owner| *owner != old) {
            return Err(taken(owner));
        }
        let has_scores = ranking.score_of(&old).is_some();
        if has_scores && *new != old && ranking.score_of(new).is_some() {
            return Err(Refusal::new(format!("{new} already has scores in the ranking")));
        }
        ranking.rename(&old, new);
        let new_ranking = has_scores.then(|| ranking.contents());
        let new_accounts = accounts.has(&old).then(|| accounts.with_name(&old, new));
        save_together(new_ranking, new_accounts)?;
        Ok(old)
    }

    /// Removes an account and its scores, or scores that have no account.
    pub fn remove(&self, typed: &Name) -> Result<Name, Refusal> {
        let (lock, accounts) = self.lock_existing(typed)?;
        let (name, mut ranking) = self.find_with_scores(typed, &accounts, &lock)?;
        let has_scores = ranking.score_of(&name).is_some();
        ranking.remove(&name);
        let new_ranking = has_scores.then(|| ranking.contents());
        let new_accounts = accounts.has(&name).then(|| accounts.without(&name));
        save_together(new_ranking, new_accounts)?;
        Ok(name)
    }

    /// Unlike `Lock::take`, this does not make a folder that the user has mistyped.
    fn lock_existing(&self, typed: &Name) -> Result<(Lock, Accounts), Refusal> {
        if !self.folder.exists() {
            let cause = format!("there is no such folder, and so no player named {typed}");
            return Err(Refusal::in_file(&self.folder, cause));
        }
        let lock = Lock::take(&self.folder)?;
        Ok((lock, Accounts::read(&self.folder)?))
    }

    /// Waiting results are counted first, since they know the player by the present name.
    fn find_with_scores(
        &self,
        typed: &Name,
        accounts: &Accounts,
        lock: &Lock,
    ) -> Result<(Name, Ranking), Refusal> {
        let name = match accounts.find(typed) {
            Some(name) => name,
            None if Ranking::read(&self.folder, accounts)?.score_of(typed).is_some() => {
                typed.clone()
            }
            None => return Err(unknown(typed)),
        };
        self.count_into_ranking(lock)?;
        Ok((name, Ranking::read(&self.folder, accounts)?))
    }
}

/// Both files are written before either is put in place, so that a failure changes neither. The
/// ranking goes first, so that after a kill the account is still there to run the command again.
pub(super) fn save_together(
    ranking: Option<Contents>,
    accounts: Option<Contents>,
) -> Result<(), Refusal> {
    let mut drafts = Vec::new();
    for contents in ranking.iter().chain(&accounts) {
        drafts.push(contents.draft(".new")?);
    }
    for draft in drafts {
        draft.commit()?;
    }
    Ok(())
}

fn taken(name: &Name) -> Refusal {
    Refusal::new(format!("The name {name} is taken"))
}

fn unknown(name: &Name) -> Refusal {
    Refusal::new(format!("There is no player named {name}"))
}
