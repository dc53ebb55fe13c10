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
        assert_eq!(name_typed_in_league(&desktop, variable, "Q"), "Q");
    }
}

/// The name that is saved for a new player, when it is typed with these keys.
fn name_typed_in_league(desktop: &Desktop, (variable, value): (&str, &str), keys: &str) -> String {
    let data = tempfile::tempdir().unwrap();
    let mut command = desktop.tictactoe(&["league", "--title", "league", "--data"]);
    let (league, window) = desktop.open(command.arg(data.path()).env(variable, value), "league");
    window.press_keys(desktop, &format!("4 {keys} Tab x Return"));
    let accounts = data.path().join("accounts.csv");
    let saved = wait_for("the account", || std::fs::read_to_string(&accounts).ok());
    window.press_close_button(desktop);
    league.assert_ends_quietly();
    wait_for("the window to go", || desktop.find("league").is_none().then_some(()));
    saved.lines().last().unwrap().split(',').next().unwrap().to_owned()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_commit_from_an_input_method_arrives_to_its_last_letter() {
    let (desktop, rules) = (Desktop::new(), tempfile::NamedTempFile::new().unwrap());
    let name = "陳".repeat(15) + "q";
    std::fs::write(&rules, format!("<a> <b> : \"{name}\"\n")).unwrap();
    let variable = ("XCOMPOSEFILE", rules.path().to_str().unwrap());
    assert_eq!(name_typed_in_league(&desktop, variable, "a b"), name);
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

#[test]
#[ignore = "needs Xvfb"]
fn the_duel_follows_the_desktops_scale_and_the_lab_does_not() {
    use x11rb::protocol::xproto::{AtomEnum, PropMode};
    use x11rb::wrapper::ConnectionExt;
    let desktop = Desktop::new();
    let (x, root) = (desktop::connect(&desktop.display), desktop.screen().id);
    let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
    for (dpi, size) in [("192", (788, 1080)), ("144", (600, 822)), ("none", (400, 548))] {
        let setting = format!("Xft.dpi:\t{dpi}\n");
        let change = x.change_property8(PropMode::REPLACE, root, name, kind, setting.as_bytes());
        change.unwrap().check().unwrap();
        let (_duel, window) = desktop.open(&mut desktop.tictactoe(&["duel", "--title", dpi]), dpi);
        // Twice its height would be more than nine tenths of this screen.
        let (width, height) = window.size();
        assert!(width.abs_diff(size.0) <= 1 && height.abs_diff(size.1) <= 1, "{width} x {height}");
    }
    let change = x.change_property8(PropMode::REPLACE, root, name, kind, b"Xft.dpi:\t192\n");
    change.unwrap().check().unwrap();
    assert_eq!(open_lab(&desktop, &[]).1.size(), (305, 350));
}

#[test]
#[ignore = "needs Xvfb"]
#[allow(unsafe_code)]
fn a_programs_own_x_errors_still_reach_its_own_handler() {
    use std::sync::atomic::{AtomicU32, Ordering};
    use tictactoe::graphics::{Color, GraphicsError};
    use x11_dl::xlib::{Display, XErrorEvent, Xlib};
    static ERRORS: AtomicU32 = AtomicU32::new(0);
    extern "C" fn count(_: *mut Display, _: *mut XErrorEvent) -> i32 {
        ERRORS.fetch_add(1, Ordering::SeqCst);
        0
    }
    library::program_and_user(
        || {
            let x = Xlib::open().unwrap();
            // SAFETY: the handler has the right type.
            unsafe { (x.XSetErrorHandler)(Some(count)) };
            let mut win = library::open("errors", Color::RED)?;
            let no_such_window = 1;
            // SAFETY: a null name means `DISPLAY`, which names a running server.
            unsafe {
                let display = (x.XOpenDisplay)(std::ptr::null());
                (x.XClearWindow)(display, no_such_window);
                (x.XCloseDisplay)(display);
            }
            assert_eq!(ERRORS.load(Ordering::SeqCst), 1);
            while win.is_open() {
                win.clear();
                win.flush();
            }
            assert_eq!(win.get_key(), Err(GraphicsError::Closed));
            assert_eq!(ERRORS.load(Ordering::SeqCst), 1, "the library's errors are its own");
            Ok(())
        },
        |desktop| {
            let window = library::filled_with(desktop, "errors", Color::RED);
            desktop.tool("xdotool", &["windowclose", &window.id.to_string()]);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dead_key_beyond_latin_1_works_in_the_users_locale() {
    const DEAD_CEDILLA: u32 = 0xFE5B;
    let desktop = Desktop::new();
    desktop.add_symbol(DEAD_CEDILLA);
    assert_eq!(name_typed_in_league(&desktop, ("XMODIFIERS", "@im=ibus"), "dead_cedilla s"), "ş");
}
