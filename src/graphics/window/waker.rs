//! Ending a window's wait from another thread.

use super::{back_end::BackEnd, native::Native};
use crate::graphics::GraphicsError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};

/// Sends [`Event::Wake`](crate::graphics::Event::Wake) to a window, from any thread.
#[derive(Clone, Debug)]
pub struct Waker {
    is_woken: Arc<AtomicBool>,
    pub(super) bell: <Native as BackEnd>::Bell,
    /// With no screen, the window's thread is parked and does not hear the bell.
    scripted_thread: Option<Thread>,
}

impl Waker {
    pub(super) fn new(is_scripted: bool) -> Result<Waker, GraphicsError> {
        let scripted_thread = is_scripted.then(thread::current);
        Ok(Waker { is_woken: Arc::default(), bell: Native::new_bell()?, scripted_thread })
    }

    /// Several calls close together may arrive as one event.
    pub fn wake(&self) {
        self.is_woken.store(true, Ordering::SeqCst);
        self.ring();
    }

    /// Ends a sleep, and sends no event.
    pub(super) fn ring(&self) {
        match &self.scripted_thread {
            Some(thread) => thread.unpark(),
            None => Native::ring(&self.bell),
        }
    }

    /// Whether the program holds a copy of it, or has just used its last one.
    pub(super) fn may_wake(&self) -> bool {
        Arc::strong_count(&self.is_woken) > 1 || self.is_woken.load(Ordering::SeqCst)
    }

    /// Returns whether it has been used since the last call.
    pub(super) fn take_wake(&self) -> bool {
        self.is_woken.swap(false, Ordering::SeqCst)
    }
}
