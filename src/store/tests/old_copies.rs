//! A spreadsheet saves a sheet as it was when the teacher opened it, and no game is lost.

use super::*;

#[test]
fn the_games_since_are_added_once_to_the_teachers_edits_however_often_it_is_saved() {
    let (store, _folder, _) = with_old_copy();
    fs::remove_file(store.folder.join("games.csv")).unwrap();
    for _ in 0..2 {
        save_sheet(
            &store,
            "6D\nTies;After Game 1;Name;Wins;Losses;Note\n5;;Bob;0;1;ill\n0;;Ann;1;0",
        );
        assert_eq!(table(&store), ["1 Ann 3 0 0", "2 Bob 0 3 5"]);
        store.count_waiting().unwrap();
        assert_eq!(
            text_of(&store, "ranking.csv"),
            "\u{FEFF}6D;;;;;\nTies;after game 3;Name;Wins;Losses;Note\n0;;Ann;3;0;\n5;;Bob;0;3;ill\n"
        );
    }
}

#[test]
fn a_sheet_with_no_figure_is_taken_as_it_is_and_a_missing_one_starts_from_nothing() {
    let (store, _folder, _) = with_old_copy();
    save_sheet(&store, "name,wins,losses,ties\nAnn,9,0,0,keen");
    ann_wins(&store).unwrap();
    let header = "\u{FEFF}name,wins,losses,ties,,after game 4\n";
    assert_eq!(text_of(&store, "ranking.csv"), format!("{header}Ann,10,0,0,keen,\nBob,0,1,0,,\n"));
    fs::remove_file(store.folder.join("ranking.csv")).unwrap();
    assert!(table(&store).is_empty());
    ann_wins(&store).unwrap();
    assert_eq!(table(&store), ["1 Ann 1 0 0", "2 Bob 0 1 0"]);
}

#[test]
fn a_sheet_of_an_earlier_release_gets_its_heading_when_the_league_starts() {
    let (store, _folder) = copy_of("tests/league/samples/release-1".as_ref());
    let before = table(&store);
    store.count_waiting().unwrap();
    assert!(text_of(&store, "ranking.csv").contains("ties,after game 0\n"));
    assert_eq!(table(&store), before);
}

#[test]
fn the_games_go_to_present_names_and_to_nobody_who_was_removed() {
    let (store, _folder, copy) = with_old_copy();
    store.rename(&name("Ann"), &name("Anna")).unwrap();
    store.remove(&name("Bob")).unwrap();
    store.create(&name("Bob"), &password("x")).unwrap();
    save_sheet(&store, &copy);
    assert_eq!(table(&store), ["1 Anna 3 0 0"]);
    assert_eq!(
        store.catch_up().remarks[0].in_full,
        "2 games, 1 rename and 1 removal were added again to an old copy of ranking.csv. That \
         changed the scores of \"Ann\", \"Anna\", \"Bob\". Your edits are kept, and there is \
         nothing to do."
    );
}

#[test]
fn an_old_copy_undoes_no_swap_and_no_import() {
    let (store, _folder, copy) = with_old_copy();
    swap(&store, "Ann", "Bob");
    let old = tempfile::tempdir().unwrap();
    fs::write(old.path().join("ac.txt"), "").unwrap();
    fs::write(old.path().join("ranking.csv"), "Ann,9,9,9\nBob,9,9,9\nCem,5,0,0").unwrap();
    import(&store, old.path(), &mut |_, _| {}).unwrap();
    for copy in [&copy, "name,wins,losses,ties,after game 0"] {
        save_sheet(&store, copy);
        assert_eq!(table(&store), ["1 Cem 5 0 0", "2 Bob 3 0 0", "3 Ann 0 3 0"]);
    }
}

