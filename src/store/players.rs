//! Making, changing and removing players.

use super::member::{Member, id_in};
use super::password::{Login, Password};
use super::{Store, accounts::Accounts, change::RENAME, class_list::Pupil, name::Name};
use super::{disk::Lock, ranking::Current, refusal::Refusal, score::Score, slips::Slips};

/// Hears how many of how many passwords have been hashed.
pub type OnProgress<'a> = &'a mut dyn FnMut(usize, usize);

#[derive(Default)]
pub struct Enrolment {
    pub added: Vec<Login>,
    /// Those who already had an account.
    pub skipped: Vec<Name>,
}

impl Store {
    /// Everyone with an account, in the order of the alphabet.
    pub fn players(&self) -> Result<Vec<Name>, Refusal> {
        let mut names: Vec<Name> = self.accounts()?.names().cloned().collect();
        names.sort_by_cached_key(Name::sort_key);
        Ok(names)
    }

    pub fn log_in(&self, name: &Name, password: &Password) -> Result<Member, Refusal> {
        self.accounts()?.log_in(name, password)
    }

    /// The login under its present name, unless the account has gone or has a new password. If the
    /// accounts cannot be read just now, the login stands, and its results wait for them.
    pub fn renewed(&self, member: &Member) -> Option<Member> {
        match self.accounts() {
            Ok(accounts) => accounts.renewed(member),
            Err(_) => Some(member.clone()),
        }
    }

    pub fn create(&self, name: &Name, password: &Password) -> Result<(), Refusal> {
        name.check_for_new_account()?;
        let hash = password.hash()?;
        let lock = self.lock()?;
        let mut accounts = self.accounts_to_add_to(&lock)?;
        if let Some(owner) = accounts.twins_of(name).first() {
            return Err(taken(owner));
        }
        accounts.add(name, hash);
        accounts.contents()?.save()
    }

    /// Those of a class who have no account yet, and those who have one.
    pub fn new_and_known(&self, pupils: Vec<Pupil>) -> Result<(Vec<Pupil>, Vec<Pupil>), Refusal> {
        let accounts = self.accounts()?;
        Ok(pupils.into_iter().partition(|pupil| accounts.is_free(&pupil.name)))
    }

    /// Makes up the passwords that the list does not give.
    pub fn add(
        &self,
        pupils: Vec<Pupil>,
        slips: Option<&Slips>,
        on_progress: OnProgress,
    ) -> Result<Enrolment, Refusal> {
        let mut enrolment = Enrolment::default();
        let mut logins = Vec::new();
        let known = self.accounts()?;
        for Pupil { name, password, .. } in pupils {
            match password {
                _ if !known.is_free(&name) => enrolment.skipped.push(name),
                Some(password) => logins.push(Login { name, password }),
                None => logins.push(Login { name, password: Password::made_up()? }),
            }
        }
        let hashes = hash_all(&logins, on_progress)?;

        let lock = self.lock()?;
        let mut accounts = self.accounts_to_add_to(&lock)?;
        for (login, hash) in logins.into_iter().zip(hashes) {
            // Someone may have taken the name while the passwords were being hashed.
            if accounts.is_free(&login.name) {
                accounts.add(&login.name, hash);
                enrolment.added.push(login);
            } else {
                enrolment.skipped.push(login.name);
            }
        }
        save_with_slips(&accounts, &enrolment.added, slips)?;
        Ok(enrolment)
    }

    pub fn change_password(
        &self,
        name: &Name,
        old: &Password,
        new: &Password,
    ) -> Result<Name, Refusal> {
        let _lock = self.lock()?;
        let mut accounts = Accounts::read(&self.folder)?;
        let name = accounts.log_in(name, old)?.account.name;
        if new == old {
            return Err(Refusal::new("The new password is the same as the old one"));
        }
        let hash = new.hash_in_place_of(accounts.own_hash(&name))?;
        accounts.set_hash(&name, hash);
        accounts.contents()?.save()?;
        Ok(name)
    }

