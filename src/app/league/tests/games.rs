//! The board page.

use super::*;
use tictactoe::game::Mark;

fn friendly_against_computer() -> Class {
    let mut class = Class::of(&[]);
    class.click("Versus computer").click("Play as a guest");
    class
}

/// Its rows, without the time.
fn games(class: &Class) -> Vec<String> {
    class.rows("games.csv").iter().map(|row| row.split_once(',').unwrap().1.to_owned()).collect()
}

#[test]
fn ranked_games_are_saved_once_and_the_openers_alternate() {
    let mut class = Class::in_ranked_game();
    class
        .sees("Ranked game Ann's turn")
        .type_text("1425367")
        .sees("Ann wins! Ann is now 1st. Bob is now 2nd.");
    class.click("Play again").sees("Bob's turn").type_text("123546879").sees("1 tie Tie!");
    class
        .press(Key::Enter)
        .sees("Ann's turn")
        .type_text("142576")
        .sees("Ann 1 Bob 1")
        .sees("Bob wins!");
    class.click("Ranking").sees("1 Ann 1 1 1 1 Bob 1 1 1");
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,1,1", "Bob,1,1,1"]);
    assert_eq!(
        games(&class),
        [
            "Ann,Bob,O,,1 4 2 5 3,O wins",
            "Ann,Bob,X,,1 2 3 5 4 6 8 7 9,tie",
            "Ann,Bob,O,,1 4 2 5 7 6,X wins"
        ]
    );
}

#[test]
fn only_members_with_each_other_or_medium_are_ranked_and_only_friendly_games_have_help() {
    let guest = "Play as a guest";
    for (clicks, is_ranked) in [
        (&["Two players", "Ann", "Bob"][..], true),
        (&["Two players", "Ann", guest], false),
        (&["Two players", guest, "Bob"], false),
        (&["Easy", "Two players", "Ann", "Bob"], true),
        (&["Easy", "Versus computer", "Ann"], false),
        (&["Versus computer", "Ann"], true),
        (&["Hard", "Versus computer", "Ann"], false),
        (&["Learner", "Versus computer", "Ann"], false),
        (&["Versus computer", guest], false),
    ] {
        let mut class = Class::of(&["Ann", "Bob"]);
        for &name in clicks {
            if name.len() == 3 {
                class.log_in(name)
            } else {
                class.click(name)
            };
        }
        class.type_text("5u");
        assert_eq!(
            (class.can_use("Hint"), class.moves().is_empty()),
            (!is_ranked, !is_ranked),
            "{clicks:?}"
        );
        for square in "123456789".repeat(2).chars() {
            class.wait(500).press(Key::Char(square));
        }
        class.is_on("Game over");
        assert_eq!(games(&class).len(), usize::from(is_ranked), "{clicks:?}");
        assert_eq!(class.path("ranking.csv").exists(), is_ranked, "{clicks:?}");
    }
}

#[test]
fn leaving_a_ranked_game_asks_who_gives_up_and_that_is_a_loss() {
    Class::in_ranked_game().press(Key::Escape).is_on("Start");
    let mut class = Class::in_ranked_game();
    class.type_text("5q").is_on("Give up?").type_text("q 1").press(Key::Escape).is_on("Board");
    class.click("Back").press(Key::Enter).is_on("Board");
    assert_eq!((class.has_quit, class.moves()), (false, vec![5]));
    class
        .type_text("1")
        .press(Key::Escape)
        .click("Bob (X) gives up")
        .sees("Ann wins! Bob gave up.");
    assert_eq!(class.rows("ranking.csv"), ["Ann,1,0,0", "Bob,0,1,0"]);
    assert_eq!(games(&class), ["Ann,Bob,O,,5 1,X gave up"]);
    assert!(class.type_text("q").has_quit);
}

#[test]
fn only_someone_who_has_moved_can_give_up() {
    let mut class = Class::in_ranked_game();
    for (keys, can_give_up) in
        [("1q", [true, false]), ("4q", [true, true]), ("253\r1q", [false, true])]
    {
        let title = if can_give_up == [true; 2] { "Who gives up?" } else { "Give up?" };
        class.type_text(keys).is_on(title);
        let buttons = ["Ann (O) gives up", "Bob (X) gives up"];
        assert_eq!(buttons.map(|button| class.can_use(button)), can_give_up, "{keys}");
        class.press(Key::Escape);
    }
}

#[test]
fn the_computer_waits_while_its_opponent_is_asked_and_has_no_row() {
    let mut class = Class::of(&["Ann"]);
    class.click("Versus computer").log_in("Ann").type_text("5").press(Key::Escape).wait(2_000);
    class.click("Ann (O) gives up").sees("Computer wins!");
    assert_eq!(class.mode.take_cues(), [Cue::Tick(Mark::O), Cue::LowPhrase]);
    assert_eq!(class.rows("ranking.csv"), ["Ann,0,1,0"]);
    assert_eq!(games(&class), ["Ann,Computer,O,Medium,5,O gave up"]);
}

