//! Turning a window's messages into notices.

use super::keyboard::{Keyboard, Modifiers};
use super::pictures;
use crate::graphics::window::back_end::{Frame, Keystroke, Notice};
use crate::graphics::{Cursor, Event, Point, area::Area};
use std::cell::{Cell, RefCell};
use std::sync::mpsc::{Receiver, Sender};
use std::{ptr::null_mut, thread::Thread};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// What the program has the window's own thread do.
pub enum Errand {
    Paint(Frame, Vec<Area>),
    SetIcon(Frame),
    SetCursor(Cursor),
    FollowPointer,
    DisableInputMethod,
    Close,
}

/// Says that errands are waiting. It carries nothing, since any program may send it.
pub const RUN_ERRANDS: u32 = WM_APP;

/// windows-sys keeps this with the common controls, which we do not otherwise need.
const WM_MOUSELEAVE: u32 = 0x02A3;

const CLOSING_TIMER: usize = 1;

/// Windows keeps the lowest four bits of a system command for itself.
const COMMAND_BITS: u32 = 0xFFF0;

/// The flags in the second parameter of a key's message.
const WITH_ALT: LPARAM = 1 << 29;
const WAS_DOWN: LPARAM = 1 << 30;

/// Its fields are cells because Windows can send one message while another is being answered.
pub struct Listener {
    errands: Receiver<Errand>,
    outbox: Sender<Notice>,
    program: Thread,
    keyboard: RefCell<Keyboard>,
    cursor: Cell<Cursor>,
    /// A trackpad turns the wheel by parts of a notch.
    wheel_turn: Cell<i32>,
    follows_pointer: Cell<bool>,
    has_picture: Cell<bool>,
}

impl Listener {
    pub fn new(errands: Receiver<Errand>, outbox: Sender<Notice>, program: Thread) -> Listener {
        Listener {
            errands,
            outbox,
            program,
            keyboard: RefCell::default(),
            cursor: Cell::default(),
            wheel_turn: Cell::default(),
            follows_pointer: Cell::default(),
            has_picture: Cell::default(),
        }
    }

    /// # Safety
    /// The listener must outlive the window, and stay where it is.
    pub unsafe fn attach(&self, handle: HWND) {
        let mut inside = RECT::default();
        // SAFETY: as above, and the rectangle is plain data that Windows fills in.
        unsafe {
            SetWindowSubclass(handle, Some(on_message), 0, std::ptr::from_ref(self) as usize);
            GetClientRect(handle, &mut inside);
        }
        // A window that opens maximised has had its `WM_SIZE` already. A minimised one has no size.
        if inside.right > 0 && inside.bottom > 0 {
            self.report(Notice::Resized(inside.right as u32, inside.bottom as u32));
        }
    }

    fn run(&self, handle: HWND, errand: Errand) {
        match errand {
            Errand::Paint(frame, boxes) => {
                self.has_picture.set(true);
                pictures::send(handle, &frame, &boxes);
            }
            Errand::SetIcon(icon) => pictures::set_icon(handle, &icon),
            Errand::SetCursor(cursor) => self.set_cursor(cursor),
            Errand::FollowPointer => self.follows_pointer.set(true),
            // SAFETY: the window is live, and a null context means none.
            Errand::DisableInputMethod => _ = unsafe { ImmAssociateContext(handle, null_mut()) },
            // SAFETY: this only marks the thread's own message queue.
            Errand::Close => unsafe { PostQuitMessage(0) },
        }
    }

    fn set_cursor(&self, cursor: Cursor) {
        self.cursor.set(cursor);
        let name = match cursor {
            Cursor::Arrow => IDC_ARROW,
            Cursor::Hand => IDC_HAND,
            Cursor::TextBar => IDC_IBEAM,
        };
        // SAFETY: these are the system's own cursors.
        unsafe { SetCursor(LoadCursorW(null_mut(), name)) };
    }

