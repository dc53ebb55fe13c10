//! The lab allows no run-time error: no panic, no failing exit code and no hang.

use super::player::{Game, PATIENCE, Stop};
use super::report::{Evidence, Report, Topic::RunTime};

pub fn judge(game: &Game, report: &mut Report) {
    let Some(fault) = fault(game) else { return report.pass(RunTime, "no run-time errors") };
    let when = if game.has_outlasted_the_script() {
        "when the user closed its window".into()
    } else if game.last_act > 0 {
        format!("after {}", game.acts[game.last_act - 1])
    } else {
        "before the first click".into()
    };
    let cure =
        if fault.contains("Closed") { "; use `?` and `exit_code`, as lab9.rs does" } else { "" };
    report.fail(RunTime, format!("{when}, {fault}{cure}"), Evidence::of(game, game.last_act));
}

pub fn fault(game: &Game) -> Option<String> {
    match (&game.said.panic, game.stop) {
        (Some(panic), _) => Some(format!("it panicked at {panic}")),
        (None, Stop::Hang) => Some(format!("it hung for {} seconds", PATIENCE.as_secs())),
        (None, Stop::Exit(status)) if status.success() => None,
        (None, Stop::Exit(status)) => Some(format!("it ended with {status}{}", game.last_words())),
    }
}
