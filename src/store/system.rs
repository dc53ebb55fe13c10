//! What the standard library lacks, or does differently on each system.

#![allow(unsafe_code)]

use std::fs::{File, Metadata};
use std::io;

/// Returns once the file's contents are on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    // The unit tests save 20,000 times and cut no power, and a Mac takes up to 30 ms over each.
    if cfg!(test) {
        return Ok(());
    }
    let synced = file.sync_all();
    // On a Mac, `sync_all` asks for more than a network share or some disks can do, and each says
    // so with an error of its own.
    #[cfg(target_os = "macos")]
    if synced.is_err() {
        // SAFETY: the file is open.
        let status = unsafe { libc::fsync(std::os::fd::AsRawFd::as_raw_fd(file)) };
        return if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
    }
    synced
}

/// Gives a file the owner and the group of another, as far as this user may.
#[cfg(unix)]
pub fn copy_owner(model: &Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, None, Some(model.gid()));
    let _ = fchown(file, Some(model.uid()), None);
}

/// On Windows, a new file takes its rights from its folder.
#[cfg(windows)]
pub fn copy_owner(_model: &Metadata, _file: &File) {}

/// What to tell the user, if Windows may have failed because another program is holding the file.
pub fn advice_if_held(error: &io::Error) -> Option<&'static str> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    match error.raw_os_error().filter(|_| cfg!(windows))? {
        SHARING_VIOLATION => Some("it is open in another program, such as Excel; close it there"),
        ACCESS_DENIED => Some("it is open in another program, or you lack the rights to it"),
        _ => None,
    }
}

/// The time on the classroom's wall, as `2026-03-09 14:05:59`.
pub fn local_time() -> String {
    let [year, month, day, hour, minute, second] = fields();
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}

#[cfg(unix)]
fn fields() -> [i32; 6] {
    // SAFETY: the structure is plain data that the call fills in.
    let time = unsafe {
        let mut time: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut time);
        time
    };
    [time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec]
}

#[cfg(windows)]
fn fields() -> [i32; 6] {
    let mut time = windows_sys::Win32::Foundation::SYSTEMTIME::default();
    // SAFETY: the structure is plain data that the call fills in.
    unsafe { windows_sys::Win32::System::SystemInformation::GetLocalTime(&mut time) };
    [time.wYear, time.wMonth, time.wDay, time.wHour, time.wMinute, time.wSecond].map(i32::from)
}
