use super::*;
use crate::app::{page_checks::*, testing::*};
use tictactoe::graphics::Point;

const FIRST_WINS: &str = "Congratulations Player1 !!! You are the winner";
const SECOND_WINS: &str = "Congratulations Player2 !!! You are the winner";

impl Paged for Duel {
    fn scene_at(&mut self, now: Duration) -> Scene {
        self.scene(now)
    }

    fn focus(&self) -> Option<&str> {
        self.screen.focus()
    }
}

/// After these digits have been typed.
fn duel(moves: &str) -> User<Duel> {
    let mut user = User::of(Duel::new(false));
    user.type_text(moves);
    user
}

#[test]
fn the_games_that_other_programs_got_wrong_end_rightly_by_mouse_and_by_keys() {
    for (moves, expected, message) in [
        ("9", ".../.../..X", None),
        ("11", "X../.../...", None),
        ("112233", "XOX/.../...", None),
        ("124365897", "XOO/XOX/XXO", Some(FIRST_WINS)),
        ("123546879", "XOX/XOO/OXX", Some("It's a Draw")),
        ("142576", "XX./OOO/X..", Some(SECOND_WINS)),
    ] {
        let mut clicked = duel("");
        for digit in moves.chars() {
            clicked.click(&format!("Square {digit}"));
        }
        for user in [duel(moves), clicked] {
            assert_eq!((&*board(&user.mode), user.mode.message().as_deref()), (expected, message));
        }
    }
}

#[test]
fn player2_opens_only_after_winning() {
    for (moves, opener) in [("142576", Mark::O), ("14253", Mark::X), ("123546879", Mark::X)] {
        for (name, key) in [("Yes", "y"), ("Yes", "\r"), ("Refresh", "R")] {
            assert_eq!(duel(moves).click(name).mode.round, Round::new(opener));
            assert_eq!(duel(moves).type_text(key).mode.round, Round::new(opener));
        }
    }
}

#[test]
fn the_score_counts_finished_games_only() {
    duel("14253y142576y5r14253").sees("Player1 2 Player2 1");
}

#[test]
fn refresh_is_disabled_on_an_empty_board() {
    assert!(!duel("").can_use("Refresh") && duel("5").can_use("Refresh"));
}

#[test]
fn q_always_quits_and_no_only_after_the_end() {
    let mut user = duel("5yn");
    assert_eq!((user.has_quit, &*board(&user.mode)), (false, ".../.X./..."));
    assert!(user.type_text("q").has_quit);
    assert!(duel("14253").click("No").has_quit);
    assert!(duel("14253n").has_quit && duel("14253Q").has_quit);
}

#[test]
fn after_the_end_the_board_takes_nothing() {
    assert_eq!(board(&duel("142536789").click("Square 9").mode), "XXX/OO./...");
}

#[test]
fn the_arrows_cross_filled_squares_and_enter_or_space_plays() {
    let mut user = duel("2");
    for key in [
        Key::Tab,
        Key::Right,
        Key::Enter,
        Key::Right,
        Key::Enter,
        Key::Down,
        Key::Left,
        Key::Char(' '),
    ] {
        user.press(key);
    }
    assert_eq!(board(&user.mode), ".XO/.X./...");
    assert_eq!(user.press(Key::Up).press(Key::Up).mode.focus(), Some("Refresh"));
}

#[test]
fn keys_work_by_their_place_on_other_layouts() {
    let mut user = duel("");
    user.press(Key::Char('é')).send(Event::Shortcut('2'));
    assert_eq!(board(&user.mode), ".X./.../...");
    assert!(user.press(Key::Char('й')).send(Event::Shortcut('q')).has_quit);
}

#[test]
fn a_button_acts_only_when_released_where_it_was_pressed() {
    let mut user = duel("");
    let [first, second] = ["Square 1", "Square 2"].map(|name| user.place_of(name));
    user.send(Event::Click(first)).send(Event::Release(second)).send(Event::Release(first));
    assert_eq!(board(&user.mode), ".../.../...");
    user.send(Event::Click(first))
        .send(Event::Motion(second))
        .send(Event::Release(first.moved(30, 30)));
    assert_eq!(board(&user.mode), "X../.../...");
}

#[test]
fn hover_press_and_focus_each_look_different_and_set_the_pointer() {
    let mut user = duel("");
    let mut canvas = user.frame();
    let place = user.place_of("Square 1");
    let mut pictures = vec![canvas.pixels().to_vec()];
    for (event, cursor) in [
        (Event::Motion(place), Cursor::Hand),
        (Event::Click(place), Cursor::Hand),
        (Event::Key(Key::Tab), Cursor::Hand),
        (Event::Leave, Cursor::Arrow),
    ] {
        user.send(event).mode.draw(&mut canvas, Duration::ZERO);
        assert_eq!(user.mode.cursor(), cursor);
        assert!(!pictures.contains(&canvas.pixels().to_vec()), "{event:?} shows nothing new");
        pictures.push(canvas.pixels().to_vec());
    }
}

#[test]
fn clicks_follow_the_picture_in_a_wide_window() {
    let mut user = duel("");
    let Point { x, y } = user.place_of("Square 9");
    let (width, height) = Duel::SIZE;
    user.send(Event::Resize(2 * width + 600, 2 * height))
        .click_at(Point::new(2.0 * x + 300.0, 2.0 * y));
    assert_eq!(board(&user.mode), ".../.../..X");
}

#[test]
fn each_side_has_its_tick_and_each_ending_its_sound_unless_muted() {
    let (x, o) = (Cue::Tick(Mark::X), Cue::Tick(Mark::O));
    assert_eq!(duel("114253").mode.take_cues(), [x, o, x, o, x, Cue::Applause]);
    assert_eq!(duel("123546879").mode.take_cues()[8..], [x, Cue::LowPhrase]);
    assert_eq!(duel("m1m2").mode.take_cues(), [o]);
    assert_eq!(
        User::of(Duel::new(true)).type_text("1").click("Sound").type_text("2").mode.take_cues(),
        [o]
    );
}

#[test]
fn it_asks_for_frames_only_while_something_moves() {
    let mut user = duel("5");
    assert!(user.mode.tick(user.now).is_some());
    assert_eq!(user.mode.tick(Duration::from_secs(1)), None);
}

#[test]
fn it_is_usable_in_any_state_and_any_window() {
    for moves in ["", "519", "142576", "123546879"] {
        assert_usable(&mut duel(moves));
    }
    assert_fits_any_window(duel("14253").wait(600));
    assert_repaints_rightly(duel(""), duel(""), 1);
}

#[test]
#[cfg(all(feature = "image", feature = "fonts", feature = "unicode"))]
fn the_frames_are_the_golden_ones() {
    duel("519").assert_golden("duel-playing");
    duel("142576").assert_golden("duel-over");
}

#[test]
fn no_events_take_over_a_square() {
    let (mut rng, mut user) = (fastrand::Rng::with_seed(4), duel(""));
    for _ in 0..3_000 {
        let before = user.mode.round.clone();
        for event in any_events::<Duel>(&mut rng) {
            user.send(event);
        }
        let moves = user.mode.round.moves();
        assert!(moves.is_empty() || moves.starts_with(before.moves()));
    }
}
