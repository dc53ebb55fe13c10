//! A sun that rises at a click. This is the program in the README.

use tictactoe::graphics::*;

fn main() -> std::process::ExitCode {
    exit_code(run())
}

fn run() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Sunrise", 300, 200)?;
    win.set_background(color!("light blue"));
    let mut sun = win.add(Circle::new(Point::new(90, 180), 30).fill(Color::YELLOW));
    win.add(Oval::new(Point::new(-60, 130), Point::new(360, 300)).fill(Color::GREEN));
    let mut words = win.add(Text::new(Point::new(150, 170), "Click me").fill(Color::WHITE));
    win.get_mouse()?;
    for _ in 0..60 {
        sun.move_by(2, -2);
        pause(0.02);
    }
    words.set_text("Good morning!");
    win.discard_input();
    win.get_mouse()?;
    Ok(())
}