#[test]
fn nothing_is_said_if_no_row_has_changed() {
    let (store, _folder, _) = with_old_copy();
    let (copy, log) = (text_of(&store, "ranking.csv"), text_of(&store, "games.csv"));
    swap(&store, "Ann", "Bob");
    swap(&store, "Ann", "Bob");
    save_sheet(&store, &copy);
    save_log(&store, &log);
    assert_eq!(news(&store), [""; 0]);
    assert_eq!(text_of(&store, "ranking.csv"), copy.replace("game 3", "game 9"));
}

#[test]
fn an_old_log_gets_a_rename_onto_the_name_of_a_pupil_who_was_removed() {
    let (store, _folder, _) = with_old_copy();
    let log = text_of(&store, "games.csv");
    store.remove(&name("Ann")).unwrap();
    store.rename(&name("Bob"), &name("Ann")).unwrap();
    save_log(&store, &log);
    assert_eq!(news(&store), ["1 rename was added again to an old copy of games.csv."]);
    assert_eq!(text_of(&store, "games.csv").matches(",Ann,Ann,").count(), 3);
}

#[test]
fn a_row_follows_its_account_through_any_renames_and_a_newcomer_gets_none_of_it() {
    for (renames, rows) in [
        (&[("Ann", "Anna")][..], ["1 Anna 3 0 0", "2 Bob 0 3 0"]),
        (&[("Ann", "T"), ("Bob", "Rob"), ("T", "Bob")], ["1 Bob 3 0 0", "2 Rob 0 3 0"]),
    ] {
        let (store, _folder, old_ranking) = with_old_copy();
        let copies = [old_ranking, text_of(&store, "ranking.csv")];
        let log = text_of(&store, "games.csv");
        for (old, new) in renames {
            store.rename(&name(old), &name(new)).unwrap();
        }
        store.create(&name("Ann"), &password("x")).unwrap();
        let renamed_log = text_of(&store, "games.csv");
        // No game has been played since the second copy.
        for copy in copies {
            save_sheet(&store, &copy);
            save_log(&store, &log);
            for _ in 0..2 {
                assert_eq!(table(&store), rows);
                store.count_waiting().unwrap();
                assert_eq!(text_of(&store, "games.csv"), renamed_log);
            }
        }
    }
}

#[test]
fn a_correction_that_looks_like_a_later_game_is_kept_beside_that_game() {
    let (store, _folder, copy) = with_old_copy();
    // The second undoes the first, and the third has the very scores that we saved last.
    for (typed, wins) in [(0, 2), (1, 3), (3, 5)] {
        save_sheet(&store, &copy.replace("Ann,1", &format!("Ann,{typed}")));
        store.count_waiting().unwrap();
        assert_eq!(table(&store)[0], format!("1 Ann {wins} 0 0"));
    }
}

#[test]
fn a_copy_that_is_put_back_gets_the_games_that_were_played_while_it_was_gone() {
    let (store, _folder) = league();
    ann_wins(&store).unwrap();
    let copy = text_of(&store, "ranking.csv");
    fs::remove_file(store.folder.join("ranking.csv")).unwrap();
    ann_wins(&store).unwrap();
    save_sheet(&store, &copy);
    assert_eq!(table(&store), ["1 Ann 2 0 0", "2 Bob 0 2 0"]);
}

#[test]
fn a_heading_is_found_when_a_spreadsheet_has_added_a_column_with_another_separator() {
    let (store, _folder, _) = with_old_copy();
    for (ours, theirs, heading) in [
        (",", ";", ""),
        (",", ";", "Notes"),
        (",", ";", "6A"),
        (",", ";", "101"),
        (";", ",", ""),
        (";", ",", "6A"),
    ] {
        let copy = "name,wins,losses,ties,after game 1+HEADING\nAnn,1,0,0,+keen\nBob,0,1,0,+\n";
        let copy = copy.replace(',', ours).replace('+', theirs).replace("HEADING", heading);
        save_sheet(&store, &copy);
        assert_eq!(news(&store), ["2 games were added again to an old copy of ranking.csv."]);
        assert_eq!(table(&store), ["1 Ann 3 0 0", "2 Bob 0 3 0"]);
        let saved = text_of(&store, "ranking.csv");
        assert!(saved.contains(&format!("game 3{theirs}{heading}")) && saved.contains("keen"));
    }
    // This could be game 1 or game 1,000.
    save_sheet(&store, "name;wins;losses;ties;after game 1,000\nAnn;1;0;0");
    assert!(news(&store)[0].starts_with("The ranking may lack games"));
}

