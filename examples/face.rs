//! A face made of shapes. A click closes it.

use std::process::ExitCode;
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(face())
}

fn face() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Face", 300, 300)?;
    win.set_background(color!("light blue"));
    let skin = color!("gold");
    Circle::new(Point::new(150, 150), 100).fill(skin).width(3).draw(&mut win);

    let eye = Oval::new(Point::new(100, 100), Point::new(130, 140)).fill(Color::WHITE);
    let pupil = Circle::new(eye.center().moved(0, 6), 7).fill(Color::BLACK);
    for dx in [0, 70] {
        eye.moved(dx, 0).draw(&mut win);
        pupil.moved(dx, 0).draw(&mut win);
    }

    // The smile is what shows of a red oval behind one in the colour of the skin.
    let mouth = Oval::new(Point::new(100, 165), Point::new(200, 222)).width(0);
    mouth.fill(Color::RED).draw(&mut win);
    mouth.moved(0, -16).fill(skin).draw(&mut win);
    let nose = [Point::new(150, 140), Point::new(138, 175), Point::new(162, 175)];
    Polygon::new(nose).fill(Color::ORANGE).draw(&mut win);

    Rectangle::new(Point::new(105, 15), Point::new(195, 62)).fill(Color::BLACK).draw(&mut win);
    Line::new(Point::new(75, 64), Point::new(225, 64)).width(8).draw(&mut win);
    Text::new(Point::new(150, 276), "Click to close").italic().draw(&mut win);
    win.get_mouse()?;
    Ok(())
}
