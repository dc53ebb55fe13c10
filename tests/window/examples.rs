use crate::*;
use std::{process::Command, sync::Once};

/// Cargo builds the examples for a whole `cargo test`, but not for `--test window` alone.
pub fn command(desktop: &Desktop, name: &str) -> Command {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
        let args = ["build", "--quiet", "--examples", "--profile", profile];
        assert!(Command::new(env!("CARGO")).args(args).status().unwrap().success());
    });
    desktop.built(&format!("examples/{name}"))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_script_saves_what_the_real_window_shows() {
    let desktop = Desktop::new();
    let folder = tempfile::tempdir().unwrap();
    let steps = "type 37.5\nkey Enter\nkey Left\nsave scripted.png";
    std::fs::write(folder.path().join("steps.txt"), steps).unwrap();
    let mut scripted = command(&desktop, "converter");
    scripted.current_dir(&folder).env("GRAPHICS_SCRIPT", "steps.txt");
    assert!(Process::start(&mut scripted).output().status.success());

    let (converter, window) = desktop.open(&mut command(&desktop, "converter"), "Converter");
    window.type_text("37.5\r");
    window.press_keys(&desktop, "Left");
    window.wait_to_show(&pixels_of(folder.path().join("scripted.png")));
    window.press_close_button(&desktop);
    converter.assert_ends_quietly();
}
