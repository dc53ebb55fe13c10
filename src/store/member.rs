//! Telling accounts apart, when names can be changed, swapped and given to someone else.
//!
//! Each password hash has a random salt. The start of the salt is the account's id, and a new
//! password keeps that start. So an id lasts as long as its account, and a whole salt lasts until
//! the password changes.

use super::name::Name;

/// An id is this many bytes of the salt. In a hash, they are written as 8 characters.
pub(super) const ID_BYTES: usize = 6;
const ID_LENGTH: usize = 8;

/// No salt starts like this.
const NOBODY: &str = "none";

/// Whose result something is.
#[derive(Clone, Debug)]
pub struct Account {
    /// Its name when it was last looked up.
    pub name: Name,
    /// If this is empty, only the name tells it from the others. That is so in a result that
    /// release 1.3 left waiting, and when a teacher has copied one hash to several rows.
    pub(super) id: String,
}

impl Account {
    /// For a player whose login has ended. Their results count for nobody.
    pub fn nobody(name: Name) -> Account {
        Account { name, id: NOBODY.into() }
    }

    pub fn is_nobody(&self) -> bool {
        self.id == NOBODY
    }
}

/// Someone who has logged in.
#[derive(Clone, Debug)]
pub struct Member {
    pub account: Account,
    pub(super) salt: String,
}

/// Two logins are the same person, even if the account was renamed between them.
impl PartialEq for Member {
    fn eq(&self, other: &Member) -> bool {
        let (ours, theirs) = (&self.account, &other.account);
        ours.id == theirs.id && (!ours.id.is_empty() || ours.name == theirs.name)
    }
}

/// A hash is `$argon2id$version$costs$salt$digest`.
pub(super) fn salt_in(hash: &str) -> &str {
    hash.rsplit('$').nth(1).unwrap_or_default()
}

pub(super) fn id_in(hash: &str) -> &str {
    let start = salt_in(hash).get(..ID_LENGTH).unwrap_or_default();
    let is_base64 = start.chars().all(|c| c.is_ascii_alphanumeric() || c == '+' || c == '/');
    if is_base64 { start } else { "" }
}
