//! Where a heading cannot tell which games a sheet lacks, the teacher gets one message and a cure.

use super::*;

const SHEETS: [&str; 2] = ["ranking.csv", "games.csv"];

fn remove(store: &Store, file: &str) {
    fs::remove_file(store.folder.join(file)).unwrap();
}

/// The one remark that a catch-up gives, which must name this file and cause.
#[track_caller]
fn only_remark(store: &Store, start: &str) -> Remark {
    let mut remarks = store.catch_up().remarks;
    assert!(remarks.len() == 1 && remarks[0].news.starts_with(start), "{remarks:?}");
    remarks.remove(0)
}

/// Follows the cure that counts all the games again.
fn count_afresh(store: &Store, file: &str, remark: &Remark) {
    let (_, line) = remark.in_full.split_once("only this line: ").unwrap();
    fs::write(store.folder.join(file), line).unwrap();
    store.count_waiting().unwrap();
}

/// Plays games, none of which may bring a remark.
fn play_quietly(store: &Store, games: u32) {
    for _ in 0..games {
        assert_eq!(store.catch_up_and_guard().remarks, []);
        store.keep(&anns_win()).unwrap();
        assert_eq!(store.catch_up_and_guard().remarks, []);
    }
}

/// The README's two ways. Until 1.6, it gave the one that moves the files.
fn start_a_new_term(store: &Store, moves_the_files: bool) {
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

#[test]
fn a_sheet_that_is_missing_or_empty_or_has_lost_its_heading_is_named_and_can_be_cured() {
    for file in SHEETS {
        for (damage, cause) in [
            (None, "was missing or empty"),
            (Some(""), "was missing or empty"),
            (Some("points"), "had lost its \"after game\" heading"),
        ] {
            for has_a_copy in [true, false] {
                let (store, _folder, _) = with_old_copy();
                let copy = text_of(&store, file);
                match damage {
                    None => remove(&store, file),
                    Some("") => fs::write(store.folder.join(file), "").unwrap(),
                    Some(word) => {
                        let text = copy.replace("after game 3", word);
                        fs::write(store.folder.join(file), text).unwrap()
                    }
                }
                // It is a game that finds the damage.
                store.keep(&anns_win()).unwrap();
                let remark = only_remark(&store, &format!("{file} {cause}"));
                assert_eq!(news(&store), [""; 0]);
                if has_a_copy {
                    fs::write(store.folder.join(file), &copy).unwrap();
                    store.count_waiting().unwrap();
                } else {
                    count_afresh(&store, file, &remark);
                }
                assert_eq!(table(&store), ["1 Ann 4 0 0", "2 Bob 0 4 0"]);
                assert_eq!(text_of(&store, "games.csv").matches(",Ann,Bob,").count(), 4);
            }
        }
    }
}

#[test]
fn a_missing_sheet_is_named_each_time_and_nothing_is_written_in_its_place() {
    let (store, _folder, _) = with_old_copy();
    remove(&store, "ranking.csv");
    for _ in 0..2 {
        only_remark(&store, "ranking.csv was missing");
        assert!(!store.folder.join("ranking.csv").exists());
    }
}

#[test]
fn a_sheet_with_no_heading_is_named_until_it_can_be_given_one() {
    let (store, _folder, copy) = with_old_copy();
    save_sheet(&store, &copy.replace("after game 1", "points"));
    for is_read_only in [true, false] {
        set_read_only(&store, "ranking.csv", is_read_only);
        only_remark(&store, "ranking.csv had lost");
    }
    assert!(text_of(&store, "ranking.csv").contains("points,after game 3\nAnn,1,"));
    play_quietly(&store, 1);
}

#[test]
fn a_new_folder_a_new_term_and_the_folders_of_early_releases_get_no_false_alarm() {
    for moves_the_files in [false, true] {
        let (store, _folder) = league();
        play_quietly(&store, 3);
        start_a_new_term(&store, moves_the_files);
        play_quietly(&store, 1);
        assert_eq!(table(&store), ["1 Ann 1 0 0", "2 Bob 0 1 0"]);
        assert_eq!(text_of(&store, "games.csv").lines().count(), 2);
    }
    for release in 1..=4 {
        let (store, _folder) = copy_of(format!("tests/league/samples/release-{release}").as_ref());
        play_quietly(&store, 2);
    }
}

#[test]
fn last_terms_copy_gets_all_the_new_terms_games_however_many_there_are() {
    for games in 1..6 {
        let (store, _folder, _) = with_old_copy();
        let copy = text_of(&store, "ranking.csv");
        start_a_new_term(&store, false);
        play_quietly(&store, games);
        save_sheet(&store, &copy);
        only_remark(&store, &format!("{games} game"));
        assert_eq!(table(&store)[0], format!("1 Ann {} 0 0", 3 + games));
    }
}

#[test]
fn a_heading_beyond_our_last_game_is_named_once_and_can_be_cured() {
    let (store, _folder, _) = with_old_copy();
    let copy = text_of(&store, "ranking.csv");
    start_a_new_term(&store, true);
    play_quietly(&store, 2);
    save_sheet(&store, &copy);
    let cause = "ranking.csv said \"after game 3\", but counted.txt ended at game 2";
    let remark = only_remark(&store, cause);
    assert_eq!(table(&store)[0], "1 Ann 3 0 0");
    play_quietly(&store, 1);
    count_afresh(&store, "ranking.csv", &remark);
    assert_eq!(table(&store)[0], "1 Ann 3 0 0");
    assert_eq!(text_of(&store, "games.csv").lines().count(), 1 + 3);
}

#[test]
fn a_copy_that_needs_games_which_were_moved_away_is_named_and_gets_those_that_we_have() {
    for later_games in [None, Some(0), Some(2)] {
        let (store, _folder, copy) = with_old_copy();
        remove(&store, "counted.txt");
        let mut cause = "ranking.csv said \"after game 1\", but counted.txt ended at game 0";
        if let Some(games) = later_games {
            only_remark(&store, "ranking.csv said \"after game 3\"");
            play_quietly(&store, games);
            cause = "ranking.csv needed games that counted.txt no longer has";
        }
        save_sheet(&store, &copy);
        let remark = store.catch_up().remarks.remove(0);
        assert!(remark.news.starts_with(cause), "{remark:?}");
        // Counting afresh would lose even more.
        assert!(!remark.in_full.contains("after game 0"), "{remark:?}");
        assert_eq!(table(&store)[0], format!("1 Ann {} 0 0", 1 + later_games.unwrap_or(0)));
    }
}

/// `interrupt` brings the sheets up to date, and returns whether it was stopped at that step.
fn assert_going_on_from_the_heading_survives(interrupt: impl Fn(&Store, u32) -> bool) {
    for step in 0.. {
        let (store, _folder, _) = with_old_copy();
        let copy = text_of(&store, "ranking.csv");
        remove(&store, "counted.txt");
        store.keep(&anns_win()).unwrap();
        let was_stopped = interrupt(&store, step);
        assert_eq!(table(&store)[0], "1 Ann 4 0 0", "step {step}");
        ann_wins(&store).unwrap();
        save_sheet(&store, &copy);
        assert_eq!(table(&store)[0], "1 Ann 5 0 0", "step {step}");
        assert_eq!(text_of(&store, "games.csv").lines().count(), 1 + 5, "step {step}");
        if !was_stopped {
            return assert!(step > 15, "counting has only {step} steps");
        }
    }
}

#[test]
fn a_kill_or_an_error_at_any_step_of_going_on_from_a_heading_loses_and_doubles_nothing() {
    if let Some(folder) = env::var_os("SAVE_IN") {
        return Store { folder: folder.into() }.count_waiting().unwrap();
    }
    assert_going_on_from_the_heading_survives(|store, step| is_killed_at(step, &mut child(store)));
    assert_going_on_from_the_heading_survives(|store, step| {
        with_failed_step(step, || store.catch_up()).is_some()
    });
}
