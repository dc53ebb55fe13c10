//! An image turned grey: `cargo run --example grey -- photo.png`. With no file, it paints one.

use std::process::ExitCode;
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(grey())
}

fn grey() -> Result<(), GraphicsError> {
    let corner = Point::new(0, 0);
    let image = match std::env::args_os().nth(1) {
        Some(path) => Image::load(corner, path)?,
        None => rainbow(corner)?,
    };
    let (width, height) = (image.width(), image.height());
    let mut win = GraphWin::new("Click to turn it grey", width, height)?;
    let mut image = win.add(image.moved(width / 2, height / 2));
    win.get_mouse()?;

    for y in 0..height {
        for x in 0..width {
            let Color { r, g, b } = image.get_pixel(x, y)?;
            let brightness = 0.299 * f64::from(r) + 0.587 * f64::from(g) + 0.114 * f64::from(b);
            let level = brightness.round() as u8;
            image.set_pixel(x, y, Color::rgb(level, level, level))?;
        }
        win.flush();
    }
    win.discard_input();
    win.get_mouse()?;
    Ok(())
}

fn rainbow(anchor: Point) -> Result<Image, GraphicsError> {
    let mut image = Image::new(anchor, 256, 256)?;
    for y in 0..=255 {
        for x in 0..=255 {
            image.set_pixel(x, y, Color::rgb(x, y, 255 - x))?;
        }
    }
    Ok(image)
}
