//! Listening through ALSA's file plugin.

use crate::*;
use std::{fs, process::Command};

/// A sound card that writes down what it is sent.
struct Recorder(tempfile::TempDir);

impl Recorder {
    fn attached_to(command: &mut Command) -> Recorder {
        let folder = tempfile::tempdir().unwrap();
        let settings = folder.path().join("alsa.conf");
        let device = "type file; slave.pcm { type null }; file sound; format raw; truncate true";
        fs::write(&settings, format!("pcm.!default {{ {device} }}")).unwrap();
        command.env("ALSA_CONFIG_PATH", settings).current_dir(&folder);
        Recorder(folder)
    }

    /// The last sound, as 16-bit samples.
    fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(self.0.path().join("sound")).unwrap_or_default();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    /// Waits for a sound of at least this many samples, and rubs it out.
    fn hear(&self, length: usize) -> Vec<i16> {
        let samples =
            wait_for("a sound", || Some(self.samples()).filter(|samples| samples.len() >= length));
        fs::remove_file(self.0.path().join("sound")).unwrap();
        samples
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn each_side_has_its_pitch_a_win_has_applause_and_no_device_is_held_afterwards() {
    const TICK_LENGTH: usize = 1_764;
    let desktop = Desktop::new();
    let mut command = desktop.tictactoe(&["duel"]);
    let recorder = Recorder::attached_to(&mut command);
    let (mut duel, window) = desktop.open(&mut command, "TicTacToe Duel");
    for (square, hertz) in [("1", 880), ("4", 660), ("2", 880), ("5", 660)] {
        window.type_text(square);
        let tick = recorder.hear(TICK_LENGTH);
        let cycles = tick[..1_102].windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
        assert!((20 * cycles).abs_diff(hertz) <= 20, "{cycles} cycles in a twentieth of a second");
    }
    window.type_text("3");
    let loudest =
        recorder.hear(30_000)[TICK_LENGTH..].iter().map(|sample| sample.abs()).max().unwrap();
    assert!((i16::MAX / 10..i16::MAX / 4).contains(&loudest), "{loudest}");
    duel.assert_falls_asleep();
    let open_files = fs::read_dir(format!("/proc/{}/fd", duel.child().id())).unwrap();
    assert!(
        !open_files
            .flat_map(|file| fs::read_link(file.unwrap().path()))
            .any(|file| file.starts_with(&recorder.0))
    );
    window.type_text("q");
    duel.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_and_a_muted_duel_are_silent() {
    let desktop = Desktop::new();
    for args in [&["--title", "quiet"][..], &["duel", "--mute", "--title", "quiet"]] {
        let mut command = desktop.tictactoe(args);
        let recorder = Recorder::attached_to(&mut command);
        let (mut game, window) = desktop.open(&mut command, "quiet");
        game.assert_falls_asleep();
        let before = window.frame();
        window.click(lab_square(5));
        window.move_pointer_away();
        game.assert_falls_asleep();
        assert!(window.frame() != before && recorder.samples().is_empty());
        window.type_text("q");
        game.assert_ends_quietly();
    }
}