#[test]
fn newer_rows_that_are_pasted_with_their_heading_get_no_game_again() {
    let (store, _folder, copy) = with_old_copy();
    let pasted = copy.replace("game 1", "game 3").replace("Ann,1", "Ann,3").replace(",1,", ",3,");
    ann_wins(&store).unwrap();
    save_sheet(&store, &pasted);
    assert_eq!(table(&store), ["1 Ann 4 0 0", "2 Bob 0 4 0"]);
}

#[test]
fn an_old_log_gets_the_games_since_once_and_keeps_the_teachers_notes() {
    let (store, _folder) = league();
    ann_wins(&store).unwrap();
    let copy = text_of(&store, "games.csv").replace("O wins,", "O wins,,well played");
    ann_wins(&store).unwrap();
    store.keep(&Game { x: None, level: "Medium".into(), ..anns_win() }).unwrap();
    store.count_waiting().unwrap();
    let whole = text_of(&store, "games.csv");
    for _ in 0..2 {
        save_log(&store, &copy.replace(',', ";"));
        assert_eq!(news(&store), ["2 games were added again to an old copy of games.csv."]);
        let mended = text_of(&store, "games.csv").replace("well played", "").replace(";\n", "\n");
        assert_eq!(mended.replace(';', ","), whole);
        assert!(text_of(&store, "games.csv").contains("well played"));
    }
    // A row that the teacher strikes out of an up-to-date sheet stays out.
    let shorter: Vec<&str> = whole.lines().take(3).collect();
    save_log(&store, &shorter.join("\n"));
    ann_wins(&store).unwrap();
    assert!(!text_of(&store, "games.csv").contains("Computer"));
}

#[test]
fn the_folder_of_the_fifth_release_opens_whole_with_its_old_copy_and_its_waiting_result() {
    let (store, _folder) = copy_of("tests/league/samples/release-5".as_ref());
    assert!(text_of(&store, "ranking.csv").contains("after game 1\nAnn,1,0,0,"));
    // That release noted no renames, so a row keeps its old name, and shows as having no account.
    assert_eq!(table(&store), ["1 Lee, Ann 2 0 0", "2 Ann 1 0 0", "3 陳大文 0 3 0"]);
    assert!(store.ranking().unwrap()[1].lacks_account);
    assert_eq!(news(&store), ["1 game was added again to an old copy of ranking.csv."]);
    assert!(text_of(&store, "ranking.csv").ends_with(",2,0,0,\nAnn,1,0,0,\n陳大文,0,3,0,\n"));
    assert_eq!(text_of(&store, "games.csv").matches(",\"Lee, Ann\",陳大文,").count(), 3);
    assert_eq!(log_in(&store, "Lee, Ann", "one"), Ok(name("Lee, Ann")));
}

#[test]
fn the_folder_of_the_sixth_release_opens_whole_with_its_two_old_copies_and_its_waiting_result() {
    let (store, _folder) = copy_of("tests/league/samples/release-6".as_ref());
    for kind in ["saved\t", "\tpasted\t", "\trenamed\t"] {
        assert!(text_of(&store, "counted.txt").contains(kind));
    }
    assert_eq!(table(&store), ["1 Lee, Ann 4 0 0", "2 陳大文 0 4 0"]);
    let added = |file| format!("2 games and 1 rename were added again to an old copy of {file}.");
    assert_eq!(news(&store), ["ranking.csv", "games.csv"].map(added));
    assert!(text_of(&store, "ranking.csv").ends_with("4\n\"Lee, Ann\",4,0,0,\n陳大文,0,4,0,\n"));
    assert_eq!(text_of(&store, "games.csv").matches(",\"Lee, Ann\",陳大文,").count(), 4);
    assert!(!text_of(&store, "counted.txt").contains("saved"));
    assert_eq!(log_in(&store, "Lee, Ann", "one"), Ok(name("Lee, Ann")));
}

