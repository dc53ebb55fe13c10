//! The notes of one game: each click or key, and what came of it.

use super::effect::{Comparison, Effect};
use super::words::{self, Routine};
use super::{grid::GridLines, hand_in::End};
use std::time::Duration;
use tictactoe::game::{Round, Square};
use tictactoe::internal::picture::Picture;
use tictactoe::internal::protocol::{Order, PATIENCE, Snapshot};

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Middle(Square),
    /// A click at this pixel, near a corner of the square.
    Corner(Square, usize, usize),
    /// A click on a line, or beside the board.
    Stray(usize, usize),
    Key(char),
}

pub struct Turn {
    pub act: Act,
    /// What the hand-in was sent for it.
    pub order: Order,
    pub before: Round,
    pub after: Round,
    pub effect: Effect,
    /// The texts that appeared after it, in any frame.
    pub new_words: Vec<String>,
    /// The texts that showed when the program had finished its answer.
    pub last_words: Vec<String>,
    pub picture: Picture,
    /// How long we waited, if the program was polling or never asked for input again.
    pub waited: Option<Duration>,
    pub end: Option<End>,
}

#[derive(Default)]
pub struct PastGame {
    pub seed: Option<u64>,
    /// What showed before the first click, if a window opened.
    pub start: Option<Snapshot>,
    pub turns: Vec<Turn>,
    /// Whether the program was still running when we had finished.
    pub is_closed_by_us: bool,
    pub end: Option<End>,
    /// The end of what it printed. It is kept only if something went wrong.
    pub output: String,
}

impl Turn {
    pub fn new(act: Act, order: Order, round: &Round) -> Turn {
        Turn {
            act,
            order,
            before: round.clone(),
            after: round.clone(),
            effect: Effect::Nothing,
            new_words: Vec::new(),
            last_words: Vec::new(),
            picture: Picture::default(),
            waited: None,
            end: None,
        }
    }

    /// The square that was clicked, if that is a valid move.
    pub fn valid_square(&self) -> Option<Square> {
        let (Act::Middle(square) | Act::Corner(square, ..)) = self.act else { return None };
        self.before.clone().play(square).is_ok().then_some(square)
    }

    pub fn is_on_a_filled_square(&self) -> bool {
        let is_filled = |square| self.before.moves().contains(&square);
        !self.is_late() && matches!(self.act, Act::Middle(square) if is_filled(square))
    }

    pub fn is_late(&self) -> bool {
        self.before.outcome().is_some()
    }

    pub fn is_a_late_click(&self) -> bool {
        self.is_late() && matches!(self.act, Act::Middle(_))
    }

    /// Whether the program went on running, with a board that we could read.
    pub fn can_be_judged(&self) -> bool {
        self.end.is_none() && self.effect != Effect::Unreadable
    }

    pub fn is_as_expected(&self) -> bool {
        match self.valid_square() {
            Some(_) => matches!(self.effect, Effect::Move(_)),
            None => self.effect == Effect::Nothing,
        }
    }

    pub fn has_ended_the_game(&self) -> bool {
        matches!(self.effect, Effect::Move(_)) && self.after.outcome().is_some()
    }

    pub fn has_closed_the_window(&self) -> bool {
        matches!(self.end, Some(End::Exit(status)) if status.success())
    }

    /// The new texts that are not routine.
    pub fn message(&self, routine: &Routine) -> Vec<String> {
        routine.unusual(&self.new_words)
    }

    /// An earlier warning that still shows is a warning too.
    pub fn has_warned(&self, routine: &Routine) -> bool {
        !self.message(routine).is_empty() || !routine.unusual(&self.last_words).is_empty()
    }

    /// Whether the program has yet to do something that the rules ask for.
    pub fn is_more_due(&self, routine: &Routine) -> bool {
        match (self.act, self.effect) {
            (Act::Key(letter), _) => letter == 'q',
            (_, Effect::Move(_)) => self.has_ended_the_game() && self.message(routine).is_empty(),
            (_, Effect::NoAnswer) => true,
            (_, Effect::Nothing) if self.is_on_a_filled_square() => !self.has_warned(routine),
            (_, Effect::Nothing) => self.valid_square().is_some(),
            _ => false,
        }
    }

    pub fn note_words(&mut self, snapshot: &Snapshot, grid: &GridLines, words_before: &[String]) {
        self.last_words = words::showing(snapshot, grid);
        for text in &self.last_words {
            if !words_before.contains(text) && !self.new_words.contains(text) {
                self.new_words.push(text.clone());
            }
        }
    }

    /// Call it for each frame. `None` stands for a picture that cannot be the board's.
    pub fn note(&mut self, change: Option<Comparison>) {
        // Once the game's last move has shown, the board may be wiped to make room for the result.
        if self.has_ended_the_game() && !change.as_ref().is_some_and(Comparison::shows_an_answer) {
            return;
        }
        self.effect = match (change, self.valid_square()) {
            (None, _) => Effect::Unreadable,
            (Some(change), Some(square)) => change.of_a_move(square),
            (Some(change), None) if matches!(self.act, Act::Stray(..)) => change.of_a_stray_click(),
            (Some(change), None) => change.of_another_click(),
        };
        self.after = self.before.clone();
        let answer = match self.effect {
            Effect::Move(answer) => answer,
            Effect::NoAnswer | Effect::AnswerAfterWin => None,
            _ => return,
        };
        for square in self.valid_square().into_iter().chain(answer) {
            let _ = self.after.play(square);
        }
    }
}

impl PastGame {
    pub fn has_crashed(&self) -> bool {
        self.end.is_some_and(|end| !matches!(end, End::Exit(status) if status.success()))
    }

    pub fn last_move(&self) -> Option<&Turn> {
        self.turns.iter().rfind(|turn| !turn.is_late())
    }

    /// The texts that clicks after the game brought up. A result that blinks is not one of them.
    pub fn late_words(&self) -> Vec<String> {
        let Some(last_move) = self.last_move() else { return Vec::new() };
        let mut at_the_end = Routine::default();
        at_the_end.learn(&last_move.new_words);
        at_the_end.learn(&last_move.last_words);
        let late_clicks = self.turns.iter().filter(|turn| turn.is_a_late_click());
        late_clicks.flat_map(|turn| turn.message(&at_the_end)).collect()
    }

    /// Whether the program used up our patience. A deaf `q` does not count, as we press few.
    pub fn has_stalled(&self) -> bool {
        let has_hung = self.end == Some(End::Hang) && !self.is_closed_by_us;
        let is_in_vain = |turn: &Turn| turn.waited == Some(PATIENCE) && turn.act != Act::Key('q');
        has_hung || self.turns.iter().any(is_in_vain)
    }
}
