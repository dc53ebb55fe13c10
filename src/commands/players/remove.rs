//! `players remove`.

use crate::cli::Arguments;
use crate::store::{Name, Store};
use crate::terminal::{Done, print, tell};

pub fn run(store: &Store, args: &Arguments) -> Done {
    let typed = Name::new(&args.value::<String>("NAME"))?;
    let (removed, score) = store.remove(&typed)?;
    // Nothing else keeps these, and the teacher may have typed the wrong name.
    let (wins, losses, ties) = (score.wins, score.losses, score.ties);
    tell(&format!("the scores of {removed} were: wins {wins}, losses {losses}, ties {ties}"));
    print(&format!("removed {removed}\n"))
}
