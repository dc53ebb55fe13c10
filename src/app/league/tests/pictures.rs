//! How every page and dialog looks.

use super::*;
use crate::app::{page_checks::*, testing::any_events};

#[test]
fn every_page_and_dialog_is_usable_with_the_longest_names() {
    let [latin, chinese] = ["W", "陳"].map(|letter| letter.repeat(64));
    let mut class = Class::of(&[&latin, &chinese]);
    let rows: String = (1..=40).map(|number| format!("P{number},{number},9999,999\n")).collect();
    fs::write(class.path("ranking.csv"), format!("{latin},99,0,0\n{chinese},98,0,0\n{rows}"))
        .unwrap();
    for level in ["Easy", "Learner", "Hard", "Medium"] {
        assert_usable(class.click(level));
    }
    assert_usable(class.click("Ranking"));
    assert_usable(class.click("Back").click("Settings").type_text(&format!("{latin}\t{chinese}")));
    assert_usable(class.click("Create").sees("is taken"));
    assert_usable(class.click("OK").click("Change password"));
    assert_usable(class.click("Delete player").type_text(&format!("{chinese}\tpw\r")));
    assert_usable(class.click("Keep").click("Back").click("Two players"));
    assert_usable(class.log_in(&latin));
    assert_usable(class.log_in(&chinese).sees("W…W").sees("W's turn"));
    assert_usable(class.type_text("51").press(Key::Escape).sees("(X) gives up"));
    assert_usable(class.press(Key::Escape).type_text("327").sees("W wins!"));

    fs::write(class.path("ranking.csv"), "Ann,1,0,0\nTotal of all,1,2,3\n1,2,3,4,5").unwrap();
    assert_usable(class.click("Play again").type_text("14253").sees("Results are kept"));
    assert_usable(class.click("Ranking"));
    assert_usable(class.click("Back").click("Back"));
    assert_usable(class.click("Versus computer").click("Play as a guest").type_text("h"));
}

#[test]
fn it_fits_any_window() {
    assert_fits_any_window(Class::in_ranked_game().type_text("14253").wait(600));
    assert_fits_any_window(Class::of(&["Ann"]).type_text("2Ann\r\r"));
}

#[test]
fn repainting_a_part_gives_the_same_as_painting_it_all() {
    for (seed, keys) in (1..).zip(["", "1", "1Ann\tpw\rBob\tpw\r", "4"]) {
        let [mut keeping, mut fresh] = [(); 2].map(|()| Class::of(&["Ann", "Bob"]));
        keeping.type_text(keys);
        fresh.type_text(keys);
        assert_repaints_rightly(keeping.user, fresh.user, seed);
    }
}

#[test]
fn after_any_events_the_ranking_agrees_with_the_games() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut class = Class::in_ranked_game();
    for _ in 0..4_000 {
        for event in any_events::<League>(&mut rng) {
            class.send(event).wait(rng.u64(..200));
        }
        if class.scene().name == "Start" && rng.u8(..4) == 0 {
            class.type_text("1Ann\tpw\rBob\tpw\r");
        }
    }
    let standings = class.mode.shared.records.store.ranking().unwrap();
    let score = standings.iter().find(|row| row.name.as_str() == "Ann").unwrap().score;
    assert!(score.wins > 0 && score.losses > 0);
    assert_eq!((score.wins + score.losses + score.ties) as usize, class.rows("games.csv").len());
}

#[test]
#[cfg(feature = "image")]
fn the_frames_are_the_golden_ones() {
    let sample = "tests/league/samples/class";
    let names = fs::read_to_string(format!("{sample}/list.txt")).unwrap();
    let mut class = Class::of(&names.lines().collect::<Vec<_>>());
    fs::copy(format!("{sample}/ranking.csv"), class.path("ranking.csv")).unwrap();
    class.assert_golden("league-start").click("Settings").assert_golden("league-settings");
    class.click("Back").click("Two players").assert_golden("league-login");
    class.log_in("Şükrü").log_in("陳大文").assert_golden("league-board");
    class.type_text("12539").assert_golden("league-over");
    class.click("Ranking").assert_golden("league-ranking");
}

#[test]
fn names_that_differ_in_any_one_letter_show_whole_in_every_list() {
    let usual = "Nurul Aisyah binti Muhammad Firdaus bin Abdul Rahman Al Mansoori";
    let other = usual.replacen("Firdaus", "Firdaos", 1);
    let mut class = Class::of(&[usual, &other]);
    let rows: String = (1..20).map(|number| format!("P{number},0,0,0\n")).collect();
    fs::write(class.path("ranking.csv"), format!("{usual},1,0,0\n{other},1,0,0\n{rows}")).unwrap();
    let shows_both = |user: &mut User<League>| {
        assert_usable(user.sees(usual).sees(&other));
    };
    shows_both(class.click("Ranking"));
    shows_both(class.click("Back").click("Two players"));
    shows_both(class.click("Name").log_in(usual).log_in(&other));
}
