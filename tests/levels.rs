//! The computer's levels, proved by walking the whole game tree.

use std::collections::HashMap;
use tictactoe::game::*;

/// The computer's chances of winning and of losing.
type Odds = (f64, f64);

/// Follows every candidate of the computer and every reply of a uniformly random opponent.
fn odds(computer: &mut Computer, me: Mark, opener: Mark) -> Odds {
    type Seen = HashMap<Board, Odds>;
    fn from(round: &mut Round, computer: &mut Computer, me: Mark, seen: &mut Seen) -> Odds {
        if let Some(outcome) = round.outcome() {
            let chance = |mark| f64::from(outcome == Outcome::Win(mark));
            return (chance(me), chance(me.other()));
        }
        if let Some(&known) = seen.get(&round.board()) {
            return known;
        }
        let moves = match round.turn() == me {
            true => computer.candidates(round),
            false => round.board().empty_squares().collect(),
        };
        let mut total = (0.0, 0.0);
        for &square in &moves {
            round.play(square).unwrap();
            let (wins, loses) = from(round, computer, me, seen);
            total = (total.0 + wins / moves.len() as f64, total.1 + loses / moves.len() as f64);
            round.undo();
        }
        seen.insert(round.board(), total);
        total
    }
    from(&mut Round::new(opener), computer, me, &mut Seen::new())
}

#[track_caller]
fn assert_fraction(chance: f64, numerator: u32, denominator: u32) {
    let expected = f64::from(numerator) / f64::from(denominator);
    assert!((chance - expected).abs() < 1e-12, "{chance} is not {numerator}/{denominator}");
}

fn after(moves: &str) -> Round {
    let mut round = Round::new(Mark::X);
    for number in moves.split(',').flat_map(str::parse) {
        round.play(Square::new(number).unwrap()).unwrap();
    }
    round
}

fn candidates(level: Level, moves: &str) -> Vec<u32> {
    Computer::new(level, 0).candidates(&after(moves)).into_iter().map(Square::number).collect()
}

#[test]
fn random_has_the_known_odds_and_so_has_a_learner_with_no_practice() {
    for mut computer in [Computer::new(Level::Random, 0), Computer::learner(0, 0)] {
        let (wins, loses) = odds(&mut computer, Mark::X, Mark::X);
        assert_fraction(wins, 737, 1260);
        assert_fraction(loses, 121, 420);
    }
}

#[test]
fn random_chooses_uniformly() {
    let (round, mut counts) = (after("5"), HashMap::new());
    for seed in 0..8_000 {
        let first_answer = Computer::new(Level::Random, seed).choose(&round).unwrap();
        *counts.entry(first_answer).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    assert_eq!(counts.len(), 8);
    assert!(chi_squared < 24.3, "{counts:?} is past the 0.1% point for 7 degrees of freedom");
}

#[test]
fn blocker_wins_529_in_756_moving_second() {
    let (wins, loses) = odds(&mut Computer::new(Level::Blocker, 0), Mark::O, Mark::X);
    assert_fraction(wins, 529, 756);
    assert_eq!(format!("{:.2}%", 100.0 * loses), "6.09%");
}

#[test]
fn blocker_wins_before_it_blocks() {
    assert_eq!(candidates(Level::Blocker, "1,4,2,5,9"), [6]);
    assert_eq!(candidates(Level::Blocker, "1,4,2"), [3]);
}

#[test]
fn perfect_never_loses_and_wins_as_often_as_that_allows() {
    let mut perfect = Computer::new(Level::Perfect, 0);
    for me in [Mark::X, Mark::O] {
        let (first, second) = (odds(&mut perfect, me, me), odds(&mut perfect, me, me.other()));
        assert_fraction(first.0, 191, 192);
        assert_fraction(second.0, 866, 945);
        assert_eq!((first.1, second.1), (0.0, 0.0));
    }
}

#[test]
fn perfect_takes_a_win_at_once_though_a_fork_would_also_win() {
    assert_eq!(candidates(Level::Perfect, "1,2,5,3"), [9]);
}

#[test]
fn perfect_does_not_answer_1_5_8_with_3() {
    let answers = candidates(Level::Perfect, "1,5,8");
    assert!(!answers.is_empty() && !answers.contains(&3), "{answers:?}");
}

#[test]
fn perfect_still_blocks_in_a_lost_position() {
    assert_eq!(candidates(Level::Perfect, "1,2,5"), [9]);
}

#[test]
fn no_level_moves_on_a_full_or_a_won_board() {
    let others = [Level::Random, Level::Blocker, Level::Perfect].map(|l| Computer::new(l, 0));
    for mut computer in others.into_iter().chain([Computer::learner(10, 0)]) {
        assert_eq!(computer.choose(&after("1,2,3,5,4,6,8,7,9")), None);
        assert_eq!(computer.choose(&after("1,4,2,5,3")), None);
    }
}

#[test]
fn the_learner_improves_with_practice() {
    let losses = [0, 1_000, 5_000, Computer::DEFAULT_PRACTICE]
        .map(|games| odds(&mut Computer::learner(games, 1), Mark::O, Mark::X).1);
    assert!(losses.is_sorted_by(|earlier, later| earlier > later), "{losses:?}");
    assert_eq!(losses[3], 0.0);
}

#[test]
fn the_learner_loses_to_no_line_of_play() {
    assert_never_loses(0..2);
}

#[test]
#[ignore = "slow"]
fn the_learner_loses_to_no_line_of_play_for_18_more_seeds() {
    assert_never_loses(2..20);
}

fn assert_never_loses(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut learner = Computer::new(Level::Learner, seed);
        for (me, opener) in [Mark::X, Mark::O].into_iter().flat_map(|m| [(m, m), (m, m.other())]) {
            assert_eq!(odds(&mut learner, me, opener).1, 0.0, "seed {seed}");
        }
    }
}
