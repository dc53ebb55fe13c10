//! `players rename`.

use crate::store::{Name, Store};
use crate::terminal::{Done, print};

pub fn run(store: &Store, old: &str, new: &str) -> Done {
    let new = Name::new(new)?;
    let typed = Name::new(old)?;
    let old = store.rename(&typed, &new)?;
    print(&format!("renamed {old} to {new}\n"))
}
