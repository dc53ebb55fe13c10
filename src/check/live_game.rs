//! Playing one game with the hand-in, move by move, and noting what happens.

use super::effect::{BoardLook, Comparison, Effect, Samples};
use super::hand_in::{HandIn, Running};
use super::ink::{Ink, MARGIN};
use super::turn::{Act, PastGame, Turn};
use super::{games::HandInStyle, grid::GridLines, words};
use std::{io, time::Instant};
use tictactoe::game::{Mark, Round, Square};
use tictactoe::internal::picture::{Picture, PixelRow};
use tictactoe::internal::protocol::{Doing, Order, Snapshot};

/// A program that polls has finished once its board stands still for this many polls.
const FEW_POLLS: usize = 8;
/// If its board never stands still, we go on after this many.
const MOST_POLLS: usize = 100;

pub struct LiveGame<'a> {
    pub style: &'a mut HandInStyle,
    pub round: Round,
    pub past: PastGame,
    /// When its window opened. A slow start is the system's doing, so we time the game from here.
    pub opened_at: Instant,
    running: Running,
    eyes: Eyes,
    words: Vec<String>,
}

impl LiveGame<'_> {
    /// Starts the hand-in, and waits for its board.
    pub fn start<'a>(
        hand_in: &HandIn,
        seed: Option<u64>,
        style: &'a mut HandInStyle,
    ) -> io::Result<LiveGame<'a>> {
        let mut running = hand_in.start(seed)?;
        let mut calm = Calm { polls_left: MOST_POLLS, ..Calm::default() };
        let mut has_board = false;
        let mut opened_at = None;
        running.settle(|snapshot| {
            opened_at = opened_at.or(Some(Instant::now()));
            let is_polling = snapshot.doing == Doing::Polling;
            has_board = has_board || (is_polling && GridLines::find(&snapshot.picture).is_some());
            is_polling && has_board && calm.has_come(snapshot, &style.grid)
        });
        let start = running.latest.clone();
        let snapshot = start.clone().unwrap_or_default();
        let words = words::showing(&snapshot, &style.grid);
        style.routine.learn(&words);
        let (first, last) = (snapshot.picture.clone(), snapshot.picture);
        let eyes = Eyes { first, last, view: BoardLook::default() };
        let past = PastGame { seed, start, ..PastGame::default() };
        let opened_at = opened_at.unwrap_or_else(Instant::now);
        Ok(LiveGame { style, round: Round::new(Mark::X), past, opened_at, running, eyes, words })
    }

    /// Whether the program still runs, and its board is the one in `round`.
    pub fn is_followed(&self) -> bool {
        self.running.end.is_none() && self.past.turns.iter().all(Turn::is_as_expected)
    }

    /// Whether a valid move could come next.
    pub fn goes_on(&self) -> bool {
        self.is_followed() && self.round.outcome().is_none()
    }

    pub fn pick_empty(&self, dice: &mut fastrand::Rng) -> Option<Square> {
        let empty: Vec<Square> = self.round.board().empty_squares().collect();
        dice.choice(empty)
    }

    pub fn pick_filled(&self, dice: &mut fastrand::Rng) -> Option<Square> {
        dice.choice(self.round.moves()).copied()
    }

    pub fn play_if_followed(&mut self, act: Option<Act>) {
        if let Some(act) = act.filter(|_| self.is_followed() && !self.past.has_stalled()) {
            self.play(act);
        }
    }

    pub fn play(&mut self, act: Act) {
        if self.running.end.is_some() {
            return;
        }
        let HandInStyle { grid, samples, routine } = &*self.style;
        let order = match act {
            Act::Middle(square) => Order::Click(grid.middle(square).0, grid.middle(square).1),
            Act::Corner(_, x, y) | Act::Stray(x, y) => Order::Click(x, y),
            Act::Key(letter) => Order::Key(letter),
        };
        let mut turn = Turn::new(act, order, &self.round);
        let view_before = self.eyes.view.clone();

        // After the game, a winning line may blink for ever.
        let polls_left = if turn.is_late() { FEW_POLLS } else { MOST_POLLS };
        let mut calm = Calm { polls_left, ..Calm::default() };
        self.running.send(order);
        let waited = self.running.settle(|snapshot| {
            let (round, before, samples) = (&self.round, &view_before, *samples);
            let view = self.eyes.look(snapshot, grid);
            turn.note(view.map(|after| Comparison { round, before, after, samples }));
            turn.note_words(snapshot, grid, &self.words);
            let is_polling = snapshot.doing == Doing::Polling;
            is_polling && !turn.is_more_due(routine) && calm.has_come(snapshot, grid)
        });
        turn.end = self.running.end;
        if let Some(snapshot) = &self.running.latest {
            turn.picture = snapshot.picture.clone();
            turn.waited =
                (snapshot.doing != Doing::Waiting && turn.end.is_none()).then_some(waited);
        }

        if let (Some(square), Effect::Move(Some(answer))) = (turn.valid_square(), turn.effect) {
            let inks = self.eyes.view.ink(square).zip(self.eyes.view.ink(answer));
            self.style.samples = self.style.samples.or(inks.map(|(x, o)| Samples { x, o }));
        }
        self.round = turn.after.clone();
        self.words = turn.last_words.clone();
        self.past.turns.push(turn);
    }

    /// A program that is known to hang when its window is closed is ended by force instead.
    pub fn finish(mut self, is_forced: bool) -> PastGame {
        if self.running.end.is_none() && !is_forced {
            self.past.is_closed_by_us = true;
            self.running.close();
        }
        self.past.end = self.running.end;
        if self.past.has_crashed() || self.past.start.is_none() {
            self.past.output = self.running.output();
        }
        self.past
    }
}

/// Reads the squares of one game's pictures. Only a square that has changed is read again.
struct Eyes {
    first: Picture,
    last: Picture,
    view: BoardLook,
}

impl Eyes {
    /// It gives `None` for a window of another size, which cannot be the board's.
    fn look(&mut self, snapshot: &Snapshot, grid: &GridLines) -> Option<&BoardLook> {
        let picture = &snapshot.picture;
        let fits = |picture: &Picture| (picture.width(), picture.height()) == grid.window;
        if !fits(picture) || !fits(&self.first) {
            return None;
        }
        for (ink, square) in self.view.inks.iter_mut().zip(Square::all()) {
            let (columns, mut rows) = grid.inside(square, MARGIN);
            let has_changed =
                |y: usize| picture.rows[y][columns.clone()] != self.last.rows[y][columns.clone()];
            if rows.any(has_changed) {
                *ink = Ink::find(grid, square, picture, &self.first);
            }
        }
        self.view.has_words = words::lie_on_the_board(snapshot, grid);
        self.last = picture.clone();
        Some(&self.view)
    }
}

/// Counts the polls of a program whose answer is complete, since it may still be animating a mark.
#[derive(Default)]
struct Calm {
    board: Vec<PixelRow>,
    polls_left: usize,
    still_polls: usize,
}

impl Calm {
    fn has_come(&mut self, snapshot: &Snapshot, grid: &GridLines) -> bool {
        let board = snapshot.picture.rows.get(grid.ys[0]..grid.ys[3]).unwrap_or_default();
        if board != self.board {
            self.board = board.to_vec();
            self.still_polls = 0;
        }
        self.polls_left = self.polls_left.saturating_sub(1);
        self.still_polls += 1;
        self.still_polls >= FEW_POLLS || self.polls_left == 0
    }
}
