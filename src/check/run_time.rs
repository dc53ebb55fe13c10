//! The lab allows no run-time error: no panic, no failing exit code and no hang.

use super::report::{Evidence, Verdict};
use super::{games::Games, hand_in::End, turn::PastGame, words::one_line};
use std::ops::Range;
use tictactoe::internal::protocol::{PATIENCE, VERSION};

/// Rust ends a program that panics with this exit code.
const PANIC: i32 = 101;

/// Every other system ends a program that crashes with a signal. Windows gives one of these codes.
const WINDOWS_CRASHES: Range<u32> = 0xC000_0000..0xD000_0000;

/// The cure for a `main` that returns `Result`, and so ends on `Error: Closed`.
const NEW_MAIN: &str = "Rename `main` to `run`, and add \
    `fn main() -> std::process::ExitCode { exit_code(run()) }`. If `run` returns a \
    `Box<dyn Error>`, write `boxed_exit_code` for `exit_code`";

/// Why a program that works at home may not work here.
const CAUSES: &str = "Under check, standard input is empty, and the working folder is the one \
    that you are in. Give it any arguments that it needs. If it was built on a version of \
    tictactoe before 1.5, build it again on this one";

pub fn no_errors(games: &Games) -> Verdict<'_> {
    let seeded = games.on_the_squares().chain(&games.strays).chain(&games.any_order);
    let crashed = seeded.filter(|game| game.has_crashed());
    // An error at closing shows in every game, and must not hide one that comes in the middle.
    let Some(game) = crashed.min_by_key(|game| game.is_closed_by_us) else {
        return Ok("no run-time errors".into());
    };
    let (words, ending) = (last_words(game), ending(game));
    let evidence = Evidence { game, turns: game.turns.len() };
    let is_mixed = games.any_order.iter().any(|mixed| std::ptr::eq(mixed, game));
    let when = match game.turns.last() {
        _ if game.is_closed_by_us => "when the user closed its window".into(),
        Some(turn) if is_mixed => format!("after {}{}", turn.act, evidence.what_was_wasted()),
        Some(turn) => format!("after {}", turn.act),
        None if game.start.is_none() => "before it opened a window".into(),
        None => "before the first click".into(),
    };
    let has_own_error = matches!(exit_code(game), Some(code) if code != PANIC);
    let advice = if game.is_closed_by_us && game.output.trim_end().ends_with("Error: Closed") {
        format!(". The handout allows no error. {NEW_MAIN}")
    } else if game.is_closed_by_us {
        ". The handout allows no error, so pass `Closed` up to `exit_code`, as lab9.rs does".into()
    } else if game.turns.is_empty() || has_own_error {
        format!(". {CAUSES}")
    } else {
        String::new()
    };
    let fault = format!("run-time error: it {words}{ending} {when}{advice}");
    evidence.fail(fault)
}

/// A program that opens no window gets no marks, unless it plainly crashed or hung.
pub fn reason_for_no_marks(games: &Games) -> Option<String> {
    let game = Some(&games.first).filter(|game| game.start.is_none())?;
    let has_refused_us = game.output.contains(VERSION);
    let has_given_up = matches!(exit_code(game), Some(code) if code != PANIC);
    let reason = format!("{}opened no window. {CAUSES}", last_words(game));
    (has_refused_us || has_given_up).then_some(reason)
}

fn exit_code(game: &PastGame) -> Option<i32> {
    let End::Exit(status) = game.end? else { return None };
    status.code().filter(|code| !WINDOWS_CRASHES.contains(&code.cast_unsigned()))
}

fn ending(game: &PastGame) -> String {
    match (game.end, exit_code(game)) {
        (_, Some(PANIC)) => "panicked".into(),
        (_, Some(code)) => format!("ended with the exit code {code}"),
        (Some(End::Exit(_)), None) => "crashed".into(),
        (Some(End::Nonsense), _) => "sent nonsense in place of its picture".into(),
        _ => format!("hung for {} seconds", PATIENCE.as_secs()),
    }
}

/// What it printed last, to start a message with. It is only quoted, and decides no mark.
fn last_words(game: &PastGame) -> String {
    // A program that never stops printing would be quoted differently each time.
    if !matches!(game.end, Some(End::Exit(_))) && game.output.lines().count() > 20 {
        return String::new();
    } else if game.output.contains("has overflowed its stack") {
        return "overflowed its stack, as a function does that calls itself for ever, and ".into();
    }
    // Rust starts a panic with the thread's number, which changes, and ends it with a note.
    let is_telling = |line: &&str| !line.is_empty() && !line.starts_with("note: ");
    let words = match game.output.rsplit_once(" panicked at ") {
        Some((_, panic)) if exit_code(game) == Some(PANIC) => {
            panic.lines().take(2).filter(is_telling).collect::<Vec<&str>>().join(" ")
        }
        _ => game.output.lines().map(str::trim).rfind(is_telling).unwrap_or_default().into(),
    };
    if words.is_empty() { words } else { format!("said \"{}\", and ", one_line(&words, 200)) }
}
