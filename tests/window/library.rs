//! `GraphWin` itself. Each test runs again in a child process that has the desktop's `DISPLAY`.

use crate::*;
use std::io::Write;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use tictactoe::graphics::*;

pub fn program_and_user(program: fn() -> Result<(), GraphicsError>, user: fn(&Desktop)) {
    program_and_typist(program, |desktop, _| user(desktop));
}

/// The user also has the program's process, and so its terminal.
fn program_and_typist(
    program: fn() -> Result<(), GraphicsError>,
    user: impl Fn(&Desktop, &mut Child),
) {
    if std::env::var_os("IS_THE_PROGRAM").is_some() {
        return program().unwrap();
    }
    let desktop = Desktop::new();
    let mut command = desktop.command(std::env::current_exe().unwrap());
    if let Some(tests) = windows_tests() {
        command = desktop.command("wine");
        command.arg(tests);
    }
    command.args(["--ignored", "--exact", std::thread::current().name().unwrap()]);
    // If the program fails first, the user only times out, so its own message must show.
    command.arg("--nocapture").stderr(Stdio::inherit());
    let mut child = Process::start(command.env("IS_THE_PROGRAM", "1").stdin(Stdio::piped()));
    user(&desktop, child.child());
    let output = child.output();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

fn type_in_terminal(program: &mut Child, text: &str) {
    let terminal = program.stdin.as_mut().unwrap();
    terminal.write_all(text.as_bytes()).unwrap();
}

#[track_caller]
pub fn filled_with<'a>(desktop: &'a Desktop, title: &str, color: Color) -> Window<'a> {
    let window = desktop.window(title);
    wait_for("its colour", || (window.pixels((0, 0), (1, 1)) == [color.into()]).then_some(()));
    window
}

