//! Saves that go wrong, and the ranking page.

use super::*;
use crate::ui::{State, palette::GOLD};

#[test]
fn a_result_waits_with_one_notice_and_no_dialog_and_a_later_start_counts_it() {
    let mut class = Class::in_ranked_game();
    fs::write(class.path("ranking.csv"), "Ann,two,0,0").unwrap();
    class
        .type_text("14253")
        .is_on("Game over")
        .sees("ranking.csv, line 1")
        .sees("Results are kept");
    assert_eq!(class.click("Ranking").texts().concat().matches("wins is").count(), 1);

    fs::write(class.path("ranking.csv"), "Ann,2,0,0").unwrap();
    let mut later = open_league(&class.folder);
    assert_eq!(class.rows("ranking.csv"), ["Ann,3,0,0", "Bob,0,1,0"]);
    assert!(!later.click("Ranking").texts().concat().contains("kept"));
}

#[test]
fn a_result_that_cannot_reach_the_disk_gets_a_dialog_and_is_tried_again() {
    let mut class = Class::in_ranked_game();
    fs::write(class.path("waiting"), "in the way").unwrap();
    class.type_text("14253").is_on("The result is not saved").click("Try again");
    class.is_on("The result is not saved").click("Later").sees("not saved yet");
    class.click("Play again").type_text("14253");
    fs::remove_file(class.path("waiting")).unwrap();
    class.click("Try again").is_on("Game over");
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,1,0", "Bob,1,1,0"]);
}

#[test]
fn closing_makes_a_last_try_and_says_if_that_fails() {
    for is_mended in [false, true] {
        let Class { mut user, folder } = Class::in_ranked_game();
        fs::write(folder.path().join("waiting"), "in the way").unwrap();
        user.type_text("14253").click("Later");
        if is_mended {
            fs::remove_file(folder.path().join("waiting")).unwrap();
        }
        assert_eq!(user.mode.close().is_ok(), is_mended);
        assert_eq!(folder.path().join("ranking.csv").exists(), is_mended);
    }
}

#[test]
fn a_result_reaches_a_sheet_once_that_is_closed_with_no_click_and_on_any_page() {
    let mut class = Class::in_ranked_game();
    let sign = class.path(".~lock.ranking.csv#");
    fs::write(&sign, "").unwrap();
    class.type_text("14253").sees("open in LibreOffice").click("Back").is_on("Start");
    fs::remove_file(sign).unwrap();
    // This limit only keeps a failure from lasting for ever.
    for _ in 0..3_000 {
        if class.wait(0).mode.shared.records.notice().is_some() {
            std::thread::sleep(Duration::from_millis(20));
        }
    }
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,0,0", "Bob,0,1,0"]);
}

#[test]
fn an_old_copy_is_mended_with_a_notice_by_the_ranking_page_and_by_closing() {
    let mut class = Class::in_ranked_game();
    class.type_text("14253");
    let copy = fs::read(class.path("ranking.csv")).unwrap();
    class.click("Play again").type_text("14253");
    fs::write(class.path("ranking.csv"), &copy).unwrap();
    class.click("Ranking").wait(0).sees("1 game was added again");
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,1,0", "Bob,1,1,0"]);
    assert!(!class.texts().concat().contains("heading"));
    assert!(TOLD.take().concat().contains("the scores of \"Ann\", \"Bob\". Your edits are kept"));

    let later = open_league(&class.folder);
    fs::write(class.path("ranking.csv"), &copy).unwrap();
    later.mode.close().unwrap();
    assert_eq!(TOLD.take().len(), 1);
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,1,0", "Bob,1,1,0"]);
}

#[test]
fn a_doubt_gets_a_short_notice_in_every_window_until_the_teacher_follows_a_cure() {
    let mut class = Class::in_ranked_game();
    class.type_text("14253");
    fs::remove_file(class.path("ranking.csv")).unwrap();
    class.click("Ranking").wait(0).wait(1_000).sees("ranking-set-aside-1.csv");
    crate::app::page_checks::assert_usable(&mut class);
    class.press(Key::Escape).click("Play again").type_text("14253").sees("may lack games");
    crate::app::page_checks::assert_usable(&mut class);
    assert!(!class.texts().concat().contains("after game"));
    assert!(matches!(&TOLD.take()[..], [line] if line.contains("move that file over")));
    open_league(&class.folder).click("Ranking").sees("may lack games");

    class.click("Ranking").wait(0);
    fs::remove_file(class.path("ranking-set-aside-1.csv")).unwrap();
    assert!(!class.wait(1_000).wait(0).texts().concat().contains("may lack games"));
}

#[test]
fn the_page_answers_while_a_save_waits_for_the_lock() {
    let mut class = Class::in_ranked_game();
    let lock = fs::File::create(class.path("league.lock")).unwrap();
    lock.lock().unwrap();
    class.type_text("1425");
    let now = class.now;
    for key in [Key::Char('3'), Key::Enter, Key::Char('9')] {
        class.mode.handle(Event::Key(key), now);
        class.mode.tick(now);
    }
    assert!(class.moves() == [9] && class.mode.shared.records.is_busy());
    drop(lock);
    class.wait(0);
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,0,0", "Bob,0,1,0"]);
}

