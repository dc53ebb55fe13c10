//! `accounts.csv`: each player's password hash.

use super::disk::{Contents, Readers};
use super::member::{Account, Member, id_in, salt_in};
use super::sheet::{Format, MOST_PLAYER_ROWS, Row, Table};
use super::{name::Name, password::Password, refusal::Refusal};
use std::{collections::HashMap, path::Path};

pub const FILE: &str = "accounts.csv";
const FORMAT: &Format = &Format {
    headings: &["name", "password_hash"],
    most_rows: MOST_PLAYER_ROWS,
    readers: Readers::OwnerAtFirst,
    is_data: is_account,
};

pub struct Accounts {
    table: Table,
    /// One for each row of the table. A row with only a teacher's note has none.
    names: Vec<Option<Name>>,
    by_key: HashMap<String, usize>,
    by_typed_key: HashMap<String, Vec<usize>>,
    by_id: HashMap<String, Vec<usize>>,
}

fn is_account(values: &[&str]) -> bool {
    values[1].starts_with("$argon2") && values[1].matches('$').count() == 5
}

impl Accounts {
    pub fn read(folder: &Path) -> Result<Accounts, Refusal> {
        let mut table = Table::read(&folder.join(FILE), FORMAT)?;
        table.separate_titles(|_| false);
        Accounts::in_table(table)
    }

    fn in_table(mut table: Table) -> Result<Accounts, Refusal> {
        let rows = std::mem::take(&mut table.rows);
        let mut accounts = Accounts { table, ..Accounts::none() };
        for row in rows {
            let name = accounts.name_in(&row)?;
            accounts.table.rows.push(row);
            accounts.index(name);
        }
        Ok(accounts)
    }

    pub fn none() -> Accounts {
        let table = Table::empty(FILE.as_ref(), FORMAT);
        let (by_key, by_typed_key, by_id) = Default::default();
        Accounts { table, names: Vec::new(), by_key, by_typed_key, by_id }
    }

    fn name_in(&self, row: &Row) -> Result<Option<Name>, Refusal> {
        self.table.check_length(row)?;
        let values = self.table.values(row);
        if values == ["", ""] {
            return Ok(None);
        } else if !is_account(&values) {
            return Err(self.table.refuse(row, "this is not an Argon2 password hash"));
        } else if values[0].is_empty() {
            return Err(self.table.refuse(row, "the name is blank"));
        }
        let name = Name::from_cell(values[0]).map_err(|why| self.table.refuse(row, why))?;
        if let Some(&earlier) = self.by_key.get(name.key()) {
            let line = self.table.rows[earlier].line;
            return Err(self.table.refuse(row, format!("\"{name}\" is also on line {line}")));
        }
        Ok(Some(name))
    }

    /// Call it for each row, once that is in the table.
    fn index(&mut self, name: Option<Name>) {
        let row = self.names.len();
        if let Some(name) = &name {
            self.by_key.insert(name.key().to_owned(), row);
            self.by_typed_key.entry(name.typed_key()).or_default().push(row);
            let id = id_in(self.hash_of(name)).to_owned();
            self.by_id.entry(id).or_default().push(row);
        }
        self.names.push(name);
    }

    /// Whether the file is away or empty. One from which every player was removed has its header.
    pub fn are_missing(&self) -> bool {
        self.table.is_blank()
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.names.iter().flatten()
    }

    pub fn has(&self, name: &Name) -> bool {
        self.by_key.contains_key(name.key())
    }

    /// The player with this name. Failing that, the only player whose name looks the same.
    pub fn find(&self, typed: &Name) -> Option<Name> {
        if let Some(&row) = self.by_key.get(typed.key()) {
            return self.names[row].clone();
        }
        match self.twins_of(typed)[..] {
            [only] => Some(only.clone()),
            _ => None,
        }
    }

    /// Whether a new account could have this name.
    pub fn is_free(&self, name: &Name) -> bool {
        self.twins_of(name).is_empty()
    }

