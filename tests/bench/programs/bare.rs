//! The least that a minifb program can do to show one line of the lab's grid. Its start is the
//! limit for the lab's.

use minifb::{Window, WindowOptions};
use std::{thread, time::Duration};

fn main() -> minifb::Result<()> {
    let mut window = Window::new("lab", 305, 350, WindowOptions::default())?;
    window.set_target_fps(0);
    let mut pixels = vec![0xF0F0F0; 305 * 350];
    pixels[300 * 305..301 * 305].fill(0);
    // minifb does not say when its window is on the screen, and a frame before that is lost.
    while window.is_open() {
        window.update_with_buffer(&pixels, 305, 350)?;
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}
