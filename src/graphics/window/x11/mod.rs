//! X11, where minifb owns the window, and a second connection takes the input and sends pixels.
//!
//! minifb alone loses quick clicks, never repaints, and crashes on several ordinary desktops.
//! Its own connection cannot be shared, because each of its updates drains and drops events.

#![allow(unsafe_code)]

mod connection;
mod events;
mod handover;
mod keyboard;
mod pictures;
mod shared_memory;
mod sockets;

pub use sockets::Bell;

use super::notice::{Frame, Notice, Request};
use crate::graphics::{Cursor, GraphicsError, area::Area, canvas::FIRST_BACKGROUND};
use connection::{Connection, LIBRARY};
use events::Reader;
use handover::EVENTS;
use pictures::Sender;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use sockets::poll;
use std::ffi::{c_int, c_long};
use std::time::{Duration, Instant};
use std::{mem, ptr::null_mut};
use x11_dl::xlib;

const POINTER_EVENTS: c_long = xlib::PointerMotionMask | xlib::LeaveWindowMask;

/// A window manager may keep a new window off the screen for good, so the wait for it is bounded.
const MAPPING_PATIENCE: Duration = Duration::from_millis(500);

/// The fields are dropped in order, and the connection must go last.
pub struct Native {
    reader: Reader,
    sender: Sender,
    /// `None` once another client has destroyed the window.
    minifb: Option<minifb::Window>,
    minifb_display: *mut xlib::Display,
    id: xlib::Window,
    has_painted: bool,
    connection: Connection,
}

impl Native {
    pub fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        let library = LIBRARY.as_ref().map_err(Clone::clone)?;
        // This comes first because it refuses a shallow screen, on which minifb would crash.
        let connection = Connection::open(&library.x)?;
        let (screen_width, screen_height) = connection.screen_size();
        request.fit(screen_width, screen_height);
        let window = request.open()?;
        let display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let display =
            display.ok_or_else(|| GraphicsError::Window("minifb is not using X11".into()))?;
        let id = window.get_window_handle() as xlib::Window;
        let mut native = Native {
            reader: Reader::new(library, id),
            sender: Sender::default(),
            minifb: Some(window),
            minifb_display: display.as_ptr().cast(),
            id,
            has_painted: false,
            connection,
        };
        native.take_over();
        Ok(native)
    }

    fn take_over(&mut self) {
        let Connection { x, display, .. } = self.connection;
        self.connection.set_background(self.id, FIRST_BACKGROUND);
        // SAFETY: both displays are open.
        unsafe {
            // Without this, a held key seems to come up before each repeat.
            (x.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            handover::take_events(&self.connection, self.minifb_display, self.id);
        }
    }

    /// What is painted before the window manager shows the window is lost.
    fn wait_until_shown(&mut self) {
        let Connection { x, display, .. } = self.connection;
        let deadline = Instant::now() + MAPPING_PATIENCE;
        // SAFETY: the display is open, and both structures are plain data that Xlib fills in.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = mem::zeroed();
            if (x.XGetWindowAttributes)(display, self.id, &mut attributes) == 0 {
                self.abandon();
                return;
            }
            while (x.XCheckTypedEvent)(display, xlib::Expose, &mut mem::zeroed()) == 0
                && attributes.map_state != xlib::IsViewable
                && let Some(left) = deadline.checked_duration_since(Instant::now())
            {
                poll(&[self.socket(display)], Some(left));
            }
        }
    }

    pub fn paint(&mut self, frame: Frame, boxes: &[Area]) {
        if !self.has_painted {
            self.has_painted = true;
            self.wait_until_shown();
        }
        // SAFETY: the connection outlives the sender.
        unsafe { self.sender.send(&self.connection, self.id, frame, boxes) };
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        let Connection { x, display, .. } = self.connection;
        let is_killed = self.is_killed();
        if is_killed {
            self.abandon();
        }
        // SAFETY: minifb's display is open while its window lives. Ours outlives the reader.
        let mut notices = unsafe {
            // The close button's message goes to the connection that made the window.
            if let Some(window) = &mut self.minifb {
                while window.is_open() && (x.XPending)(self.minifb_display) > 0 {
                    window.update();
                }
            }
            if !self.is_open() {
                // Earlier input may still be on its way. A lost server ends the process here.
                (x.XSync)(display, xlib::False);
            }
            self.reader.read_all(&self.connection)
        };
        if self.reader.is_destroyed {
            self.abandon();
        }
        if !self.is_open() {
            notices.push(Notice::Closed);
        }
        notices
    }

    pub fn sleep(windows: &[&Native], bell: &Bell, timeout: Option<Duration>) {
        let mut sockets = vec![bell.socket()];
        for native in windows {
            sockets.push(native.socket(native.connection.display));
            sockets.push(native.socket(native.minifb_display));
        }
        poll(&sockets, timeout);
        bell.silence();
    }

    pub fn follow_pointer(&mut self) {
        let Connection { x, display, .. } = self.connection;
        // SAFETY: the display is open.
        unsafe { (x.XSelectInput)(display, self.id, EVENTS | POINTER_EVENTS) };
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        if !self.is_killed()
            && let Some(window) = &mut self.minifb
        {
            window.set_cursor_style(match cursor {
                Cursor::Arrow => minifb::CursorStyle::Arrow,
                Cursor::Hand => minifb::CursorStyle::OpenHand,
                Cursor::TextBar => minifb::CursorStyle::Ibeam,
            });
            // SAFETY: minifb's display is open while its window lives.
            unsafe { (self.connection.x.XFlush)(self.minifb_display) };
        }
    }

    pub fn set_icon(&mut self, icon: Frame, class_name: &str) {
        self.connection.set_icon(self.id, icon, class_name);
    }

    fn is_open(&self) -> bool {
        self.minifb.as_ref().is_some_and(minifb::Window::is_open)
    }

    /// `xkill` ends minifb's connection and leaves ours.
    fn is_killed(&self) -> bool {
        poll(&[self.socket(self.minifb_display)], Some(Duration::ZERO))
    }

    fn socket(&self, display: *mut xlib::Display) -> c_int {
        // SAFETY: both displays stay open while `self` lives, as `abandon` leaks minifb's.
        unsafe { (self.connection.x.XConnectionNumber)(display) }
    }

    /// minifb must not touch a destroyed window, not even to drop it.
    fn abandon(&mut self) {
        mem::forget(self.minifb.take());
    }
}
