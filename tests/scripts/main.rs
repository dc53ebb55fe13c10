//! Programs played by `GRAPHICS_SCRIPT`, with no display. A whole `cargo test` builds them.
//! Before `--test scripts` alone, run `cargo build --examples`.

#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "a build with no features uses only part of it")]
mod common;
mod cures;
mod entries;
mod examples;
mod last_table;
#[cfg(feature = "image")]
mod plots;
mod steps;

use common::{Run, example};
use std::{env, fs, process::Command};
use tempfile::TempDir;
use tictactoe::graphics::GraphicsError;

/// A finished run, and the folder that it ran in.
struct Played {
    run: Run,
    folder: TempDir,
}

fn play(name: &str, args: &[&str], script: impl AsRef<[u8]>) -> Played {
    play_command(Command::new(example(name)).args(args), script)
}

fn play_command(command: &mut Command, script: impl AsRef<[u8]>) -> Played {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("steps.txt"), script).unwrap();
    command.current_dir(&folder).env("GRAPHICS_SCRIPT", "steps.txt").env_remove("DISPLAY");
    Played { run: command.output().unwrap().into(), folder }
}

/// Runs the present test again in a process of its own, where it plays the program by the script.
/// In that process, it returns `None`.
fn under_script(script: &str, program: fn() -> Result<(), GraphicsError>) -> Option<Played> {
    // As in the library, an empty variable names no script.
    if env::var_os("GRAPHICS_SCRIPT").is_some_and(|name| !name.is_empty()) {
        program().unwrap();
        return None;
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", std::thread::current().name().unwrap()]);
    let played = play_command(&mut again, script);
    assert!(played.run.stdout.contains("1 passed"), "{}", played.run.stdout);
    Some(played)
}

impl Played {
    /// The standard output of a run that must have exited 0.
    #[track_caller]
    fn printed(&self) -> &str {
        assert_eq!(self.run.code, Some(0), "{:?}", self.run);
        &self.run.stdout
    }

    /// The pixels of a PPM file that the script saved.
    #[track_caller]
    fn pixels(&self, name: &str) -> Vec<u32> {
        let file = fs::read(self.folder.path().join(name)).unwrap();
        let rgb = file.splitn(4, |&byte| byte == b'\n').last().unwrap();
        rgb.chunks(3).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect()
    }

    fn took_every_input(&self) -> bool {
        !self.run.stderr.contains("before line")
    }
}

#[cfg(feature = "image")]
fn pixels_of_png(path: impl AsRef<std::path::Path>) -> Vec<u32> {
    let image = image::open(path).unwrap().into_rgb8();
    image.pixels().map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect()
}
