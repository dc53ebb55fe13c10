//! What passes between a window and each system's back end.

use crate::graphics::{Event, GraphicsError, Key, area::Area};

/// What a back end reports. Places are in pixels.
pub enum Notice {
    /// Anything that the mouse did.
    Pointer(Event),
    Key(Keystroke),
    /// This part of the window has lost its picture.
    #[cfg(not(target_os = "macos"))]
    Exposed(Area),
    Resized(u32, u32),
    Closed,
}

pub struct Keystroke {
    pub key: Key,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
    /// The letter or digit that shortcuts know this key by, whatever it types.
    pub shortcut: Option<char>,
}

/// A picture, row by row.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub pixels: &'a [u32],
    pub area: Area,
}

/// The window that a program asks for.
#[derive(Clone)]
pub struct Request {
    pub title: String,
    pub size: (u32, u32),
    pub is_resizable: bool,
}

impl Request {
    /// Shrinks a resizable window to fit the screen, with room for its frame and a task bar.
    pub fn fit(&mut self, screen_width: f64, screen_height: f64) {
        let (width, height) = (f64::from(self.size.0), f64::from(self.size.1));
        let factor = 0.9 * (screen_width / width).min(screen_height / height);
        if self.is_resizable && factor < 1.0 {
            self.size = ((width * factor).ceil() as u32, (height * factor).ceil() as u32);
        }
    }

    /// Opens minifb's window with its frame limiter off, and its stretching too, which would
    /// move the picture away from the clicks.
    pub fn open(&self) -> Result<minifb::Window, GraphicsError> {
        let options = minifb::WindowOptions {
            resize: self.is_resizable,
            scale_mode: minifb::ScaleMode::UpperLeft,
            ..Default::default()
        };
        let (width, height) = (self.size.0 as usize, self.size.1 as usize);
        let mut window = minifb::Window::new(&self.title, width, height, options)
            .map_err(|error| GraphicsError::Window(format!("{error:?}")))?;
        window.set_target_fps(0);
        Ok(window)
    }
}
