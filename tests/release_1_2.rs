//! A program that uses all that release 1.2.0 added to the public API. It must compile and pass,
//! unedited, in every later release.

use std::error::Error;
use std::ops::Range;
use std::process::ExitCode;
use tictactoe::graphics::*;

// This is compiled and never run, since it needs a display.
const _: fn(&mut GraphWin) = |win| {
    let () = win.undraw_all();
    let () = win.disable_input_method();
    let shared: &GraphWin = win;
    let _: bool = shared.is_closed();
};

#[test]
fn a_colour_can_be_a_constant_and_a_pause_needs_no_window() {
    const FELT: Color = color!("Dark Green");
    assert_eq!([FELT, tictactoe::graphics::color!("#006400")], [Color::rgb(0, 100, 0); 2]);
    let () = pause(0);
    let () = pause(0.0_f32);
}

#[test]
fn boxed_exit_code_tells_the_compiler_which_error_is_meant() {
    let by_name: fn(Result<(), Box<dyn Error>>) -> ExitCode = boxed_exit_code;
    assert_eq!(by_name(Err(GraphicsError::Closed.into())), ExitCode::SUCCESS);
    let program = || {
        Canvas::new("ten".parse()?, 1)?;
        Ok(())
    };
    assert_eq!(boxed_exit_code(program()), ExitCode::FAILURE);
}

#[test]
fn an_entry_has_a_selection() {
    let mut entry = Entry::new(Point::default(), 5);
    entry.set_text("ab cd");
    let () = entry.select_word();
    let selection: Range<usize> = entry.selection();
    assert_eq!(selection, 3..5);
    let () = entry.select_all();
    assert_eq!(entry.selection(), 0..5);
}

/// A new name would clash with one that a program gets from another `use ...::*`.
#[test]
fn graphics_and_game_have_these_names_and_no_more() {
    let graphics = "AnyShape Arrow Canvas Circle Color Cursor Dot Drawn Entry Event Face FontStyle \
        GraphWin GraphicsError Image Key Line Oval Point Polygon Rectangle Shape Text Waker \
        boxed_exit_code color exit_code pause";
    assert_eq!(public_names(include_str!("../src/graphics/mod.rs")), graphics);
    let game = "Board Computer IllegalMove Level Mark Outcome Round Square";
    assert_eq!(public_names(include_str!("../src/game/mod.rs")), game);
}

/// The last word of each part of each `pub` statement, sorted.
fn public_names(module: &str) -> String {
    let mut names: Vec<&str> = Vec::new();
    for statement in module.split("\npub ").skip(1) {
        let parts = statement.split(';').next().unwrap().split(',');
        let last_words = parts.filter_map(|part| {
            part.rsplit([' ', '\n', ':', '{', '}']).find(|word| !word.trim().is_empty())
        });
        names.extend(last_words);
    }
    names.sort_unstable();
    names.join(" ")
}
