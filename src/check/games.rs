//! The notes of all the games, sorted by what each was played to try.

use super::turn::{PastGame, Turn};
use super::{effect::Effect, effect::Samples, grid::GridLines, habits, words::Routine};
use std::collections::HashSet;
use tictactoe::game::{Mark, Outcome, Square};

/// We play this many whole games, and up to twice as many until we have seen every kind of ending.
pub const WHOLE_GAMES: usize = 200;

/// A line of words needs at least this many rows of pixels.
const LINE_HEIGHT: usize = 15;

/// Everything that we saw.
#[derive(Default)]
pub struct Games {
    pub style: HandInStyle,
    /// The game in which we look for the board, and for an O that is on it already.
    pub first: PastGame,
    /// One move in the middle of each square.
    pub openings: Vec<PastGame>,
    /// Valid moves to the end, and then late clicks or keys.
    pub whole: Vec<PastGame>,
    /// One move near a corner of a square.
    pub corners: Vec<PastGame>,
    /// A click on no square, before the first move and between the others.
    pub strays: Vec<PastGame>,
    /// Clicks on filled squares between the moves.
    pub warnings: Vec<PastGame>,
    /// The same opening again and again, with the program's own dice.
    pub unseeded: Vec<PastGame>,
    /// Clicks on filled squares, stray clicks and letters, before each move and after the end.
    pub any_order: Vec<PastGame>,
}

/// What the games so far have taught us about the hand-in's way of drawing.
#[derive(Default)]
pub struct HandInStyle {
    pub grid: GridLines,
    pub samples: Option<Samples>,
    pub routine: Routine,
}

impl Games {
    /// The seeded games in which every click is on a square.
    pub fn on_the_squares(&self) -> impl Iterator<Item = &PastGame> {
        let kinds = [&self.openings, &self.whole, &self.warnings, &self.corners];
        [&self.first].into_iter().chain(kinds.into_iter().flatten())
    }

    pub fn has_board(&self) -> bool {
        self.style.grid.window != (0, 0)
    }

    /// A ring on the first board is O's move if its square cannot be taken. It may be a cursor.
    pub fn has_o_opened(&self) -> bool {
        self.first.turns.iter().any(|turn| turn.effect == Effect::Nothing && turn.end.is_none())
    }

    pub fn can_open_anywhere(&self) -> bool {
        let is_astray = |turn: &Turn| {
            matches!(turn.effect, Effect::Nothing | Effect::OtherSquare(_)) && turn.end.is_none()
        };
        let first_turns = self.openings.iter().filter_map(|game| game.turns.first());
        first_turns.filter(|turn| !is_astray(turn)).count() == 9
    }

    /// Each side has won on each line, X has won with the ninth mark, and there has been a draw.
    pub fn has_every_ending(&self) -> bool {
        let mut endings = HashSet::new();
        let mut has_ninth_win = false;
        for turn in self.whole.iter().filter_map(|game| game.turns.last()) {
            let Some(outcome) = turn.after.outcome() else { continue };
            endings.insert((outcome, turn.after.board().winning_line()));
            has_ninth_win |= outcome == Outcome::Win(Mark::X) && turn.after.moves().len() == 9;
        }
        has_ninth_win && endings.len() == 2 * 8 + 1
    }

    /// O's answer in the unseeded games, if it was the same in them all.
    pub fn fixed_answer(&self) -> Option<Square> {
        let answer = |game: &PastGame| Some(habits::choice_of_o(game.turns.first()?)?.1);
        let first = answer(self.unseeded.first()?)?;
        self.unseeded.iter().all(|game| answer(game) == Some(first)).then_some(first)
    }

    /// Whether a line of words fits above or below the board.
    pub fn has_a_strip(&self) -> bool {
        let GridLines { window: (_, height), ys, .. } = self.style.grid;
        height >= ys[3] - ys[0] + LINE_HEIGHT
    }

    /// Whether the board fills the window, and we have seen no text in any game.
    pub fn has_no_room_for_words(&self) -> bool {
        let mut turns = self.whole.iter().flat_map(|game| &game.turns);
        !self.has_a_strip()
            && !self.whole.is_empty()
            && turns.all(|turn| turn.last_words.is_empty())
    }
}
