//! The two steps that look at a window: `save` and `texts`.

use crate::graphics::{GraphicsError, window::surface::Surface};
use std::io::{self, Write};
use std::path::Path;

pub fn save(window: &Surface, path: &Path) -> Result<(), GraphicsError> {
    window.kept_picture(usize::MAX).save(path)
}

pub fn print_texts(window: &Surface) {
    for words in window.stage.layer.borrow().texts() {
        // A text of several lines still takes one, and nothing in it can steer the terminal.
        let _ = writeln!(io::stdout(), "{}", words.replace(char::is_control, " "));
    }
}
