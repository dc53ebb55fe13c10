//! Which entry gets the typing, and what the typing does there.

use crate::under_script;
use tictactoe::graphics::*;

fn entry(row: u32) -> Entry {
    Entry::new(Point::new(100, 30 * row), 10)
}

#[test]
fn the_first_entry_that_is_added_after_a_wait_takes_the_typing() {
    under_script(
        "type a\nclick 1 1\ntype b\nclick 1 1\ntype c\nclick 1 1\ntype d\nclick 1 1",
        || {
            let mut win = GraphWin::new("Form", 200, 200)?;
            let mut name = win.add(entry(1));
            win.get_mouse()?;

            win.add(entry(2)).undraw();
            let password = win.add(entry(2));
            pause(0);
            let repeat = win.add(entry(3));
            win.get_mouse()?;
            assert_eq!([name.text(), password.text(), repeat.text()], ["a", "b", ""]);

            let mut mistake = win.add(entry(4));
            let answer = win.add(entry(5));
            mistake.undraw();
            win.get_mouse()?;
            assert_eq!(answer.text(), "c");

            // This is the step that the README gives under "Upgrading".
            let later = win.add(entry(6));
            name.focus();
            win.get_mouse()?;
            assert_eq!([name.text(), later.text()], ["ad", ""]);
            Ok(())
        },
    );
}