#[test]
fn the_folder_of_the_seventh_release_opens_whole_with_the_swap_that_it_ends_in() {
    let (store, _folder) = copy_of("tests/league/samples/release-7".as_ref());
    assert_eq!(text_of(&store, "counted.txt").matches("\n2\trenamed\t").count(), 3);
    let sheets = || ["ranking.csv", "games.csv"].map(|file| text_of(&store, file));
    let before = sheets();
    for _ in 0..2 {
        assert_eq!(news(&store), [""; 0]);
        assert_eq!(table(&store), ["1 Cem 2 0 0", "2 Ann 0 1 0", "2 Bob 0 1 0"]);
        assert_eq!(sheets(), before);
    }
    assert_eq!(log_in(&store, "Cem", "one"), Ok(name("Cem")));
    save_sheet(&store, "name,wins,losses,ties,after game 1\nAnn,1,0,0\nBob,0,1,0");
    assert_eq!(table(&store), ["1 Cem 2 0 0", "2 Ann 0 1 0", "2 Bob 0 1 0"]);
}

/// `interrupt` brings the sheets up to date, and returns whether it was stopped at that step.
fn assert_mending_survives(interrupt: impl Fn(&Store, u32) -> bool) {
    for step in 0.. {
        let (store, _folder, copy) = with_old_copy();
        let log = text_of(&store, "games.csv").replace("after game 3", "after game 1");
        let old_log: Vec<&str> = log.lines().take(2).collect();
        store.rename(&name("Ann"), &name("Anna")).unwrap();
        save_sheet(&store, &copy);
        save_log(&store, &old_log.join("\n"));
        let was_stopped = interrupt(&store, step);
        assert_eq!(table(&store), ["1 Anna 3 0 0", "2 Bob 0 3 0"], "step {step}");
        ann_wins(&store).unwrap();
        assert_eq!(table(&store), ["1 Anna 4 0 0", "2 Bob 0 4 0"], "step {step}");
        assert_eq!(text_of(&store, "games.csv").matches(",Anna,Bob,").count(), 4, "step {step}");
        if !was_stopped {
            return assert!(step > 8, "mending has only {step} steps");
        }
    }
}

#[test]
fn a_kill_or_an_error_at_any_step_of_mending_both_sheets_loses_and_doubles_nothing() {
    if let Some(folder) = env::var_os("SAVE_IN") {
        return Store { folder: folder.into() }.count_waiting().unwrap();
    }
    assert_mending_survives(|store, step| is_killed_at(step, &mut child(store)));
    assert_mending_survives(|store, step| with_failed_step(step, || store.catch_up()).is_some());
    assert_mending_survives(|store, look| with_failed_look(look, || store.catch_up()).is_some());
}

#[test]
fn a_sheet_that_is_ahead_of_the_history_is_taken_as_it_is() {
    let (store, _folder, _) = with_old_copy();
    fs::remove_file(store.folder.join("counted.txt")).unwrap();
    let copy = text_of(&store, "ranking.csv");
    ann_wins(&store).unwrap();
    save_sheet(&store, &copy);
    assert_eq!(table(&store)[0], "1 Ann 4 0 0");
}