    /// The players whose names would be typed as this one is, itself included.
    pub fn twins_of(&self, name: &Name) -> Vec<&Name> {
        let rows = self.by_typed_key.get(&name.typed_key()).into_iter().flatten();
        rows.filter_map(|&row| self.names[row].as_ref()).collect()
    }

    /// What an account is called now, unless it has gone. While the file is away, we cannot tell.
    pub fn present_name(&self, account: &Account) -> Option<Name> {
        if self.are_missing() {
            return (!account.is_nobody()).then(|| account.name.clone());
        }
        let named = self.by_key.get(account.name.key()).copied();
        let row = match self.by_id.get(&account.id).map_or(&[][..], Vec::as_slice) {
            _ if account.id.is_empty() => named,
            [only] => Some(*only),
            several => named.filter(|row| several.contains(row)),
        };
        self.names[row?].clone()
    }

    /// The login under its present name, unless the account has gone or has a new password.
    pub fn renewed(&self, member: &Member) -> Option<Member> {
        let name = self.present_name(&member.account)?;
        let is_valid = self.are_missing() || salt_in(self.hash_of(&name)) == member.salt;
        let account = Account { name, ..member.account.clone() };
        is_valid.then(|| Member { account, salt: member.salt.clone() })
    }

    pub fn account(&self, name: &Name) -> Option<Account> {
        self.has(name)
            .then(|| Account { name: name.clone(), id: id_in(self.own_hash(name)).into() })
    }

    /// The hash of this player, unless other rows have been given a copy of it.
    pub fn own_hash(&self, name: &Name) -> &str {
        let hash = self.hash_of(name);
        let is_own = self.by_id.get(id_in(hash)).is_some_and(|rows| rows.len() == 1);
        if is_own { hash } else { "" }
    }

    pub fn log_in(&self, typed: &Name, password: &Password) -> Result<Member, Refusal> {
        let wrong = || Refusal::new("The name or the password is wrong");
        let name = self.find(typed).ok_or_else(wrong)?;
        let account = self.account(&name).ok_or_else(wrong)?;
        let hash = self.hash_of(&name);
        match password.matches(hash) {
            Some(true) => Ok(Member { account, salt: salt_in(hash).to_owned() }),
            Some(false) => Err(wrong()),
            None => Err(Refusal::in_file(
                &self.table.path,
                format!("the password hash of {name} is damaged"),
            )),
        }
    }

    pub fn add(&mut self, name: &Name, hash: String) {
        self.table.push(&[name.to_cell(), hash]);
        self.index(Some(name.clone()));
    }

    /// The player must be one of these.
    pub fn set_hash(&mut self, name: &Name, hash: String) {
        self.set_row(name, &[name.to_cell(), hash]);
    }

    /// Renames a player or, with no new name, removes them. Returns whether anything has changed.
    pub fn change_name(&mut self, old: &Name, new: Option<&Name>) -> Result<bool, Refusal> {
        if !self.has(old) {
            return Ok(false);
        }
        // A teacher may have given the new name a row since a rename was cut short. If that row has
        // a copy of the hash, it takes the old one's place. If not, they are two accounts.
        let rival = new.filter(|new| *new != old && self.has(new));
        match (new, rival) {
            (_, Some(rival)) if self.hash_of(rival) != self.hash_of(old) => return Ok(false),
            (Some(new), None) => self.set_row(old, &[new.to_cell()]),
            _ => {
                self.table.rows.remove(self.by_key[old.key()]);
            }
        }
        let table = std::mem::replace(self, Accounts::none()).table;
        *self = Accounts::in_table(table)?;
        Ok(true)
    }

    pub fn contents(&self) -> Result<Contents, Refusal> {
        self.table.contents()
    }

    /// The player must be one of these.
    pub fn hash_of(&self, name: &Name) -> &str {
        self.table.values(&self.table.rows[self.by_key[name.key()]])[1]
    }

    fn set_row(&mut self, name: &Name, values: &[String]) {
        let row = self.by_key[name.key()];
        self.table.rows[row] = self.table.with_values(&self.table.rows[row], values);
    }
}
