//! `players remove`.

use crate::cli::Arguments;
use crate::store::{Name, Store};
use crate::terminal::{Done, print};

pub fn run(store: &Store, args: &Arguments) -> Done {
    let typed = Name::new(&args.value::<String>("NAME"))?;
    let removed = store.remove(&typed)?;
    print(&format!("removed {removed}\n"))
}
