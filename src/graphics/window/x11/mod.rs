//! X11, where minifb owns the window and its frames, and a second connection takes the input.
//!
//! minifb alone loses quick clicks, never repaints, and crashes on several ordinary desktops.
//! Its own connection cannot be shared, because each of its updates drains and drops events.

#![allow(unsafe_code)]

mod connection;
mod errors;
mod events;
mod handover;
mod keyboard;
mod locale;
mod pictures;
mod sockets;

use sockets::Bell;

use super::back_end::{BackEnd, Frame, Notice, Request};
use crate::graphics::{Cursor, GraphicsError, area::Area, canvas::FIRST_BACKGROUND};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::{c_int, c_long};
use std::time::{Duration, Instant};
use std::{mem, ptr::null_mut, sync::Arc};
use x11_dl::xlib;
use {connection::Connection, errors::Catcher, events::Reader, handover::EVENTS, sockets::poll};

const POINTER_EVENTS: c_long = xlib::PointerMotionMask | xlib::LeaveWindowMask;

/// A window manager may keep a new window off the screen for good, so the wait for it is bounded.
const MAPPING_PATIENCE: Duration = Duration::from_millis(500);

/// The fields are dropped in order, and the connection must go last.
pub struct Native {
    reader: Reader,
    /// `None` once another client has destroyed the window.
    minifb: Option<minifb::Window>,
    minifb_display: *mut xlib::Display,
    _minifb_errors: Catcher,
    id: xlib::Window,
    has_painted: bool,
    connection: Connection,
}

impl BackEnd for Native {
    type Bell = Bell;

    fn new_bell() -> Result<Bell, GraphicsError> {
        Bell::new().map_err(|error| GraphicsError::Window(error.to_string()))
    }

    fn ring(bell: &Bell) {
        bell.ring();
    }

    fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        // This comes first because it refuses a shallow screen, on which minifb would crash.
        let connection = Connection::open()?;
        if request.is_resizable {
            let (screen_width, screen_height) = connection.screen_size();
            request.fit(connection.desktop_scale(), screen_width, screen_height);
        }
        let window = request.open()?;
        let display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let display =
            display.ok_or_else(|| GraphicsError::Window("minifb is not using X11".into()))?;
        let minifb_display = display.as_ptr().cast();
        let minifb_errors = Catcher::new(connection.x, minifb_display);
        let id = window.get_window_handle() as xlib::Window;
        connection.set_background(id, FIRST_BACKGROUND);
        // SAFETY: both displays are open.
        unsafe {
            // Without this, a held key seems to come up before each repeat.
            (connection.x.XkbSetDetectableAutoRepeat)(connection.display, xlib::True, null_mut());
            handover::take_events(&connection, minifb_display, id);
        }
        locale::set(connection.x, c"");
        Ok(Native {
            reader: Reader::new(id),
            minifb: Some(window),
            minifb_display,
            _minifb_errors: minifb_errors,
            id,
            has_painted: false,
            connection,
        })
    }

    /// minifb sends only whole frames, which for one moving ball would be slower than graphics.py.
    /// So it gets the changes of half a frame or more, and we send the smaller ones.
    fn paint(&mut self, mut frame: Frame, boxes: &[Area]) {
        if !self.has_painted {
            self.has_painted = true;
            self.wait_until_shown();
        }
        if self.connection.depth == 30 {
            frame.pixels =
                Arc::new(frame.pixels.iter().copied().map(pictures::to_30_bits).collect());
        }
        let changed: f64 = boxes.iter().map(|area| area.size()).sum();
        if 2.0 * changed < frame.area.size() {
            self.connection.send_boxes(self.id, &frame, boxes);
        } else if let Some(window) = self.live_minifb() {
            let (width, height) = (frame.area.right as usize, frame.area.bottom as usize);
            // minifb draws before it reads its events, so it may not know the new size yet.
            if window.get_size() != (width, height) {
                window.update();
            }
            // It fails only for a buffer smaller than its stated size.
            let _ = window.update_with_buffer(&frame.pixels, width, height);
        }
    }

    fn notices(&mut self) -> Vec<Notice> {
        let Connection { x, display, .. } = self.connection;
        let minifb_display = self.minifb_display;
        // The close button's message goes to the connection that made the window.
        if let Some(window) = self.live_minifb() {
            // SAFETY: minifb's display is open while its window lives.
            while window.is_open() && unsafe { (x.XPending)(minifb_display) } > 0 {
                window.update();
            }
        }
        // SAFETY: our display is open, and outlives the reader.
        let mut notices = unsafe {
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

    fn sleep(windows: &[&Native], bell: &Bell, timeout: Option<Duration>) {
        let mut sockets = vec![bell.socket()];
        for native in windows {
            sockets.push(native.socket(native.connection.display));
            sockets.push(native.socket(native.minifb_display));
        }
        poll(&sockets, timeout);
        bell.silence();
    }

    fn follow_pointer(&mut self) {
        let Connection { x, display, .. } = self.connection;
        // SAFETY: the display is open.
        unsafe { (x.XSelectInput)(display, self.id, EVENTS | POINTER_EVENTS) };
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        if let Some(window) = self.live_minifb() {
            window.set_cursor_style(match cursor {
                Cursor::Arrow => minifb::CursorStyle::Arrow,
                Cursor::Hand => minifb::CursorStyle::OpenHand,
                Cursor::TextBar => minifb::CursorStyle::Ibeam,
            });
            // SAFETY: minifb's display is open while its window lives.
            unsafe { (self.connection.x.XFlush)(self.minifb_display) };
        }
    }

    fn set_icon(&mut self, icon: Frame, class_name: &str) {
        self.connection.set_icon(self.id, icon, class_name);
    }

    fn disable_input_method(&mut self) {
        self.reader.disable_input_method();
        // The user's locale has thousands of dead keys, which would be a tenth of the lab's memory.
        locale::set(self.connection.x, c"C");
    }
}

impl Native {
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

    fn is_open(&self) -> bool {
        self.minifb.as_ref().is_some_and(minifb::Window::is_open)
    }

    /// `xkill` ends minifb's connection and leaves ours.
    fn live_minifb(&mut self) -> Option<&mut minifb::Window> {
        let has_hung_up = poll(&[self.socket(self.minifb_display)], Some(Duration::ZERO));
        if has_hung_up {
            self.abandon();
        }
        self.minifb.as_mut()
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
