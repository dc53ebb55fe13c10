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
    win.add(Circle::new(Point::new(150, 150), 100).fill(skin).width(3));

    let eye = Oval::new(Point::new(100, 100), Point::new(130, 140)).fill(Color::WHITE);
    let pupil = Circle::new(eye.center().moved(0, 6), 7).fill(Color::BLACK);
    for dx in [0, 70] {
        win.add(eye.moved(dx, 0));
        win.add(pupil.moved(dx, 0));
    }

    // The smile is what shows of a red oval behind one in the colour of the skin.
    let mouth = Oval::new(Point::new(100, 165), Point::new(200, 222)).width(0);
    win.add(mouth.fill(Color::RED));
    win.add(mouth.moved(0, -16).fill(skin));
    let nose = [Point::new(150, 140), Point::new(138, 175), Point::new(162, 175)];
    win.add(Polygon::new(nose).fill(Color::ORANGE));

    win.add(Rectangle::new(Point::new(105, 15), Point::new(195, 62)).fill(Color::BLACK));
    win.add(Line::new(Point::new(75, 64), Point::new(225, 64)).width(8));
    win.add(Text::new(Point::new(150, 276), "Click to close").italic());
    win.get_mouse()?;
    Ok(())
}
