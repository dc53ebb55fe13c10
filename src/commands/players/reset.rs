//! `players reset`.

use super::passwords::{hand_out, sheet, slips};
use crate::cli::Arguments;
use crate::store::{Name, Store};
use crate::terminal::{Done, Progress};

pub fn run(store: &Store, args: &Arguments) -> Done {
    if args.value("all") {
        return reset_all(store, args);
    }
    let name = Name::new(&args.value::<String>("NAME"))?;
    let logins = store.reset(&[name], slips(args).as_ref(), &mut |_, _| {})?;
    hand_out(&(logins[0].password.to_cell() + "\n"))
}

fn reset_all(store: &Store, args: &Arguments) -> Done {
    let mut progress = Progress::new("Making passwords");
    let names = store.players()?;
    let logins =
        store.reset(&names, slips(args).as_ref(), &mut |done, all| progress.show(done, all))?;
    hand_out(&sheet(&logins))
}
