//! Telling from O's answers that it does not pick at random. Rule 3 asks.

use super::effect::{Effect, winning_squares};
use super::turn::{PastGame, Turn};
use tictactoe::game::{Mark, Round, Square};

/// We name a habit only if a random O would keep to it with odds of less than this.
const ODDS: f64 = 1e-12;

/// Something that O always does when it can, or never does unless it must.
pub struct Habit<'a> {
    pub story: String,
    /// A game, and the number of its turn in which O did so.
    pub example: (&'a PastGame, usize),
}

pub fn find(games: &[PastGame]) -> Option<Habit<'_>> {
    let mut habits = vec![
        kept(games, "always completed a line when it could", winning_squares),
        kept(games, "always blocked X when it could", blocking_squares),
        kept(games, "always took the first empty square after its first move", |round| {
            round.board().empty_squares().take(1).filter(|_| round.moves().len() > 1).collect()
        }),
    ];
    for square in Square::all() {
        let number = square.number();
        let never = format!("never took square {number}");
        habits.push(kept(games, &never, |_| {
            Square::all().filter(|&other| other != square).collect()
        }));
        let always = format!("always took square {number} when it was empty");
        habits.push(kept(games, &always, |_| vec![square]));
    }
    habits.into_iter().flatten().next()
}

/// The habit of picking only among these squares, if O has kept to it often enough.
fn kept<'a>(
    games: &'a [PastGame],
    story: &str,
    favourites: impl Fn(&Round) -> Vec<Square>,
) -> Option<Habit<'a>> {
    let (mut odds, mut chances, mut example) = (1.0, 0, None);
    for game in games {
        for (number, turn) in (1..).zip(&game.turns) {
            let Some((round, answer)) = choice_of_o(turn) else { continue };
            let empty: Vec<Square> = round.board().empty_squares().collect();
            let mut favourites = favourites(&round);
            favourites.retain(|square| empty.contains(square));
            if favourites.is_empty() || favourites.len() == empty.len() {
                continue;
            }
            if !favourites.contains(&answer) {
                return None;
            }
            odds *= favourites.len() as f64 / empty.len() as f64;
            chances += 1;
            example = example.or(Some((game, number)));
        }
    }
    let story = format!("it {story}, in {chances} chances");
    example.filter(|_| odds < ODDS).map(|example| Habit { story, example })
}

/// The game as O found it, and the square that O took.
pub fn choice_of_o(turn: &Turn) -> Option<(Round, Square)> {
    let Effect::Move(Some(answer)) = turn.effect else { return None };
    let mut round = turn.after.clone();
    round.undo();
    Some((round, answer))
}

/// The squares that would complete a line for X.
fn blocking_squares(round: &Round) -> Vec<Square> {
    let crosses: Vec<Square> = round.moves().iter().copied().step_by(2).collect();
    let mut blocking = Vec::new();
    for (index, &first) in crosses.iter().enumerate() {
        for &second in &crosses[..index] {
            blocking.extend(third_of_a_line(first, second));
        }
    }
    blocking.sort();
    blocking.dedup();
    blocking
}

/// We ask the rules, by giving X these two squares in a game where O plays anywhere else.
fn third_of_a_line(first: Square, second: Square) -> Option<Square> {
    Square::all().find(|&third| {
        let line = [first, second, third];
        let others: Vec<Square> = Square::all().filter(|square| !line.contains(square)).collect();
        let mut round = Round::new(Mark::X);
        for square in [first, others[0], second, others[1], third] {
            let _ = round.play(square);
        }
        round.outcome().is_some()
    })
}
