//! Games in which wasted clicks and letters come in any order, and in any number.
//!
//! A program that checks a click in two loops, or counts its rounds with `for`, is right for each
//! kind of wasted click alone. It goes wrong when they are mixed, or many. These games need no rule
//! of their own: each click is judged as it is in the other games.

use super::needs::Need;
use super::report::{Evidence, NotOk, Verdict};
use super::turn::{Act, PastGame, Turn};
use super::{games::Games, live_game::LiveGame, rules, strays};
use fastrand::Rng;

const MIXED_GAMES: usize = 19;
const LONG_RUN: usize = 20;

/// Something that should cost no turn.
#[derive(Clone, Copy)]
pub enum Waste {
    FilledSquare,
    Stray,
    Letter,
}

const WASTES: [Waste; 3] = [Waste::FilledSquare, Waste::Stray, Waste::Letter];

/// What did no harm in the other games. Anything else would only show a known fault again.
pub struct Harmless {
    strays: Vec<Act>,
    letters: Vec<Act>,
    /// Whether `q` closed the window each time. If it does not, waiting for that is slow.
    has_q: bool,
}

/// The first games each have long runs of one kind, so that the blame is plain. The rest mix them.
pub fn cases() -> impl Iterator<Item = Option<Waste>> {
    WASTES.map(Some).into_iter().chain([None; MIXED_GAMES])
}

impl Harmless {
    pub fn in_games(games: &Games) -> Harmless {
        let did_nothing = |turn: &&Turn| turn.is_as_expected() && turn.end.is_none();
        let first_strays = games.strays.iter().filter_map(|game| game.turns.first());
        let turns_with = |act| {
            let turns = games.on_the_squares().flat_map(|game| &game.turns);
            turns.filter(move |turn| turn.act == act)
        };
        let mut letters = vec![Act::Key('z'), Act::Key('k')];
        if letters.iter().any(|&letter| turns_with(letter).any(|turn| turn.end.is_some())) {
            letters.clear();
        }
        Harmless {
            strays: first_strays.filter(did_nothing).map(|turn| turn.act).collect(),
            letters,
            has_q: turns_with(Act::Key('q')).all(|turn| turn.end.is_some()),
        }
    }

    pub fn play(&mut self, game: &mut LiveGame, dice: &mut Rng, only: Option<Waste>) {
        while game.goes_on() && !game.past.has_stalled() {
            let is_long = only.is_some() || dice.u8(..8) == 0;
            let length = if is_long { LONG_RUN } else { dice.usize(..=4) };
            for _ in 0..length {
                let waste = only.unwrap_or(WASTES[dice.usize(..WASTES.len())]);
                game.play_if_followed(self.pick(waste, game, dice));
            }
            game.play_if_followed(game.pick_empty(dice).map(Act::Middle));
        }
        for _ in 0..dice.usize(3..=7) {
            let act = match dice.u8(..6) {
                0 | 1 => self.pick(Waste::Letter, game, dice),
                2 | 3 => game.pick_empty(dice).map(Act::Middle),
                4 => self.pick(Waste::FilledSquare, game, dice),
                _ => self.pick(Waste::Stray, game, dice),
            };
            game.play_if_followed(act);
        }
        if self.has_q && game.is_followed() {
            game.play(Act::Key('q'));
            self.has_q = !game.is_followed();
        }
    }

    fn pick(&self, waste: Waste, game: &LiveGame, dice: &mut Rng) -> Option<Act> {
        match waste {
            Waste::FilledSquare => game.pick_filled(dice).map(Act::Middle),
            Waste::Stray => dice.choice(&self.strays).copied(),
            Waste::Letter => dice.choice(&self.letters).copied(),
        }
    }
}

/// Charges the first fault before a game's end to rule 2 or to rule 5. If wasted clicks have
/// already cost the program a line, this may be the same bug, and so it is not charged.
pub fn charge<'a>(games: &'a Games, rule_2: &mut Verdict<'a>, rule_5: &mut Verdict<'a>) {
    let has_cost_a_line = strays::first_fault(games).is_some()
        || matches!(rule_5, Err(NotOk::Failed(..)))
        || games.any_order.iter().any(has_crashed_on_a_wasted_click);
    if has_cost_a_line {
        return;
    }
    let usual_harms = strays::usual_harms(games);
    let warning = rules::usual_warning(games).unwrap_or_default();
    for (turn, evidence) in Evidence::in_each_turn(&games.any_order) {
        let Some(fault) = fault_in(games, evidence, &usual_harms, &warning) else { continue };
        let turns = &evidence.game.turns[..evidence.turns];
        let is_stray = matches!(turn.act, Act::Stray(..));
        let is_for_rule_5 = !is_stray && turns.iter().any(Turn::is_on_a_filled_square);
        let verdict = if is_for_rule_5 { rule_5 } else { rule_2 };
        if verdict.is_ok() {
            *verdict = evidence.fail(fault + &evidence.what_was_wasted());
        }
        return;
    }
}

fn has_crashed_on_a_wasted_click(game: &PastGame) -> bool {
    let is_wasted = |turn: &Turn| !turn.is_late() && turn.valid_square().is_none();
    game.has_crashed() && !game.is_closed_by_us && game.turns.last().is_some_and(is_wasted)
}

fn fault_in(
    games: &Games,
    evidence: Evidence,
    usual_harms: &[String],
    warning: &[String],
) -> Option<String> {
    let (turn, earlier) = evidence.game.turns[..evidence.turns].split_last()?;
    let act = turn.act;
    let harm = strays::harm(&games.style, turn).filter(|harm| !usual_harms.contains(harm));
    match act {
        Act::Key(_) => None,
        Act::Stray(..) => Some(format!("{act} should change nothing, but it {}", harm?)),
        _ if turn.is_on_a_filled_square() && turn.has_closed_the_window() => {
            Some(format!("{act} was on a filled square, and {}", harm?))
        }
        // A program that has ended the game too soon has no reason to warn.
        _ if turn.is_on_a_filled_square() => rules::wrong_filled_click(turn, &games.style.routine)
            .filter(|_| !turn.is_as_expected() || Need::PlainMovesWork.is_met(games, evidence)),
        _ if harm.is_some() => Some(format!("{act} should be a usual move, but it {}", harm?)),
        _ => {
            let mut run = earlier.iter().rev().take_while(|turn| turn.valid_square().is_none());
            let was_warned = turn.valid_square().is_some() && run.any(Turn::is_on_a_filled_square);
            rules::warning_that_stays(turn, warning).filter(|_| was_warned && turn.end.is_none())
        }
    }
}