#[test]
fn what_is_ambiguous_or_damaged_is_refused_by_its_line() {
    let (store, _folder, copy) = with_old_copy();
    for (sheet, cause) in [
        ("name,wins,losses,ties,after game 1,after game 2", "\"after game\" twice"),
        ("name,wins,losses,ties,after game 3\nAnn,1,234,0,0", "more cells than columns"),
    ] {
        save_sheet(&store, sheet);
        assert!(store.ranking().unwrap_err().brief().contains(cause));
    }
    save_sheet(&store, &copy);
    fs::write(store.folder.join("counted.txt"), "1\ta\nwhat\n3\tb\n").unwrap();
    assert!(store.ranking().unwrap_err().brief().starts_with("counted.txt, line 2: this is not"));
}

#[test]
fn a_file_that_a_power_cut_has_filled_with_zeros_is_to_be_moved_away() {
    for (file, bytes_kept) in [("counted.txt", 0), ("counted.txt", 50), ("ranking.csv", 0)] {
        let (store, _folder, _) = with_old_copy();
        let path = store.folder.join(file);
        let mut bytes = fs::read(&path).unwrap();
        bytes[bytes_kept..].fill(0);
        fs::write(&path, bytes).unwrap();
        let advice =
            format!("{file}: it is full of zeros, as after a power cut; move the file away");
        assert_eq!(store.ranking().unwrap_err().brief(), advice);
        fs::remove_file(path).unwrap();
        ann_wins(&store).unwrap();
    }
}

#[test]
fn the_history_forgets_its_oldest_games_before_it_grows_too_large_to_read() {
    let (store, _folder, copy) = with_old_copy();
    let old = format!("0\t{}\n", "a".repeat(1 << 20)).repeat(15);
    fs::write(store.folder.join("counted.txt"), old + &text_of(&store, "counted.txt")).unwrap();
    ann_wins(&store).unwrap();
    assert!(text_of(&store, "counted.txt").len() <= 12 << 20);
    save_sheet(&store, &copy);
    assert_eq!(table(&store)[0], "1 Ann 4 0 0");
}

#[test]
fn a_kill_at_any_step_and_an_old_copy_before_or_after_it_lose_and_double_nothing() {
    if let Some(folder) = env::var_os("SAVE_IN") {
        return Store { folder: folder.into() }.count_waiting().unwrap();
    }
    for step in 0.. {
        let mut was_killed = false;
        for saves in [[true, false], [false, true], [true, true]] {
            let (store, _folder, copy) = with_old_copy();
            let log = text_of(&store, "games.csv");
            ann_wins(&store).unwrap();
            store.keep(&anns_win()).unwrap();
            if saves[0] {
                save_sheet(&store, &copy);
                save_log(&store, &log);
            }
            was_killed = is_killed_at(step, &mut child(&store));
            if saves[1] {
                save_sheet(&store, &copy);
                save_log(&store, &log);
            }
            assert_eq!(table(&store)[0], "1 Ann 5 0 0", "step {step}, {saves:?}");
            ann_wins(&store).unwrap();
            assert_eq!(text_of(&store, "games.csv").lines().count(), 7, "step {step}, {saves:?}");
            save_sheet(&store, &copy);
            assert_eq!(table(&store)[0], "1 Ann 6 0 0", "step {step}, {saves:?}");
        }
        if !was_killed {
            return assert!(step > 15, "counting has only {step} steps");
        }
    }
}

fn swap(store: &Store, one: &str, other: &str) {
    for (old, new) in [(one, "Spare"), (other, one), ("Spare", other)] {
        store.rename(&name(old), &name(new)).unwrap();
        store.catch_up();
    }
}

#[test]
fn a_win_stays_with_its_pupil_after_two_names_are_swapped() {
    let (store, _folder) = league();
    store.create(&name("Cem"), &password("x")).unwrap();
    ann_wins(&store).unwrap();
    swap(&store, "Ann", "Cem");
    for _ in 0..2 {
        assert_eq!(news(&store), [""; 0]);
        assert_eq!(table(&store), ["1 Cem 1 0 0", "2 Bob 0 1 0"]);
        assert!(text_of(&store, "games.csv").contains(",Cem,Bob,"));
    }
}
