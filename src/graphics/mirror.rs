//! A window's own view of its canvas.
//!
//! A wait on one window shows every window, but Rust does not let it read a canvas that another
//! variable owns. So a window's canvas also keeps its pixels here, shared and not copied.

use super::{coords::Coords, damage::Damage, plots::Plots};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A picture as `0x00RRGGBB`, row by row. Changing it makes a copy only while it is shared.
pub type Pixels = Arc<Vec<u32>>;

pub struct Mirror {
    /// `None` while the canvas is being painted.
    pub pixels: Option<Pixels>,
    pub coords: Coords,
    /// What has been painted since the window last looked.
    pub damage: Damage,
    /// `None` until the program plots, so that other programs pay nothing for it.
    pub plots: Option<Plots>,
    pub last_id: LastId,
}

/// The id of the shape that was added last, or 0. The window counts, and its canvas reads.
#[derive(Clone, Default)]
pub struct LastId(Arc<AtomicU64>);

impl LastId {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self, id: u64) {
        self.0.store(id, Ordering::Relaxed);
    }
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
