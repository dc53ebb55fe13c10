//! The rules against the counts known from full enumeration.

use std::collections::{HashMap, HashSet};
use tictactoe::game::*;

/// Visits every position of every game that can follow.
fn walk(round: &mut Round, visit: &mut impl FnMut(&Round)) {
    visit(round);
    for square in Square::all() {
        if round.play(square).is_ok() {
            walk(round, visit);
            assert_eq!(round.undo(), Some(square));
        }
    }
}

fn tally(outcomes: impl IntoIterator<Item = Outcome>) -> [u32; 3] {
    let mut counts = HashMap::new();
    for outcome in outcomes {
        *counts.entry(outcome).or_default() += 1;
    }
    [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw].map(|key| counts[&key])
}

fn played(opener: Mark, numbers: &[u32]) -> Round {
    let mut round = Round::new(opener);
    for &number in numbers {
        round.play(Square::new(number).unwrap()).unwrap();
    }
    round
}

#[test]
fn positions_endings_and_games_have_the_known_counts() {
    let (mut positions, mut games) = (HashSet::new(), Vec::new());
    walk(&mut Round::new(Mark::X), &mut |round| {
        positions.insert(round.board());
        games.extend(round.outcome());
    });
    assert_eq!(positions.len(), 5_478);
    let endings = positions.iter().filter_map(|board| board.outcome());
    assert_eq!(tally(endings), [626, 316, 16]);
    assert_eq!(tally(games), [131_184, 77_904, 46_080]);
}

#[test]
fn either_mark_can_open() {
    let round = played(Mark::O, &[3, 1, 5, 2, 7]);
    assert_eq!(round.board().to_string(), "XXO\n.O.\nO..");
    assert_eq!(round.outcome(), Some(Outcome::Win(Mark::O)));
    let line = round.board().winning_line().unwrap();
    assert_eq!(line.map(Square::number), [3, 5, 7]);
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, number, refusal) in [
        (&[1][..], 1, IllegalMove::Filled),
        (&[1, 4, 2, 5, 3], 9, IllegalMove::GameOver),
        (&[1, 4, 2, 5, 3], 1, IllegalMove::GameOver),
    ] {
        let mut round = played(Mark::X, moves);
        assert_eq!(round.play(Square::new(number).unwrap()), Err(refusal));
        assert_eq!(round, played(Mark::X, moves));
    }
}

#[test]
fn only_1_to_9_are_squares() {
    let numbers: Vec<u32> = (0..300).filter_map(Square::new).map(Square::number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}
