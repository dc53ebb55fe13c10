//! A spreadsheet saves the ranking as it was when the teacher opened it, and no game is lost.

use super::*;
use std::collections::BTreeMap;

fn save_sheet(store: &Store, text: &str) {
    fs::write(store.folder.join("ranking.csv"), text).unwrap();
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
fn a_sheet_with_no_figure_is_taken_as_it_is_and_a_missing_one_starts_a_new_term() {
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
    assert_eq!(table(&store), ["1 Anna 2 0 0", "2 Ann 1 0 0", "3 Bob 0 1 0"]);
    assert!(store.ranking().unwrap()[1].lacks_account);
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
fn the_history_forgets_its_oldest_games_before_it_grows_too_large_to_read() {
    let (store, _folder, copy) = with_old_copy();
    let old = format!("0\t{}\n", "a".repeat(1 << 20)).repeat(15);
    fs::write(store.folder.join("counted.txt"), old + &text_of(&store, "counted.txt")).unwrap();
    ann_wins(&store).unwrap();
    assert!(text_of(&store, "counted.txt").len() <= 8 << 20);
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
            store.keep(&anns_win()).unwrap();
            if saves[0] {
                save_sheet(&store, &copy);
            }
            was_killed = is_killed_at(step, &mut child(&store));
            if saves[1] {
                save_sheet(&store, &copy);
            }
            assert_eq!(table(&store)[0], "1 Ann 4 0 0", "step {step}, {saves:?}");
            ann_wins(&store).unwrap();
            save_sheet(&store, &copy);
            assert_eq!(table(&store)[0], "1 Ann 5 0 0", "step {step}, {saves:?}");
        }
        if !was_killed {
            return assert!(step > 15, "counting has only {step} steps");
        }
    }
}

/// The totals must be every game ever played, plus the corrections in the copy that was saved last.
#[test]
fn any_mix_of_games_corrections_failures_and_old_copies_gives_the_right_totals() {
    type Ties = BTreeMap<&'static str, u32>;
    for seed in 0..25 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        let mut wins = [1, 0];
        let mut ties = Ties::new();
        let mut copies: Vec<(String, Ties)> = vec![(text_of(&store, "ranking.csv"), Ties::new())];
        for _ in 0..30 {
            match rng.u8(..6) {
                0..=2 => {
                    let winner = rng.usize(..2);
                    let ending = [Ending::OWins, Ending::XWins][winner];
                    store.keep(&Game { ending, ..anns_win() }).unwrap();
                    wins[winner] += 1;
                }
                3 => copies.push((text_of(&store, "ranking.csv"), ties.clone())),
                _ => {
                    // No game here is a tie, so that column holds the corrections alone.
                    let (text, corrections) = rng.choice(&mut copies).unwrap();
                    corrections.insert(rng.choice(["Ann", "Bob"]).unwrap(), rng.u32(..9));
                    let mut lines: Vec<String> = text.lines().map(String::from).collect();
                    for line in &mut lines[1..] {
                        let cells: Vec<&str> = line.split(',').collect();
                        let ties = corrections.get(cells[0]).unwrap_or(&0);
                        *line = format!("{},{ties}", cells[..3].join(","));
                    }
                    rng.shuffle(&mut lines[1..]);
                    save_sheet(&store, &lines.join("\r\n"));
                    ties = corrections.clone();
                }
            }
            STEPS_TO_FAILURE.set(Some(rng.u32(..40)));
            let _ = store.count_waiting();
            STEPS_TO_FAILURE.set(None);
            for Standing { name, score, .. } in store.ranking().unwrap() {
                let side = usize::from(name.as_str() == "Bob");
                let ties = *ties.get(name.as_str()).unwrap_or(&0);
                assert_eq!(
                    score,
                    Score { wins: wins[side], losses: wins[1 - side], ties },
                    "{seed}"
                );
            }
        }
    }
}