    /// Gives each of these players a made-up password.
    pub fn reset(
        &self,
        names: &[Name],
        slips: Option<&Slips>,
        on_progress: OnProgress,
    ) -> Result<Vec<Login>, Refusal> {
        self.check_folder()?;
        // Hashing is slow on purpose, so it comes before the lock is taken.
        let before = self.accounts()?;
        let (mut logins, mut hashes) = (Vec::new(), Vec::new());
        for typed in names {
            let name = before.find(typed).ok_or_else(|| unknown(typed))?;
            let password = Password::made_up()?;
            hashes.push(password.hash_in_place_of(before.own_hash(&name))?);
            logins.push(Login { name, password });
            on_progress(logins.len(), names.len());
        }

        let _lock = self.lock()?;
        let mut accounts = Accounts::read(&self.folder)?;
        for (Login { name, .. }, hash) in logins.iter().zip(hashes) {
            if !accounts.has(name) || id_in(accounts.hash_of(name)) != id_in(before.hash_of(name)) {
                return Err(Refusal::new(format!("{name} has just been renamed or removed")));
            }
            accounts.set_hash(name, hash);
        }
        save_with_slips(&accounts, &logins, slips)?;
        Ok(logins)
    }

    /// Returns the old name as it was spelt.
    pub fn rename(&self, typed: &Name, new: &Name) -> Result<Name, Refusal> {
        new.check_for_new_account()?;
        self.check_folder()?;
        let lock = self.lock()?;
        let accounts = Accounts::read(&self.folder)?;
        let old = self.find_with_scores(typed, &accounts)?;
        if let Some(owner) = accounts.twins_of(new).into_iter().find(|&owner| *owner != old) {
            return Err(taken(owner));
        }
        // Waiting results are counted first, because some know the player only by name.
        if self.waiting().has_results()? {
            self.update_ranking(&accounts, &lock)?;
            self.update_log(&accounts, &lock)?;
        }
        let ranking = Current::read(&self.folder, &accounts)?.ranking;
        if *new != old && ranking.score_of(&old).is_some() && ranking.score_of(new).is_some() {
            return Err(Refusal::new(format!("{new} already has scores in the ranking")));
        }
        self.change_name(&old, &new.to_cell(), &lock)?;
        Ok(old)
    }

    /// Removes an account and its scores, or scores that have no account. Returns what they were.
    pub fn remove(&self, typed: &Name) -> Result<(Name, Score), Refusal> {
        self.check_folder()?;
        let lock = self.lock()?;
        let accounts = Accounts::read(&self.folder)?;
        let name = self.find_with_scores(typed, &accounts)?;
        if self.waiting().has_results()? {
            self.update_ranking(&accounts, &lock)?;
        }
        let score = Current::read(&self.folder, &accounts)?.ranking.score_of(&name);
        self.change_name(&name, "", &lock)?;
        Ok((name, score.unwrap_or_default()))
    }

    fn change_name(&self, old: &Name, new_cell: &str, lock: &Lock) -> Result<(), Refusal> {
        let mut note = RENAME.empty_note(&self.folder);
        note.push(&[old.to_cell().as_str(), new_cell]);
        self.make_change(&RENAME, &note, lock)
    }

    /// The player with an account, or else with a row in the ranking.
    fn find_with_scores(&self, typed: &Name, accounts: &Accounts) -> Result<Name, Refusal> {
        if let Some(name) = accounts.find(typed) {
            return Ok(name);
        }
        match Current::read(&self.folder, accounts)?.ranking.score_of(typed) {
            Some(_) => Ok(typed.clone()),
            None => Err(unknown(typed)),
        }
    }
}

/// This is slow on purpose, so it comes before the lock is taken.
pub(super) fn hash_all(logins: &[Login], on_progress: OnProgress) -> Result<Vec<String>, Refusal> {
    let mut hashes = Vec::new();
    for login in logins {
        hashes.push(login.password.hash()?);
        on_progress(hashes.len(), logins.len());
    }
    Ok(hashes)
}

/// The slips go first, so that no account gets a password which is not written down. With no new
/// passwords nothing is written, and so the slips of an earlier run stay.
fn save_with_slips(
    accounts: &Accounts,
    new: &[Login],
    slips: Option<&Slips>,
) -> Result<(), Refusal> {
    if new.is_empty() {
        return Ok(());
    }
    let save = || {
        let draft = accounts.contents()?.draft()?;
        if let Some(slips) = slips {
            slips.save(new)?;
        }
        draft.commit()
    };
    save().map_err(|why| {
        Refusal::new(format!("{why}; no account has changed, so run this again for new passwords"))
    })
}

fn taken(name: &Name) -> Refusal {
    Refusal::new(format!("The name {name} is taken"))
}

fn unknown(name: &Name) -> Refusal {
    Refusal::new(format!("There is no player named {name}"))
}
