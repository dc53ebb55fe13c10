mod accounts;
mod results;
mod sheets;

use super::ranking::{Ranking, Score};
use super::{accounts::Accounts, *};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, path::Path, process};

/// The exit code of a process that `die_if_due` has ended.
const KILLED: i32 = 86;

/// In a process that has `DIE_AT_STEP` set, ends it with no clean-up after that many steps.
pub fn die_if_due() {
    static STEPS: AtomicU32 = AtomicU32::new(0);
    let step = STEPS.fetch_add(1, Ordering::SeqCst);
    if env::var("DIE_AT_STEP") == Ok(step.to_string()) {
        process::exit(KILLED);
    }
}

fn store() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store { folder: folder.path().into() }, folder)
}

/// Adds to the scores of players, who need no accounts.
fn record(store: &Store, results: &[(Name, Score)]) -> Result<(), Refusal> {
    let mut ranking = Ranking::read(&store.folder, &Accounts::read(&store.folder)?)?;
    for (name, score) in results {
        ranking.add(name, *score);
    }
    ranking.contents().save()
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn password(text: &str) -> Password {
    Password::new(text).unwrap()
}

fn table(store: &Store) -> Vec<String> {
    store.ranking().unwrap().iter().map(|row| row.cells().join(" ")).collect()
}

fn text_of(store: &Store, file: &str) -> String {
    fs::read_to_string(store.folder.join(file)).unwrap()
}

fn set_read_only(store: &Store, file: &str, is_read_only: bool) {
    let mut permissions = fs::metadata(store.folder.join(file)).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(store.folder.join(file), permissions).unwrap();
}
