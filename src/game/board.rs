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
    /// The squares of X and of O, with square 1 in the lowest bit.
    taken: [u16; 2],
}

/// Rows, columns and diagonals. An octal digit is one row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

impl Board {
    /// The mark on a square, if any.
    pub fn get(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.taken[mark as usize] >> square.index() & 1 == 1)
    }

    /// The squares with no mark, in reading order.
    pub fn empty_squares(self) -> impl Iterator<Item = Square> {
        squares_in(FULL & !(self.taken[0] | self.taken[1]))
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if line_in(self.taken[Mark::X as usize]).is_some() {
            Some(Outcome::Win(Mark::X))
        } else if line_in(self.taken[Mark::O as usize]).is_some() {
            Some(Outcome::Win(Mark::O))
        } else {
            (self.taken[0] | self.taken[1] == FULL).then_some(Outcome::Draw)
        }
    }

    /// The winner's three squares in reading order; of two such lines, one.
    pub fn winning_line(self) -> Option<[Square; 3]> {
        let mut squares = squares_in(self.taken.into_iter().find_map(line_in)?);
        Some([squares.next()?, squares.next()?, squares.next()?])
    }

    pub(super) fn with(mut self, square: Square, mark: Mark) -> Board {
        self.taken[mark as usize] |= 1 << square.index();
        self
    }

    /// A number below `Board::KEYS` for the position as one player sees it, whatever their mark.
    pub(super) fn key(self, viewer: Mark) -> usize {
        let base_3 = |mark: Mark| BASE_3[self.taken[mark as usize] as usize] as usize;
        base_3(viewer) + 2 * base_3(viewer.other())
    }

    pub(super) const KEYS: usize = 3_usize.pow(9);
}

/// Each set of squares, with its bits read as digits in base 3.
static BASE_3: [u16; 512] = {
    let (mut table, mut bits) = ([0; 512], 1);
    while bits < 512 {
        table[bits] = 3 * table[bits >> 1] + (bits & 1) as u16;
        bits += 1;
    }
    table
};

fn line_in(squares: u16) -> Option<u16> {
    LINES.iter().copied().find(|line| squares & line == *line)
}

fn squares_in(mut bits: u16) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(Square(lowest + 1))
    })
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
