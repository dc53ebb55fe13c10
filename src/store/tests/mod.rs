mod accounts;
mod changes;
mod doubts;
mod members;
mod old_copies;
mod random_terms;
mod results;
mod sheets;
mod terms;

use super::*;
use super::{ranking::Current, score::Score};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{cell::Cell, env, fs, io, path::Path, process, thread};

/// The exit code of a process that `interrupt_if_due` has ended.
const KILLED: i32 = 86;

thread_local! {
    /// How many more steps this thread takes before one fails.
    static STEPS_TO_FAILURE: Cell<Option<u32>> = Cell::default();
    /// Likewise for its looks at a file.
    static LOOKS_TO_FAILURE: Cell<Option<u32>> = Cell::default();
}

pub fn fail_look_if_due() -> io::Result<()> {
    let left = LOOKS_TO_FAILURE.get();
    LOOKS_TO_FAILURE.set(left.and_then(|left| left.checked_sub(1)));
    if left == Some(0) { Err(io::ErrorKind::StaleNetworkFileHandle.into()) } else { Ok(()) }
}

/// Does the work with one of its looks failing. `None` if it took fewer looks than that.
fn with_failed_look<T>(look: u32, work: impl FnOnce() -> T) -> Option<T> {
    LOOKS_TO_FAILURE.set(Some(look));
    let done = work();
    LOOKS_TO_FAILURE.take().is_none().then_some(done)
}

/// Does the work with one of its steps failing. `None` if it took fewer steps than that.
fn with_failed_step<T>(step: u32, work: impl FnOnce() -> T) -> Option<T> {
    STEPS_TO_FAILURE.set(Some(step));
    let done = work();
    STEPS_TO_FAILURE.take().is_none().then_some(done)
}

/// In a process that has `DIE_AT_STEP` set, ends it with no clean-up after that many steps.
pub fn interrupt_if_due() -> io::Result<()> {
    static STEPS: AtomicU32 = AtomicU32::new(0);
    let step = STEPS.fetch_add(1, Ordering::SeqCst);
    if env::var("DIE_AT_STEP") == Ok(step.to_string()) {
        process::exit(KILLED);
    }
    let left = STEPS_TO_FAILURE.get();
    STEPS_TO_FAILURE.set(left.and_then(|left| left.checked_sub(1)));
    if left == Some(0) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

/// Runs the current test again in another process, which finds the folder in `SAVE_IN`.
fn child(store: &Store) -> process::Command {
    let mut command = process::Command::new(env::current_exe().unwrap());
    command.args(["--include-ignored", "--exact", thread::current().name().unwrap()]);
    command.stdout(process::Stdio::null());
    command.env("SAVE_IN", &store.folder);
    command
}

fn is_killed_at(step: u32, child: &mut process::Command) -> bool {
    let status = child.env("DIE_AT_STEP", step.to_string()).status().unwrap();
    assert!(status.success() || status.code() == Some(KILLED));
    !status.success()
}

/// With accounts for Ann and Bob, in which nobody can log in.
fn league() -> (Store, tempfile::TempDir) {
    let (store, folder) = store();
    fs::write(
        store.folder.join("accounts.csv"),
        "Ann,$argon2id$v=19$m=8$AnnsSaltAnnsSalt$DigestDigestDigestDigest\n\
        Bob,$argon2id$v=19$m=8$BobsSaltBobsSalt$DigestDigestDigestDigest\n",
    )
    .unwrap();
    (store, folder)
}

/// A login that needs no password.
fn member(store: &Store, player: &str) -> Member {
    let accounts = store.accounts().unwrap();
    let hash = accounts.hash_of(&name(player));
    let account = Account { name: name(player), id: member::id_in(hash).into() };
    Member { account, salt: member::salt_in(hash).into() }
}

fn log_in(store: &Store, player: &str, secret: &str) -> Result<Name, Refusal> {
    Ok(store.log_in(&name(player), &password(secret))?.account.name)
}

fn anns_win() -> Game {
    Game {
        o: Account { name: name("Ann"), id: "AnnsSalt".into() },
        x: Some(Account { name: name("Bob"), id: "BobsSalt".into() }),
        opener: "O".into(),
        level: String::new(),
        moves: vec![1, 4, 2, 5, 3],
        ending: Ending::OWins,
    }
}

impl Store {
    fn count_waiting(&self) -> Result<(), Refusal> {
        self.catch_up_and_guard().delay.map_or(Ok(()), Err)
    }
}

fn ann_wins(store: &Store) -> Result<(), Refusal> {
    store.keep(&anns_win())?;
    store.count_waiting()
}

fn store() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store { folder: folder.path().into() }, folder)
}

fn copy_of(data: &Path) -> (Store, tempfile::TempDir) {
    let (store, folder) = store();
    fs::create_dir(store.folder.join("waiting")).unwrap();
    for part in ["", "waiting"] {
        for file in fs::read_dir(data.join(part)).into_iter().flatten().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), store.folder.join(part).join(file.file_name())).unwrap();
            }
        }
    }
    (store, folder)
}

/// Adds to the scores of players, who need no accounts.
fn record(store: &Store, results: &[(Name, Score)]) -> Result<(), Refusal> {
    let mut current = Current::read(&store.folder, &Accounts::read(&store.folder)?)?;
    for (name, score) in results {
        current.ranking.add(name, *score);
    }
    current.ranking.contents(current.history.last_number())?.save()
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

/// Brings the sheets up to date, and returns what the window would show.
fn news(store: &Store) -> Vec<String> {
    store.catch_up().remarks.into_iter().map(|remark| remark.news).collect()
}

fn remove(store: &Store, file: &str) {
    fs::remove_file(store.folder.join(file)).unwrap();
}

fn move_over_the_ranking(store: &Store, file: &str) {
    fs::rename(store.folder.join(file), store.folder.join("ranking.csv")).unwrap();
}

fn save_sheet(store: &Store, text: &str) {
    fs::write(store.folder.join("ranking.csv"), text).unwrap();
}

fn save_log(store: &Store, text: &str) {
    fs::write(store.folder.join("games.csv"), text).unwrap();
}

/// Ann has won three times, and the copy was opened after her first win.
fn with_old_copy() -> (Store, tempfile::TempDir, String) {
    let (store, folder) = league();
    ann_wins(&store).unwrap();
    let copy = text_of(&store, "ranking.csv");
    assert_eq!(copy, "\u{FEFF}name,wins,losses,ties,after game 1\nAnn,1,0,0,\nBob,0,1,0,\n");
    ann_wins(&store).unwrap();
    ann_wins(&store).unwrap();
    (store, folder, copy)
}

fn set_read_only(store: &Store, file: &str, is_read_only: bool) {
    let mut permissions = fs::metadata(store.folder.join(file)).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(store.folder.join(file), permissions).unwrap();
}
