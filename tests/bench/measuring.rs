//! Clocks, medians and the printed table.

use crate::desktop::{Desktop, Process, wait_for};
use std::process::Command;
use std::time::{Duration, Instant};

pub const ROUNDS: usize = 21;
pub const PEER_FOLDER: &str = "target/peer";
pub const SETTLING: Duration = Duration::from_millis(500);

pub fn python(desktop: &Desktop, args: &[&str]) -> Command {
    let mut command = desktop.command("/usr/bin/python3");
    command.args(args).env("PYTHONPATH", PEER_FOLDER);
    command
}

/// The release build and the debug build of a program.
pub fn builds(desktop: &Desktop, name: &str) -> [Command; 2] {
    [desktop.built(name), desktop.built(&format!("../debug/{name}"))]
}

pub fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn time_until(act: impl FnOnce(), has_happened: impl Fn() -> bool) -> f64 {
    millis(|| {
        act();
        wait_for("the effect", || has_happened().then_some(()));
    })
}

pub fn time_run(command: &mut Command) -> f64 {
    millis(|| assert!(command.output().unwrap().status.success()))
}

pub fn megabytes(process: &mut Process, figure: &str) -> f64 {
    process.status(figure) as f64 * 1024.0 / 1e6
}

pub fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn heading(title: &str, columns: &[&str]) {
    let columns: String = columns.iter().map(|column| format!("{column:>13}")).collect();
    println!("\n{title:<52}{columns}");
}

pub fn row(name: &str, figures: &[f64]) {
    let figures: String = figures.iter().map(|figure| format!("{figure:>13.2}")).collect();
    println!("  {name:<50}{figures}");
}
