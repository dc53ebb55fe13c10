//! `cargo bench`: our programs beside their twins on the real graphics.py, taking turns on one Xvfb
//! with openbox, and then the figures that have no peer. It runs only on Linux.
//! `cargo bench -- drawing` runs one part.

#[path = "../window/desktop.rs"]
#[allow(dead_code, reason = "the real-window tests use the rest")]
mod desktop;
mod drawing;
mod files;
mod lab;
mod marking;
mod measuring;
mod pages;

use desktop::Desktop;
use measuring::{PEER_FOLDER, ROUNDS, python};
use std::process::{Command, ExitCode};

type Part = fn(&Desktop);

const PARTS: [(&str, Part); 6] = [
    ("lab", lab::run),
    ("levels", lab::time_levels),
    ("marking", marking::run),
    ("drawing", drawing::run),
    ("pages", pages::run),
    ("files", files::run),
];

fn main() -> ExitCode {
    let desktop = Desktop::new();
    let peer = python(&desktop, &["-c", "import graphics"]).output();
    if !peer.is_ok_and(|run| run.status.success()) {
        eprintln!("The peer is missing. Install it with:");
        eprintln!("  sudo apt install python3-tk python3-pip");
        eprintln!("  pip install --target {PEER_FOLDER} graphics.py");
        return ExitCode::FAILURE;
    }
    for profile in ["release", "dev"] {
        let build = ["build", "--quiet", "--bins", "--examples", "--profile", profile];
        assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    }
    println!("Medians of {ROUNDS} rounds.");
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part(&desktop);
        }
    }
    ExitCode::SUCCESS
}
