//! The lab beside the same lab on graphics.py, and the computer's levels.

use crate::desktop::{Desktop, Process, Window, wait_for};
use crate::measuring::*;
use std::{hint::black_box, process::Command, thread::sleep, time::Duration};
use tictactoe::game::*;

pub fn run(desktop: &Desktop) {
    let mut rounds: [Vec<[f64; 4]>; 2] = Default::default();
    let mut pairs = [0.0; 2];
    let mut bare_starts = Vec::new();
    for round in 0..ROUNDS {
        bare_starts.push(time_start(desktop, &mut desktop.built("examples/bench-bare")));
        let ours = desktop.tictactoe(&["--title", "lab"]);
        let theirs = python(desktop, &["tests/bench/programs/lab.py", "lab"]);
        for (side, mut lab) in [ours, theirs].into_iter().enumerate() {
            rounds[side].push(play_lab(desktop, &mut lab, round));
            pairs[side] += f64::from(both_clicks_land(desktop, &mut lab));
        }
    }
    heading("The lab", &["tictactoe", "graphics.py", "ratio"]);
    let names = [
        "start to first frame, ms",
        "click to the mark on screen, ms",
        "peak memory, MB",
        "wake-ups a second while idle",
    ];
    let medians =
        |index: usize| rounds.each_ref().map(|side| median(side.iter().map(|round| round[index])));
    for (index, name) in names.iter().enumerate() {
        let [ours, theirs] = medians(index);
        row(name, &[ours, theirs, theirs / ours]);
    }
    row(&format!("pairs of instant clicks that land, of {ROUNDS}"), &pairs);
    let bare = median(bare_starts.into_iter());
    row("a bare minifb window's start, ms", &[bare]);

    let [start, click, memory, wakeups] = [0, 1, 2, 3].map(medians);
    target("start, times the bare window's", start[0] / bare, ..=1.15);
    target("click, times as fast as graphics.py", click[1] / click[0], 70.0..);
    target("memory, graphics.py's over ours", memory[1] / memory[0], 3.0..);
    target("wake-ups while idle", wakeups[0], ..=0.0);
}

pub fn time_levels(desktop: &Desktop) {
    heading("The computer", &["release", "debug"]);
    let training = |seed| millis(|| drop(black_box(Computer::new(Level::Learner, seed as u64))));
    row("the learner's default training, ms", &[median((0..ROUNDS).map(training))]);
    for level in ["perfect", "learner"] {
        let times = builds(desktop, "tictactoe").map(|mut command| {
            command.args(["--level", level, "--moves", "1"]);
            median((0..ROUNDS).map(|_| time_run(&mut command)))
        });
        row(&format!("a whole run with one {level} move, ms"), &times);
    }
}

fn has_ink(window: &Window, (x, y): (i16, i16)) -> bool {
    window.pixels((x - 9, y - 9), (18, 18)).iter().any(|pixel| pixel & 0xFF < 0x80)
}

/// Whether the last line of the grid shows in a window that has the lab's corner at this place.
fn has_grid(window: &Window, (x, y): (i16, i16)) -> bool {
    window.pixels((x + 250, y + 299), (1, 2)) == [0xF0F0F0, 0]
}

fn open_lab<'a>(desktop: &'a Desktop, command: &mut Command) -> (Process, Window<'a>) {
    wait_for("the last window to go", || desktop.find("lab").is_none().then_some(()));
    let (process, window) = desktop.open(command, "lab");
    wait_for("the grid", || has_grid(&window, (0, 0)).then_some(()));
    (process, window)
}

/// Watches the place where the last window opened. Searching for the new one would take the
/// processor and the X server away from the program that is being timed.
fn time_start(desktop: &Desktop, command: &mut Command) -> f64 {
    let origin = open_lab(desktop, command).1.origin();
    sleep(SETTLING / 2);
    assert!(!has_grid(&desktop.screen(), origin));
    let mut process = None;
    let start = || process = Some(Process::start(command));
    Watcher::new(desktop).time_until(start, || has_grid(&desktop.screen(), origin))
}

fn play_lab(desktop: &Desktop, command: &mut Command, round: usize) -> [f64; 4] {
    let start = time_start(desktop, command);
    let (mut process, window) = open_lab(desktop, command);
    let watcher = Watcher::new(desktop);
    // graphics.py looks for a click every 100 ms, so the rounds click at every phase of that.
    sleep(SETTLING + Duration::from_millis((100 * round / ROUNDS) as u64));
    let click = watcher.time_until(|| window.click((150, 150)), || has_ink(&window, (150, 150)));
    window.type_text("x");
    sleep(SETTLING);
    let wakeups = process.wakeups_in(Duration::from_secs(1)) as f64;
    [start, click, megabytes(&mut process, "VmHWM"), wakeups]
}

fn both_clicks_land(desktop: &Desktop, command: &mut Command) -> bool {
    let (_process, window) = open_lab(desktop, command);
    sleep(SETTLING / 2);
    window.click_all(1, &[(50, 50), (250, 250)]);
    sleep(SETTLING);
    let centers = [50, 150, 250].into_iter().flat_map(|x| [50, 150, 250].map(|y| (x, y)));
    // If O took the second square, that click shows as the warning.
    centers.filter(|&at| has_ink(&window, at)).count() == 4 || has_ink(&window, (150, 325))
}
