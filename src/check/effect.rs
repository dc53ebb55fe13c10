//! What a click did to the board, as far as the picture tells. `Round` knows what it should do.

use super::ink::Ink;
use tictactoe::game::{Mark, Outcome, Round, Square};

/// The board as it looks at one moment.
#[derive(Clone, Default)]
pub struct BoardLook {
    /// In reading order.
    pub inks: [Option<Ink>; 9],
    /// Whether a message lies across it.
    pub has_words: bool,
}

/// The two marks of the first move that we saw, by which we know the others.
#[derive(Clone, Copy)]
pub struct Samples {
    pub x: Ink,
    pub o: Ink,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Nothing,
    /// X has the square that was clicked. O has answered here, unless X ended the game.
    Move(Option<Square>),
    NoAnswer,
    SeveralAnswers,
    /// X has won, and O has moved all the same.
    AnswerAfterWin,
    /// X has this square, and not the one that was clicked.
    OtherSquare(Square),
    /// The mark on this square has gone, or has been drawn over.
    Spoilt(Square),
    /// This many marks appeared where none should.
    ExtraMarks(usize),
    Unreadable,
}

/// The board before and after a click.
pub struct Comparison<'a> {
    /// The game before the click.
    pub round: &'a Round,
    pub before: &'a BoardLook,
    pub after: &'a BoardLook,
    pub samples: Option<Samples>,
}

