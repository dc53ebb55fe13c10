//! Where a heading cannot be followed, the doubt stays in sight and no cure loses a game.

use super::*;

const SHEETS: [&str; 2] = ["ranking.csv", "games.csv"];
const SET_ASIDE: &str = "ranking-set-aside-1.csv";

/// The one remark that a catch-up gives, which must hold these words.
#[track_caller]
fn assert_only_remark(store: &Store, words: &str) {
    let remarks = store.catch_up().remarks;
    assert!(remarks.len() == 1 && remarks[0].in_full.contains(words), "{remarks:?}");
    assert!(remarks[0].is_doubt && !remarks[0].in_full.contains("after game 0"), "{remarks:?}");
}

/// Plays games, none of which may bring a remark.
fn play_quietly(store: &Store, games: u32) {
    for _ in 0..games {
        assert_eq!(store.catch_up_and_guard().remarks, []);
        store.keep(&anns_win()).unwrap();
        assert_eq!(store.catch_up_and_guard().remarks, []);
    }
}

/// The README's two older ways. Until 1.6, it gave the one that moves the files.
fn start_a_term_by_hand(store: &Store, moves_the_files: bool) {
    for file in SHEETS {
        let header = text_of(store, file).lines().next().unwrap().to_owned();
        fs::write(store.folder.join(file), header).unwrap();
    }
    if moves_the_files {
        for file in ["ranking.csv", "games.csv", "counted.txt"] {
            remove(store, file);
        }
        fs::remove_dir(store.folder.join("waiting")).unwrap();
    }
}

/// Each takes the copy that was opened after the first of three games.
const DAMAGES: [fn(&Store, &str); 6] = [
    |store, _| remove(store, "ranking.csv"),
    |store, _| save_sheet(store, ""),
    |store, copy| save_sheet(store, &copy.replace("after game 1", "points")),
    |store, copy| save_sheet(store, &copy.replace("after game 1", "after game 100")),
    |store, copy| save_sheet(store, &copy.replace("game 1", &format!("game {}", u64::MAX))),
    |store, copy| {
        remove(store, "counted.txt");
        save_sheet(store, copy);
    },
];

/// The teacher has given Ann 10 more wins than her three, and we have read that.
fn corrected() -> (Store, tempfile::TempDir, String) {
    let (store, folder, copy) = with_old_copy();
    save_sheet(&store, &text_of(&store, "ranking.csv").replace("Ann,3", "Ann,13"));
    assert_eq!(news(&store), [""; 0]);
    (store, folder, copy)
}

#[test]
fn a_doubt_is_named_until_it_is_cured_and_the_cure_keeps_every_game_and_correction() {
    for damage in DAMAGES {
        let (store, _folder, copy) = corrected();
        damage(&store, &copy);
        // It is a pupil's game that finds the damage.
        ann_wins(&store).unwrap();
        store.rename(&name("Ann"), &name("Anna")).unwrap();
        for _ in 0..2 {
            assert_only_remark(&store, SET_ASIDE);
        }
        move_over_the_ranking(&store, SET_ASIDE);
        assert!(store.catch_up().remarks.iter().all(|remark| !remark.is_doubt));
        assert_eq!(table(&store), ["1 Anna 14 0 0", "2 Bob 0 4 0"]);
        assert_eq!(text_of(&store, "games.csv").matches(",Anna,Bob,").count(), 4);
        play_quietly(&store, 1);
    }
}

#[test]
fn deleting_the_file_that_was_set_aside_accepts_the_ranking() {
    for damage in DAMAGES {
        let (store, _folder, copy) = corrected();
        damage(&store, &copy);
        assert_only_remark(&store, SET_ASIDE);
        assert!(text_of(&store, "ranking.csv").contains("after game"));
        let accepted = table(&store);
        remove(&store, SET_ASIDE);
        assert_eq!((news(&store), table(&store)), (Vec::new(), accepted));
    }
}

#[test]
fn a_second_doubt_overwrites_nothing_and_the_oldest_file_is_named() {
    let (store, _folder, _) = corrected();
    for _ in 0..2 {
        remove(&store, "ranking.csv");
        ann_wins(&store).unwrap();
        assert_only_remark(&store, SET_ASIDE);
    }
    move_over_the_ranking(&store, SET_ASIDE);
    assert!(news(&store)[0].contains("ranking-set-aside-2.csv"));
    assert_eq!(table(&store)[0], "1 Ann 15 0 0");
}

#[test]
fn a_ranking_with_the_scores_that_we_know_is_never_in_doubt() {
    for heading in ["points", "after game 100", "after game 3"] {
        for loses_the_history in [false, true] {
            let (store, _folder, _) = with_old_copy();
            save_sheet(&store, &text_of(&store, "ranking.csv").replace("after game 3", heading));
            if loses_the_history {
                remove(&store, "counted.txt");
            }
            play_quietly(&store, 2);
            assert_eq!(table(&store)[0], "1 Ann 5 0 0");
            assert!(!store.folder.join(SET_ASIDE).exists());
        }
    }
}

#[test]
fn a_doubtful_ranking_that_cannot_be_saved_is_named_and_nothing_is_set_aside_yet() {
    let (store, _folder, copy) = with_old_copy();
    save_sheet(&store, &copy.replace("after game 1", "points"));
    set_read_only(&store, "ranking.csv", true);
    store.keep(&anns_win()).unwrap();
    assert_only_remark(&store, "ranking.csv had lost");
    assert!(!store.folder.join(SET_ASIDE).exists());
    set_read_only(&store, "ranking.csv", false);
    assert_only_remark(&store, SET_ASIDE);
    assert!(text_of(&store, "ranking.csv").contains("points,after game 4\nAnn,2,"));
}

