//! What each system's back end must do, and what passes between it and a window.

use crate::graphics::{Color, Cursor, Event, GraphicsError, Key};
use crate::graphics::{area::Area, canvas::FIRST_BACKGROUND, mirror::Pixels};
use std::{fmt::Debug, time::Duration};

/// One open window. Dropping it closes the window.
pub trait BackEnd: Sized {
    /// Ends a `sleep` from another thread.
    type Bell: Clone + Debug + Send + Sync;

    fn new_bell() -> Result<Self::Bell, GraphicsError>;

    fn ring(bell: &Self::Bell);

    /// Leaves the size that the window got in the request.
    fn open(request: &mut Request) -> Result<Self, GraphicsError>;

    /// Shows at least these boxes of the frame.
    fn paint(&mut self, frame: Frame, boxes: &[Area]);

    /// All that has happened since the last call, in order. It never waits for more.
    fn notices(&mut self) -> Vec<Notice>;

    /// Returns when a window may have notices, the bell rings or the time is up.
    fn sleep(windows: &[&Self], bell: &Self::Bell, timeout: Option<Duration>);

    fn set_cursor(&mut self, cursor: Cursor);

    /// Until this is called, a moving pointer need not wake the program.
    fn follow_pointer(&mut self) {}

    fn set_icon(&mut self, _icon: Frame, _class_name: &str) {}

    fn disable_input_method(&mut self) {}
}

/// Places are in pixels.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    pub key: Key,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
    /// The letter or digit that shortcuts know this key by, whatever it types.
    pub shortcut: Option<char>,
    pub has_shift: bool,
}

impl Keystroke {
    pub fn plain(key: Key) -> Keystroke {
        Keystroke { key, is_repeat: false, shortcut: None, has_shift: false }
    }

    pub fn selects(&self) -> bool {
        self.has_shift && self.key.moves_the_caret()
    }

    pub fn event(&self) -> Event {
        if self.selects() { Event::ShiftKey(self.key) } else { Event::Key(self.key) }
    }
}

/// A picture, row by row.
pub struct Frame {
    pub pixels: Pixels,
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
    /// Enlarges a resizable window by the desktop's scale, as far as the screen allows.
    pub fn fit(&mut self, desktop_scale: f64, screen_width: f64, screen_height: f64) {
        // The rest is for the window's frame and a task bar.
        const SHARE_OF_SCREEN: f64 = 0.9;
        let (width, height) = (f64::from(self.size.0), f64::from(self.size.1));
        let largest = SHARE_OF_SCREEN * (screen_width / width).min(screen_height / height);
        let factor = desktop_scale.min(largest);
        if self.is_resizable {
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
        let Color { r, g, b } = FIRST_BACKGROUND;
        window.set_background_color(r, g, b);
        Ok(window)
    }
}
