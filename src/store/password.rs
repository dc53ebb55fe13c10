//! Passwords and their hashes.

use super::member::ID_BYTES;
use super::name::{Name, checked_field, is_formula};
use super::refusal::Refusal;
use argon2::{Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier, password_hash};

const PASSWORD_LIMIT: usize = 256;

/// In KiB times passes: about 100 times the cost that we write. A damaged figure beyond it
/// could hang the window or use up the memory.
const COST_LIMIT: u64 = 4 << 20;

/// Words that a young child can read and type.
const WORDS: [&str; 64] = [
    "apple", "bear", "bird", "boat", "book", "bread", "cake", "camel", "chair", "cloud", "corn",
    "crab", "desk", "door", "dove", "drum", "duck", "farm", "fish", "flag", "frog", "game", "goat",
    "gold", "grape", "green", "hand", "hill", "horse", "house", "jump", "king", "kite", "lake",
    "lamp", "leaf", "lemon", "lion", "mango", "melon", "milk", "moon", "nest", "otter", "panda",
    "park", "pear", "plum", "pond", "rain", "river", "robot", "rock", "rose", "sand", "seal",
    "ship", "snow", "star", "tiger", "train", "tree", "wolf", "zebra",
];

/// As typed, in NFC. It has no `Debug` or `Display`, so that it cannot be logged by accident.
#[derive(Clone, PartialEq)]
pub struct Password(String);

/// What a pupil needs to log in.
#[derive(Clone)]
pub struct Login {
    pub name: Name,
    pub password: Password,
}

impl Password {
    pub fn new(typed: &str) -> Result<Password, Refusal> {
        checked_field(typed, "password", PASSWORD_LIMIT).map(Password)
    }

    /// A word and four digits. 0 and 1 are left out, since they look like letters.
    pub(super) fn made_up() -> Result<Password, Refusal> {
        let [word, digits @ ..] = random_bytes::<5>()?;
        let mut text = WORDS[usize::from(word) % WORDS.len()].to_owned();
        text.extend(digits.map(|byte| char::from(b'2' + byte % 8)));
        Ok(Password(text))
    }

    /// Undoes [`Password::to_cell`].
    pub(super) fn from_cell(cell: &str) -> Result<Password, Refusal> {
        Password::new(cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// For the teacher to hand out, with an apostrophe in front if a spreadsheet would run it.
    pub fn to_cell(&self) -> String {
        let apostrophe = if is_formula(&self.0) { "'" } else { "" };
        format!("{apostrophe}{}", self.0)
    }

    /// Argon2id with a random salt, as a PHC string.
    pub(super) fn hash(&self) -> Result<String, Refusal> {
        self.hash_in_place_of("")
    }

    /// The new salt starts as the old one did, so that the account keeps its id.
    pub(super) fn hash_in_place_of(&self, old_hash: &str) -> Result<String, Refusal> {
        let mut salt = random_bytes::<16>()?;
        if let Ok(PasswordHash { salt: Some(old_salt), .. }) = PasswordHash::new(old_hash)
            && let Some(id) = old_salt.get(..ID_BYTES)
        {
            salt[..ID_BYTES].copy_from_slice(id);
        }
        match Argon2::default().hash_password_with_salt(self.0.as_bytes(), &salt) {
            Ok(hash) => Ok(hash.to_string()),
            Err(error) => Err(Refusal::new(format!("Cannot hash the password: {error}"))),
        }
    }

    /// `None` if the hash is damaged.
    pub(super) fn matches(&self, hash: &str) -> Option<bool> {
        let hash = PasswordHash::new(hash).ok()?;
        let params = Params::try_from(&hash).ok()?;
        if u64::from(params.m_cost()) * u64::from(params.t_cost()) > COST_LIMIT {
            return None;
        }
        match Argon2::default().verify_password(self.0.as_bytes(), &hash) {
            Ok(()) => Some(true),
            Err(password_hash::Error::PasswordInvalid) => Some(false),
            Err(_) => None,
        }
    }
}

pub(super) fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT], Refusal> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)
        .map_err(|error| Refusal::new(format!("The system gives no random numbers: {error}")))?;
    Ok(bytes)
}
