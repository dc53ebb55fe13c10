//! Errors from the X server. Xlib has one handler for the whole process, so ours deals only with
//! our own connections, and passes the rest to the handler that was there before.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use x11_dl::xlib::{Display, XErrorEvent, Xlib};

type OnError = unsafe extern "C" fn(*mut Display, *mut XErrorEvent) -> c_int;
type OnLostServer = unsafe extern "C" fn(*mut Display) -> c_int;

static EARLIER: OnceLock<(Option<OnError>, Option<OnLostServer>)> = OnceLock::new();

/// The addresses of our open displays.
fn our_displays() -> MutexGuard<'static, Vec<usize>> {
    static DISPLAYS: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    DISPLAYS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While it lives, the errors of one display are ours.
pub struct Catcher(usize);

impl Catcher {
    pub fn new(x: &Xlib, display: *mut Display) -> Catcher {
        // SAFETY: both handlers have the right type, and neither calls Xlib.
        EARLIER.get_or_init(|| unsafe {
            ((x.XSetErrorHandler)(Some(on_error)), (x.XSetIOErrorHandler)(Some(on_lost_server)))
        });
        our_displays().push(display.addr());
        Catcher(display.addr())
    }
}

impl Drop for Catcher {
    fn drop(&mut self) {
        // Another thread's new display may already have the same address, and must stay.
        let mut displays = our_displays();
        if let Some(index) = displays.iter().position(|&address| address == self.0) {
            displays.remove(index);
        }
    }
}

/// Our requests fail when another client destroys the window, and `DestroyNotify` reports that.
unsafe extern "C" fn on_error(display: *mut Display, error: *mut XErrorEvent) -> c_int {
    let is_ours = our_displays().contains(&display.addr());
    match EARLIER.get() {
        // SAFETY: these are the arguments that Xlib would have given it.
        Some((Some(earlier), _)) if !is_ours => unsafe { earlier(display, error) },
        _ => 0,
    }
}

/// Xlib ends the process if this returns.
unsafe extern "C" fn on_lost_server(display: *mut Display) -> c_int {
    let is_ours = our_displays().contains(&display.addr());
    if !is_ours && let Some((_, Some(earlier))) = EARLIER.get() {
        // SAFETY: as above.
        return unsafe { earlier(display) };
    }
    let _ = writeln!(io::stderr(), "error: lost the connection to the X server");
    std::process::exit(1)
}
