use super::*;
use crate::app::testing::*;
use std::{collections::HashSet, ops::Range};

const WARNING: &str = "You cannot click the filled squares!";

fn lab(seed: u64) -> Lab {
    Lab::new(Computer::new(Level::Random, seed), Lettering::Pixel)
}

fn picture(lab: &Lab) -> Canvas {
    frame(&mut lab.clone(), Lab::SIZE, Duration::ZERO)
}

fn click(lab: &mut Lab, (x, y): (i32, i32)) {
    lab.handle(Event::Click(Point::new(x, y)), Duration::ZERO);
}

/// The first seed's game in which these clicks lead to this board.
fn game(moves: &str, wanted: &str) -> Lab {
    (0..100_000).map(|seed| played(lab(seed), moves)).find(|lab| board(lab) == wanted).unwrap()
}

fn x_wins() -> Lab {
    game("1,2,5,7,3", "XXX/OXO/XOO")
}

fn o_wins() -> Lab {
    game("2,7,8", "OX./.O./XXO")
}

fn drawn() -> Lab {
    game("1,3,4,8,9", "XOX/XOO/OXX")
}

fn warned() -> Lab {
    game("1,1", "X../.../..O")
}

fn counts(lab: &Lab) -> [usize; 2] {
    ['X', 'O'].map(|mark| board(lab).matches(mark).count())
}

/// The left, right, top and bottom of what is not background in these columns and rows.
fn ink_box(canvas: &Canvas, columns: Range<u32>, rows: Range<u32>) -> [u32; 4] {
    let [mut left, mut right, mut top, mut bottom] = [u32::MAX, 0, u32::MAX, 0];
    for y in rows {
        for x in columns.clone() {
            if canvas.pixels()[(y * canvas.width() + x) as usize] != 0xF0F0F0 {
                [left, right, top, bottom] = [left.min(x), right.max(x), top.min(y), bottom.max(y)];
            }
        }
    }
    [left, right, top, bottom]
}

/// The ink of each square, counted from its own corner.
fn mark_boxes(canvas: &Canvas) -> Vec<[u32; 4]> {
    let mark_box = |square: Square| {
        let (x, y) = (100 * square.column(), 100 * square.row());
        let [left, right, top, bottom] = ink_box(canvas, x + 1..x + 100, y + 1..y + 100);
        [left - x, right - x, top - y, bottom - y]
    };
    Square::all().map(mark_box).collect()
}

#[test]
fn the_empty_frame_is_the_figures_in_every_pixel() {
    let frame = picture(&lab(0));
    assert_eq!((frame.width(), frame.height()), (305, 350));
    for (index, &pixel) in frame.pixels().iter().enumerate() {
        let (x, y) = (index % 305, index / 305);
        let is_line = x <= 300 && y <= 300 && (x % 100 == 0 || y % 100 == 0);
        assert_eq!(pixel, if is_line { 0 } else { 0xF0F0F0 }, "at {x}, {y}");
    }
    assert_eq!(frame.pixels().iter().filter(|&&pixel| pixel == 0).count(), 2_392);
}

#[test]
fn pixel_letters_fill_their_boxes() {
    assert_eq!(mark_boxes(&picture(&drawn())), [[43, 56, 43, 56]; 9]);
    assert_eq!(ink_box(&picture(&warned()), 0..305, 301..350), [35, 265, 318, 333]);
}

#[test]
#[cfg(feature = "fonts")]
fn sans_letters_are_near_the_handouts() {
    let sans = |lab: Lab| picture(&Lab { lettering: Lettering::Sans, ..lab });
    for edges in mark_boxes(&sans(drawn())) {
        let is_near =
            edges.iter().zip([45, 55, 44, 55]).all(|(ours, theirs)| ours.abs_diff(theirs) <= 2);
        assert!(is_near, "{edges:?}");
    }
    for (lab, their_width) in [(warned(), 236), (x_wins(), 50), (o_wins(), 51), (drawn(), 40)] {
        let [left, right, ..] = ink_box(&sans(lab), 0..305, 301..350);
        assert!((left + right).abs_diff(300) <= 3, "{left} to {right} is not centred");
        assert!((right + 1 - left).abs_diff(their_width) * 10 <= their_width, "{left} to {right}");
    }
}

#[test]
fn an_enlarged_window_is_as_crisp_and_has_every_pixel_three_times() {
    let black = |canvas: &Canvas| canvas.pixels().iter().filter(|&&pixel| pixel == 0).count();
    let large = frame(&mut x_wins(), (3 * 305, 3 * 350), Duration::ZERO);
    assert!(large.pixels().iter().all(|pixel| [0, 0xF0F0F0].contains(pixel)));
    assert_eq!(black(&large), 9 * black(&picture(&x_wins())));
}

#[test]
#[cfg(all(feature = "image", feature = "fonts", feature = "unicode"))]
fn the_frames_are_the_golden_ones() {
    assert_golden(&picture(&lab(0)), "lab-empty");
    assert_golden(&picture(&warned()), "lab-warning");
    assert_golden(&picture(&x_wins()), "lab-x-wins");
    assert_golden(&picture(&Lab { lettering: Lettering::Sans, ..warned() }), "lab-sans");
}

