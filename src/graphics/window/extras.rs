//! What a window can do beyond graphics.py's. A program gets none of it unless it asks.

use super::{graph_win::GraphWin, native::Bell, notice::Frame};
use crate::graphics::{Canvas, Cursor, GraphicsError};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

impl GraphWin {
    /// Opens a window that the user can resize and maximise; see
    /// [`Event::Resize`](crate::graphics::Event::Resize). It opens smaller if the screen is too
    /// small, and larger if Windows is set to enlarge things, so ask it for its size.
    pub fn resizable(title: &str, width: u32, height: u32) -> Result<GraphWin, GraphicsError> {
        GraphWin::open(title, (width, height), true)
    }

    /// Makes [`next_event`](Self::next_event) report `Release`, `Motion`, `Leave` and `Wheel`.
    pub fn report_pointer(&mut self) {
        let mut surface = self.surface.borrow_mut();
        surface.queue.wants_pointer = true;
        if let Some(native) = &mut surface.native {
            native.follow_pointer();
        }
    }

    /// Makes [`next_event`](Self::next_event) report `Shortcut`.
    pub fn report_shortcuts(&mut self) {
        self.surface.borrow_mut().queue.wants_shortcuts = true;
    }

    /// Sets how the pointer looks over the window.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        if let Some(native) = &mut self.surface.borrow_mut().native {
            native.set_cursor(cursor);
        }
    }

    /// Sets the window's icon, on X11 and Windows, and the class name that X11 groups it by.
    pub fn set_icon(&mut self, icon: &Canvas, class_name: &str) {
        if let Some(native) = &mut self.surface.borrow_mut().native {
            native.set_icon(Frame { pixels: icon.pixels(), area: icon.area() }, class_name);
        }
    }

    /// A way for another thread to end this window's wait.
    pub fn waker(&self) -> Waker {
        Waker { is_woken: Arc::clone(&self.is_woken), bell: self.bell.clone() }
    }
}

/// Sends [`Event::Wake`](crate::graphics::Event::Wake) to a window, from any thread.
#[derive(Clone, Debug)]
pub struct Waker {
    is_woken: Arc<AtomicBool>,
    bell: Bell,
}

impl Waker {
    /// Several calls close together may arrive as one event.
    pub fn wake(&self) {
        self.is_woken.store(true, Ordering::SeqCst);
        self.bell.ring();
    }
}
