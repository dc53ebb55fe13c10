//! What the standard library lacks, or does differently on each system.

#![cfg_attr(target_os = "macos", allow(unsafe_code))]

use std::fs::{File, Metadata};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Long enough for a virus scanner or a reader to let go of a file on Windows.
const HOLD_PATIENCE: Duration = Duration::from_millis(250);

pub const RETRY_PAUSE: Duration = Duration::from_millis(5);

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

/// Gives a file the mode of another. But its owner may always write it, or our next save would fail.
#[cfg(unix)]
pub fn copy_mode(model: &Metadata, file: &File) {
    use std::{fs::Permissions, os::unix::fs::PermissionsExt};
    let mode = model.permissions().mode();
    let mode = if model.permissions().readonly() { mode | 0o200 } else { mode };
    // Some file systems, such as a memory stick's, have no modes to set.
    let _ = file.set_permissions(Permissions::from_mode(mode));
}

#[cfg(windows)]
pub fn copy_mode(_model: &Metadata, _file: &File) {}

/// Tries again for a moment, while Windows says that another program is holding the file.
pub fn patiently<T>(work: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        let done = work();
        let Some(advice) = done.as_ref().err().and_then(advice_if_held) else {
            return done;
        };
        if start.elapsed() > HOLD_PATIENCE {
            return Err(io::Error::new(io::ErrorKind::ResourceBusy, advice));
        }
        thread::sleep(RETRY_PAUSE);
    }
}

/// What to tell the user, if Windows may have failed because another program is holding the file.
fn advice_if_held(error: &io::Error) -> Option<&'static str> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    match error.raw_os_error().filter(|_| cfg!(windows))? {
        SHARING_VIOLATION => Some("it is open in another program, such as Excel; close it there"),
        ACCESS_DENIED => Some("it is open in another program, or you lack the rights to it"),
        _ => None,
    }
}
