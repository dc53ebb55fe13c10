//! A window's own copy of its canvas.
//!
//! A wait on one window shows every window, but Rust does not let it read a canvas that another
//! variable owns. So whatever is painted on a window's canvas is also written here.

use super::{area::Area, coords::Coords};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub struct Mirror {
    pub pixels: Vec<u32>,
    pub coords: Coords,
    /// What has been painted since the window last looked.
    pub changed: Area,
}

/// It has a `Mutex` because a canvas may be sent to another thread.
pub struct SharedMirror(Arc<Mutex<Mirror>>);

impl SharedMirror {
    /// The same mirror twice: for the canvas and for the window.
    pub fn pair(mirror: Mirror) -> (SharedMirror, SharedMirror) {
        let shared = Arc::new(Mutex::new(mirror));
        (SharedMirror(Arc::clone(&shared)), SharedMirror(shared))
    }

    pub fn lock(&self) -> MutexGuard<'_, Mirror> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is(&self, other: &SharedMirror) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
