//! A move is an X on the square that was clicked, and one more mark unless X has ended the game.

use super::*;
use crate::check::effect::{BoardLook, Comparison, Effect, Samples};
use crate::check::{ink::Ink, turn::Act, turn::Turn};
use tictactoe::game::{Mark, Round};
use tictactoe::internal::protocol::Order;

/// The moves so far, and their picture.
type Position = (&'static [u32], &'static str);
const EMPTY: Position = (&[], "... ... ...");
const OPENED: Position = (&[1, 5], "X.. .O. ...");
/// X can win on square 3, and O on square 6.
const CLOSE: Position = (&[1, 4, 2, 5], "XX. OO. ...");

/// A board that ends in `!` has a message across it.
fn look(marks: &str) -> BoardLook {
    let (now, first) = (picture_of(&board(marks)), picture_of(&board("")));
    let inks = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|at| Ink::find(&GRID, square(at), &now, &first));
    BoardLook { inks, has_words: marks.ends_with('!') }
}

/// What we make of an act, if the program shows these frames after it.
fn effect((moves, picture): Position, act: Act, frames: &[&str]) -> Effect {
    let round = &mut Round::new(Mark::X);
    for &number in moves {
        round.play(square(number)).unwrap();
    }
    let [Some(x), Some(o), ..] = look("XO").inks else { panic!("the marks have no ink") };
    let (before, samples) = (&look(picture), Some(Samples { x, o }));
    let mut turn = Turn::new(act, Order::GoOn, round);
    for frame in frames {
        turn.note(Some(Comparison { round, before, after: &look(frame), samples }));
    }
    turn.effect
}

fn click(number: u32) -> Act {
    Act::Middle(square(number))
}

#[test]
fn a_click_on_an_empty_square_is_read_from_the_new_marks() {
    for (after, expected) in [
        ("XX. .O. ..O", Effect::Move(Some(square(9)))),
        ("X.. .O. ...", Effect::Nothing),
        ("XX. .O. ...", Effect::NoAnswer),
        ("XXO .O. ..O", Effect::SeveralAnswers),
        ("X.. XO. ..O", Effect::OtherSquare(square(4))),
        ("X.. .O. ..O", Effect::ExtraMarks(1)),
        (".X. .O. ..O", Effect::Spoilt(square(1))),
        ("XX? .O. ..?", Effect::Unreadable),
        ("X.. ??? ...!", Effect::Unreadable),
    ] {
        assert!(effect(OPENED, click(2), &[after]) == expected, "{after}");
    }
}

#[test]
fn a_move_that_ends_the_game_may_bring_decoration_but_no_other_o() {
    assert!(effect(CLOSE, click(3), &["??? OO? ???!"]) == Effect::Move(None));
    assert!(effect(CLOSE, click(9), &["XX? ??? ..X"]) == Effect::Move(Some(square(6))));
    assert!(effect(CLOSE, click(3), &["XXX OO. ...", "XXX OO. O.."]) == Effect::AnswerAfterWin);
}

#[test]
fn the_board_may_be_wiped_once_the_last_move_has_shown() {
    let o_wins = Effect::Move(Some(square(6)));
    assert!(effect(CLOSE, click(9), &["XX. OOO ..X", "??? ??? ...!"]) == o_wins);
    assert!(effect(CLOSE, click(9), &["XX. OOO ..X", "... ... ..."]) == o_wins);
    // An O that wanders while it thinks has not moved until it stops.
    let wandering = ["XX. OOO ..X", "XX. OO. O.X"];
    assert!(effect(CLOSE, click(9), &wandering) == Effect::Move(Some(square(7))));
}

#[test]
fn a_click_on_a_filled_square_may_show_words_but_changes_no_mark() {
    for (after, expected) in [
        ("X.. .O. ...", Effect::Nothing),
        ("X.. ??? ...!", Effect::Nothing),
        ("X.. .X. ...", Effect::Spoilt(square(5))),
        ("X.. .O. ..O", Effect::ExtraMarks(1)),
    ] {
        assert!(effect(OPENED, click(5), &[after]) == expected, "{after}");
    }
}

#[test]
fn a_stray_click_that_plays_an_ordinary_move_names_its_square() {
    for (after, expected) in [
        ("... ... ...", Effect::Nothing),
        ("... X.. .O.", Effect::OtherSquare(square(4))),
        ("... X.. ...", Effect::NoAnswer),
        ("... ... .O.", Effect::ExtraMarks(1)),
        ("XX. ... .OO", Effect::ExtraMarks(4)),
        ("... .?. ...", Effect::Unreadable),
    ] {
        assert!(effect(EMPTY, Act::Stray(60, 30), &[after]) == expected, "{after}");
    }
}
