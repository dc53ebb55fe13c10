//! `players remove`.

use crate::store::{Name, Store};
use crate::terminal::{Done, print, tell};

pub fn run(store: &Store, name: &str) -> Done {
    let typed = Name::new(name)?;
    let (removed, score) = store.remove(&typed)?;
    // Nothing else keeps these, and the teacher may have typed the wrong name.
    let (wins, losses, ties) = (score.wins, score.losses, score.ties);
    tell(&format!("the scores of {removed} were: wins {wins}, losses {losses}, ties {ties}"));
    print(&format!("removed {removed}\n"))
}
