//! Telling from O's answers that it does not pick at random. Rule 3 asks.

use super::effect::{Effect, winning_squares};
use super::{report::Evidence, turn::PastGame, turn::Turn};
use tictactoe::game::{Mark, Round, Square};

/// We name a habit only if a random O would keep to it with odds of less than this.
const ODDS: f64 = 1e-12;

/// Something that O always does when it can, or never does unless it must, and an example of it.
type Habit<'a> = (String, Evidence<'a>);

pub fn find(games: &[PastGame]) -> Option<Habit<'_>> {
    let turns = &Evidence::in_each_turn(games);
    let mut habits = vec![
        kept(turns, "always completed a line when it could", winning_squares),
        kept(turns, "always blocked X when it could", blocking_squares),
        kept(turns, "always took the first empty square after its first move", |round| {
            round.board().empty_squares().take(1).filter(|_| round.moves().len() > 1).collect()
        }),
    ];
    for square in Square::all() {
        let number = square.number();
        let never = format!("never took square {number}");
        habits.push(kept(turns, &never, |_| {
            Square::all().filter(|&other| other != square).collect()
        }));
        let always = format!("always took square {number} when it was empty");
        habits.push(kept(turns, &always, |_| vec![square]));
    }
    habits.into_iter().flatten().next()
}

/// The habit of picking only among these squares, if O has kept to it often enough.
fn kept<'a>(
    turns: &[(&Turn, Evidence<'a>)],
    story: &str,
    favourites: impl Fn(&Round) -> Vec<Square>,
) -> Option<Habit<'a>> {
    let (mut odds, mut chances, mut example) = (1.0, 0, None);
    for &(turn, evidence) in turns {
        let Some((round, answer)) = choice_of_o(turn) else { continue };
        let empty: Vec<Square> = round.board().empty_squares().collect();
        let mut favourites = favourites(&round);
        favourites.retain(|square| empty.contains(square));
        if favourites.is_empty() || favourites.len() == empty.len() {
            continue;
        } else if !favourites.contains(&answer) {
            return None;
        }
        odds *= favourites.len() as f64 / empty.len() as f64;
        chances += 1;
        example = example.or(Some(evidence));
    }
    let story = format!("it {story}, in {chances} chances");
    example.filter(|_| odds < ODDS).map(|example| (story, example))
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
    let crosses = || round.moves().iter().copied().step_by(2);
    let completes = |third| crosses().any(|one| crosses().any(|two| is_a_line([one, two, third])));
    round.board().empty_squares().filter(|&square| completes(square)).collect()
}

/// We ask the rules, by giving X these squares in a game where O plays anywhere else.
fn is_a_line(line: [Square; 3]) -> bool {
    let others: Vec<Square> = Square::all().filter(|square| !line.contains(square)).collect();
    let mut round = Round::new(Mark::X);
    for square in [line[0], others[0], line[1], others[1], line[2]] {
        let _ = round.play(square);
    }
    round.outcome().is_some()
}
