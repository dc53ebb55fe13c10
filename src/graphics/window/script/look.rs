//! The two steps that look at a window: `save` and `texts`.

use crate::graphics::window::{back_end::Frame, surface::Surface};
use crate::graphics::{GraphicsError, png};
use std::io::{self, Write};
use std::{fs, path::Path};

pub fn save(window: &Surface, path: &Path) -> Result<(), GraphicsError> {
    let Some(Frame { pixels, area }) = &window.scripted_frame else { return Ok(()) };
    let (width, height) = (area.right as u32, area.bottom as u32);
    let rgb = rgb_bytes(pixels);
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    let file = if is_png {
        png::encode(width, height, &rgb)
    } else {
        [format!("P6\n{width} {height}\n255\n").into_bytes(), rgb].concat()
    };
    fs::write(path, file).map_err(|error| GraphicsError::Save(path.into(), error.to_string()))
}

/// `tictactoe check` asks a debug build for a thousand pictures, so this loop makes no calls.
fn rgb_bytes(pixels: &[u32]) -> Vec<u8> {
    let mut bytes = vec![0; 3 * pixels.len()];
    let rgb = bytes.as_mut_slice();
    let mut index = 0;
    while index < pixels.len() {
        rgb[3 * index] = (pixels[index] >> 16) as u8;
        rgb[3 * index + 1] = (pixels[index] >> 8) as u8;
        rgb[3 * index + 2] = pixels[index] as u8;
        index += 1;
    }
    bytes
}

pub fn print_texts(window: &Surface) {
    for words in window.stage.layer.borrow().texts() {
        // A text of several lines still takes one, and nothing in it can steer the terminal.
        let _ = writeln!(io::stdout(), "{}", words.replace(char::is_control, " "));
    }
}