    /// Returns false for a message that Windows should answer itself, such as Alt+F4.
    fn answer(&self, handle: HWND, message: u32, first: WPARAM, second: LPARAM) -> bool {
        let (low, high) = (second as u16, (second >> 16) as u16);
        let is_repeat = second & WAS_DOWN != 0;
        match message {
            RUN_ERRANDS => {
                for errand in self.errands.try_iter() {
                    self.run(handle, errand);
                }
            }
            // F10 comes as a system key even without Alt.
            WM_KEYDOWN | WM_SYSKEYDOWN if second & WITH_ALT == 0 => {
                let keystroke =
                    self.keyboard.borrow_mut().key_down(first as u16, Modifiers::now(), is_repeat);
                self.report_key(keystroke);
            }
            WM_CHAR => {
                let keystroke = self.keyboard.borrow_mut().character(first as u16, is_repeat);
                self.report_key(keystroke);
            }
            // Alt alone would open a menu that is not there, and that would swallow the next key.
            WM_SYSCOMMAND
                if first as u32 & COMMAND_BITS == SC_KEYMENU && low != u16::from(b' ') => {}
            WM_LBUTTONDOWN | WM_LBUTTONUP | WM_MOUSEMOVE | WM_MOUSELEAVE => {
                self.pointer(handle, message, Point::new(low as i16, high as i16));
            }
            WM_MOUSEWHEEL => self.wheel(i32::from((first >> 16) as i16)),
            WM_SETCURSOR if u32::from(low) == HTCLIENT => self.set_cursor(self.cursor.get()),
            WM_SIZE if first != SIZE_MINIMIZED as usize => {
                self.report(Notice::Resized(low.into(), high.into()))
            }
            // The window has been dragged to a screen of another scale.
            // SAFETY: this message points to the rectangle that the window should now have.
            WM_DPICHANGED => unsafe {
                if let Some(&RECT { left, top, right, bottom }) = (second as *const RECT).as_ref() {
                    let flags = SWP_NOZORDER | SWP_NOACTIVATE;
                    SetWindowPos(handle, null_mut(), left, top, right - left, bottom - top, flags);
                }
            },
            WM_PAINT => {
                self.report(Notice::Exposed(pictures::take_exposed(handle, self.has_picture.get())))
            }
            WM_CLOSE => close_after_waiting_input(handle),
            WM_TIMER if first == CLOSING_TIMER => {
                // SAFETY: the window is live, and the timer is ours.
                unsafe { KillTimer(handle, CLOSING_TIMER) };
                self.report(Notice::Closed);
            }
            _ => return false,
        }
        true
    }

    fn pointer(&self, handle: HWND, message: u32, at: Point) {
        // SAFETY: the window is live, and the structure is plain data.
        unsafe {
            match message {
                WM_LBUTTONDOWN => {
                    // The button may come up outside the window.
                    SetCapture(handle);
                    self.report(Notice::Pointer(Event::Click(at)));
                }
                WM_LBUTTONUP => {
                    ReleaseCapture();
                    self.report(Notice::Pointer(Event::Release(at)));
                }
                _ if !self.follows_pointer.get() => {}
                WM_MOUSEMOVE => {
                    let size = size_of::<TRACKMOUSEEVENT>() as u32;
                    TrackMouseEvent(&mut TRACKMOUSEEVENT {
                        cbSize: size,
                        dwFlags: TME_LEAVE,
                        hwndTrack: handle,
                        dwHoverTime: 0,
                    });
                    self.report(Notice::Pointer(Event::Motion(at)));
                }
                _ => self.report(Notice::Pointer(Event::Leave)),
            }
        }
    }

    fn wheel(&self, away_from_user: i32) {
        let (turn, notch) = (self.wheel_turn.get() - away_from_user, WHEEL_DELTA as i32);
        self.wheel_turn.set(turn % notch);
        if turn / notch != 0 {
            self.report(Notice::Pointer(Event::Wheel(turn / notch)));
        }
    }

    fn report_key(&self, keystroke: Option<Keystroke>) {
        if let Some(keystroke) = keystroke {
            self.report(Notice::Key(keystroke));
        }
    }

    fn report(&self, notice: Notice) {
        // This fails only while the window is being closed.
        let _ = self.outbox.send(notice);
        self.program.unpark();
    }
}

/// A request to close can overtake clicks and keys, but a timer's message waits for them all.
fn close_after_waiting_input(handle: HWND) {
    // SAFETY: the window is live, and the timer has no callback.
    unsafe { SetTimer(handle, CLOSING_TIMER, USER_TIMER_MINIMUM, None) };
}

unsafe extern "system" fn on_message(
    handle: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _subclass: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: `attach` gave a listener that outlives the window.
    unsafe {
        let listener = &*(listener as *const Listener);
        let is_answered = listener.answer(handle, message, first, second);
        if is_answered {
            LRESULT::from(message == WM_SETCURSOR)
        } else {
            DefSubclassProc(handle, message, first, second)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{ptr::null, sync::mpsc, thread};

    /// Wine ignores a shortcut's wish for a maximised window, so no real window can show this.
    #[test]
    fn a_size_that_the_window_got_before_we_listened_is_reported() {
        let (outbox, notices) = mpsc::channel();
        let listener = Listener::new(mpsc::channel().1, outbox, thread::current());
        let (class, none) = (c"Static".as_ptr().cast(), null_mut());
        // SAFETY: the class's name ends in NUL, and the window goes before the listener.
        unsafe {
            let handle = CreateWindowExA(
                0,
                class,
                null(),
                WS_POPUP,
                0,
                0,
                700,
                500,
                HWND_MESSAGE,
                none,
                none,
                null(),
            );
            listener.attach(handle);
            DestroyWindow(handle);
        }
        assert!(matches!(notices.try_recv(), Ok(Notice::Resized(700, 500))));
    }
}
