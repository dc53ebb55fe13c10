//! Marks, squares and positions.

use std::fmt;

/// A player's letter.
///
/// ```
/// # use tictactoe::game::Mark;
/// assert_eq!(Mark::X.other().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The cross.
    X,
    /// The nought.
    O,
}

impl Mark {
    /// The opponent's letter.
    #[must_use]
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Mark::X { "X" } else { "O" })
    }
}

/// One of the nine squares, numbered 1 to 9 in reading order.
///
/// ```
/// # use tictactoe::game::Square;
/// let square = Square::new(6).unwrap();
/// assert_eq!((square.row(), square.column()), (1, 2));
/// assert_eq!(Square::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is from 1 to 9.
    pub fn new(number: u32) -> Option<Square> {
        (1..=9).contains(&number).then_some(Square(number as u8))
    }

    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = Square> {
        (1..10).map(Square)
    }

    /// From 1 to 9.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// From 0 at the top to 2.
    pub fn row(self) -> u32 {
        (self.number() - 1) / 3
    }

    /// From 0 at the left to 2.
    pub fn column(self) -> u32 {
        (self.number() - 1) % 3
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize - 1
    }

    fn from_index(index: usize) -> Square {
        Square(index as u8 + 1)
    }
}

/// How a game ended.
///
/// ```
/// # use tictactoe::game::*;
/// let mut round = Round::new(Mark::O);
/// for square in Square::all().take(7) {
///     round.play(square)?;
/// }
/// assert_eq!(round.outcome(), Some(Outcome::Win(Mark::O)));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has three in a line.
    Win(Mark),
    /// The board is full and has no such line.
    Draw,
}

/// A position. The default is the empty board, and a [`Round`](super::Round) makes the others.
///
/// ```
/// # use tictactoe::game::Board;
/// assert_eq!(Board::default().to_string(), "...\n...\n...");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// In reading order.
    marks: [Option<Mark>; 9],
}

/// The rows, the columns and the diagonals, as places in `marks`.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Board {
    /// How many different numbers `key` can give.
    pub(super) const KEYS: usize = 3_usize.pow(9);

    /// The mark on a square, if any.
    pub fn get(self, square: Square) -> Option<Mark> {
        self.marks[square.index()]
    }

    /// The squares with no mark, in reading order.
    pub fn empty_squares(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.get(square).is_none())
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if let Some([square, _, _]) = self.winning_line() {
            self.get(square).map(Outcome::Win)
        } else if self.marks.contains(&None) {
            None
        } else {
            Some(Outcome::Draw)
        }
    }

    /// The winner's three squares in reading order; of two such lines, one.
    pub fn winning_line(self) -> Option<[Square; 3]> {
        use Mark::{O, X};
        for &[a, b, c] in &LINES {
            let marks = [self.marks[a], self.marks[b], self.marks[c]];
            if matches!(marks, [Some(X), Some(X), Some(X)] | [Some(O), Some(O), Some(O)]) {
                return Some([a, b, c].map(Square::from_index));
            }
        }
        None
    }

    pub(super) fn with(mut self, square: Square, mark: Mark) -> Board {
        self.marks[square.index()] = Some(mark);
        self
    }

    /// A number for the position as one player sees it, whatever their mark. Each square is a
    /// digit in base 3: 0 if it is empty, 1 if it is theirs and 2 if it is their opponent's.
    pub(super) fn key(self, viewer: Mark) -> usize {
        let mut key = 0;
        for mark in &self.marks {
            let digit = match (mark, viewer) {
                (None, _) => 0,
                (Some(Mark::X), Mark::X) | (Some(Mark::O), Mark::O) => 1,
                _ => 2,
            };
            key = 3 * key + digit;
        }
        key
    }
}

/// Three lines of `X`, `O` and `.`, with no newline after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            if square.column() == 0 && square.row() > 0 {
                writeln!(f)?;
            }
            match self.get(square) {
                Some(mark) => write!(f, "{mark}")?,
                None => write!(f, ".")?,
            }
        }
        Ok(())
    }
}
