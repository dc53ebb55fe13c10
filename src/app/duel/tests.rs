use super::*;
use crate::app::testing::*;

const FIRST_WINS: &str = "Congratulations Player1 !!! You are the winner";
const SECOND_WINS: &str = "Congratulations Player2 !!! You are the winner";

fn duel(moves: &str) -> Duel {
    played(Duel::new(), moves)
}

fn click_button(duel: &mut Duel, label: &str) -> Flow {
    click(duel, BUTTONS.iter().find(|button| button.label == label).unwrap().area.center())
}

#[test]
fn the_games_that_other_programs_got_wrong_end_rightly_by_mouse_and_by_keys() {
    for (moves, expected, message) in [
        ("9", ".../.../..X", None),
        ("1,1", "X../.../...", None),
        ("1,1,2,2,3,3", "XOX/.../...", None),
        ("1,2,4,3,6,5,8,9,7", "XOO/XOX/XXO", Some(FIRST_WINS)),
        ("1,2,3,5,4,6,8,7,9", "XOX/XOO/OXX", Some("It's a Draw")),
        ("1,4,2,5,7,6", "XX./OOO/X..", Some(SECOND_WINS)),
    ] {
        let mut typed = Duel::new();
        moves.chars().for_each(|key| _ = press(&mut typed, key));
        for duel in [duel(moves), typed] {
            assert_eq!((&*board(&duel), duel.message().as_deref()), (expected, message));
        }
    }
}

#[test]
fn player2_opens_only_after_winning() {
    for (moves, opener) in
        [("1,4,2,5,7,6", Mark::O), ("1,4,2,5,3", Mark::X), ("1,2,3,5,4,6,8,7,9", Mark::X)]
    {
        for (label, key) in [("Yes", 'y'), ("Refresh", 'R')] {
            let (mut clicked, mut typed) = (duel(moves), duel(moves));
            click_button(&mut clicked, label);
            press(&mut typed, key);
            assert_eq!([clicked.round, typed.round], [Round::new(opener), Round::new(opener)]);
        }
    }
}

#[test]
fn during_a_game_refresh_clears_and_q_quits_but_yes_and_no_do_nothing() {
    let mut duel = duel("5");
    let flows = [
        click_button(&mut duel, "Yes"),
        click_button(&mut duel, "No"),
        press(&mut duel, 'y'),
        press(&mut duel, 'n'),
    ];
    assert_eq!((flows, &*board(&duel)), ([Flow::Continue; 4], ".../.X./..."));
    click_button(&mut duel, "Refresh");
    assert_eq!(duel.round, Round::new(Mark::X));
    assert_eq!(press(&mut duel, 'q'), Flow::Quit);
}

#[test]
fn no_closes_the_window() {
    assert_eq!(click_button(&mut duel("1,4,2,5,3"), "No"), Flow::Quit);
    assert_eq!(press(&mut duel("1,4,2,5,3"), 'n'), Flow::Quit);
}

#[test]
fn after_the_end_no_click_on_the_board_does_anything() {
    let mut duel = duel("1,4,2,5,3");
    for (x, y) in (20..380).step_by(3).flat_map(|x| (80..440).map(move |y| (x, y))) {
        assert_eq!(click(&mut duel, Point::new(x, y)), Flow::Continue);
    }
    assert_eq!(board(&duel), "XXX/OO./...");
}

#[test]
fn claimed_squares_keep_their_full_colour_at_the_end() {
    let frame = frame(&duel("1,4,2,5,3"));
    let colors: Vec<u32> = squares("1,4,7")
        .map(|square| GRID.area(square))
        .map(|area| frame.pixels()[((area.top + 10) * 400 + area.left + 10) as usize])
        .collect();
    assert_eq!(colors, [0xFF0000, 0x008000, 0xFFFFFF]);
}

#[test]
#[cfg(feature = "image")]
fn the_frames_are_the_golden_ones() {
    assert_golden(&duel("5,1,9"), "duel-playing");
    assert_golden(&duel("1,4,2,5,7,6"), "duel-over");
}

#[test]
fn no_events_take_over_a_square() {
    let (mut rng, mut duel) = (fastrand::Rng::with_seed(4), Duel::new());
    for _ in 0..30_000 {
        let before = duel.round.clone();
        duel.handle(any_event::<Duel>(&mut rng), Duration::ZERO);
        assert!(duel.round.moves().is_empty() || duel.round.moves().starts_with(before.moves()));
    }
}
