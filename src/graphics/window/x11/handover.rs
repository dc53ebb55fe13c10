//! Moving a window's events from minifb's connection to ours.
//!
//! minifb shows the window as it opens it. On a busy computer the user can type or click, and the
//! window manager can resize it, before we have asked for anything.

use super::connection::Connection;
use std::{ffi::c_long, mem};
use x11_dl::xlib::{self, XEvent, Xlib};

pub const EVENTS: c_long = xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ExposureMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask;

/// Afterwards our connection is sent the events, and holds those that came before.
///
/// # Safety
/// minifb's display must be open.
pub unsafe fn take_events(ours: &Connection, minifb: *mut xlib::Display, window: xlib::Window) {
    let Connection { x, display, .. } = *ours;
    // SAFETY: both displays are open, and each event was filled in by Xlib.
    unsafe {
        // We start before minifb stops, so that no key falls between the two. Clicks cannot
        // overlap, because X lets only one client select `ButtonPress`.
        (x.XSelectInput)(display, window, EVENTS & !xlib::ButtonPressMask);
        (x.XSync)(display, xlib::False);
        (x.XSelectInput)(minifb, window, xlib::StructureNotifyMask);
        (x.XSync)(minifb, xlib::False);
        (x.XSelectInput)(display, window, EVENTS);
        (x.XSync)(display, xlib::False);

        let early = drain(x, minifb);
        // minifb still has to hear of each new size, since it sends frames of that size.
        if let Some(&(mut resize)) = early.iter().rfind(|e| e.get_type() == xlib::ConfigureNotify) {
            (x.XPutBackEvent)(minifb, &mut resize);
        }
        let mut later = drain(x, display);
        later.retain(|event| !early.iter().any(|other| is_same_keystroke(event, other)));
        // Each goes to the front of the queue, so the last goes first.
        for mut event in early.into_iter().chain(later).rev() {
            event.any.display = display;
            (x.XPutBackEvent)(display, &mut event);
        }
    }
}

/// # Safety
/// The display must be open.
unsafe fn drain(x: &Xlib, display: *mut xlib::Display) -> Vec<XEvent> {
    let mut events = Vec::new();
    loop {
        // SAFETY: the event is plain data that Xlib fills in.
        unsafe {
            let mut event: XEvent = mem::zeroed();
            let is_found = (x.XCheckMaskEvent)(display, EVENTS, &mut event) != 0;
            if !is_found {
                return events;
            }
            events.push(event);
        }
    }
}

/// Other events do no harm when they come twice.
fn is_same_keystroke(first: &XEvent, second: &XEvent) -> bool {
    let is_key = matches!(first.get_type(), xlib::KeyPress | xlib::KeyRelease);
    let [first, second] = [first, second].map(xlib::XKeyEvent::from);
    is_key
        && first.type_ == second.type_
        && first.keycode == second.keycode
        && first.time == second.time
}
