//! `accounts.csv`: each player's password hash.

use super::sheet::{Sheet, Value};
use super::{Name, Refusal, Score, Store, disk::Lock, name::checked_field};
use argon2::password_hash::{Error as HashError, PasswordHasher, PasswordVerifier, phc};
use argon2::{Argon2, Params};

const PASSWORD_LIMIT: usize = 256;

/// In KiB times passes: about 100 times the cost that we write. A damaged figure beyond it
/// could hang the window or use up the memory.
const COST_LIMIT: u64 = 4 << 20;

/// As typed, in NFC.
#[derive(PartialEq)]
pub struct Password(String);

impl Password {
    pub fn new(typed: &str) -> Result<Password, Refusal> {
        checked_field(typed, "password", PASSWORD_LIMIT).map(Password)
    }
}

/// Argon2id with a random salt, as a PHC string.
pub(super) struct Hash(String);

impl Hash {
    fn of(password: &Password) -> Result<Hash, Refusal> {
        let hash = Argon2::default().hash_password(password.0.as_bytes());
        Ok(Hash(
            hash.map_err(|e| Refusal::new(format!("Cannot hash the password: {e}")))?.to_string(),
        ))
    }

    /// `None` if the hash is damaged.
    fn accepts(&self, password: &Password) -> Option<bool> {
        let hash = phc::PasswordHash::new(&self.0).ok().filter(|hash| hash.hash.is_some())?;
        let cost = |params: &Params| u64::from(params.m_cost()) * u64::from(params.t_cost());
        Params::try_from(&hash).ok().filter(|params| cost(params) <= COST_LIMIT)?;
        match Argon2::default().verify_password(password.0.as_bytes(), &hash) {
            Ok(()) => Some(true),
            Err(HashError::PasswordInvalid) => Some(false),
            Err(_) => None,
        }
    }
}

impl Value for Hash {
    const FILE: &str = "accounts.csv";
    const COLUMNS: &[&str] = &["name", "password_hash"];
    const IS_SECRET: bool = true;

    fn from_cells(cells: &[&str]) -> Result<Hash, String> {
        let is_whole = cells[0].starts_with("$argon2") && cells[0].matches('$').count() == 5;
        is_whole
            .then(|| Hash(cells[0].into()))
            .ok_or_else(|| "this is not an Argon2 password hash".into())
    }

    fn to_cells(&self) -> Vec<String> {
        vec![self.0.clone()]
    }
}

impl Store {
    pub fn has_accounts(&self) -> Result<bool, Refusal> {
        Ok(!Sheet::<Hash>::open(&self.folder)?.rows.is_empty())
    }

    /// Returns the name as its owner spelt it.
    pub fn log_in(&self, name: &Name, password: &Password) -> Result<Name, Refusal> {
        let (mut accounts, index) = self.verify(name, password)?;
        Ok(accounts.rows.swap_remove(index).name)
    }

    pub fn create(&self, name: &Name, password: &Password) -> Result<(), Refusal> {
        match self.create_if_free(name, password)? {
            true => Ok(()),
            false => Err(Refusal::new(format!("The name {name} is taken"))),
        }
    }

    pub(super) fn create_if_free(&self, name: &Name, password: &Password) -> Result<bool, Refusal> {
        let lock = Lock::take(&self.folder)?;
        let mut accounts = Sheet::open(&self.folder)?;
        if accounts.find(name).is_some() {
            return Ok(false);
        }
        accounts.push(name.clone(), Hash::of(password)?);
        accounts.save(&self.folder, &lock).map(|()| true)
    }

    pub fn change_password(
        &self,
        name: &Name,
        old: &Password,
        new: &Password,
    ) -> Result<(), Refusal> {
        let lock = Lock::take(&self.folder)?;
        let (mut accounts, index) = self.verify(name, old)?;
        if new == old {
            return Err(Refusal::new("The new password is the same as the old one"));
        }
        accounts.rows[index].value = Hash::of(new)?;
        accounts.save(&self.folder, &lock)
    }

    /// The scores go first, so that if this is cut short the account is there to run it again.
    pub fn delete(&self, name: &Name, password: &Password) -> Result<(), Refusal> {
        let lock = Lock::take(&self.folder)?;
        let (mut accounts, index) = self.verify(name, password)?;
        let mut ranking = Sheet::<Score>::open(&self.folder)?;
        if let Some(index) = ranking.find(name) {
            ranking.rows.remove(index);
            ranking.save(&self.folder, &lock)?;
        }
        accounts.rows.remove(index);
        accounts.save(&self.folder, &lock)
    }

    /// The accounts, and which of them this is.
    fn verify(&self, name: &Name, password: &Password) -> Result<(Sheet<Hash>, usize), Refusal> {
        let accounts = Sheet::<Hash>::open(&self.folder)?;
        let wrong = || Refusal::new("The name or the password is wrong");
        let index = accounts.find(name).ok_or_else(wrong)?;
        match accounts.rows[index].value.accepts(password) {
            Some(true) => Ok((accounts, index)),
            Some(false) => Err(wrong()),
            None => {
                let cause = format!("the password hash of {name} is damaged");
                Err(Refusal::in_file(&self.folder.join(Hash::FILE), cause))
            }
        }
    }
}
