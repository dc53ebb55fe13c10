//! `tictactoe check` on debug builds, as a student runs it.

use crate::desktop::Desktop;
use crate::measuring::*;

pub fn run(desktop: &Desktop) {
    heading("Marking a debug build, s", &["release", "debug"]);
    for (name, example, argument) in [
        ("examples/lab9.rs", "lab9", "20290001"),
        ("a lab that pauses 1 s before each O", "test-hand-in", "pause"),
    ] {
        let hand_in = desktop.built(&format!("../debug/examples/{example}"));
        let seconds = builds(desktop, "tictactoe").map(|mut check| {
            check.arg("check").arg(hand_in.get_program()).arg(argument);
            median((0..ROUNDS).map(|_| time_run(&mut check))) / 1000.0
        });
        row(name, &seconds);
        target("the debug build's seconds", seconds[1], ..5.0);
    }
}
