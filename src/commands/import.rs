//! `import`.

use crate::store::{self, Store};
use crate::terminal::{Done, Progress, print};
use std::path::Path;

pub fn run(store: &Store, folder: &Path) -> Done {
    let mut progress = Progress::new("Importing");
    let report = store::import(store, folder, &mut |done, all| progress.show(done, all))?;
    print(&(report.join("\n") + "\n"))
}
