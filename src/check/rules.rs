//! The lab's rules, each judged from the notes of the games. Rule 4 is in `results.rs`.

use super::report::{Evidence, NotOk::Skipped, Verdict};
use super::results::{has_ended_too_soon, has_shown_a_result};
use super::turn::{Act, PastGame, Turn};
use super::{effect::Effect, games::Games, habits, hand_in::End, strays, words};
use std::{collections::BTreeSet, ops::RangeInclusive};

/// The handout's squares are 100 pixels each way. We tell the marker of any that are far from that.
const SIDES: RangeInclusive<usize> = 90..=110;

const NO_WINDOW: &str = "it opened no window";
const NO_MOVE: &str = "no move could be followed";
const NO_END: &str = "the games could not be followed to their end";

/// Rule 1: the board is 3 by 3.
pub fn the_board(games: &Games) -> Verdict<'_> {
    let game = Some(&games.first).filter(|game| game.start.is_some()).ok_or(Skipped(NO_WINDOW))?;
    let evidence = Evidence { game, turns: 0 };
    let grid = games.style.grid;
    let (width, height) = (grid.xs[2] - grid.xs[1], grid.ys[2] - grid.ys[1]);
    if !games.has_board() && game.has_crashed() && !game.is_closed_by_us {
        Err(Skipped("it stopped before it showed a board"))
    } else if !games.has_board() {
        evidence.fail("the window should start with 3 by 3 squares, and does not")
    } else if games.has_no_room_for_words() {
        evidence.fail("the window should have room for a message, and the board fills it")
    } else if SIDES.contains(&width) && SIDES.contains(&height) {
        Ok("the board is 3 by 3".into())
    } else {
        Ok(format!("the board is 3 by 3, but its squares are {width} x {height} pixels"))
    }
}

/// Rule 2: the user is X and the computer is O, and they take turns on empty squares.
pub fn taking_turns(games: &Games) -> Verdict<'_> {
    let kinds = [&games.openings, &games.whole, &games.corners];
    let mut turns = Evidence::in_each_turn(kinds.into_iter().flatten());
    turns.retain(|(turn, _)| turn.end.is_none() && turn.valid_square().is_some());
    for &(turn, evidence) in &turns {
        let a_turn_earlier = Evidence { turns: evidence.turns - 1, ..evidence };
        let fault = match turn.effect {
            _ if has_ended_too_soon(games, a_turn_earlier) => continue,
            Effect::Nothing | Effect::ExtraMarks(_) => "should put an X there, and did not".into(),
            Effect::OtherSquare(other) => {
                format!("should put an X there, and marked square {}", other.number())
            }
            Effect::SeveralAnswers => "should get one answer, and got several".into(),
            Effect::Spoilt(old) => format!("should leave square {}, and wiped it", old.number()),
            _ => continue,
        };
        return evidence.fail(format!("{} {fault}", turn.act));
    }

    let first = turns.iter().find(|(turn, _)| matches!(turn.effect, Effect::Move(_)));
    let ((turn, evidence), samples) = first.zip(games.style.samples).ok_or(Skipped(NO_MOVE))?;
    if samples.x == samples.o {
        evidence.fail(format!("{} should give an X and an O, and gave one mark twice", turn.act))
    } else if samples.are_swapped() {
        evidence.fail(format!("{} should put an X there, and put an O", turn.act))
    } else if let Some((fault, evidence)) = strays::first_fault(games) {
        evidence.fail(fault)
    } else {
        Ok("X and O take turns, on empty squares".into())
    }
}

/// Rule 3: X opens, and O answers on an empty square that it picks at random.
pub fn a_random_answer(games: &Games) -> Verdict<'_> {
    let game = &games.first;
    if games.has_o_opened() {
        return Evidence { game, turns: 0 }.fail("X should open, and O moved before any click");
    }
    for (turn, evidence) in Evidence::in_each_turn(games.openings.iter().chain(&games.whole)) {
        let is_unanswered = turn.effect == Effect::NoAnswer && turn.end.is_none();
        if is_unanswered && !has_ended_too_soon(games, evidence) {
            let act = turn.act;
            return evidence.fail(format!("{act} should get an O on an empty square, and did not"));
        }
    }
    if let Some(answer) = games.fixed_answer() {
        let (number, times) = (answer.number(), games.unseeded.len());
        return Evidence { game: &games.unseeded[0], turns: 1 }.fail(format!(
            "O should pick at random, and answered a click on square 1 with square {number} in \
             all {times} games"
        ));
    }
    if let Some((story, evidence)) = habits::find(&games.whole) {
        return evidence.fail(format!("O should pick at random, and {story}"));
    }
    if games.unseeded.len() < 2 {
        return Err(Skipped(NO_MOVE));
    }
    Ok("O answers each move, and picks at random".into())
}