pub fn open(title: &str, color: Color) -> Result<GraphWin, GraphicsError> {
    let mut win = GraphWin::new(title, 301, 201)?;
    win.set_background(color);
    Ok(win)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_thousand_instant_clicks_all_arrive_in_order_at_their_places() {
    fn places() -> Vec<(i16, i16)> {
        let mut rng = fastrand::Rng::with_seed(1);
        (0..1_000).map(|_| (rng.i16(0..301), rng.i16(0..201))).collect()
    }
    program_and_user(
        || {
            let mut win = open("clicks", Color::RED)?;
            for (x, y) in places() {
                assert_eq!(win.get_mouse()?, Point::new(x, y));
                win.plot(x, y, Color::BLACK);
            }
            Ok(())
        },
        |desktop| filled_with(desktop, "clicks", Color::RED).click_all(1, &places()),
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_arrive_as_characters_and_by_name() {
    const DEAD_ACUTE: u32 = 0xFE51;
    program_and_user(
        || {
            let mut win = open("a\0title", Color::RED)?;
            let keys: Result<Vec<_>, _> = (0..25).map(|_| Ok(win.get_key()?.to_string())).collect();
            assert_eq!(
                keys?.join(","),
                "a,Q, ,ş,陳,é,Ctrl+c,F1,F12,Insert,5,Enter,Escape,Tab,BackTab,Backspace,Delete,Left,Right,Up,Down,Home,End,PageUp,PageDown"
            );
            Ok(())
        },
        |desktop| {
            filled_with(desktop, "a title", Color::RED).type_text("aQ ş陳");
            desktop.add_symbol(DEAD_ACUTE);
            let keys = "key dead_acute e ctrl+c F1 F12 Insert KP_5 Return Escape Tab shift+Tab BackSpace Delete Left Right Up Down Home End Prior Next";
            desktop.tool("xdotool", &keys.split(' ').collect::<Vec<_>>());
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn checks_leave_the_other_kind_waits_skip_it_and_closing_comes_last() {
    program_and_user(
        || {
            let mut win = open("queue", Color::BLUE)?;
            assert_eq!((win.check_key()?, win.check_mouse()?), (None, None));
            assert_eq!(win.next_event(Some(Duration::from_millis(5)))?, None);
            win.set_background(Color::RED);
            win.set_coords(0, 0, 30, 20)?;
            while win.is_open() {
                win.update(100);
            }
            assert_eq!(win.check_key()?, Some(Key::Char('a')));
            assert_eq!(win.check_mouse()?, Some(Point::new(1, 19)));
            assert_eq!(win.get_key()?, Key::Char('b'));
            assert_eq!(win.get_mouse()?, Point::new(3, 17));
            assert_eq!(win.get_mouse(), Err(GraphicsError::Closed));
            assert_eq!(win.check_key(), Err(GraphicsError::Closed));
            Ok(())
        },
        |desktop| {
            let window = filled_with(desktop, "queue", Color::RED);
            window.click_all(1, &[(10, 10), (20, 20)]);
            window.type_text("abc");
            window.click((30, 30));
            window.type_text("d");
            window.press_close_button(desktop);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_does_not_overtake_input_that_a_stalled_program_has_yet_to_read() {
    program_and_typist(
        || {
            let mut win = open("stalled", Color::RED)?;
            for x in 0..100 {
                assert_eq!(win.get_mouse()?, Point::new(x, 1));
            }
            assert_eq!(win.get_key()?, Key::Char('a'));
            assert_eq!(win.get_key(), Err(GraphicsError::Closed));
            Ok(())
        },
        |desktop, program| {
            let window = filled_with(desktop, "stalled", Color::RED);
            window.wait_for_focus();
            let id = program.id().to_string();
            desktop.tool("kill", &["-STOP", &id]);
            let places: Vec<(i16, i16)> = (0..100).map(|x| (x, 1)).collect();
            window.click_all(1, &places);
            window.type_text("a");
            window.press_close_button(desktop);
            desktop.tool("kill", &["-CONT", &id]);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_window_is_served_during_a_wait_on_the_first_and_a_third_opens_after_both_close() {
    program_and_user(
        || {
            let (mut first, mut second) =
                (open("first", Color::RED)?, open("second", Color::BLUE)?);
            assert_eq!(first.get_mouse()?, Point::new(1, 1));
            assert_eq!(second.get_mouse()?, Point::new(2, 2));
            assert!(first.is_open() && !second.is_open());
            first.close();
            assert_eq!(first.get_key(), Err(GraphicsError::Closed));
            assert_eq!(open("third", Color::GREEN)?.get_key()?, Key::Char('ğ'));
            Ok(())
        },
        |desktop| {
            let second = filled_with(desktop, "second", Color::BLUE);
            second.move_to(50, 50);
            for action in ["windowminimize", "windowactivate"] {
                desktop.tool("xdotool", &[action, "--sync", &second.id.to_string()]);
            }
            filled_with(desktop, "second", Color::BLUE).click((2, 2));
            second.press_close_button(desktop);
            wait_for("it to close", || desktop.find("second").is_none().then_some(()));
            filled_with(desktop, "first", Color::RED).click((1, 1));
            filled_with(desktop, "third", Color::GREEN).type_text("ğ");
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn edit_moves_between_entries_and_ends_on_enter_or_a_click_elsewhere() {
    program_and_user(
        || {
            let mut win = open("form", Color::RED)?;
            win.set_coords(0, 0, 30, 20)?;
            let mut upper = Entry::new(Point::new(15, 15), 10);
            let mut lower = upper.moved(0, -10).masked();
            assert_eq!(win.edit(&mut [&mut upper, &mut lower])?, Event::Key(Key::Enter));
            assert_eq!(win.edit(&mut [&mut upper, &mut lower])?, Event::Click(Point::new(1, 19)));
            assert_eq!([upper.text(), lower.text()], ["!ab", "cde"]);
            Ok(())
        },
        |desktop| {
            let window = filled_with(desktop, "form", Color::RED);
            window.type_text("ab\tcd\re");
            window.click((104, 50));
            window.type_text("!");
            window.click((10, 10));
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn added_entries_take_typing_during_any_wait() {
    program_and_user(
        || {
            let mut win = open("entries", Color::RED)?;
            let upper = win.add(Entry::new(Point::new(150, 50), 10));
            let lower = win.add(Entry::new(Point::new(150, 150), 10));
            assert_eq!(win.get_mouse()?, Point::new(10, 10));
            assert_eq!([upper.text(), lower.text()], ["!ab", "ş陳"]);
            win.set_background(Color::BLUE);
            while upper.text() != "!cab" {
                win.sleep(0.05);
            }
            Ok(())
        },
        |desktop| {
            let window = filled_with(desktop, "entries", Color::RED);
            window.type_text("ab\tş陳");
            window.click((104, 50));
            window.type_text("!");
            window.click((10, 10));
            filled_with(desktop, "entries", Color::BLUE).type_text("c");
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn input_shows_the_picture_and_discard_input_forgets_what_came_meanwhile() {
    program_and_typist(
        || {
            let mut win = open("terminal", Color::RED)?;
            let mut dot = win.add(Circle::new(Point::new(0, 0), 9).fill(Color::BLUE));
            let field = win.add(Entry::new(Point::new(150, 50), 10));
            assert_eq!(win.input("Name? "), "Şükrü");
            assert_eq!(field.text(), "x");
            win.discard_input();
            dot.move_by(50, 50);
            assert_eq!(win.get_mouse()?, Point::new(2, 2));
            Ok(())
        },
        |desktop, program| {
            let window = filled_with(desktop, "terminal", Color::BLUE);
            let before = window.frame();
            window.click((1, 1));
            window.type_text("x");
            wait_for("the letter", || (window.frame() != before).then_some(()));
            type_in_terminal(program, "Şükrü\r\n");
            filled_with(desktop, "terminal", Color::RED).click((2, 2));
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_was_never_flushed_shows_its_background() {
    program_and_typist(
        || {
            let _win = GraphWin::new("untouched", 301, 201)?;
            std::io::stdin().lines().next();
            Ok(())
        },
        |desktop, program| {
            filled_with(desktop, "untouched", Color::rgb(0xF0, 0xF0, 0xF0));
            type_in_terminal(program, "\n");
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_does_not_pile_up_and_update_still_pauses_after_the_close() {
    program_and_user(
        || {
            let mut win = open("held", Color::RED)?;
            win.get_key()?;
            while win.is_open() {
                win.update(10);
            }
            let keys: Vec<Key> = std::iter::from_fn(|| win.get_key().ok()).collect();
            assert_eq!(keys, [Key::Right, Key::Left, Key::Left, Key::Left]);
            // This is a least time, which no slow machine can fail.
            let start = Instant::now();
            (0..4).for_each(|_| win.update(20));
            assert!(start.elapsed() >= Duration::from_millis(150));
            Ok(())
        },
        |desktop| {
            let window = filled_with(desktop, "held", Color::RED);
            window.wait_for_focus();
            desktop.tool("xdotool", &["keydown", "Right", "sleep", "2", "keyup", "Right"]);
            window.press_keys(desktop, "Left Left Left");
            window.press_close_button(desktop);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_key_marked_q_is_a_shortcut_after_a_switch_to_russian_or_greek() {
    // X's numbers for the keys.
    const Q: u8 = 24;
    const SCROLL_LOCK: u8 = 78;
    program_and_user(
        || {
            let mut win = open("layouts", Color::RED)?;
            win.report_shortcuts();
            for typed in ['й', ';'] {
                assert_eq!(win.next_event(None)?, Some(Event::Key(Key::Char(typed))));
                assert_eq!(win.next_event(None)?, Some(Event::Shortcut('q')));
                win.set_background(Color::BLUE);
            }
            Ok(())
        },
        |desktop| {
            filled_with(desktop, "layouts", Color::RED).press_keys(desktop, "Shift_L");
            desktop.tool("setxkbmap", &["us,ru,gr", "-option", "grp:sclk_toggle"]);
            desktop.press_key_number(SCROLL_LOCK);
            desktop.press_key_number(Q);
            // Wine would read a key that is still waiting in the next layout.
            filled_with(desktop, "layouts", Color::BLUE);
            desktop.press_key_number(SCROLL_LOCK);
            desktop.press_key_number(Q);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn tab_shift_and_a_double_click_select_in_edit_and_in_added_entries() {
    program_and_user(
        || {
            let mut win = open("selection", Color::RED)?;
            let mut upper = Entry::new(Point::new(150, 50), 10);
            let mut lower = upper.moved(0, 100);
            upper.set_text(100);
            lower.set_text("2.0");
            let added = [upper.clone(), lower.clone()];
            win.edit(&mut [&mut upper, &mut lower])?;
            assert_eq!([upper.text(), lower.text()], ["37", "10"]);

            let [upper, lower] = added.map(|entry| win.add(entry));
            win.set_background(Color::BLUE);
            win.get_mouse()?;
            assert_eq!([upper.text(), lower.text()], ["37", "10"]);
            Ok(())
        },
        |desktop| {
            for color in [Color::RED, Color::BLUE] {
                let window = filled_with(desktop, "selection", color);
                window.type_text("\twrong");
                window.press_keys(desktop, "Home shift+End shift+Left 1 0 Delete");
                window.click_all(1, &[(114, 50); 2]);
                window.type_text("37");
                window.click((10, 10));
            }
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_shows_every_window_and_sees_one_close() {
    program_and_user(
        || {
            let (mut first, second) = (open("first", Color::RED)?, open("second", Color::BLUE)?);
            first.add(Circle::new(Point::new(0, 0), 9).fill(Color::GREEN));
            while !second.is_closed() {
                pause(0.02);
            }
            first.undraw_all();
            while !first.is_closed() {
                pause(0.02);
            }
            Ok(())
        },
        |desktop| {
            filled_with(desktop, "second", Color::BLUE).move_to(50, 50);
            let first = filled_with(desktop, "first", Color::GREEN);
            desktop.window("second").press_close_button(desktop);
            filled_with(desktop, "first", Color::RED);
            first.press_close_button(desktop);
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn plots_lie_among_the_shapes_as_in_graphics_py() {
    program_and_user(plots::program, |desktop| {
        let window = desktop.window("plots");
        for step in 0..plots::STEPS {
            window.wait_to_show(&plots::tks_picture(step));
            window.click((5, 5));
        }
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_loop_that_only_asks_is_open_shows_its_picture_takes_typing_and_sees_the_close() {
    program_and_user(
        || {
            let mut win = open("echo", Color::RED)?;
            let entry = win.add(Entry::new(Point::new(150, 100), 10));
            while win.is_open() {
                win.set_background(if entry.text() == "hi" { Color::BLUE } else { Color::RED });
            }
            Ok(())
        },
        |desktop| {
            filled_with(desktop, "echo", Color::RED).type_text("hi");
            filled_with(desktop, "echo", Color::BLUE).press_close_button(desktop);
        },
    );
}