#[test]
fn for_the_log_and_where_we_have_no_copy_yet_the_cure_is_to_put_a_copy_back() {
    for file in SHEETS {
        for (heading, cause) in [(None, "was missing or empty"), (Some("points"), "had lost its")] {
            let (store, _folder, _) = with_old_copy();
            remove(&store, "ranking.copy");
            let copy = text_of(&store, file);
            remove(&store, file);
            if let Some(heading) = heading {
                fs::write(store.folder.join(file), copy.replace("after game 3", heading)).unwrap();
            }
            store.keep(&anns_win()).unwrap();
            assert_only_remark(&store, &format!("{file} {cause}"));
            fs::write(store.folder.join(file), &copy).unwrap();
            store.count_waiting().unwrap();
            assert_eq!(table(&store), ["1 Ann 4 0 0", "2 Bob 0 4 0"]);
            assert_eq!(text_of(&store, "games.csv").matches(",Ann,Bob,").count(), 4);
        }
    }
}

#[test]
fn a_missing_log_is_named_each_time_and_nothing_is_written_in_its_place() {
    let (store, _folder, _) = with_old_copy();
    remove(&store, "games.csv");
    for _ in 0..2 {
        assert_only_remark(&store, "games.csv was missing");
        assert!(!store.folder.join("games.csv").exists());
    }
}

#[test]
fn a_new_folder_a_term_started_by_hand_and_the_folders_of_early_releases_get_no_false_alarm() {
    for moves_the_files in [false, true] {
        let (store, _folder) = league();
        store.create(&name("Cem"), &password("x")).unwrap();
        store.remove(&name("Cem")).unwrap();
        play_quietly(&store, 3);
        start_a_term_by_hand(&store, moves_the_files);
        play_quietly(&store, 1);
        assert_eq!(table(&store), ["1 Ann 1 0 0", "2 Bob 0 1 0"]);
        assert_eq!(text_of(&store, "games.csv").lines().count(), 2);
    }
    for release in [1, 2, 3, 4, 7] {
        let (store, _folder) = copy_of(format!("tests/league/samples/release-{release}").as_ref());
        play_quietly(&store, 2);
    }
}

#[test]
fn last_terms_copy_is_a_doubt_however_many_games_the_new_term_has() {
    let ways: [fn(&Store); 2] =
        [|store| drop(store.start_new_term().unwrap()), |store| start_a_term_by_hand(store, true)];
    for start_a_term in ways {
        for games in 1..6 {
            let (store, _folder, _) = with_old_copy();
            let copy = text_of(&store, "ranking.csv");
            start_a_term(&store);
            play_quietly(&store, games);
            save_sheet(&store, &copy);
            assert_only_remark(&store, SET_ASIDE);
            assert_eq!(table(&store)[0], format!("1 Ann {} 0 0", 3 + games));
            move_over_the_ranking(&store, SET_ASIDE);
            assert_eq!(table(&store)[0], format!("1 Ann {games} 0 0"));
        }
    }
}

#[test]
fn a_history_that_is_put_back_from_earlier_uses_no_number_twice_and_hides_no_loss() {
    let (store, _folder, copy) = with_old_copy();
    let earlier = text_of(&store, "counted.txt").lines().next().unwrap().to_owned();
    fs::write(store.folder.join("counted.txt"), earlier).unwrap();
    play_quietly(&store, 1);
    assert!(text_of(&store, "ranking.csv").contains("after game 4\n"));
    save_sheet(&store, &copy);
    assert_only_remark(&store, SET_ASIDE);
}

#[test]
fn a_sheet_with_no_rows_and_the_heading_0_gets_every_change_again() {
    let (store, _folder, _) = corrected();
    store.rename(&name("Ann"), &name("Anna")).unwrap();
    save_sheet(&store, "name,wins,losses,ties,after game 0");
    assert_eq!(news(&store), ["3 games were added again to an old copy of ranking.csv."]);
    assert_eq!(table(&store), ["1 Anna 3 0 0", "2 Bob 0 3 0"]);
}

/// `interrupt` brings the sheets up to date, and returns whether it was stopped at that step.
fn assert_setting_aside_survives(interrupt: impl Fn(&Store, u32) -> bool) {
    for damage in [DAMAGES[0], DAMAGES[3], DAMAGES[5]] {
        for step in 0.. {
            let (store, _folder, copy) = corrected();
            damage(&store, &copy);
            store.keep(&anns_win()).unwrap();
            let was_stopped = interrupt(&store, step);
            ann_wins(&store).unwrap();
            move_over_the_ranking(&store, SET_ASIDE);
            assert!(store.catch_up().remarks.iter().all(|remark| !remark.is_doubt), "step {step}");
            assert_eq!(table(&store)[0], "1 Ann 15 0 0", "step {step}");
            assert_eq!(text_of(&store, "games.csv").lines().count(), 1 + 5, "step {step}");
            if !was_stopped {
                assert!(step > 20, "setting aside has only {step} steps");
                break;
            }
        }
    }
}

#[test]
fn a_kill_or_an_error_at_any_step_of_setting_aside_loses_and_doubles_nothing() {
    if let Some(folder) = env::var_os("SAVE_IN") {
        return Store { folder: folder.into() }.count_waiting().unwrap();
    }
    assert_setting_aside_survives(|store, step| is_killed_at(step, &mut child(store)));
    assert_setting_aside_survives(|store, step| {
        with_failed_step(step, || store.catch_up()).is_some()
    });
}

#[test]
#[ignore = "slow"]
fn a_failed_look_while_setting_aside_loses_and_doubles_nothing() {
    assert_setting_aside_survives(|store, look| {
        with_failed_look(look, || store.catch_up()).is_some()
    });
}
