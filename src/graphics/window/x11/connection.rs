//! Xlib, and a connection to the X server.

use super::errors::Catcher;
use crate::graphics::GraphicsError;
use std::ffi::{CStr, c_int};
use std::{env, ptr::null, sync::LazyLock};
use x11_dl::{xcursor::Xcursor, xlib, xlib::Xlib};

static XLIB: LazyLock<Result<Xlib, GraphicsError>> = LazyLock::new(|| {
    let missing = |library: &str, debian: &str| {
        let advice = format!("install the package {debian} (Debian, Ubuntu) or {library} (Fedora)");
        GraphicsError::Window(format!("{library} is missing; {advice}"))
    };
    let x = Xlib::open().map_err(|_| missing("libX11", "libx11-6"))?;
    Xcursor::open().map_err(|_| missing("libXcursor", "libxcursor1"))?;
    // SAFETY: this is our first call to Xlib.
    unsafe { (x.XInitThreads)() };
    Ok(x)
});

/// An open display, closed on drop.
pub struct Connection {
    pub x: &'static Xlib,
    pub display: *mut xlib::Display,
    pub depth: c_int,
    _errors: Catcher,
}

impl Connection {
    pub fn open() -> Result<Connection, GraphicsError> {
        let x = XLIB.as_ref().map_err(Clone::clone)?;
        // SAFETY: a null name means `DISPLAY`.
        let display = unsafe { (x.XOpenDisplay)(null()) };
        if display.is_null() {
            return Err(GraphicsError::NoDisplay(match env::var_os("DISPLAY") {
                Some(name) if !name.is_empty() => format!("cannot connect to DISPLAY={name:?}"),
                _ => "DISPLAY is not set".into(),
            }));
        }
        // SAFETY: the display is open.
        let depth = unsafe { (x.XDefaultDepth)(display, (x.XDefaultScreen)(display)) };
        let connection = Connection { x, display, depth, _errors: Catcher::new(x, display) };
        if depth < 24 {
            let cause = format!("the screen has {depth}-bit colour, and 24-bit is needed");
            return Err(GraphicsError::Window(cause));
        }
        Ok(connection)
    }

    /// How much the desktop enlarges things, which it announces as `Xft.dpi`.
    pub fn desktop_scale(&self) -> f64 {
        // SAFETY: the display is open, and the answer is null or a string that Xlib keeps.
        let setting = unsafe {
            let text = (self.x.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            if text.is_null() { c"" } else { CStr::from_ptr(text) }
        };
        let dpi: f64 = setting.to_string_lossy().trim().parse().unwrap_or(96.0);
        (dpi / 96.0).max(1.0)
    }

    pub fn screen_size(&self) -> (f64, f64) {
        let Connection { x, display, .. } = *self;
        // SAFETY: the display is open.
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            ((x.XDisplayWidth)(display, screen).into(), (x.XDisplayHeight)(display, screen).into())
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and `Native` drops its other users first.
        unsafe { (self.x.XCloseDisplay)(self.display) };
    }
}
