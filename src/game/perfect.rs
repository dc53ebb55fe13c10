//! Minimax, with ties going to the move that a random opponent most often gets wrong.

use super::{Board, Mark, Outcome, Square};

/// A probability of 1. Every product of an opponent's numbers of choices divides 9!, so the
/// odds are whole numbers and equal odds compare equal.
const CERTAIN: u32 = 362_880;

/// What a position promises a player. The fields compare in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prospect {
    /// 1, 0 or -1 for a win, a draw or a loss against the best defence.
    guaranteed: i8,
    odds_of_winning: u32,
    /// Decides only in a lost position, where a hint should still put up a fight.
    odds_of_not_losing: u32,
}

#[derive(Clone)]
pub(super) struct Perfect {
    /// For each position just after the viewer has moved.
    known: Vec<Option<Prospect>>,
}

impl Perfect {
    pub fn new() -> Perfect {
        Perfect { known: vec![None; Board::KEYS] }
    }

    pub fn prospect_of_move(&mut self, board: Board, square: Square, me: Mark) -> Prospect {
        let board = board.with(square, me);
        if let Some(known) = self.known[board.key(me)] {
            return known;
        }
        let prospect = ending(board, me).unwrap_or_else(|| self.over_all_replies(board, me));
        self.known[board.key(me)] = Some(prospect);
        prospect
    }

    fn over_all_replies(&mut self, board: Board, me: Mark) -> Prospect {
        let replies = board.empty_squares().count() as u32;
        let mut all = Prospect { guaranteed: 1, odds_of_winning: 0, odds_of_not_losing: 0 };
        for reply in board.empty_squares() {
            let board = board.with(reply, me.other());
            let answers = board.empty_squares().map(|s| self.prospect_of_move(board, s, me));
            if let Some(prospect) = ending(board, me).or_else(|| answers.max()) {
                all.guaranteed = all.guaranteed.min(prospect.guaranteed);
                all.odds_of_winning += prospect.odds_of_winning / replies;
                all.odds_of_not_losing += prospect.odds_of_not_losing / replies;
            }
        }
        all
    }
}

fn ending(board: Board, me: Mark) -> Option<Prospect> {
    let (guaranteed, odds_of_winning, odds_of_not_losing) = match board.outcome()? {
        Outcome::Win(winner) if winner == me => (1, CERTAIN, CERTAIN),
        Outcome::Draw => (0, 0, CERTAIN),
        Outcome::Win(_) => (-1, 0, 0),
    };
    Some(Prospect { guaranteed, odds_of_winning, odds_of_not_losing })
}
