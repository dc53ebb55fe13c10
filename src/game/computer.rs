//! The computer's four levels.

use super::{Board, Mark, Outcome, Round, Square, learner::Learner, perfect::Perfect};
use fastrand::Rng;
use std::fmt;

/// How well the computer plays. It prints as its name in lower case. The odds are exact, and are
/// against an opponent who plays at random.
///
/// ```
/// # use tictactoe::game::Level;
/// assert_eq!(Level::ALL[1].to_string(), "blocker");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any empty square, each as likely as the next: the lab's rule. Moving second, it wins 121
    /// games in 420.
    Random,
    /// Wins if it can, else blocks, else plays at random. Moving second, it wins 529 in 756.
    Blocker,
    /// Never loses, takes a win at once, and among safe moves takes one with the best odds
    /// against a random opponent. It wins 191 in 192 moving first, and 866 in 945 moving second.
    /// Its moves serve as hints.
    Perfect,
    /// Knows only what tabular Q-learning has taught it in games against itself.
    Learner,
}

impl Level {
    /// Every level.
    pub const ALL: &[Level] = &[Level::Random, Level::Blocker, Level::Perfect, Level::Learner];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Blocker => "blocker",
            Level::Perfect => "perfect",
            Level::Learner => "learner",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A player for whichever side is to move. One seed gives one sequence of choices.
///
/// ```
/// # use tictactoe::game::*;
/// let mut round = Round::new(Mark::X);
/// round.play(Square::new(1).unwrap())?;
/// let mut computer = Computer::new(Level::Perfect, 0);
/// assert_eq!(computer.choose(&round), Square::new(5));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone)]
pub struct Computer {
    brain: Brain,
    rng: Rng,
}

#[derive(Clone)]
enum Brain {
    Random,
    Blocker,
    Perfect(Perfect),
    Learner(Learner),
}

impl Computer {
    /// How many games the learner practises unless told otherwise: enough never to lose.
    pub const DEFAULT_PRACTICE: u32 = 40_000;

    /// A computer at this level. A learner does its default practice now.
    pub fn new(level: Level, seed: u64) -> Computer {
        let brain = match level {
            Level::Random => Brain::Random,
            Level::Blocker => Brain::Blocker,
            Level::Perfect => Brain::Perfect(Perfect::new()),
            Level::Learner => return Computer::learner(Computer::DEFAULT_PRACTICE, seed),
        };
        Computer { brain, rng: Rng::with_seed(seed) }
    }

    /// A learner that first plays this many games against itself. After none, it plays at random.
    pub fn learner(practice: u32, seed: u64) -> Computer {
        Computer::learner_with_progress(practice, seed, |_| {})
    }

    /// Like [`learner`](Self::learner), and calls `progress` with the number of games played after
    /// every thousand.
    pub fn learner_with_progress(
        practice: u32,
        seed: u64,
        mut progress: impl FnMut(u32),
    ) -> Computer {
        let mut rng = Rng::with_seed(seed);
        let mut learner = Learner::new();
        for played in 1..=practice {
            learner.practise_one_game(&mut rng);
            if played % 1_000 == 0 {
                progress(played);
            }
        }
        Computer { brain: Brain::Learner(learner), rng }
    }

    /// The moves that it rates best, in reading order. There are none once the game is over.
    pub fn candidates(&mut self, round: &Round) -> Vec<Square> {
        let (board, me) = (round.board(), round.turn());
        if board.outcome().is_some() {
            return Vec::new();
        }
        match &mut self.brain {
            Brain::Random => board.empty_squares().collect(),
            Brain::Blocker => best(board, |square| urgency(board, square, me)),
            Brain::Perfect(perfect) => best(board, |square| {
                (wins(board, square, me), perfect.prospect_of_move(board, square, me))
            }),
            Brain::Learner(learner) => best(board, |square| learner.value(board, square, me)),
        }
    }

    /// One of its [`candidates`](Self::candidates), each as likely as the next.
    pub fn choose(&mut self, round: &Round) -> Option<Square> {
        let candidates = self.candidates(round);
        // A `u8`, since `usize` would give a seed other games on a 32-bit machine.
        let index = self.rng.u8(..candidates.len().max(1) as u8);
        candidates.get(usize::from(index)).copied()
    }
}

fn wins(board: Board, square: Square, mark: Mark) -> bool {
    board.with(square, mark).outcome() == Some(Outcome::Win(mark))
}

/// A win comes before a block, and a block before any other move.
fn urgency(board: Board, square: Square, me: Mark) -> u8 {
    if wins(board, square, me) {
        2
    } else if wins(board, square, me.other()) {
        1
    } else {
        0
    }
}

/// The empty squares that share the highest rating.
fn best<R: PartialOrd>(board: Board, mut rate: impl FnMut(Square) -> R) -> Vec<Square> {
    let rated: Vec<(Square, R)> = board.empty_squares().map(|s| (s, rate(s))).collect();
    let is_best = |rating: &R| rated.iter().all(|(_, other)| other <= rating);
    rated.iter().filter(|(_, rating)| is_best(rating)).map(|&(square, _)| square).collect()
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").finish_non_exhaustive()
    }
}
