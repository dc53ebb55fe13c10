//! What release 1.3.0 added to the public API. It brought no new name, but it made these promises.
//! This file must compile and pass, unedited, in every later release.

use std::{env, fs, process::Command};
use tictactoe::{game::*, graphics::*};

/// A program's own names, which it may get from a second `use ...::*`.
mod own {
    pub struct Click;
    pub struct Script;
    pub struct Step;
    pub fn check() {}
}
use own::*;

const _: (Click, Script, Step, fn(), Option<Square>) = (Click, Script, Step, check, None);

/// A method of a program's own trait wins over the ones that only give advice.
#[test]
fn a_program_can_give_a_shape_the_methods_that_it_lacks() {
    trait Own {
        fn move_by(&self, dx: i32, dy: i32) -> i32;
        fn get_x(&self) -> i32;
    }
    impl Own for Point {
        fn move_by(&self, dx: i32, dy: i32) -> i32 {
            dx + dy
        }
        fn get_x(&self) -> i32 {
            self.x as i32
        }
    }
    assert_eq!((Point::new(4, 5).move_by(1, 2), Point::new(4, 5).get_x()), (3, 4));
}

#[test]
fn entries_lie_above_later_shapes_and_a_form_starts_in_its_first() -> Result<(), GraphicsError> {
    // The test runs again under a script, so that it needs no display.
    if env::var_os("GRAPHICS_SCRIPT").is_none_or(|name| name.is_empty()) {
        let script = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&script, "type ab\nkey Left\nclick 1 1").unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        let output = again.arg("entries_lie").env("GRAPHICS_SCRIPT", &script).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return Ok(());
    }
    let mut win = GraphWin::new("Form", 200, 100)?;
    let first = win.add(Entry::new(Point::new(100, 25), 10).fill(Color::WHITE));
    let second = win.add(Entry::new(Point::new(100, 75), 10));
    win.add(Rectangle::new(Point::new(0, 0), Point::new(200, 100)).fill(Color::RED));
    assert_eq!(win.picture().pixels()[200 * 25 + 100], 0xFFFFFF);
    win.get_mouse()?;
    assert_eq!([first.text(), second.text()], ["ab", ""]);
    assert_eq!(first.get().selection(), 1..1);
    Ok(())
}
