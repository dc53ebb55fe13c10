//! `new-term` keeps all of the old term. `changes.rs` kills it at each step.

use super::*;

/// Every file in the folder and below it, with its text.
fn all_files(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for path in disk::files_in(folder).unwrap() {
        if path.is_dir() {
            files.extend(all_files(&path));
        }
        files.push((path.clone(), fs::read_to_string(path).unwrap_or_default()));
    }
    files.sort();
    files
}

#[test]
fn the_old_term_gets_the_waiting_game_and_the_new_one_keeps_the_teachers_headings() {
    let (store, _folder, _) = with_old_copy();
    save_sheet(&store, "6A\nNote;name;wins;losses;ties;after game 1\nkeen;Ann;11;0;0\n");
    store.keep(&anns_win()).unwrap();
    let old = Store { folder: store.start_new_term().unwrap() };
    assert_eq!(old.folder.parent(), Some(&*store.folder.join("terms")));
    assert_eq!(table(&old), ["1 Ann 14 0 0", "2 Bob 0 3 0"]);
    assert!(text_of(&old, "ranking.csv").starts_with("\u{FEFF}6A;"));
    assert_eq!(text_of(&old, "games.csv").lines().count(), 1 + 4);
    assert_eq!(text_of(&old, "counted.txt").lines().count(), 4);

    let ranking = "\u{FEFF}6A;;;;;\nNote;name;wins;losses;ties;after game 5\n";
    assert_eq!(["ranking.csv", "ranking.copy"].map(|file| text_of(&store, file)), [ranking; 2]);
    assert!(text_of(&store, "games.csv").ends_with("result,after game 5\n"));
    assert_eq!(news(&store), [""; 0]);
    ann_wins(&store).unwrap();
    assert_eq!(table(&store), ["1 Ann 1 0 0", "2 Bob 0 1 0"]);
}

#[test]
fn a_term_that_was_put_away_is_never_overwritten() {
    let (store, _folder, _) = with_old_copy();
    let first = store.start_new_term().unwrap();
    fs::remove_file(first.join("ranking.csv")).unwrap();
    let kept = all_files(&first);
    assert_ne!(store.start_new_term().unwrap(), first);
    assert_eq!(all_files(&first), kept);
}

#[test]
fn an_open_sheet_or_a_ranking_that_is_set_aside_changes_nothing() {
    for (file, cause) in [
        (".~lock.ranking.csv#", "open in LibreOffice"),
        (".~lock.games.csv#", "open in LibreOffice"),
        ("ranking-set-aside-1.csv", "set aside"),
        ("terms", "not a folder"),
    ] {
        let (store, _folder, _) = with_old_copy();
        fs::write(store.folder.join(file), "").unwrap();
        let before = all_files(&store.folder);
        assert!(store.start_new_term().unwrap_err().brief().contains(cause), "{file}");
        assert_eq!(all_files(&store.folder), before);
    }
}

#[test]
fn finishing_it_loses_no_row_that_a_teacher_has_typed_since() {
    for step in 0.. {
        let (store, _folder, _) = with_old_copy();
        if with_failed_step(step, || store.start_new_term()).is_none() {
            return assert!(step > 20, "a new term has only {step} steps");
        }
        save_sheet(&store, &(text_of(&store, "ranking.csv") + "Typed,7,0,0,\n"));
        store.count_waiting().unwrap();
        let files = all_files(&store.folder);
        let mut rankings = files.iter().filter(|(path, _)| path.ends_with("ranking.csv"));
        assert!(rankings.clone().any(|(_, text)| text.contains("Typed,7")), "step {step}");
        assert!(rankings.any(|(_, text)| text.contains("Ann,3")), "step {step}");
    }
}
