//! Clocks, medians and the printed table.

use crate::desktop::{self, Desktop, Process, wait_for};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt::Debug, ops::RangeBounds, process::Command, thread};
use x11rb::protocol::damage::{self, ConnectionExt as _};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::{connection::Connection, rust_connection::RustConnection};

pub const ROUNDS: usize = 21;
pub const PEER_FOLDER: &str = "target/peer";
pub const SETTLING: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(30);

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

/// Sleeps until the screen changes. Polling would take the processor and the X server away from
/// the program that is being timed.
pub struct Watcher {
    x: RustConnection,
    damage: damage::Damage,
}

impl Watcher {
    pub fn new(desktop: &Desktop) -> Watcher {
        let x = desktop::connect(&desktop.display);
        let damage = x.generate_id().unwrap();
        x.damage_query_version(1, 1).unwrap().reply().unwrap();
        let level = damage::ReportLevel::NON_EMPTY;
        x.damage_create(damage, desktop.screen().id, level).unwrap().check().unwrap();
        Watcher { x, damage }
    }

    /// Milliseconds from the start of an act until its effect is on the screen.
    pub fn time_until(&self, act: impl FnOnce(), has_happened: impl Fn() -> bool) -> f64 {
        let (finish, finished) = mpsc::channel::<()>();
        thread::scope(|scope| {
            // Closing our own connection is the only way to end a wait that would last for ever.
            scope.spawn(move || {
                if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    let _ = self.x.kill_client(self.damage).unwrap().check();
                }
            });
            self.forget_changes();
            let time = millis(|| {
                act();
                loop {
                    self.x.wait_for_event().expect("gave up waiting for the effect");
                    self.forget_changes();
                    if has_happened() {
                        break;
                    }
                }
            });
            drop(finish);
            time
        })
    }

    fn forget_changes(&self) {
        while self.x.poll_for_event().unwrap().is_some() {}
        self.x.damage_subtract(self.damage, x11rb::NONE, x11rb::NONE).unwrap().check().unwrap();
    }
}

pub fn time_run(command: &mut Command) -> f64 {
    millis(|| assert!(command.output().unwrap().status.success()))
}

/// The processor time that its main thread has used so far.
pub fn busy_millis(process: &mut Process) -> f64 {
    let counts = process.proc_file("schedstat");
    let nanoseconds: f64 = counts.split(' ').next().unwrap().parse().unwrap();
    nanoseconds / 1e6
}

pub fn wait_until_idle(process: &mut Process) {
    wait_for("the program to rest", || {
        let before = busy_millis(process);
        thread::sleep(SETTLING);
        (busy_millis(process) == before).then_some(())
    });
}

pub fn megabytes(process: &mut Process, name: &str) -> f64 {
    let status = process.proc_file("status");
    desktop::figure(&status, name) as f64 * 1024.0 / 1e6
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

/// Says whether a figure is within what we aim for.
pub fn target(name: &str, figure: f64, wanted: impl RangeBounds<f64> + Debug) {
    let verdict = if wanted.contains(&figure) { "met" } else { "MISSED" };
    println!("    target for {name}: {figure:.2} in {wanted:?}, {verdict}");
}
