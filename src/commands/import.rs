//! `import`.

use crate::cli::Arguments;
use crate::store::{self, Store};
use crate::terminal::{Done, Progress, print};
use std::path::PathBuf;

pub fn run(store: &Store, args: &Arguments) -> Done {
    let folder: PathBuf = args.value("FOLDER");
    let mut progress = Progress::new("Importing");
    let report = store::import(store, &folder, &mut |done, all| progress.show(done, all))?;
    print(&(report.join("\n") + "\n"))
}
