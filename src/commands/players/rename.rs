//! `players rename`.

use crate::cli::Arguments;
use crate::store::{Name, Store};
use crate::terminal::{Done, print};

pub fn run(store: &Store, args: &Arguments) -> Done {
    let new = Name::new(&args.value::<String>("NEW"))?;
    let typed = Name::new(&args.value::<String>("OLD"))?;
    let old = store.rename(&typed, &new)?;
    print(&format!("renamed {old} to {new}\n"))
}
