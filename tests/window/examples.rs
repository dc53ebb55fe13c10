use crate::*;
use std::{process::Command, sync::Once};
use tictactoe::graphics::*;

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

/// Whether a strip across the window holds this text and nothing else.
fn reads(window: &Window, y: i16, text: Text) -> bool {
    let mut strip = Canvas::new(window.size().0.into(), 40).unwrap();
    text.moved(0, 20).draw(&mut strip);
    window.pixels((0, y - 20), (window.size().0, 40)) == strip.pixels()
}

#[test]
#[ignore = "needs Xvfb"]
fn every_example_draws_and_ends_quietly_when_closed() {
    let desktop = Desktop::new();
    let titles = [
        ("bounce", "Bounce"),
        ("converter", "Converter"),
        ("dice", "Dice"),
        ("face", "Face"),
        ("grey", "Click to turn it grey"),
        ("interest", "Interest"),
        ("lab9", "TicTacToe"),
        ("triangle", "Triangle"),
    ];
    for (name, title) in titles {
        let (example, window) = desktop.open(&mut command(&desktop, name), title);
        wait_for("a picture", || {
            window.frame().windows(2).any(|two| two[0] != two[1]).then_some(())
        });
        window.press_close_button(&desktop);
        example.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn lab9_is_played_through() {
    let desktop = Desktop::new();
    let (lab9, window) = desktop.open(command(&desktop, "lab9").arg("20290001"), "20290001");
    let says = |message: &str| {
        reads(&window, 325, Text::new(Point::new(150, 0), message).pixel_font(1, 2))
    };
    window.wait_to_show(&pixels_of("tests/frames/lab-empty.png"));
    window.click_all(1, &[(100, 50), (150, 325), lab_square(5), lab_square(5)]);
    wait_for("the warning", || says("You cannot click the filled squares!").then_some(()));
    let is_marked = |&(x, y): &(i16, i16)| window.pixels((x - 9, y - 9), (18, 18)).contains(&0);
    let squares: Vec<_> = (1..=9).map(lab_square).collect();
    assert_eq!(squares.iter().copied().filter(is_marked).count(), 2);

    window.click_all(1, &squares);
    wait_for("a result", || ["X Wins", "O Wins", "Draw!"].into_iter().find(|result| says(result)));
    window.type_text("q");
    lab9.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_converter_is_played_through() {
    let desktop = Desktop::new();
    let (_converter, window) = desktop.open(&mut command(&desktop, "converter"), "Converter");
    for (typed, answer) in [("37.5\r", "99.5 °F"), ("x\r", "That is not a number")] {
        window.type_text(typed);
        wait_for(answer, || {
            reads(&window, 95, Text::new(Point::new(180, 0), answer).size(18)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_dice_can_be_left_only_after_a_roll() {
    let desktop = Desktop::new();
    let (dice, window) = desktop.open(&mut command(&desktop, "dice"), "Dice");
    let (roll, quit) = ((80, 180), (200, 180));
    let first_die = || window.pixels((35, 35), (90, 90));
    wait_for("a blank die", || (first_die() == [0xFFFFFF; 90 * 90]).then_some(()));
    window.click_all(1, &[quit, roll]);
    wait_for("pips", || first_die().contains(&0).then_some(()));
    window.click(quit);
    dice.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_program_in_the_readme_ends_on_its_picture_even_after_a_double_click() {
    let (_, program) = include_str!("../../examples/sunrise.rs").split_once("use ").unwrap();
    assert!(include_str!("../../README.md").contains(program));
    let desktop = Desktop::new();
    let (sunrise, window) = desktop.open(&mut command(&desktop, "sunrise"), "Sunrise");
    wait_for("the hill", || window.frame().contains(&Color::GREEN.into()).then_some(()));
    window.click_all(1, &[(5, 5), (5, 5)]);
    window.wait_to_show(&pixels_of("tests/frames/sunrise.png"));
    window.click((5, 5));
    sunrise.assert_ends_quietly();
}
