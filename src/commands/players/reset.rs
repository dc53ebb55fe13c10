//! `players reset`.

use super::passwords::{hand_out, sheet, slips_at};
use crate::store::{Name, Slips, Store};
use crate::terminal::{Done, Progress};
use std::path::PathBuf;

/// With no name, everyone gets a new password.
pub fn run(store: &Store, name: Option<String>, slips: Option<PathBuf>) -> Done {
    let slips = slips_at(slips);
    let Some(name) = name else { return reset_all(store, slips.as_ref()) };
    let logins = store.reset(&[Name::new(&name)?], slips.as_ref(), &mut |_, _| {})?;
    hand_out(&(logins[0].password.to_cell() + "\n"))
}

fn reset_all(store: &Store, slips: Option<&Slips>) -> Done {
    let mut progress = Progress::new("Making passwords");
    let names = store.players()?;
    let logins = store.reset(&names, slips, &mut |done, all| progress.show(done, all))?;
    hand_out(&sheet(&logins))
}