#[test]
fn a_filled_square_warns_and_costs_no_turn_and_the_next_move_clears_the_warning() {
    for filled in ["1", "9"] {
        let lab = played(game("1", "X../.../..O"), filled);
        assert_eq!((&*board(&lab), lab.message().as_deref()), ("X../.../..O", Some(WARNING)));
        let lab = played(lab, "5");
        assert_eq!((counts(&lab), lab.message()), ([2, 2], None));
    }
}

#[test]
fn only_the_inside_of_a_square_plays_and_any_other_click_leaves_the_warning() {
    let before = warned();
    for (x, y) in (-2..308).flat_map(|x| (-2..353).map(move |y| (x, y))) {
        let is_inside = |at: i32| (0..300).contains(&at) && at % 100 != 0;
        let number = (is_inside(x) && is_inside(y)).then(|| (1 + x / 100 + y / 100 * 3) as u32);
        assert_eq!(before.square_at(Point::new(x, y)).map(Square::number), number);
        if number.is_none() {
            let mut lab = before.clone();
            click(&mut lab, (x, y));
            assert_eq!((lab.round, lab.is_warning), (before.round.clone(), true));
        }
    }
}

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    assert_eq!(x_wins().round.moves().len(), 9);
    assert_eq!(x_wins().message().unwrap(), "X Wins");
}

#[test]
fn o_does_not_move_after_x_has_won() {
    let lab = game("1,2,3", "XXX/OO./...");
    assert_eq!((counts(&lab), lab.message().unwrap()), ([3, 2], "X Wins".into()));
}

#[test]
fn after_the_end_clicks_change_nothing_and_raise_no_warning() {
    for over in [x_wins(), o_wins(), drawn()] {
        let clicked = played(over.clone(), "1,2,3,4,5,6,7,8,9");
        assert!(picture(&clicked).pixels() == picture(&over).pixels());
    }
}

#[test]
fn q_closes_at_any_time_and_no_other_key_does_anything() {
    for before in [lab(0), warned(), o_wins()] {
        for character in (' '..='ğ').chain(['\0', '\u{1b}']) {
            let mut lab = before.clone();
            let quits = lab.handle(Event::Key(Key::Char(character)), Duration::ZERO) == Flow::Quit;
            assert_eq!(quits, "qQ".contains(character), "{character}");
            assert_eq!((lab.board(), lab.message()), (before.board(), before.message()));
        }
    }
}

#[test]
fn every_game_that_can_be_reached_ends_rightly() {
    fn message_for(board: &str) -> Option<String> {
        let lines = ["012", "456", "89a", "048", "159", "26a", "05a", "258"];
        let at = |digit: char| board.as_bytes()[digit.to_digit(11).unwrap() as usize] as char;
        let has_line = |mark: &char| lines.iter().any(|line| line.chars().all(|d| at(d) == *mark));
        let win = ['X', 'O'].into_iter().find(has_line).map(|mark| format!("{mark} Wins"));
        win.or_else(|| (!board.contains('.')).then(|| "Draw!".into()))
    }
    let (mut seen, mut open, mut endings) = (HashSet::new(), vec![lab(0)], 0);
    while let Some(before) = open.pop() {
        for square in before.board().empty_squares() {
            // A new seed each time, until O has given every answer that it can.
            let mut answers = HashSet::new();
            for seed in 0.. {
                let mut lab = Lab { round: before.round.clone(), ..lab(seed) };
                lab.play(square);
                answers.insert(lab.board());
                let x_ended_it = lab.round.moves().last() == Some(&square);
                let is_new = seen.insert(lab.board());
                if is_new {
                    assert_eq!(lab.message(), message_for(&board(&lab)));
                    if lab.message().is_some() { endings += 1 } else { open.push(lab) }
                }
                if x_ended_it || answers.len() == before.board().empty_squares().count() - 1 {
                    break;
                }
                assert!(seed < 1_000, "O never plays some square after {}", board(&before));
            }
        }
    }
    assert_eq!(endings, 958);
}

#[test]
fn no_events_break_the_turn_order() {
    let mut rng = fastrand::Rng::with_seed(9);
    for seed in 0..300 {
        let mut lab = lab(seed);
        for _ in 0..100 {
            let before = lab.round.clone();
            lab.handle(any_events::<Lab>(&mut rng)[0], Duration::ZERO);
            let [x, o] = counts(&lab);
            let x_ended_it = matches!(lab.message().as_deref(), Some("X Wins" | "Draw!"));
            assert_eq!(x, o + usize::from(x_ended_it));
            assert!(lab.round.moves().starts_with(before.moves()));
        }
        picture(&lab);
    }
}

#[test]
fn drawing_after_each_click_gives_the_same_picture_as_drawing_once() {
    let mut rng = fastrand::Rng::with_seed(3);
    for lettering in [Lettering::Pixel, Lettering::Sans] {
        let mut lab = Lab { lettering, ..lab(3) };
        let mut canvas = frame(&mut lab, Lab::SIZE, Duration::ZERO);
        for _ in 0..40 {
            click(&mut lab, (rng.i32(0..305), rng.i32(0..350)));
            lab.draw(&mut canvas, Duration::ZERO);
            assert!(canvas.pixels() == picture(&lab).pixels());
        }
        assert!(lab.round.outcome().is_some());
    }
}
