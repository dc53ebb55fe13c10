//! The drawing layer beside graphics.py with `autoflush=False`, in an 800 x 600 window.

use crate::{desktop::Desktop, measuring::*};
use std::process::Command;

const PROGRAM: &str = "examples/bench-drawing";

pub fn run(desktop: &Desktop) {
    heading("Drawing", &["release", "debug", "graphics.py", "ratio", "debug ratio"]);
    // The last two figures are the least ratios that we aim for, in release and in debug.
    for (program, name, least) in [
        ("shapes", "10,000 mixed shapes drawn and shown, ms", None),
        ("one-ball", "one ball moving among 5,000, ms a frame", Some((3.0, 2.0))),
        ("all-balls", "1,000 balls all moving, ms a frame", Some((2.5, 1.0))),
        ("image", "a 320 x 240 image changed pixel by pixel, ms", Some((15.0, 8.0))),
    ] {
        let [release, debug] = builds(desktop, PROGRAM);
        let peer = python(desktop, &["tests/bench/programs/drawing.py"]);
        let [release, debug, peer] = medians([release, debug, peer], program);
        row(name, &[release, debug, peer, peer / release, peer / debug]);
        if let Some((in_release, in_debug)) = least {
            target("the ratio", peer / release, in_release..);
            target("the debug ratio", peer / debug, in_debug..);
        }
    }
    time_plots(desktop);
    row("a page of 2,700 letters, ms", &medians(builds(desktop, PROGRAM), "text"));
    for count in ["500", "5000"] {
        let times = medians(builds(desktop, PROGRAM), &format!("entries-{count}"));
        row(&format!("undrawing {count} entries, ms"), &times);
    }
    let [mut release, _] = builds(desktop, PROGRAM);
    row("memory gained over a million adds and undraws, MB", &[figure_of(release.arg("memory"))]);
}

/// graphics.py takes so long over this that it gets only one round.
fn time_plots(desktop: &Desktop) {
    let [release, debug] = medians(builds(desktop, PROGRAM), "plots");
    let peer = figure_of(&mut python(desktop, &["tests/bench/programs/drawing.py", "plots"]));
    let name = "600 x 600 plots over a panel, row by row, ms";
    row(name, &[release, debug, peer, peer / release, peer / debug]);
    target("the debug ratio", peer / debug, 10.0..);
    let frames = medians(builds(desktop, PROGRAM), "plot-memory");
    row("memory for 10,000 plots between adds, frames", &frames);
    target("those frames", frames[1], ..3.0);
    row("a million calls of `is_open`, ms", &medians(builds(desktop, PROGRAM), "is-open"));
}

/// The commands take turns, so that a busy moment of the machine falls on all alike.
fn medians<const COUNT: usize>(mut commands: [Command; COUNT], program: &str) -> [f64; COUNT] {
    for command in &mut commands {
        command.arg(program);
    }
    let rounds: Vec<[f64; COUNT]> =
        (0..ROUNDS).map(|_| commands.each_mut().map(figure_of)).collect();
    std::array::from_fn(|index| median(rounds.iter().map(|round| round[index])))
}

fn figure_of(command: &mut Command) -> f64 {
    let output = command.output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap_or_else(|_| panic!("{output:?}"))
}
