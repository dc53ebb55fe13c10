//! Small programs that ask for input in different ways. The argument chooses one.

use std::{cell::RefCell, process::ExitCode, time::Duration};
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(run(&std::env::args().nth(1).unwrap_or_default()))
}

fn run(name: &str) -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("First", 200, 100)?;
    let middle = Point::new(100, 50);
    let mut label = win.add(Text::new(middle, "start"));
    match name {
        "echo" => loop {
            win.set_coords(0, 0, 199, 99)?;
            pause(0.01);
            win.discard_input();
            match win.next_event(Some(Duration::from_secs(600)))? {
                Some(Event::Click(at)) => println!("{} {}", at.x, at.y),
                Some(Event::Key(key)) => println!("{key}"),
                other => println!("{other:?}"),
            }
        },
        "polling" => loop {
            let (key, click) = (win.check_key()?, win.check_mouse()?);
            // This asks once more before it draws its answer.
            let late_key = if click.is_some() { None } else { win.check_key()? };
            if key.is_some() || late_key.is_some() || click.is_some() {
                label.set_text(label.text() + "+");
            }
        },
        "animation" => {
            label.set_text("during");
            while win.is_open() {
                pause(0.05);
            }
        }
        "form" => {
            win.add(Entry::new(Point::new(50, 20), 8));
            win.add(Entry::new(Point::new(150, 20), 8).masked());
            win.add(Text::new(middle, "two\nlines"));
            Text::new(middle, "painted").draw(&mut win);
            win.get_mouse()?;
        }
        "two" => {
            let mut second = GraphWin::new("Second", 50, 60)?;
            second.add(Text::new(middle, "second"));
            println!("{}", second.get_key()?);
            println!("{}", win.get_key()?);
            println!("{:?} {:?}", win.get_key(), second.get_key());
        }
        "result" => {
            win.get_mouse()?;
            win.close();
            let mut second = GraphWin::new("Second", 50, 60)?;
            let mut result = second.add(Text::new(middle, "result"));
            second.get_mouse()?;
            result.set_text("thanks");
        }
        "pauses" => {
            pause(2.5);
            pause(0.1);
        }
        "dice" => loop {
            println!("{}", fastrand::u32(..));
            println!("{}", win.get_key()?);
        },
        "global" => {
            thread_local!(static WINDOW: RefCell<Option<GraphWin>> = RefCell::default());
            WINDOW.set(None);
            let mut second = GraphWin::new("Second", 200, 100)?;
            let mut ball = second.add(Circle::new(middle, 5));
            WINDOW.set(Some(second));
            pause(0);
            // The thread's own caches are gone by the time that this window closes and paints.
            ball.move_by(1, 1);
        }
        "waker" => {
            let waker = win.waker();
            std::thread::spawn(move || waker.wake());
            println!("{:?}", win.next_event(None)?);
        }
        _ => {
            win.get_mouse()?;
            label.set_text("end");
            win.set_background(Color::RED);
            if name == "exit" {
                win.flush();
                std::process::exit(0);
            }
        }
    }
    Ok(())
}
