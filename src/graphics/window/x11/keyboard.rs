//! The keyboard.

use super::{connection::Connection, locale::NO_INPUT_METHOD};
use crate::graphics::Key;
use std::ffi::{CStr, c_int, c_long};
use std::{cell::Cell, ptr::null_mut};
use x11_dl::{keysym, xlib, xlib::Xlib};

/// Each row of keys, with the key code of its first.
const AMERICAN_ROWS: [(u32, &str); 4] =
    [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
const KEY_OF_A: u8 = 38;

/// Turns key presses into the characters of the user's layout, dead keys and input method.
pub struct Keyboard {
    x: &'static Xlib,
    method: xlib::XIM,
    /// Null if there is none. Boxed, as Xlib clears it when the input method's daemon dies.
    context: Box<Cell<xlib::XIC>>,
}

extern "C" fn forget_context(_: xlib::XIM, context: xlib::XPointer, _: xlib::XPointer) {
    // SAFETY: this points into the box of a `Keyboard`, which closes the method before it frees it.
    unsafe { (*context.cast::<Cell<xlib::XIC>>()).set(null_mut()) }
}

impl Keyboard {
    /// # Safety
    /// The connection must outlive the result.
    pub unsafe fn open(
        connection: &Connection,
        id: xlib::Window,
        input_method: Option<&CStr>,
    ) -> Keyboard {
        let Connection { x, display, .. } = *connection;
        let mut keyboard = Keyboard { x, method: null_mut(), context: Box::default() };
        let mut on_death = xlib::XIMCallback {
            client_data: keyboard.context.as_ptr().cast(),
            callback: Some(forget_context),
        };
        let end = null_mut::<u8>();
        // SAFETY: every string ends in NUL, and each list of name and value pairs in a null.
        unsafe {
            for modifiers in input_method.into_iter().chain([NO_INPUT_METHOD]) {
                (x.XSetLocaleModifiers)(modifiers.as_ptr());
                keyboard.method = (x.XOpenIM)(display, null_mut(), null_mut(), null_mut());
                if keyboard.method.is_null() {
                    continue;
                }
                let style = c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing);
                let (named_style, client) = (c"inputStyle".as_ptr(), c"clientWindow".as_ptr());
                let context = (x.XCreateIC)(keyboard.method, named_style, style, client, id, end);
                if !context.is_null() {
                    keyboard.context.set(context);
                    let callback = c"destroyCallback".as_ptr();
                    (x.XSetIMValues)(keyboard.method, callback, &mut on_death, end);
                    break;
                }
                (x.XCloseIM)(keyboard.method);
            }
        }
        keyboard.set_focus(true);
        keyboard
    }

    pub fn live_context(&self) -> Option<xlib::XIC> {
        Some(self.context.get()).filter(|context| !context.is_null())
    }

    pub fn set_focus(&self, has_focus: bool) {
        let change = if has_focus { self.x.XSetICFocus } else { self.x.XUnsetICFocus };
        if let Some(context) = self.live_context() {
            // SAFETY: the context is live.
            unsafe { change(context) };
        }
    }

    /// The letter or digit that this key has on an American keyboard. Letters count only where
    /// the layout has none, so that Dvorak's apostrophe is not a `q`.
    pub fn shortcut(&self, event: &xlib::XKeyEvent) -> Option<char> {
        // Bits 13 and 14 of the state say which of the installed layouts is in use.
        let layout = (event.state >> 13 & 3) as c_int;
        // SAFETY: an event's display is open.
        let symbol = unsafe { (self.x.XkbKeycodeToKeysym)(event.display, KEY_OF_A, layout, 0) };
        let is_latin = ascii_letter(symbol).is_some();
        let rows = if is_latin { &AMERICAN_ROWS[..1] } else { &AMERICAN_ROWS };
        let (first, keys) = rows.iter().rfind(|(first, _)| *first <= event.keycode)?;
        keys.chars().nth((event.keycode - first) as usize)
    }

    pub fn keys(&self, event: &mut xlib::XKeyEvent) -> Vec<Key> {
        let (mut text, mut symbol, mut status) = (vec![0_u8; 32], 0, xlib::XBufferOverflow);
        // An input method can commit any amount. Xlib then gives the length, and waits for room.
        while status == xlib::XBufferOverflow
            && let Some(context) = self.live_context()
        {
            let (buffer, room) = (text.as_mut_ptr().cast(), text.len() as c_int);
            // SAFETY: the context is live, and `room` is the buffer's length.
            let length = unsafe {
                (self.x.Xutf8LookupString)(context, event, buffer, room, &mut symbol, &mut status)
            };
            text.resize(length.max(0) as usize, 0);
        }
        // Symbols come first, since Enter, Tab and Backspace also give control characters.
        if let Some(key) = named_key(symbol, event.state & xlib::ShiftMask != 0) {
            return vec![key];
        }
        if event.state & xlib::ControlMask != 0 {
            let by_place = self.shortcut(event).filter(char::is_ascii_alphabetic);
            if let Some(letter) = ascii_letter(symbol).or(by_place) {
                return vec![Key::Ctrl(letter)];
            }
        }
        let text = String::from_utf8_lossy(&text);
        text.chars().filter(|character| !character.is_control()).map(Key::Char).collect()
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if let Some(context) = self.live_context() {
            // SAFETY: the context is live, so its method and its display are too.
            unsafe {
                (self.x.XDestroyIC)(context);
                (self.x.XCloseIM)(self.method);
            }
        }
    }
}

fn ascii_letter(symbol: xlib::KeySym) -> Option<char> {
    let byte = u8::try_from(symbol).ok().filter(u8::is_ascii_alphabetic)?;
    Some(char::from(byte.to_ascii_lowercase()))
}

fn named_key(symbol: xlib::KeySym, with_shift: bool) -> Option<Key> {
    Some(match u32::try_from(symbol).ok()? {
        keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
        keysym::XK_Escape => Key::Escape,
        keysym::XK_Tab if !with_shift => Key::Tab,
        keysym::XK_Tab | keysym::XK_ISO_Left_Tab => Key::BackTab,
        keysym::XK_BackSpace => Key::Backspace,
        keysym::XK_Delete | keysym::XK_KP_Delete => Key::Delete,
        keysym::XK_Left | keysym::XK_KP_Left => Key::Left,
        keysym::XK_Right | keysym::XK_KP_Right => Key::Right,
        keysym::XK_Up | keysym::XK_KP_Up => Key::Up,
        keysym::XK_Down | keysym::XK_KP_Down => Key::Down,
        keysym::XK_Home | keysym::XK_KP_Home => Key::Home,
        keysym::XK_End | keysym::XK_KP_End => Key::End,
        keysym::XK_Page_Up | keysym::XK_KP_Page_Up => Key::PageUp,
        keysym::XK_Page_Down | keysym::XK_KP_Page_Down => Key::PageDown,
        keysym::XK_Insert | keysym::XK_KP_Insert => Key::Insert,
        function @ keysym::XK_F1..=keysym::XK_F12 => Key::F((function - keysym::XK_F1 + 1) as u8),
        _ => return None,
    })
}
