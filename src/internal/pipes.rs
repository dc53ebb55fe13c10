//! Handing one end of a pipe to a program that we start, by the system's number for it.

#![allow(unsafe_code)]

use std::{fs::File, io};

/// Lets the next program that we start inherit this end, and returns its number.
#[cfg(unix)]
pub fn hand_over(end: &impl std::os::fd::AsRawFd) -> io::Result<usize> {
    let number = end.as_raw_fd();
    // SAFETY: this takes no pointer, and only clears the flag that closes it in a new program.
    let is_done = unsafe { libc::fcntl(number, libc::F_SETFD, 0) != -1 };
    if is_done { Ok(number as usize) } else { Err(io::Error::last_os_error()) }
}

/// Lets the next program that we start inherit this end, and returns its number.
#[cfg(windows)]
pub fn hand_over(end: &impl std::os::windows::io::AsRawHandle) -> io::Result<usize> {
    use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
    let handle = end.as_raw_handle();
    // SAFETY: the handle is open, because `end` owns it.
    let is_done =
        unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0 };
    if is_done { Ok(handle as usize) } else { Err(io::Error::last_os_error()) }
}

/// The end that our parent handed over under this number. Call it once for each.
#[cfg(unix)]
pub(crate) fn inherited(number: usize) -> File {
    // SAFETY: the parent left it open for us, and nothing else in this program knows of it.
    unsafe { std::os::fd::FromRawFd::from_raw_fd(number as i32) }
}

/// The end that our parent handed over under this number. Call it once for each.
#[cfg(windows)]
pub(crate) fn inherited(number: usize) -> File {
    // SAFETY: the parent left it open for us, and nothing else in this program knows of it.
    unsafe { std::os::windows::io::FromRawHandle::from_raw_handle(number as _) }
}