impl Comparison<'_> {
    /// For a click on an empty square, in a game that is not over.
    pub fn of_a_move(&self, square: Square) -> Effect {
        if self.before.inks == self.after.inks {
            return Effect::Nothing;
        }
        let mut new = self.newly_inked();
        let is_marked = new.contains(&square);
        new.retain(|&other| other != square);
        let vanished = self.vanished();
        let (crosses, noughts) = (self.showing(Mark::X, &new), self.showing(Mark::O, &new));

        if !is_marked && vanished.is_none() {
            let is_covered = self.round.moves().iter().any(|&old| self.has_changed(old));
            return match (crosses.first().or(new.first()), self.after.has_words) {
                (_, true) if is_covered => Effect::Unreadable,
                (Some(_), false) if crosses.is_empty() && noughts == new => Effect::ExtraMarks(1),
                (Some(&other), false) => Effect::OtherSquare(other),
                _ => Effect::Nothing,
            };
        }
        if let (Some(Mark::O), [other]) = (self.mark_on(square), &crosses[..]) {
            return Effect::OtherSquare(*other);
        }
        let mut round = self.round.clone();
        let _ = round.play(square);
        if round.outcome().is_some() {
            return if noughts.is_empty() { Effect::Move(None) } else { Effect::AnswerAfterWin };
        }

        // A move that ends the game may bring decoration, which can lie over any square.
        let mut winning = winning_squares(&round);
        winning.retain(|other| new.contains(other) || vanished.is_some());
        let answer = match (&new[..], &noughts[..], &winning[..]) {
            (&[only_change], _, _) if vanished.is_none() => Some(only_change),
            (_, &[nought], _) if vanished.is_none() || winning.contains(&nought) => Some(nought),
            (_, [], &[only_win]) => Some(only_win),
            _ => None,
        };
        match (answer, vanished, &new[..]) {
            (Some(_), _, _) => Effect::Move(answer),
            (None, None, []) => Effect::NoAnswer,
            (None, Some(old), _) if winning.is_empty() && self.is_plain(&new) => {
                Effect::Spoilt(old)
            }
            (None, _, &[one, two, ..]) if self.are_twins(one, two) => Effect::SeveralAnswers,
            _ => Effect::Unreadable,
        }
    }

    /// For a click on no square. If it played an ordinary move, the effect is `OtherSquare`.
    pub fn of_a_stray_click(&self) -> Effect {
        let crosses = self.showing(Mark::X, &self.newly_inked());
        let [square] = crosses[..] else { return self.of_another_click() };
        match self.of_a_move(square) {
            Effect::Move(_) => Effect::OtherSquare(square),
            effect => effect,
        }
    }

    /// For a click that should leave the marks as they are.
    pub fn of_another_click(&self) -> Effect {
        let board = self.round.board();
        let is_wrong = |&square: &Square| {
            let mark = self.mark_on(square);
            self.has_changed(square) && mark.is_some() && mark != board.get(square)
        };
        let is_drawn_over = |&square: &Square| {
            let inks = self.before.ink(square).zip(self.after.ink(square));
            let is_crossed = |(old, new): (Ink, Ink)| {
                old.is_a_ring() && !new.is_a_ring() && old.is_as_large_as(&new)
            };
            inks.is_some_and(is_crossed) && !self.after.has_words
        };
        let new = self.newly_inked();
        let is_wiped = self.after.inks == [None; 9] && self.before.inks != [None; 9];
        let mut filled = self.round.moves().iter().copied();
        if new.iter().any(is_wrong) {
            Effect::ExtraMarks(new.len())
        } else if let Some(old) = filled.find(|old| is_wiped || is_wrong(old)) {
            Effect::Spoilt(old)
        } else if self.round.outcome().is_some() {
            // A winning line may blink, or be struck through.
            Effect::Nothing
        } else if !new.is_empty() && !self.after.has_words {
            Effect::Unreadable
        } else {
            let drawn_over = self.round.moves().iter().copied().find(is_drawn_over);
            drawn_over.map_or(Effect::Nothing, Effect::Spoilt)
        }
    }

    /// Whether there is a new O, on a board that still has all its marks.
    pub fn shows_an_answer(&self) -> bool {
        self.vanished().is_none() && !self.showing(Mark::O, &self.newly_inked()).is_empty()
    }

    fn has_changed(&self, square: Square) -> bool {
        self.before.ink(square) != self.after.ink(square)
    }

    /// The squares that should be empty, and have ink.
    fn newly_inked(&self) -> Vec<Square> {
        let empty = self.round.board().empty_squares();
        empty.filter(|&square| self.after.ink(square).is_some()).collect()
    }

    /// Those of these squares that plainly show this mark.
    fn showing(&self, mark: Mark, squares: &[Square]) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.mark_on(square) == Some(mark)).collect()
    }

    fn vanished(&self) -> Option<Square> {
        self.round.moves().iter().copied().find(|&square| self.after.ink(square).is_none())
    }

    /// Whether these squares hold marks, with nothing else drawn on the board.
    fn is_plain(&self, squares: &[Square]) -> bool {
        !self.after.has_words && squares.iter().all(|&square| self.mark_on(square).is_some())
    }

    fn are_twins(&self, one: Square, other: Square) -> bool {
        let inks = self.after.ink(one).zip(self.after.ink(other));
        let could_be_marks = self.samples.is_none() || self.is_plain(&[one, other]);
        could_be_marks && inks.is_some_and(|(one, other)| one.is_like(&other))
    }

    /// The mark that this square now shows, if it is plainly one and not the other.
    fn mark_on(&self, square: Square) -> Option<Mark> {
        let (ink, Samples { x, o }) = (self.after.ink(square)?, self.samples?);
        let is_x = ink == x || (ink.is_like(&x) && !ink.is_like(&o));
        let is_o = ink == o || (ink.is_like(&o) && !ink.is_like(&x));
        (is_x != is_o).then_some(if is_x { Mark::X } else { Mark::O })
    }
}

impl Samples {
    /// Whether the user's mark is an O, and the computer's is not.
    pub fn are_swapped(&self) -> bool {
        self.x.is_a_ring() && !self.o.is_a_ring()
    }
}

impl BoardLook {
    pub fn ink(&self, square: Square) -> Option<Ink> {
        self.inks[square.number() as usize - 1]
    }
}

/// The squares on which the player whose turn it is would complete a line.
pub fn winning_squares(round: &Round) -> Vec<Square> {
    let wins = |&square: &Square| {
        let mut next = round.clone();
        next.play(square).is_ok() && matches!(next.outcome(), Some(Outcome::Win(_)))
    };
    round.board().empty_squares().filter(wins).collect()
}
