//! Each result counts exactly once, whatever happens to its save.

use super::*;

/// Both sheets hold this many games, and nothing is left waiting.
#[track_caller]
fn assert_counted(store: &Store, games: usize) {
    store.count_waiting().unwrap();
    assert_eq!(
        text_of(store, "ranking.csv"),
        format!(
            "\u{FEFF}name,wins,losses,ties,after game {games}\nAnn,{games},0,0,\nBob,0,{games},0,\n"
        )
    );
    assert_eq!(
        text_of(store, "games.csv").matches(",Ann,Bob,O,,1 4 2 5 3,O wins,\n").count(),
        games
    );
    assert!(text_of(store, "games.csv").contains(&format!("result,after game {games}\n")));
    assert!(store.waiting().files().unwrap().is_empty());
}

fn saver(store: &Store, games: u32) -> process::Command {
    let mut command = child(store);
    command.env("SAVE_GAMES", games.to_string());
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

#[test]
fn a_kill_at_any_step_of_a_save_and_of_its_repair_counts_a_kept_result_once() {
    if worked_as_child() {
        return;
    }
    // Before its fourth step a result has no file yet, and nobody has been told that it is saved.
    const KEPT_AT_STEP: u32 = 3;
    for step in 0.. {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        let was_killed = is_killed_at(step, &mut saver(&store, 1));
        let games = if step < KEPT_AT_STEP { 1 } else { 2 };
        assert_eq!(table(&store)[0], format!("1 Ann {games} 0 0"), "step {step}");
        is_killed_at(step % 5, &mut saver(&store, 0));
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
    let children: Vec<_> = (0..8).map(|_| saver(&store, 10).spawn().unwrap()).collect();
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    assert_counted(&store, 80);
}

#[test]
fn a_log_with_more_rows_than_a_class_list_may_have_still_takes_games() {
    let (store, _folder) = league();
    fs::write(store.folder.join("games.csv"), "old\n".repeat(200_001)).unwrap();
    assert_eq!(ann_wins(&store), Ok(()));
    assert_eq!(text_of(&store, "games.csv").lines().count(), 200_003);
}

#[test]
fn a_held_lock_is_given_up_on_and_the_result_waits() {
    let (store, _folder) = league();
    let lock = disk::Lock::take(&store.folder, waiting::OUR_READERS).unwrap();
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
fn a_write_error_at_any_step_counts_a_kept_result_once() {
    for step in 0.. {
        let (store, _folder) = league();
        store.keep(&anns_win()).unwrap();
        let has_failed = matches!(with_failed_step(step, || store.count_waiting()), Some(Err(_)));
        assert_eq!(table(&store)[0], "1 Ann 1 0 0", "step {step}");
        assert_counted(&store, 1);
        if !has_failed {
            assert!(step > 10, "counting has only {step} steps");
            break;
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_failed_look_counts_a_result_once_wherever_its_save_was_killed() {
    if worked_as_child() {
        return;
    }
    for step in 0.. {
        let (killed, _folder) = league();
        killed.keep(&anns_win()).unwrap();
        if !is_killed_at(step, &mut saver(&killed, 0)) {
            return assert!(step > 10, "counting has only {step} steps");
        }
        for look in 0.. {
            let Some(shown) = with_failed_look(look, || killed.ranking()) else { break };
            assert!(shown.is_err() || shown == killed.ranking(), "step {step}, look {look}");
        }
        for look in 0.. {
            let (store, _folder) = copy_of(&killed.folder);
            let Some(counted) = with_failed_look(look, || store.count_waiting()) else { break };
            assert!(counted.is_err(), "step {step}, look {look}");
            assert_counted(&store, 1);
        }
    }
}

#[test]
fn a_failed_look_while_a_result_is_kept_says_that_it_was_not() {
    for look in 0.. {
        let (store, _folder) = league();
        let Some(kept) = with_failed_look(look, || store.keep(&anns_win())) else {
            return assert!(look > 5, "keeping has only {look} looks");
        };
        assert!(kept.is_err() && table(&store).is_empty(), "look {look}");
    }
}

#[test]
fn results_wait_while_libreoffice_has_a_sheet_open() {
    for file in ["ranking.csv", "games.csv"] {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        let (before, sign) = (text_of(&store, file), store.folder.join(format!(".~lock.{file}#")));
        fs::write(&sign, "").unwrap();
        assert!(ann_wins(&store).unwrap_err().brief().contains("open in LibreOffice"));
        assert_eq!((text_of(&store, file), &*table(&store)[0]), (before, "1 Ann 2 0 0"));
        fs::remove_file(sign).unwrap();
        assert_counted(&store, 2);
    }
}

#[test]
fn results_wait_while_the_accounts_are_away() {
    let (store, _folder) = league();
    let (here, away) = (store.folder.join("accounts.csv"), store.folder.join("away"));
    fs::rename(&here, &away).unwrap();
    assert_eq!(ann_wins(&store).unwrap_err().brief(), "accounts.csv: it is missing; put it back");
    assert_eq!(table(&store)[0], "1 Ann 1 0 0");
    fs::rename(away, here).unwrap();
    assert_counted(&store, 1);
}

#[test]
fn a_new_account_does_not_lose_the_results_that_wait_for_the_old_ones() {
    let (store, _folder) = league();
    fs::remove_file(store.folder.join("accounts.csv")).unwrap();
    assert!(ann_wins(&store).is_err());
    store.create(&name("Cem"), &password("pw")).unwrap();
    assert_counted(&store, 1);
}

#[test]
fn files_in_waiting_that_are_not_ours_are_left_alone() {
    let (store, _folder) = league();
    store.keep(&anns_win()).unwrap();
    let ours = store.waiting().files().unwrap().remove(0);
    let stem = ours.file_stem().unwrap().display().to_string();
    let others = [format!("._{stem}.for-ranking"), "._x.for-games".into(), ".DS_Store".into()];
    for other in &others {
        fs::write(ours.with_file_name(other), b"\0\x05\x16\x07").unwrap();
    }
    fs::copy(&ours, ours.with_file_name(format!("{stem} - Copy.for-ranking"))).unwrap();
    assert_counted(&store, 1);
    assert_eq!(fs::read_dir(ours.parent().unwrap()).unwrap().count(), 4);
}

#[test]
#[cfg(windows)]
fn a_reader_tries_a_held_file_again_and_then_names_the_cause() {
    use std::os::windows::fs::OpenOptionsExt;
    let (store, _folder) = league();
    let path = store.folder.join("accounts.csv");
    let held = fs::File::options().read(true).share_mode(0).open(path).unwrap();
    assert!(store.players().unwrap_err().brief().contains("open in another program"));
    drop(held);
    assert_eq!(store.players().unwrap().len(), 2);
}

#[test]
#[cfg(windows)]
fn denied_access_names_both_of_its_causes() {
    // Windows gives the same error for removing a folder as a file as for a lack of rights.
    let (store, _folder) = store();
    let refusal = disk::move_file(&store.folder, None).unwrap_err().to_string();
    assert!(refusal.ends_with("another program, or you lack the rights to it"), "{refusal}");
}

#[test]
#[cfg(unix)]
fn a_save_keeps_owners_and_modes_and_new_files_take_the_folders_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let (store, _folder) = league();
    let accounts = store.folder.join("accounts.csv");
    fs::set_permissions(&accounts, fs::Permissions::from_mode(0o660)).unwrap();
    // Only root can give files away. For anyone else, the owners are all their own.
    let _ = chown(&store.folder, Some(1_001), Some(1_002));
    let _ = chown(&accounts, Some(1_003), Some(1_004));
    let owner = |file: &str| {
        let found = fs::metadata(store.folder.join(file)).unwrap();
        (found.uid(), found.gid())
    };
    let before = owner("accounts.csv");
    ann_wins(&store).unwrap();
    store.create(&name("Cem"), &password("x")).unwrap();
    assert_eq!(
        (owner("accounts.csv"), fs::metadata(accounts).unwrap().mode() & 0o777),
        (before, 0o660)
    );
    for file in ["ranking.csv", "games.csv", "waiting", "league.lock"] {
        assert_eq!(owner(file), owner("."), "{file}");
    }
}

#[test]
#[cfg(unix)]
fn our_own_files_get_the_readers_that_the_ranking_has() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    // No umask gives these modes to a new file. The second ranking is read-only.
    for (ranking_mode, our_mode) in [(0o674, 0o674), (0o454, 0o654)] {
        let (store, _folder) = league();
        let ranking = store.folder.join("ranking.csv");
        fs::write(&ranking, "").unwrap();
        fs::set_permissions(&ranking, fs::Permissions::from_mode(ranking_mode)).unwrap();
        store.keep(&anns_win()).unwrap();
        let mode_of = |path: &Path| fs::metadata(store.folder.join(path)).unwrap().mode() & 0o777;
        assert_eq!(mode_of(&store.waiting().files().unwrap()[0]), our_mode);

        fs::set_permissions(&ranking, fs::Permissions::from_mode(our_mode)).unwrap();
        fs::write(store.folder.join("counted.txt"), "").unwrap();
        store.count_waiting().unwrap();
        for file in ["counted.txt", "games.csv", "league.lock", "ranking.csv"] {
            assert_eq!(mode_of(file.as_ref()), our_mode, "{file}");
        }
    }
}
