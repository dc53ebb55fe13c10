//! Windows, where minifb makes the window and we take its messages.
//!
//! Each window has a thread of its own. Windows keeps that thread to itself while the user drags
//! the frame, and the program must be free to draw the new size meanwhile. It also keeps a busy
//! program's window from being marked "Not Responding".

#![allow(unsafe_code)]

mod keyboard;
mod messages;
mod pictures;

use super::back_end::{BackEnd, Frame, Notice, Request};
use crate::graphics::{Cursor, GraphicsError, area::Area};
use messages::{Errand, Listener, RUN_ERRANDS};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle, Thread};
use std::{mem, os::windows::io::AsRawHandle, ptr::null_mut, time::Duration};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Media::{timeBeginPeriod, timeEndPeriod};
use windows_sys::Win32::System::Threading::WaitForSingleObject;
use windows_sys::Win32::UI::{HiDpi::*, WindowsAndMessaging::*};

/// A window's handle, as a number that can cross threads, and its size.
type Opened = Result<(usize, (u32, u32)), GraphicsError>;

pub struct Native {
    handle: HWND,
    errands: Sender<Errand>,
    notices: Receiver<Notice>,
    thread: JoinHandle<()>,
}

impl BackEnd for Native {
    type Bell = Thread;

    fn new_bell() -> Result<Thread, GraphicsError> {
        Ok(thread::current())
    }

    fn ring(sleeper: &Thread) {
        sleeper.unpark();
    }

    fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        let (errands, inbox) = mpsc::channel();
        let (outbox, notices) = mpsc::channel();
        let (report, opened) = mpsc::channel();
        let (listener, asked) = (Listener::new(inbox, outbox, thread::current()), request.clone());
        let thread = thread::spawn(move || run_window(asked, &listener, &report));
        let (handle, size) =
            opened.recv().map_err(|error| GraphicsError::Window(error.to_string()))??;
        request.size = size;
        Ok(Native { handle: handle as HWND, errands, notices, thread })
    }

    fn paint(&mut self, frame: Frame, boxes: &[Area]) {
        self.run(Errand::Paint(frame, boxes.to_vec()));
    }

    fn notices(&mut self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    /// Each notice wakes this thread, as the bell does.
    fn sleep(_: &[&Native], _: &Thread, timeout: Option<Duration>) {
        let Some(time) = timeout else { return thread::park() };
        // Windows' timer ticks every 15.6 ms. A finer one costs power, so it is on only meanwhile.
        // SAFETY: these take no pointers.
        unsafe {
            timeBeginPeriod(1);
            thread::park_timeout(time);
            timeEndPeriod(1);
        }
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        self.run(Errand::SetCursor(cursor));
    }

    fn follow_pointer(&mut self) {
        self.run(Errand::FollowPointer);
    }

    fn set_icon(&mut self, icon: Frame, _class_name: &str) {
        self.run(Errand::SetIcon(icon));
    }

    fn disable_input_method(&mut self) {
        self.run(Errand::DisableInputMethod);
    }
}

impl Native {
    /// Returns once the window's thread has done it.
    fn run(&self, errand: Errand) {
        // This fails only if that thread has ended, and the window with it.
        let _ = self.errands.send(errand);
        // SAFETY: the message carries no pointer.
        unsafe { SendMessageW(self.handle, RUN_ERRANDS, 0, 0) };
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        self.run(Errand::Close);
        // A window in a thread-local is dropped after Windows has ended its thread, and `join` would
        // then panic. A second is ample for a thread that is still closing the window.
        // SAFETY: the handle is open, because `self.thread` owns it.
        unsafe { WaitForSingleObject(self.thread.as_raw_handle(), 1_000) };
    }
}

fn run_window(mut request: Request, listener: &Listener, report: &Sender<Opened>) {
    let screen = request.is_resizable.then(|| use_real_pixels(&mut request));
    let mut window = match request.open() {
        Ok(window) => window,
        Err(error) => {
            let _ = report.send(Err(error));
            return;
        }
    };
    let handle: HWND = window.get_window_handle();
    // SAFETY: the listener outlives the window, which is dropped at the end of this function.
    let is_maximised = unsafe {
        listener.attach(handle);
        IsZoomed(handle) != 0
    };
    // A shortcut can ask for a maximised window, even of one that has a fixed size.
    if is_maximised && !request.is_resizable {
        // SAFETY: the window is live.
        unsafe { ShowWindow(handle, SW_RESTORE) };
    }
    if !is_maximised && let Some((width, height)) = screen {
        // Windows' own choice of place can leave a large window partly off the screen.
        let (left, top) =
            ((width - request.size.0 as i32) / 2, (height - request.size.1 as i32) / 4);
        window.set_position(left as isize, top as isize);
    }
    let _ = report.send(Ok((handle as usize, request.size)));
    // SAFETY: the message is plain data that Windows fills in.
    unsafe {
        let mut message: MSG = mem::zeroed();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
}

/// Stops Windows from stretching this thread's window at 125% or more, and enlarges the request
/// instead. Returns the size of the screen.
fn use_real_pixels(request: &mut Request) -> (i32, i32) {
    // SAFETY: these take no pointers, and change only this thread.
    let (dpi, width, height) = unsafe {
        SetThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        (GetDpiForSystem(), GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN))
    };
    request.fit(f64::from(dpi) / 96.0, width.into(), height.into());
    (width, height)
}
