//! Windows, where minifb makes the window and we take its messages.
//!
//! Each window has a thread of its own. Windows keeps that thread to itself while the user drags
//! the frame, and the program must be free to draw the new size meanwhile. It also keeps a busy
//! program's window from being marked "Not Responding".

#![allow(unsafe_code)]

mod keyboard;
mod messages;
mod pictures;

use super::notice::{Frame, Notice, Request};
use crate::graphics::{Cursor, GraphicsError, area::Area};
use messages::{Listener, RUN_TASK, Task};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle, Thread};
use std::{mem, ptr::null_mut, time::Duration};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::{HiDpi::*, WindowsAndMessaging::*};

/// Ends a sleep from another thread.
#[derive(Clone, Debug)]
pub struct Bell(Thread);

impl Bell {
    pub fn new() -> Result<Bell, GraphicsError> {
        Ok(Bell(thread::current()))
    }

    pub fn ring(&self) {
        self.0.unpark();
    }
}

/// A window's handle, as a number that can cross threads, and its size.
type Opened = Result<(usize, (u32, u32)), GraphicsError>;

pub struct Native {
    handle: HWND,
    notices: Receiver<Notice>,
    thread: Option<JoinHandle<()>>,
}

impl Native {
    pub fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        let (outbox, notices) = mpsc::channel();
        let (report, opened) = mpsc::channel();
        let (program, asked) = (thread::current(), request.clone());
        let thread =
            thread::spawn(move || run_window(asked, &Listener::new(outbox, program), &report));
        let (handle, size) =
            opened.recv().map_err(|error| GraphicsError::Window(error.to_string()))??;
        request.size = size;
        Ok(Native { handle: handle as HWND, notices, thread: Some(thread) })
    }

    pub fn paint(&mut self, frame: Frame, boxes: &[Area]) {
        self.on_its_thread(&|handle, listener| {
            listener.has_picture.set(true);
            pictures::send(handle, frame, boxes);
        });
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    /// Each notice wakes this thread, as the bell does.
    pub fn sleep(_: &[&Native], _: &Bell, timeout: Option<Duration>) {
        match timeout {
            Some(time) => thread::park_timeout(time),
            None => thread::park(),
        }
    }

    pub fn follow_pointer(&mut self) {
        self.on_its_thread(&|_, listener| listener.follows_pointer.set(true));
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.on_its_thread(&|_, listener| listener.set_cursor(cursor));
    }

    pub fn set_icon(&mut self, icon: Frame, _class_name: &str) {
        self.on_its_thread(&|handle, _| pictures::set_icon(handle, icon));
    }

    /// Returns once the task is done.
    fn on_its_thread(&self, task: Task) {
        // SAFETY: the task outlives the call, which waits for the window's thread.
        unsafe { SendMessageW(self.handle, RUN_TASK, 0, &raw const task as isize) };
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: this only marks the window's own message queue.
        self.on_its_thread(&|_, _| unsafe { PostQuitMessage(0) });
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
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
    unsafe { listener.attach(handle) };
    if let Some((width, height)) = screen {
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
    request.size = (request.size.0 * dpi / 96, request.size.1 * dpi / 96);
    request.fit(width.into(), height.into());
    (width, height)
}