#[test]
fn closing_in_the_middle_of_a_game_between_two_people_records_nothing() {
    let Class { mut user, folder } = Class::in_ranked_game();
    user.type_text("51");
    user.mode.close().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_friendly_game_is_left_at_once() {
    friendly_against_computer().type_text("5").press(Key::Escape).is_on("Start");
    assert!(friendly_against_computer().type_text("5q").has_quit);
}

#[test]
fn the_computer_answers_after_half_a_second_and_input_meanwhile_places_nothing() {
    let mut class = friendly_against_computer();
    let corner = class.place_of("Square 9");
    class.type_text("5").wait(499).type_text("1").click_at(corner).sees("Computer's turn");
    let now = class.now;
    assert_eq!((class.mode.tick(now), class.moves()), (Some(Duration::from_millis(1)), vec![5]));
    assert_eq!(class.wait(1).moves().len(), 2);
    assert_eq!(class.mode.tick(now + Duration::from_secs(1)), None);
}

#[test]
fn undo_takes_back_the_last_pair_and_cancels_a_pending_answer() {
    let mut class = friendly_against_computer();
    assert!(!class.can_use("Undo"));
    assert_eq!(class.type_text("5u").wait(1_000).moves(), []);
    assert_eq!(class.type_text("5").wait(500).click("Undo").moves(), []);
}

#[test]
fn the_computer_opens_the_second_game_and_that_move_stays() {
    let mut class = friendly_against_computer();
    for square in "123456789".repeat(2).chars() {
        class.wait(500).press(Key::Char(square));
    }
    assert_eq!(class.click("Play again").wait(499).moves(), []);
    assert_eq!(class.wait(1).type_text("u").wait(1).moves().len(), 1);
}

#[test]
fn a_hint_marks_a_best_move_until_the_next_move() {
    let mut class = Class::of(&[]);
    class.click("Two players").click("Play as a guest").click("Play as a guest");
    class.type_text("1425h").sees("Guest O's turn").sees("3 Try here");
    assert!(!class.type_text("9").texts().contains(&"Try here".to_owned()));
}

#[test]
fn m_mutes_everywhere_but_in_a_field() {
    let mut class = Class::of(&["Ann"]);
    class.type_text("m").sees("Sound is off").click("Versus computer").type_text("m");
    assert_eq!(class.click("Play as a guest").type_text("5").mode.take_cues(), []);
    assert_eq!(class.type_text("m").wait(500).mode.take_cues(), [Cue::Tick(Mark::X)]);
}

#[test]
fn closing_on_the_computer_is_a_loss_once_the_person_has_moved() {
    for (keys, rows) in [("", &[][..]), ("5", &["Ann,0,1,0"]), ("5q", &["Ann,0,1,0"])] {
        let mut class = Class::of(&["Ann"]);
        class.type_text("2Ann\tpw\r").type_text(keys);
        let closing = std::mem::replace(&mut class.user, open_league(&class.folder));
        closing.mode.close().unwrap();
        assert_eq!(class.rows("ranking.csv"), rows, "{keys}");
    }
}

#[test]
fn the_computers_opening_alone_puts_nothing_at_stake() {
    let mut class = Class::of(&["Ann"]);
    class.type_text("2Ann\tpw\r5q").click("Ann (O) gives up").click("Play again");
    assert_eq!(class.wait(500).moves().len(), 1);
    class.press(Key::Escape).is_on("Start");
    assert_eq!(class.rows("ranking.csv"), ["Ann,0,1,0"]);
}

#[test]
fn only_two_people_can_stop_with_no_result() {
    let mut class = Class::in_ranked_game();
    class.type_text("5q").click("Stop with no result").is_on("Start");
    assert!(!class.type_text("2Ann\tpw\r5q").is_on("Give up?").can_use("Stop with no result"));
    assert!(games(&class).is_empty());
}

#[test]
fn the_ranking_leads_back_to_the_game_with_its_players_and_their_score() {
    let mut class = Class::in_ranked_game();
    class.type_text("14253r").is_on("Ranking").press(Key::Escape).is_on("Game over");
    class.click("Play again").sees("Ann 1 Bob 0").sees("Bob's turn");
}

#[test]
fn either_player_hands_their_place_on_and_the_other_stays() {
    let mut class = Class::of(&["Ann", "Bob", "Cem"]);
    class.type_text("1Ann\tpw\rBob\tpw\r14253").click("New X").is_on("Who plays X?");
    assert!(!class.can_use("Player Ann"));
    class.press(Key::Escape).is_on("Game over").sees("Ann 1 Bob 0");
    class
        .type_text("x")
        .log_in("Cem")
        .sees("Ann 0 Cem 0")
        .type_text("14253o")
        .is_on("Who plays O?");
    class.log_in("Bob").type_text("14253").click("Back").is_on("Start");
    assert_eq!(class.rows("ranking.csv"), ["Ann,2,0,0", "Bob,1,1,0", "Cem,0,2,0"]);
}

#[test]
fn a_guest_who_beats_the_computer_is_told_so() {
    let mut class = Class::of(&[]);
    class.click("Easy").click("Versus computer").click("Play as a guest").sees("Your turn");
    while !class.texts().contains(&"You win!".to_owned()) {
        for square in "123456789".chars() {
            class.wait(500).press(Key::Char(square));
        }
        assert!(class.now < Duration::from_secs(200), "{:?}", class.texts());
        if !class.texts().contains(&"You win!".to_owned()) {
            class.press(Key::Enter);
        }
    }
}

#[test]
fn each_level_says_whether_it_is_ranked() {
    let mut class = Class::of(&[]);
    class.click("Easy").sees("Not ranked.").click("Medium").sees("yours. Ranked.");
    class.click("Hard").sees("Not ranked.").click("Learner").sees("never loses. Not ranked.");
}
