//! A triangle from three clicks.

use std::process::ExitCode;
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(triangle())
}

fn triangle() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Triangle", 400, 400)?;
    win.set_coords(0, 0, 1, 1)?;
    let mut caption = win.add(Text::new(Point::new(0.5, 0.05), "Click three corners"));

    let mut corners = Vec::new();
    while corners.len() < 3 {
        let corner = win.get_mouse()?;
        corner.fill(Color::RED).draw(&mut win);
        corners.push(corner);
    }

    Polygon::new(corners).fill(color!("pale green")).width(2).draw(&mut win);
    caption.set_text("Click again to close");
    win.discard_input();
    win.get_mouse()?;
    Ok(())
}
