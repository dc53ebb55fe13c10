//! Xlib, and a connection to the X server.

use crate::graphics::GraphicsError;
use std::ffi::{CString, c_int};
use std::io::{self, Write};
use std::{env, ptr::null, sync::LazyLock};
use x11_dl::{xcursor::Xcursor, xlib, xlib::Xlib};

/// Xlib, set up once for the process.
pub struct Library {
    pub x: Xlib,
    /// The user's `XMODIFIERS`, which names their input method.
    pub modifiers: CString,
}

pub static LIBRARY: LazyLock<Result<Library, GraphicsError>> = LazyLock::new(|| {
    let missing = |library: &str, debian: &str| {
        let advice = format!("install the package {debian} (Debian, Ubuntu) or {library} (Fedora)");
        GraphicsError::Window(format!("{library} is missing; {advice}"))
    };
    let x = Xlib::open().map_err(|_| missing("libX11", "libx11-6"))?;
    Xcursor::open().map_err(|_| missing("libXcursor", "libxcursor1"))?;
    let modifiers = env::var_os("XMODIFIERS").unwrap_or_default().into_encoded_bytes();
    // SAFETY: these are the first Xlib calls, and the handlers never call Xlib.
    // `GraphWin::new` documents the change to the environment.
    unsafe {
        (x.XInitThreads)();
        (x.XSetErrorHandler)(Some(ignore_error));
        (x.XSetIOErrorHandler)(Some(exit_on_lost_server));
        // minifb crashes on any input method, live or dead, and reads only this variable.
        if !modifiers.is_empty() && modifiers != b"@im=none" {
            env::set_var("XMODIFIERS", "@im=none");
        }
    }
    Ok(Library { x, modifiers: CString::new(modifiers).unwrap_or_default() })
});

/// Requests fail when another client destroys the window, and `DestroyNotify` reports that.
extern "C" fn ignore_error(_: *mut xlib::Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

extern "C" fn exit_on_lost_server(_: *mut xlib::Display) -> c_int {
    let _ = writeln!(io::stderr(), "error: lost the connection to the X server");
    std::process::exit(1)
}

/// An open display, closed on drop.
pub struct Connection {
    pub x: &'static Xlib,
    pub display: *mut xlib::Display,
    pub depth: c_int,
}

impl Connection {
    pub fn open(x: &'static Xlib) -> Result<Connection, GraphicsError> {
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
        let connection = Connection { x, display, depth };
        if depth < 24 {
            let cause = format!("the screen has {depth}-bit colour, and 24-bit is needed");
            return Err(GraphicsError::Window(cause));
        }
        Ok(connection)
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
