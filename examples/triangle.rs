//! A triangle from three clicks.

use std::process::ExitCode;
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(triangle())
}

fn triangle() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Triangle", 400, 400)?;
    win.set_coords(0, 0, 1, 1)?;
    let caption = Point::new(0.5, 0.05);
    Text::new(caption, "Click three corners").draw(&mut win);

    let mut corners = Vec::new();
    while corners.len() < 3 {
        let corner = win.get_mouse()?;
        corner.fill(Color::RED).draw(&mut win);
        corners.push(corner);
    }

    win.clear();
    Polygon::new(corners).fill(Color::named("pale green")?).width(2).draw(&mut win);
    Text::new(caption, "Click again to close").draw(&mut win);
    win.get_mouse()?;
    Ok(())
}