#[test]
fn the_ranking_has_thirty_to_a_page() {
    let mut class = Class::of(&[]);
    let rows: String = (1..=61).map(|rank| format!("P{rank},0,{rank},0\n")).collect();
    fs::write(class.path("ranking.csv"), rows).unwrap();
    class.type_text("3").sees("1 P1 0 1 0").sees("30 P30 0 30 0 61 players, page 1 of 3");
    assert!(!class.can_use("Previous"));
    class
        .click("Next")
        .sees("Ties 31 P31")
        .send(Event::Wheel(1))
        .send(Event::Wheel(1))
        .sees("page 3 of 3");
    assert!(!class.can_use("Next"));
    class
        .press(Key::PageUp)
        .sees("page 2")
        .press(Key::Home)
        .sees("page 1")
        .press(Key::End)
        .sees("page 3");
}

#[test]
fn a_medal_needs_a_win() {
    for (rows, medals) in [("Ann,0,0,0\nBob,0,0,0", 0), ("Ann,1,0,0\nBob,1,0,0\nCem,0,0,0", 2)] {
        let mut class = Class::of(&[]);
        fs::write(class.path("ranking.csv"), rows).unwrap();
        let mut figures = class.click("Ranking").figures(State::default());
        assert_eq!(
            figures
                .iter_mut()
                .map(|figure| *figure.color_mut())
                .filter(|&color| color == GOLD)
                .count(),
            medals
        );
    }
}

#[test]
fn the_ranking_is_read_again_each_second_only_while_it_shows() {
    let mut class = Class::of(&[]);
    class.type_text("3").sees("Nobody has played");
    fs::write(class.path("ranking.csv"), "Ann,7,0,0").unwrap();
    class.wait(900).sees("Nobody has played").wait(100).sees("1 Ann 7 0 0");
    let now = class.press(Key::Escape).now;
    assert_eq!(class.mode.tick(now), None);
}

#[test]
fn a_result_that_waited_for_libreoffice_is_counted_while_the_ranking_shows() {
    let mut class = Class::in_ranked_game();
    fs::write(class.path(".~lock.ranking.csv#"), "").unwrap();
    class.type_text("14253").sees("open in LibreOffice").sees("Ann is now 1st");
    crate::app::page_checks::assert_usable(&mut class);
    crate::app::page_checks::assert_usable(class.click("Ranking").sees("1 Ann 1 0 0"));
    assert!(!class.path("ranking.csv").exists());
    fs::remove_file(class.path(".~lock.ranking.csv#")).unwrap();
    assert!(!class.wait(1_000).texts().concat().contains("LibreOffice"));
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,0,0", "Bob,0,1,0"]);
}

/// Unlike those of `Class::of`, each of these two accounts has a hash of its own.
fn game_with_real_accounts() -> (Class, Store, Name) {
    let mut class = Class::of(&[]);
    let store = class.mode.shared.records.store.clone();
    let [ann, bob] = ["Ann", "Bob"].map(|name| Name::new(name).unwrap());
    for name in [&ann, &bob] {
        store.create(name, &Password::new("pw").unwrap()).unwrap();
    }
    class.type_text("1Ann\tpw\rBob\tpw\r1425");
    (class, store, ann)
}

#[test]
fn a_pupil_who_is_renamed_plays_on_under_the_new_name() {
    let (mut class, store, ann) = game_with_real_accounts();
    let [anna, annie] = ["Anna", "Annie"].map(|name| Name::new(name).unwrap());
    store.rename(&ann, &anna).unwrap();
    store.create(&ann, &Password::new("pw").unwrap()).unwrap();
    class.type_text("3").sees("Ranked game").sees("Anna wins!").sees("Anna is now 1st.");
    assert_eq!(class.rows("ranking.csv"), ["Anna,1,0,0", "Bob,0,1,0"]);
    store.rename(&anna, &annie).unwrap();
    class.click("Play again").type_text("5").sees("Annie's turn");
}

#[test]
fn a_pupil_whose_password_is_reset_gets_no_score_and_must_log_in_again() {
    let (mut class, store, ann) = game_with_real_accounts();
    let new = store.reset(&[ann], None, &mut |_, _| {}).unwrap().remove(0).password.to_cell();
    class.type_text("3").sees("Not ranked for O").sees("Ann gets no score. Bob is now 1st.");
    crate::app::page_checks::assert_usable(class.sees("has a new password"));
    assert_eq!(class.rows("ranking.csv"), ["Bob,0,1,0"]);
    class.click("Play again").is_on("Who plays O?").type_text(&format!("Ann\t{new}\r"));
    class.sees("Ranked game").type_text("14253").sees("Ann is now 1st.");
}

#[test]
fn a_login_that_ends_between_two_games_or_two_logins_is_asked_for_again() {
    let (mut class, store, ann) = game_with_real_accounts();
    class.type_text("3").click("New X").is_on("Who plays X?");
    store.remove(&ann).unwrap();
    class.log_in("Bob").is_on("Who plays O?");
    class.click("Back").click("Back").is_on("Game over");
    class.click("Play again").is_on("Who plays O?");
}
