//! The lab's rules, each judged from the notes of the games. Rule 4 is in `results.rs`.

use super::needs::{Need::*, search};
use super::report::{Evidence, NotOk::Skipped, Verdict};
use super::turn::{Act, PastGame, Turn};
use super::{effect::Effect, games::Games, habits, hand_in::End, strays, words, words::Routine};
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
    } else {
        let mut remarks = Vec::new();
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            remarks.push(format!(", but its squares are {width} x {height} pixels"));
        }
        if !games.has_a_strip() {
            remarks.push(", and the window has no strip for messages".into());
        }
        Ok(format!("the board is 3 by 3{}", remarks.concat()))
    }
}

/// Rule 2: the user is X and the computer is O, and they take turns on empty squares.
pub fn taking_turns(games: &Games) -> Verdict<'_> {
    let plain = || games.openings.iter().chain(&games.whole).chain(&games.corners);
    search(games, plain(), &[NoEarlyEnd], |turn, _| wrong_move(turn))?;

    let turns = Evidence::in_each_turn(plain());
    let is_a_move = |turn: &Turn| turn.end.is_none() && matches!(turn.effect, Effect::Move(_));
    let first = turns.iter().find(|(turn, _)| is_a_move(turn));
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

fn wrong_move(turn: &Turn) -> Option<String> {
    let fault = match turn.effect {
        _ if turn.end.is_some() || turn.valid_square().is_none() => return None,
        Effect::Nothing | Effect::ExtraMarks(_) => "should put an X there, and did not".into(),
        Effect::OtherSquare(other) => {
            format!("should put an X there, and marked square {}", other.number())
        }
        Effect::SeveralAnswers => "should get one answer, and got several".into(),
        Effect::Spoilt(old) => format!("should leave square {}, and wiped it", old.number()),
        _ => return None,
    };
    Some(format!("{} {fault}", turn.act))
}

/// Rule 3: X opens, and O answers on an empty square that it picks at random.
pub fn a_random_answer(games: &Games) -> Verdict<'_> {
    let game = &games.first;
    if games.has_o_opened() {
        return Evidence { game, turns: 0 }.fail("X should open, and O moved before any click");
    }
    search(games, games.openings.iter().chain(&games.whole), &[NoEarlyEnd], |turn, _| {
        let is_unanswered = turn.effect == Effect::NoAnswer && turn.end.is_none();
        is_unanswered
            .then(|| format!("{} should get an O on an empty square, and did not", turn.act))
    })?;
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
    search(games, &games.warnings, &[], |turn, _| wrong_filled_click(turn, routine))?;
    search(games, &games.warnings, &[PlainMovesWork], |turn, evidence| {
        warning_before(evidence, routine).filter(|_| !turn.is_as_expected())?;
        let fault = "should be a usual move, but the click on a filled square had spoilt it";
        Some(format!("{} {fault}", turn.act))
    })?;
    search(games, &games.warnings, &[], |turn, evidence| {
        warning_that_stays(turn, &warning_before(evidence, routine)?)
    })?;
    let warning = usual_warning(games);
    let warning =
        warning.ok_or(Skipped("no click on a filled square could be followed by a move"))?;
    Ok(format!("a filled square costs no turn, and says {}", words::quote(&warning)))
}

pub fn wrong_filled_click(turn: &Turn, routine: &Routine) -> Option<String> {
    let fault = if !turn.is_on_a_filled_square() || !turn.can_be_judged() {
        return None;
    } else if !turn.is_as_expected() {
        "still changed the marks"
    } else if !turn.has_warned(routine) {
        "showed no warning"
    } else {
        return None;
    };
    Some(format!("{} was on a filled square, and {fault}", turn.act))
}

pub fn warning_that_stays(turn: &Turn, warning: &[String]) -> Option<String> {
    let stays = !warning.is_empty() && warning.iter().all(|text| turn.last_words.contains(text));
    let (act, quote) = (turn.act, words::quote(warning));
    (stays && turn.is_as_expected()).then(|| {
        format!("{act} should remove the warning, as in the handout's figure 2, and {quote} stayed")
    })
}

/// The first warning that was followed by a usual move.
pub fn usual_warning(games: &Games) -> Option<Vec<String>> {
    let turns = Evidence::in_each_turn(&games.warnings);
    let moves = turns.into_iter().filter(|(turn, _)| turn.is_as_expected());
    let mut warnings = moves.filter_map(|(_, at)| warning_before(at, &games.style.routine));
    warnings.find(|warning| !warning.is_empty())
}

/// For a valid move that comes just after clicks on filled squares, what the first of those said.
fn warning_before(evidence: Evidence, routine: &Routine) -> Option<Vec<String>> {
    let (turn, earlier) = evidence.game.turns[..evidence.turns].split_last()?;
    let warned = earlier.iter().rev().take_while(|turn| turn.is_on_a_filled_square()).last()?;
    (turn.valid_square().is_some() && turn.can_be_judged()).then(|| warned.message(routine))
}

/// Rule 6: once the game is over, a click plays no move.
pub fn no_late_move(games: &Games) -> Verdict<'_> {
    search(games, games.whole.iter().chain(&games.any_order), &[ResultShown], |turn, evidence| {
        let fault = match turn.effect {
            _ if !turn.is_a_late_click() => return None,
            _ if turn.has_closed_the_window() => "closed the window",
            Effect::ExtraMarks(_) => "played a move",
            Effect::Spoilt(_) => "changed the marks",
            _ => return None,
        };
        let earlier = evidence.what_was_wasted();
        Some(format!("{} should do nothing after the game, and {fault}{earlier}", turn.act))
    })?;
    let is_refused = |turn: &Turn| {
        let Act::Middle(square) = turn.act else { return false };
        let is_empty = turn.before.board().get(square).is_none();
        turn.is_late() && is_empty && turn.effect == Effect::Nothing && turn.end.is_none()
    };
    if !Evidence::in_each_turn(&games.whole).iter().any(|(turn, _)| is_refused(turn)) {
        return Err(Skipped(NO_END));
    }
    let holds = "clicks play no move once the game is over";
    let late_words: BTreeSet<String> = games.whole.iter().flat_map(PastGame::late_words).collect();
    match &Vec::from_iter(late_words)[..] {
        [] => Ok(holds.into()),
        texts => Ok(format!("{holds}, but show {}", words::quote(texts))),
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
    let closing = |turn: &Turn| {
        let is_fault = turn.act != Act::Key('q') && turn.has_closed_the_window();
        is_fault.then(|| format!("{too_soon} after {}", turn.act))
    };
    // A click after the game is for rule 6 to judge, and one among wasted clicks for rule 2 or 5.
    search(games, games.on_the_squares(), &[], |turn, _| {
        closing(turn).filter(|_| !turn.is_a_late_click())
    })?;
    search(games, &games.any_order, &[], |turn, evidence| {
        let fault = closing(turn).filter(|_| matches!(turn.act, Act::Key(_)))?;
        Some(fault + &evidence.what_was_wasted())
    })?;
    search(games, games.whole.iter().chain(&games.any_order), &[ResultShown], |turn, _| {
        let is_deaf = turn.act == Act::Key('q') && turn.end.is_none();
        is_deaf.then(|| "q should close the window after the game, and did not".into())
    })?;
    let has_quit =
        |turn: &Turn| turn.act == Act::Key('q') && matches!(turn.end, Some(End::Exit(_)));
    if !Evidence::in_each_turn(&games.whole).iter().any(|(turn, _)| has_quit(turn)) {
        return Err(Skipped(NO_END));
    }
    Ok("q closes the window when the game is over".into())
}
