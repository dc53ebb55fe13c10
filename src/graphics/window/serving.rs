//! Keeping every window alive while the program waits, on the screen or under a script.

use super::{back_end::BackEnd, native::Native, stand_in, surface, waker::Waker};
use std::{thread, time::Instant};

/// Shows what has changed in every window and queues its input, without waiting.
pub fn serve_all() {
    for surface in surface::all() {
        surface.borrow_mut().serve();
    }
}

/// Sleeps until any window may have news, the waker is used, or the deadline. Call it only after
/// `serve_all`, since a back end may already hold news that would not wake it.
pub fn sleep(waker: &Waker, deadline: Option<Instant>) {
    let earliest = deadline.into_iter().chain(stand_in::alarm()).min();
    let timeout = earliest.map(|due| due.saturating_duration_since(Instant::now()));
    if stand_in::is_present() {
        match timeout {
            Some(time) => thread::park_timeout(time),
            None => thread::park(),
        }
        return;
    }
    let surfaces = surface::all();
    let surfaces: Vec<_> = surfaces.iter().map(|surface| surface.borrow()).collect();
    let open: Vec<&Native> = surfaces.iter().flat_map(|surface| &surface.native).collect();
    Native::sleep(&open, &waker.bell, timeout);
}
