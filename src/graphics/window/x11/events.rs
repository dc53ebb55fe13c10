//! Turning the server's events into notices.

use super::{connection::Connection, keyboard::Keyboard, locale::INPUT_METHOD};
use crate::graphics::window::back_end::{Keystroke, Notice};
use crate::graphics::{Event, Point, area::Area};
use std::{ffi::CStr, mem};
use x11_dl::xlib;

pub struct Reader {
    input_method: Option<&'static CStr>,
    window: xlib::Window,
    /// Opened at the first key, since that takes 15 ms and many programs never need it.
    keyboard: Option<Keyboard>,
    /// The code of the key that went down last, until it comes up.
    held_key: Option<u32>,
    pub is_destroyed: bool,
}

impl Reader {
    pub fn new(window: xlib::Window) -> Reader {
        let input_method = INPUT_METHOD.get().map(|named| named.as_c_str());
        Reader { input_method, window, keyboard: None, held_key: None, is_destroyed: false }
    }

    pub fn disable_input_method(&mut self) {
        self.input_method = None;
        self.keyboard = None;
    }

    /// # Safety
    /// The connection must be the same each time, and outlive the reader.
    pub unsafe fn read_all(&mut self, connection: &Connection) -> Vec<Notice> {
        let Connection { x, display, .. } = *connection;
        let mut notices = Vec::new();
        // SAFETY: the display is open, and each event is read as the variant that its type names.
        unsafe {
            while (x.XPending)(display) > 0 {
                let mut event: xlib::XEvent = mem::zeroed();
                (x.XNextEvent)(display, &mut event);
                let has_keyboard =
                    self.keyboard.as_ref().and_then(Keyboard::live_context).is_some();
                match event.get_type() {
                    xlib::KeyPress if !has_keyboard => {
                        let keyboard = Keyboard::open(connection, self.window, self.input_method);
                        self.keyboard = Some(keyboard);
                    }
                    xlib::KeyRelease if self.held_key == Some(event.key.keycode) => {
                        self.held_key = None
                    }
                    _ => {}
                }
                let is_for_input_method = (x.XFilterEvent)(&mut event, 0) != 0;
                if is_for_input_method {
                    continue;
                }
                match event.get_type() {
                    xlib::KeyPress => notices.extend(self.keystrokes(&mut event.key)),
                    xlib::ButtonPress | xlib::ButtonRelease => notices.extend(button(event.button)),
                    xlib::MotionNotify => {
                        let at = Point::new(event.motion.x, event.motion.y);
                        notices.push(Notice::Pointer(Event::Motion(at)));
                    }
                    // A window manager that looks at a click also makes the pointer seem to leave.
                    xlib::LeaveNotify if event.crossing.mode == xlib::NotifyNormal => {
                        notices.push(Notice::Pointer(Event::Leave));
                    }
                    xlib::Expose => {
                        let xlib::XExposeEvent { x, y, width, height, .. } = event.expose;
                        let area = Area::sized(width as u32, height as u32).moved(x, y);
                        notices.push(Notice::Exposed(area));
                    }
                    xlib::ConfigureNotify if event.any.window == self.window => {
                        let xlib::XConfigureEvent { width, height, .. } = event.configure;
                        notices.push(Notice::Resized(width as u32, height as u32));
                    }
                    xlib::FocusIn => self.set_focus(true),
                    xlib::FocusOut => self.set_focus(false),
                    xlib::MappingNotify => {
                        (x.XRefreshKeyboardMapping)(&mut event.mapping);
                    }
                    xlib::DestroyNotify if event.any.window == self.window => {
                        self.is_destroyed = true
                    }
                    _ => {}
                }
            }
        }
        notices
    }

    fn keystrokes(&mut self, event: &mut xlib::XKeyEvent) -> Vec<Notice> {
        let Some(keyboard) = &self.keyboard else { return Vec::new() };
        // Text from an input method has the key code 0, and is never a repeat.
        let is_repeat = event.keycode != 0 && self.held_key == Some(event.keycode);
        self.held_key = Some(event.keycode);
        let shortcut = keyboard.shortcut(event);
        let has_shift = event.state & xlib::ShiftMask != 0;
        let keys = keyboard.keys(event).into_iter();
        keys.map(|key| Notice::Key(Keystroke { key, is_repeat, shortcut, has_shift })).collect()
    }

    fn set_focus(&mut self, has_focus: bool) {
        self.held_key = None;
        if let Some(keyboard) = &self.keyboard {
            keyboard.set_focus(has_focus);
        }
    }
}

fn button(event: xlib::XButtonEvent) -> Option<Notice> {
    let at = Point::new(event.x, event.y);
    Some(Notice::Pointer(match (event.type_, event.button) {
        (xlib::ButtonPress, xlib::Button1) => Event::Click(at),
        (xlib::ButtonRelease, xlib::Button1) => Event::Release(at),
        (xlib::ButtonPress, xlib::Button4) => Event::Wheel(-1),
        (xlib::ButtonPress, xlib::Button5) => Event::Wheel(1),
        _ => return None,
    }))
}