/// Rule 5: a click on a filled square shows a warning and costs no turn. A valid move removes it.
pub fn the_warning(games: &Games) -> Verdict<'_> {
    if games.has_no_room_for_words() {
        return Err(Skipped("the window has no room for a warning"));
    }
    let routine = &games.style.routine;
    let is_sound = |turn: &Turn| turn.is_late() || turn.is_as_expected();
    let are_moves_sound = games.whole.iter().flat_map(|game| &game.turns).all(is_sound);
    let mut verdict = Err(Skipped("no click on a filled square could be followed by a move"));
    for (turn, evidence) in Evidence::in_each_turn(&games.warnings) {
        let fail = |fault: &str| evidence.fail(format!("{} {fault}", turn.act));
        if turn.end.is_some() || turn.effect == Effect::Unreadable {
            continue;
        }
        if turn.is_on_a_filled_square() {
            if !turn.is_as_expected() {
                return fail("was on a filled square, and still changed the marks");
            } else if !turn.has_warned(routine) {
                return fail("was on a filled square, and showed no warning");
            }
            continue;
        }

        let earlier = evidence.game.turns[..evidence.turns - 1].iter().rev();
        let Some(warned) = earlier.take_while(|turn| turn.is_on_a_filled_square()).last() else {
            continue;
        };
        let warning = warned.message(routine);
        let quote = words::quote(&warning);
        if !turn.is_as_expected() && are_moves_sound {
            return fail("should be a usual move, but the click on a filled square had spoilt it");
        } else if !turn.is_as_expected() || warning.is_empty() {
            continue;
        } else if warning.iter().all(|text| turn.last_words.contains(text)) {
            let ground = "as in the handout's figure 2";
            return fail(&format!("should remove the warning, {ground}, and {quote} stayed"));
        }
        verdict = verdict.or(Ok(format!("a filled square costs no turn, and says {quote}")));
    }
    verdict
}

/// Rule 6: once the game is over, a click plays no move.
pub fn no_late_move(games: &Games) -> Verdict<'_> {
    let mut verdict = Err(Skipped(NO_END));
    for (turn, evidence) in Evidence::in_each_turn(&games.whole) {
        let Act::Middle(square) = turn.act else { continue };
        let fault = match turn.effect {
            _ if !turn.is_late() => continue,
            _ if turn.has_closed_the_window() => "closed the window",
            Effect::ExtraMarks(_) => "played a move",
            Effect::Spoilt(_) => "changed the marks",
            Effect::Nothing if turn.end.is_none() && turn.before.board().get(square).is_none() => {
                verdict = Ok("clicks play no move once the game is over");
                continue;
            }
            _ => continue,
        };
        // If the program has not noticed the end, that is rule 4's fault.
        if has_shown_a_result(games, evidence) {
            return evidence
                .fail(format!("{} should do nothing after the game, and {fault}", turn.act));
        }
    }
    let late_words: BTreeSet<String> = games.whole.iter().flat_map(PastGame::late_words).collect();
    match &Vec::from_iter(late_words)[..] {
        [] => Ok(verdict?.into()),
        texts => Ok(format!("{}, but show {}", verdict?, words::quote(texts))),
    }
}

/// Rule 7: the window's title is the student's id.
pub fn the_title<'a>(games: &'a Games, id: Option<&str>) -> Verdict<'a> {
    let game = &games.first;
    let title = game.start.as_ref().ok_or(Skipped(NO_WINDOW))?.title.trim();
    let letters = title.replace(|letter: char| !letter.is_alphanumeric(), "").to_lowercase();
    let wanted = match id.map(str::trim) {
        Some(id) if title == id => return Ok(format!("the title is {title:?}")),
        Some(id) => format!("{id:?}"),
        None if letters.is_empty() || letters == "tictactoe" => "the student's id".into(),
        None => return Ok(format!("the title is {title:?}, compared with no id; give --title")),
    };
    Evidence { game, turns: 0 }.fail(format!("the title should be {wanted}, and is {title:?}"))
}

/// Rule 8: `q` closes the window when the game is over. It stays open until then.
pub fn closing_with_q(games: &Games) -> Verdict<'_> {
    let too_soon = "the window should stay open until q is pressed, and closed";
    let game = &games.first;
    if game.turns.is_empty() && !game.is_closed_by_us && !game.has_crashed() {
        return Evidence { game, turns: 0 }.fail(format!("{too_soon} before the first click"));
    }
    let mut verdict = Err(Skipped(NO_END));
    for (turn, evidence) in Evidence::in_each_turn(games.on_the_squares()) {
        match turn.act {
            Act::Key('q') if matches!(turn.end, Some(End::Exit(_))) => {
                verdict = Ok("q closes the window when the game is over".into());
            }
            Act::Key('q') if turn.end.is_none() && has_shown_a_result(games, evidence) => {
                return evidence.fail("q should close the window after the game, and did not");
            }
            // Rule 6 has judged this one.
            Act::Middle(_) if turn.is_late() => {}
            act if turn.has_closed_the_window() => {
                return evidence.fail(format!("{too_soon} after {act}"));
            }
            _ => {}
        }
    }
    verdict
}
