//! The desktops and accidents on which minifb alone fails.

use crate::*;

fn open_lab<'a>(desktop: &'a Desktop, variables: &[(&str, &str)]) -> (Process, Window<'a>) {
    let mut command = desktop.tictactoe(&["--seed", "1"]);
    let (lab, window) = desktop.open(command.envs(variables.iter().copied()), "TicTacToe");
    window.wait_to_show(&pixels_of("tests/frames/lab-empty.png"));
    (lab, window)
}

#[track_caller]
fn assert_one_line_error(process: Process, cause: &str) {
    let output = process.output();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{output:?}");
    assert!(message.contains(cause), "{message}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lab_that_is_forced_to_another_size_still_plays() {
    let desktop = Desktop::new();
    let (_lab, window) = open_lab(&desktop, &[]);
    window.force_size(600, 500);
    window.click(lab_square(9));
    let played = screenshot(&desktop, &["--seed", "1", "--moves", "9"]);
    wait_for("the mark", || (window.pixels((0, 0), (305, 350)) == played).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn q_is_the_letter_and_not_the_key_on_a_turkish_f_layout() {
    let desktop = Desktop::with_layout(&["tr", "-variant", "f"]);
    let (lab, window) = open_lab(&desktop, &[]);
    window.wait_for_focus();
    let (qwerty_q, turkish_f_q) = ("24", "34");
    desktop.tool("xdotool", &["key", qwerty_q]);
    window.click(lab_square(5));
    window.wait_to_show(&screenshot(&desktop, &["--seed", "1", "--moves", "5"]));
    desktop.tool("xdotool", &["key", turkish_f_q]);
    lab.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dead_input_method_or_an_unknown_locale_does_no_harm() {
    let desktop = Desktop::new();
    for variable in
        [("XMODIFIERS", "@im=ibus"), ("XMODIFIERS", "?"), ("LC_ALL", "xx_XX"), ("LC_ALL", "C")]
    {
        let (lab, window) = open_lab(&desktop, &[variable]);
        window.type_text("Q");
        lab.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_commit_from_an_input_method_arrives_to_its_last_letter() {
    let (desktop, rules) = (Desktop::new(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&rules, format!("<a> <b> : \"{}q\"\n", "陳".repeat(15))).unwrap();
    let (lab, window) = open_lab(&desktop, &[("XCOMPOSEFILE", rules.path().to_str().unwrap())]);
    window.type_text("ab");
    lab.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_or_destroying_the_window_ends_it_quietly_even_in_the_middle_of_a_frame() {
    let desktop = Desktop::new();
    for way in [["wmctrl", "-ic"], ["xdotool", "windowclose"]].repeat(6) {
        let (bounce, window) = desktop.open(&mut examples::command(&desktop, "bounce"), "Bounce");
        desktop.tool(way[0], &[way[1], &window.id.to_string()]);
        bounce.assert_ends_quietly();
    }
    for way in [["wmctrl", "-ic"], ["xdotool", "windowclose"], ["xdotool", "windowkill"]] {
        let (lab, window) = open_lab(&desktop, &[]);
        desktop.tool(way[0], &[way[1], &window.id.to_string()]);
        lab.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shallow_screen_or_a_lost_server_is_one_line_of_error() {
    for depth in [8, 16] {
        let desktop = Desktop::with_depth(depth);
        assert_one_line_error(Process::start(&mut desktop.tictactoe(&[])), &format!("{depth}-bit"));
    }
    let desktop = Desktop::new();
    let (lab, _) = open_lab(&desktop, &[]);
    drop(desktop);
    assert_one_line_error(lab, "X server");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_30_bit_screen_gets_10_bits_a_channel() {
    let desktop = Desktop::with_depth(30);
    let (_lab, window) = desktop.open(&mut desktop.tictactoe(&[]), "TicTacToe");
    // #F0F0F0 is 0x3C3 three times over, of which `pixels` keeps the low 24 bits.
    wait_for("the grid", || (window.pixels((0, 1), (2, 1)) == [0, 0x3F0FC3]).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_names_its_package() {
    let desktop = Desktop::new();
    for (library, package) in [("libX11.so.6", "libx11-6"), ("libXcursor.so.1", "libxcursor1")] {
        // The C library, which has none of the functions, shadows the real one.
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let libc = maps.split_whitespace().find(|word| word.ends_with("/libc.so.6")).unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(libc, folder.path().join(library)).unwrap();
        let mut command = desktop.tictactoe(&[]);
        assert_one_line_error(
            Process::start(command.env("LD_LIBRARY_PATH", folder.path())),
            package,
        );
    }
}
