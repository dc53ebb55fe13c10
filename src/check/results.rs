//! Rule 4: three in a line wins, and a full board with no such line is a draw.

use super::games::{Games, WHOLE_GAMES};
use super::report::{Evidence, NotOk::Skipped, Verdict};
use super::words::{quote, without_digits};
use super::{effect::Effect, turn::Turn};
use std::collections::BTreeSet;
use tictactoe::game::{Mark, Outcome};

const X_WINS: Outcome = Outcome::Win(Mark::X);
const O_WINS: Outcome = Outcome::Win(Mark::O);
const DRAW: Outcome = Outcome::Draw;

/// The handout's words for each result, and ours.
const WORDS: [(Outcome, &str); 3] = [(X_WINS, "x wins"), (O_WINS, "o wins"), (DRAW, "draw")];
const NAMES: [(Outcome, &str); 3] = [(X_WINS, "X's win"), (O_WINS, "O's win"), (DRAW, "a draw")];

/// A move that ended its game, and got a message.
struct Finish<'a> {
    outcome: Outcome,
    message: Vec<String>,
    /// The message, with whatever else showed. A routine text can be a part of what is said.
    all_words: BTreeSet<String>,
    evidence: Evidence<'a>,
}

pub fn the_result(games: &Games) -> Verdict<'_> {
    if games.has_no_room_for_words() {
        return Err(Skipped("the window has no room for a result"));
    }
    let mut turns = Evidence::in_each_turn(games.openings.iter().chain(&games.whole));
    turns.retain(|(turn, _)| turn.valid_square().is_some());
    // An O that lands on a filled square can make a line that we do not know of. That is rule 3's.
    let skips_answers = turns.iter().any(|&(turn, evidence)| {
        turn.effect == Effect::NoAnswer && !has_ended_too_soon(games, evidence)
    });
    let mut endings = Vec::new();
    for (turn, evidence) in turns {
        let message = turn.message(&games.style.routine);
        let fault = match turn.after.outcome() {
            Some(outcome) => missed_result(games, evidence, outcome),
            None if skips_answers => None,
            None => false_result(games, evidence),
        };
        if let Some(fault) = fault {
            return fail(evidence, &fault);
        } else if let Some(outcome) = turn.after.outcome().filter(|_| !message.is_empty()) {
            let others = turn.last_words.iter().map(|text| without_digits(text));
            let all_words = others.chain(message.clone()).collect();
            endings.push(Finish { outcome, message, all_words, evidence });
        }
    }

    for ending in &endings {
        // Words that every ending shows, such as "Press q to exit", tell no result from another.
        let is_common = endings.iter().all(|any| any.all_words.is_superset(&ending.all_words));
        // Of two results that share a message, we blame the one that usually has another.
        let share_of = |outcome| {
            let all: Vec<&Finish> = endings.iter().filter(|any| any.outcome == outcome).collect();
            let alike = all.iter().filter(|other| is_common || other.all_words == ending.all_words);
            alike.count() as f64 / all.len().max(1) as f64
        };
        for (other, name) in NAMES {
            if other != ending.outcome && share_of(other) >= share_of(ending.outcome) {
                let said = quote(&ending.message);
                return fail(ending.evidence, &format!("it said only {said}, as for {name}"));
            }
        }
    }

    let said = |outcome| {
        let ending = endings.iter().find(|ending| ending.outcome == outcome);
        let enough = ending.filter(|_| games.whole.len() >= WHOLE_GAMES);
        enough.map(|ending| quote(&ending.message))
    };
    let (Some(x), Some(o), Some(draw)) = (said(X_WINS), said(O_WINS), said(DRAW)) else {
        return Err(Skipped("too few games could be followed to each kind of ending"));
    };
    let doubt = if games.has_every_ending() { "" } else { "; some lines could not be tried" };
    Ok(format!("a win for X says {x}, a win for O {o}, and a draw {draw}{doubt}"))
}

/// What is wrong with a move that ended the game.
fn missed_result(games: &Games, evidence: Evidence, outcome: Outcome) -> Option<String> {
    let turn = evidence.last_turn()?;
    let message = turn.message(&games.style.routine);
    let is_played = |late: &Turn| matches!(late.effect, Effect::ExtraMarks(_));
    let are_swapped = games.style.samples.is_some_and(|samples| samples.are_swapped());
    if turn.effect == Effect::AnswerAfterWin {
        Some("O still moved".into())
    } else if message.is_empty() && evidence.later_turns().iter().any(is_played) {
        Some("the game went on".into())
    } else if message.is_empty() && turn.end.is_none() {
        Some("no result was shown".into())
    } else if message.iter().any(|text| names_another_result(text, outcome)) && !are_swapped {
        Some(format!("it said {}", quote(&message)))
    } else {
        None
    }
}

/// What is wrong with a move that did not end the game.
fn false_result(games: &Games, evidence: Evidence) -> Option<String> {
    let turn = evidence.last_turn()?;
    let mut results = turn.new_words.clone();
    results.retain(|text| WORDS.iter().any(|(_, words)| plain(text) == *words));
    if has_ended_too_soon(games, evidence) {
        Some(format!("it ended the game with {}", quote(&turn.message(&games.style.routine))))
    } else if !results.is_empty() && turn.is_as_expected() {
        Some(format!("it said {}", quote(&results)))
    } else {
        None
    }
}

/// Whether the program took this move for the last one. It did, if it showed a message and then
/// ignored a valid move.
pub fn has_ended_too_soon(games: &Games, evidence: Evidence) -> bool {
    let turns = evidence.last_turn().zip(evidence.later_turns().first());
    turns.is_some_and(|(turn, next)| {
        let has_message = !turn.message(&games.style.routine).is_empty();
        let is_ignored = next.valid_square().is_some() && next.effect == Effect::Nothing;
        let has_crashed = next.end.is_some() && !next.has_closed_the_window();
        turn.valid_square().is_some() && has_message && is_ignored && !has_crashed
    })
}

/// Whether the move that ended this game got a message.
pub fn has_shown_a_result(games: &Games, evidence: Evidence) -> bool {
    evidence.game.last_move().is_some_and(|turn| !turn.message(&games.style.routine).is_empty())
}

/// We are not sure of a tally such as "O wins: 0", or of a text that names both players, as
/// "Neither X nor O wins" does.
fn names_another_result(text: &str, outcome: Outcome) -> bool {
    let has = |words: &str| format!(" {} ", plain(text)).contains(&format!(" {words} "));
    let named: Vec<Outcome> =
        WORDS.iter().filter(|(_, words)| has(words)).map(|pair| pair.0).collect();
    let is_unsure = plain(text).ends_with(char::is_numeric) || (has("x") && has("o"));
    !named.is_empty() && !named.contains(&outcome) && !is_unsure
}

/// In small letters, with one space between words and no punctuation.
fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), " ");
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Says what was clicked and what the rules make of it, and then the fault.
fn fail<'a>(evidence: Evidence<'a>, fault: &str) -> Verdict<'a> {
    let turn = &evidence.game.turns[evidence.turns - 1];
    let line = turn.after.board().winning_line().map(|line| line.map(|square| square.number()));
    let state = match (turn.after.outcome(), line) {
        (Some(Outcome::Win(mark)), Some([one, two, three])) => {
            format!("{mark} had won with squares {one}, {two} and {three}")
        }
        (Some(_), _) => "the game was a draw".into(),
        (None, _) => "nobody had won and the board was not full".into(),
    };
    evidence.fail(format!("after {}, {state}, and {fault}", turn.act))
}
