//! One game: who opened, and the moves since.

use super::{Board, Mark, Outcome, Square};
use std::{error::Error, fmt};

/// One game, in which the players alternate on empty squares until it ends.
///
/// ```
/// # use tictactoe::game::*;
/// let mut round = Round::new(Mark::X);
/// for number in [1, 4, 2, 5, 3] {
///     round.play(Square::new(number).unwrap())?;
/// }
/// assert_eq!(round.board().to_string(), "XXX\nOO.\n...");
/// assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    opener: Mark,
    moves: Vec<Square>,
}

impl Round {
    /// An empty board, with `opener` to move.
    pub fn new(opener: Mark) -> Round {
        Round { opener, moves: Vec::new() }
    }

    /// Puts the mark of the player whose turn it is on a square. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.moves.contains(&square) {
            Err(IllegalMove::Filled)
        } else {
            self.moves.push(square);
            Ok(())
        }
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Square> {
        self.moves.pop()
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Mark {
        self.mover(self.moves.len())
    }

    /// The position now.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (index, &square) in self.moves.iter().enumerate() {
            board = board.with(square, self.mover(index));
        }
        board
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome()
    }

    fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.opener } else { self.opener.other() }
    }
}

/// Why [`Round::play`] refused a move.
///
/// ```
/// # use tictactoe::game::*;
/// let (mut round, centre) = (Round::new(Mark::X), Square::new(5).unwrap());
/// assert_eq!(round.play(centre), Ok(()));
/// assert_eq!(round.play(centre), Err(IllegalMove::Filled));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The square already has a mark.
    Filled,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            IllegalMove::Filled => "that square is filled",
            IllegalMove::GameOver => "the game is over",
        })
    }
}

impl Error for IllegalMove {}
