//! Stray clicks, which are on no square: where we click, and what such a click may do.
//!
//! It may do nothing, show a message, or play an ordinary move on an empty square that is near it.
//! Anything else breaks rule 2, even if that shows only later in the game.

use super::report::Evidence;
use super::turn::{Act, Turn};
use super::{effect::Effect, games::Games, games::HandInStyle, grid::GridLines};
use std::collections::BTreeSet;
use tictactoe::game::Square;

/// A stray click may play a square that is this many pixels away, or fewer.
const NEAR: usize = 15;

/// We pair each stop across the window with each stop down it, and leave out the squares' middles.
pub fn clicks(grid: &GridLines) -> impl Iterator<Item = Act> {
    let row = |y| stops(grid.xs, grid.window.0).into_iter().map(move |x| (x, y));
    let places = stops(grid.ys, grid.window.1).into_iter().flat_map(row);
    let is_stray = |place: &(usize, usize)| Square::all().all(|it| grid.middle(it) != *place);
    places.filter(is_stray).map(|(x, y)| Act::Stray(x, y))
}

/// The first pixel, each line, the last pixel, and the middle between each two of those.
fn stops(lines: [usize; 4], length: usize) -> BTreeSet<usize> {
    let edges = [0, lines[0], lines[1], lines[2], lines[3], length - 1];
    let middles = edges.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    middles.chain(edges).filter(|&stop| stop < length).collect()
}

/// Describes the first stray click that broke the rule, if any did.
pub fn first_fault(games: &Games) -> Option<(String, Evidence<'_>)> {
    let (usual, style) = (usual_harms(games), &games.style);
    for (turn, evidence) in Evidence::in_each_turn(&games.strays) {
        let Some(harm) = harm(style, turn).filter(|harm| !usual.contains(harm)) else { continue };
        let stray = evidence.game.turns[0].act;
        let story = if turn.act == stray {
            format!("should change nothing, but it {harm}")
        } else {
            format!("should cost no turn, but later {} {harm}", turn.act)
        };
        return Some((format!("{stray} is on no square, and {story}"), evidence));
    }
    None
}

/// What goes wrong even in games with no wasted click, so that such a click is not to blame for it.
pub fn usual_harms(games: &Games) -> Vec<String> {
    let plain_turns = Evidence::in_each_turn(&games.whole);
    plain_turns.iter().filter_map(|(turn, _)| harm(&games.style, turn)).collect()
}

/// What went wrong at this click. A crash is left to the line for run-time errors.
pub fn harm(HandInStyle { grid, routine, .. }: &HandInStyle, turn: &Turn) -> Option<String> {
    let harm = match (turn.act, turn.effect) {
        _ if turn.is_late() => return None,
        _ if turn.has_closed_the_window() && !turn.has_ended_the_game() => "closed the window",
        _ if turn.end.is_some() => return None,
        (Act::Stray(x, y), Effect::OtherSquare(square)) => {
            let is_far = grid.distance(square, x, y) > NEAR;
            return is_far.then(|| format!("played square {}, far from it", square.number()));
        }
        (Act::Middle(_), Effect::Nothing) => "was ignored",
        (Act::Middle(_), Effect::OtherSquare(_)) => "marked another square",
        (_, Effect::NoAnswer | Effect::ExtraMarks(1)) => "gave one side a free move",
        // Two marks may be an ordinary move, with an X that we do not recognise.
        (_, Effect::SeveralAnswers | Effect::ExtraMarks(3..)) => "made too many marks",
        (_, Effect::Spoilt(_)) => "changed an earlier mark",
        _ if turn.has_ended_the_game() && turn.message(routine).is_empty() => "got no result",
        _ => return None,
    };
    Some(harm.into())
}
