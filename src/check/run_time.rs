//! The lab allows no run-time error: no panic, no failing exit code and no hang.

use super::player::{Game, PATIENCE, Stop};
use super::report::{Evidence, Report, Topic::RunTime};

pub fn judge(game: &Game, report: &mut Report) {
    let Some(fault) = fault(game) else { return report.pass(RunTime, "no run-time errors") };
    // A program that panics or exits leaves a last picture, but one that hangs or is killed does not.
    let has_last_picture = matches!(game.stop, Stop::Exit(status) if status.code().is_some());
    let acts = game.pictures.len().saturating_sub(usize::from(has_last_picture));
    let is_about_closing = fault.contains("Closed");
    let when = if is_about_closing || acts > game.acts.len() {
        "when the user closed its window".into()
    } else if acts > 0 {
        format!("after {}", game.acts[acts - 1])
    } else {
        "before the first click".into()
    };
    let cure = if is_about_closing { "; use `?` and `exit_code`, as lab9.rs does" } else { "" };
    report.fail(RunTime, format!("{when}, {fault}{cure}"), Evidence::of(game, acts));
}

pub fn fault(game: &Game) -> Option<String> {
    match (&game.said.panic, game.stop) {
        (Some(panic), _) => Some(format!("it panicked at {panic}")),
        (None, Stop::Hang) => Some(format!("it hung for {} seconds", PATIENCE.as_secs())),
        (None, Stop::Exit(status)) if status.success() => None,
        (None, Stop::Exit(status)) => Some(format!("it ended with {status}{}", game.last_words())),
    }
}
