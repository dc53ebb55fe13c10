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

const RETYPING: &str = "type wrong\nkey Home\nkey Shift+End\ntype Ilse\nclick 1 1";

#[test]
fn shift_selects_in_an_added_entry() {
    under_script(RETYPING, || {
        let mut win = GraphWin::new("Form", 200, 200)?;
        let name = win.add(entry(1));
        win.get_mouse()?;
        assert_eq!(name.text(), "Ilse");
        Ok(())
    });
}

#[test]
fn shift_selects_in_edit() {
    under_script(RETYPING, || {
        let mut name = entry(1);
        GraphWin::new("Form", 200, 200)?.edit(&mut [&mut name])?;
        assert_eq!(name.text(), "Ilse");
        Ok(())
    });
}

#[test]
fn a_program_gets_the_plain_key_until_it_asks_about_shift() {
    under_script(&"key Shift+Left\n".repeat(5), || {
        let mut win = GraphWin::new("Keys", 200, 200)?;
        assert_eq!(win.next_event(None)?, Some(Event::Key(Key::Left)));
        assert_eq!(win.check_key()?, Some(Key::Left));
        win.report_shift();
        assert_eq!(win.next_event(None)?, Some(Event::ShiftKey(Key::Left)));
        assert_eq!((win.get_key()?, win.check_key()?), (Key::Left, Some(Key::Left)));
        Ok(())
    });
}

#[test]
fn a_selection_grows_and_shrinks_on_either_side_and_shows() {
    let blue_pixels = |entry: &Entry| {
        let mut canvas = Canvas::new(200, 60).unwrap();
        entry.draw(&mut canvas);
        canvas.pixels().iter().filter(|&&pixel| pixel == 0x0064C8).count()
    };
    let mut field = entry(1);
    field.set_text("abcde");
    field.set_caret(2);
    for (key, selection) in [
        (Key::Right, 2..3),
        (Key::End, 2..5),
        (Key::Left, 2..4),
        (Key::Home, 0..2),
        (Key::Right, 1..2),
        (Key::Right, 2..2),
        (Key::Left, 1..2),
    ] {
        field.press_with_shift(key);
        assert_eq!(blue_pixels(&field) > 0, !selection.is_empty());
        assert_eq!(field.selection(), selection);
    }
    field.press_with_shift(Key::Char('X'));
    assert_eq!((&*field.text(), field.selection()), ("aXcde", 2..2));
}

#[test]
fn a_loop_that_only_asks_is_open_takes_the_typing_and_ends_with_the_script() {
    let played = under_script("type hi\ntexts", || {
        let mut win = GraphWin::new("Echo", 200, 200)?;
        let (field, mut label) = (win.add(entry(1)), win.add(Text::new(Point::new(99, 99), "")));
        while win.is_open() {
            label.set_text(field.text().to_uppercase());
        }
        Ok(())
    });
    assert!(played.is_none_or(|played| played.printed().contains("hi\nHI\n")));
}

#[test]
fn a_long_calculation_that_asks_is_open_takes_no_step() {
    under_script("click 1 1", || {
        let mut win = GraphWin::new("Sums", 200, 200)?;
        let start = std::time::Instant::now();
        while start.elapsed().as_millis() < 400 {
            assert!(win.is_open());
        }
        win.discard_input();
        win.get_mouse().map(drop)
    });
}

#[test]
fn asking_is_open_in_the_middle_of_a_slow_frame_shows_none_of_it() {
    let played = under_script("wait 0.5\ntexts", || {
        let mut win = GraphWin::new("Frames", 200, 200)?;
        let mut label = win.add(Text::new(Point::new(99, 99), ""));
        win.flush();
        while win.is_open() {
            label.set_text("half");
            std::thread::sleep(std::time::Duration::from_millis(600));
            assert!(win.is_open());
            label.set_text("whole");
            win.update(30);
        }
        Ok(())
    });
    assert!(played.is_none_or(|played| played.printed().contains("whole\n")));
}
