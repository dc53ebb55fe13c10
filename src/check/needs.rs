//! Looking for a fault in every turn of some games, so that one bug costs one rule.
//!
//! Each search says what it needs the other rules to have got right. A fault in a turn that lacks
//! that may be another rule's doing, and is passed over.

use super::games::Games;
use super::report::{Evidence, NotOk};
use super::results::{has_ended_too_soon, has_shown_a_result};
use super::turn::{PastGame, Turn};

#[derive(Clone, Copy)]
pub enum Need {
    /// From rules 2 to 4: in the games that have only valid moves, each was played and answered.
    PlainMovesWork,
    /// From rule 4: the program has not taken this move, or the one before it, for the last.
    NoEarlyEnd,
    /// From rule 4: the program has noticed the end of this game.
    ResultShown,
}

/// Fails at the first turn in which `fault_in` finds something, and whose needs are met.
pub fn search<'a>(
    games: &'a Games,
    among: impl IntoIterator<Item = &'a PastGame>,
    needs: &[Need],
    fault_in: impl Fn(&Turn, Evidence) -> Option<String>,
) -> Result<(), NotOk<'a>> {
    for (turn, evidence) in Evidence::in_each_turn(among) {
        let Some(fault) = fault_in(turn, evidence) else { continue };
        if needs.iter().all(|need| need.is_met(games, evidence)) {
            return Err(NotOk::Failed(fault, evidence));
        }
    }
    Ok(())
}

impl Need {
    pub fn is_met(self, games: &Games, evidence: Evidence) -> bool {
        match self {
            Need::PlainMovesWork => {
                let mut turns = games.whole.iter().flat_map(|game| &game.turns);
                turns.all(|turn| turn.is_late() || turn.is_as_expected())
            }
            Need::NoEarlyEnd => {
                let a_turn_earlier = Evidence { turns: evidence.turns - 1, ..evidence };
                !has_ended_too_soon(games, evidence) && !has_ended_too_soon(games, a_turn_earlier)
            }
            Need::ResultShown => has_shown_a_result(games, evidence),
        }
    }
}
