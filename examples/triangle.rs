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
        win.add(corner.fill(Color::RED));
        corners.push(corner);
    }

    win.add(Polygon::new(corners).fill(color!("pale green")).width(2));
    caption.set_text("Click again to close");
    // This brings the caption back to the top, in case the triangle has covered it.
    caption.redraw();
    win.discard_input();
    win.get_mouse()?;
    Ok(())
}
