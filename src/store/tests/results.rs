//! Each result counts exactly once, whatever happens to its save.

use super::*;
use std::{sync::mpsc, thread, time::Duration};

/// With accounts for Ann and Bob, in which nobody can log in.
fn league() -> (Store, tempfile::TempDir) {
    let (store, folder) = store();
    fs::write(store.folder.join("accounts.csv"), "Ann,$argon2id$$$$\nBob,$argon2id$$$$\n").unwrap();
    (store, folder)
}

fn ann_wins(store: &Store) -> Result<(), Refusal> {
    let (o, x) = (name("Ann"), Some(name("Bob")));
    store.keep(&Game {
        o,
        x,
        opener: "O".into(),
        level: String::new(),
        moves: vec![1, 4, 2, 5, 3],
        ending: Ending::OWins,
    })?;
    store.count_waiting()
}

/// Both sheets hold this many games, and nothing is left waiting.
#[track_caller]
fn assert_counted(store: &Store, games: usize) {
    store.count_waiting().unwrap();
    assert_eq!(
        text_of(store, "ranking.csv"),
        format!("\u{FEFF}name,wins,losses,ties\nAnn,{games},0,0\nBob,0,{games},0\n")
    );
    assert_eq!(
        text_of(store, "games.csv").matches(",Ann,Bob,O,,1 4 2 5 3,O wins\n").count(),
        games
    );
    assert_eq!(
        store
            .files_in_waiting()
            .unwrap()
            .iter()
            .filter(|path| path.extension().unwrap() != "new")
            .count(),
        0
    );
}

/// Runs the current test again in another process, where `worked_as_child` takes over.
fn child(store: &Store, games: u32) -> process::Command {
    let mut command = process::Command::new(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap()]).stdout(process::Stdio::null());
    command.env("SAVE_IN", &store.folder).env("SAVE_GAMES", games.to_string());
    command
}

fn worked_as_child() -> bool {
    let Some(folder) = env::var_os("SAVE_IN") else { return false };
    let store = Store { folder: folder.into() };
    for _ in 0..env::var("SAVE_GAMES").unwrap().parse().unwrap() {
        // On a busy machine the lock may not come in time, and the result must then wait.
        let _ = ann_wins(&store);
    }
    let _ = store.count_waiting();
    true
}

fn is_killed_at(step: u32, mut child: process::Command) -> bool {
    let status = child.env("DIE_AT_STEP", step.to_string()).status().unwrap();
    assert!(status.success() || status.code() == Some(KILLED));
    !status.success()
}

#[test]
fn a_kill_at_any_step_of_a_save_and_of_its_repair_counts_a_kept_result_once() {
    if worked_as_child() {
        return;
    }
    // Before its third step a result has no file yet, and nobody has been told that it is saved.
    const KEPT_AT_STEP: u32 = 2;
    for step in 0.. {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        let was_killed = is_killed_at(step, child(&store, 1));
        let games = if step < KEPT_AT_STEP { 1 } else { 2 };
        assert_eq!(table(&store)[0], format!("1 Ann {games} 0 0"), "step {step}");
        is_killed_at(step % 5, child(&store, 0));
        assert_counted(&store, games);
        if !was_killed {
            assert!(step > 15, "a save has only {step} steps");
            break;
        }
    }
}

#[test]
fn eight_processes_at_once_give_the_exact_totals() {
    if worked_as_child() {
        return;
    }
    let (store, _folder) = league();
    let children: Vec<_> = (0..8).map(|_| child(&store, 10).spawn().unwrap()).collect();
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    assert_counted(&store, 80);
}

#[test]
fn a_held_lock_is_given_up_on_and_the_result_waits() {
    let (store, _folder) = league();
    let lock = disk::Lock::take(&store.folder).unwrap();
    assert!(ann_wins(&store).unwrap_err().brief().contains("held it for 3 seconds"));
    assert_eq!(table(&store)[0], "1 Ann 1 0 0");
    drop(lock);
    assert_counted(&store, 1);
}

#[test]
fn results_wait_while_either_sheet_is_read_only() {
    for file in ["ranking.csv", "games.csv"] {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        set_read_only(&store, file, true);
        for _ in 0..2 {
            assert_eq!(
                ann_wins(&store).unwrap_err().brief(),
                format!("Cannot save {file}: it is read-only")
            );
        }
        assert_eq!(table(&store)[0], "1 Ann 3 0 0");
        set_read_only(&store, file, false);
        assert_counted(&store, 3);
    }
}

#[test]
#[cfg(windows)]
fn results_wait_while_excel_holds_a_sheet() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    for file in ["ranking.csv", "games.csv"] {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        let excel = fs::File::options()
            .read(true)
            .write(true)
            .share_mode(FILE_SHARE_READ)
            .open(store.folder.join(file))
            .unwrap();
        for _ in 0..2 {
            let notice = format!(
                "Cannot save {file}: it is open in another program, such as Excel; close it there"
            );
            assert_eq!(ann_wins(&store).unwrap_err().brief(), notice);
        }
        assert_eq!(table(&store)[0], "1 Ann 3 0 0");
        drop(excel);
        assert_counted(&store, 3);
    }
}

#[test]
fn a_reader_does_not_fail_a_save_and_never_sees_a_result_twice() {
    let (store, _folder) = league();
    ann_wins(&store).unwrap();
    thread::scope(|scope| {
        let writer = scope.spawn(|| (1..20).try_for_each(|_| ann_wins(&store)));
        let mut wins = 1;
        while !writer.is_finished() {
            let now = store.ranking().unwrap()[0].score.wins;
            assert!(now >= wins, "{now} after {wins}");
            wins = now;
        }
        assert_eq!(writer.join().unwrap(), Ok(()));
    });
    assert_counted(&store, 20);
}

#[test]
fn a_player_who_is_removed_during_a_game_stays_removed() {
    let (store, _folder) = league();
    store.remove(&name("Bob")).unwrap();
    ann_wins(&store).unwrap();
    assert_eq!(table(&store), ["1 Ann 1 0 0"]);
}

#[test]
fn a_watcher_hears_of_a_save() {
    let (store, _folder) = league();
    let (sender, changes) = mpsc::channel();
    store.watch(move || _ = sender.send(()));
    // The limit only keeps a broken test from hanging.
    let hears = || changes.recv_timeout(Duration::from_secs(30)).is_ok();
    assert!(hears(), "the watch has begun");
    ann_wins(&store).unwrap();
    assert!(hears());
}
