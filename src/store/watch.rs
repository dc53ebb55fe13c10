//! Hearing of other windows' saves, with no wake-ups while there are none.

#![allow(unsafe_code)]

use super::{disk, folder::Store};
use std::{path::Path, thread, time::Duration};

/// How often to look where the system cannot say, as on macOS.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

impl Store {
    /// Calls `on_change` from another thread whenever the ranking may have changed.
    pub fn watch(&self, on_change: impl Fn() + Send + 'static) {
        let folders = [self.folder.clone(), self.waiting_folder()];
        // Only a folder that exists can be watched.
        let _ = disk::create_folder(&folders[1]);
        thread::spawn(move || {
            follow([&folders[0], &folders[1]], &on_change);
            loop {
                thread::sleep(POLL_INTERVAL);
                on_change();
            }
        });
    }
}

/// Returns only if the system cannot watch the folders.
#[cfg(target_os = "linux")]
fn follow(folders: [&Path; 2], on_change: &dyn Fn()) {
    use std::os::{fd::FromRawFd, unix::ffi::OsStrExt};
    use std::{ffi::CString, fs::File, io::Read};
    // SAFETY: this takes no pointers.
    let descriptor = unsafe { libc::inotify_init1(libc::IN_CLOEXEC) };
    if descriptor < 0 {
        return;
    }
    // SAFETY: the descriptor is open, and nothing else owns it.
    let mut events = unsafe { File::from_raw_fd(descriptor) };
    for folder in folders {
        let Ok(path) = CString::new(folder.as_os_str().as_bytes()) else { return };
        let changes = libc::IN_CLOSE_WRITE | libc::IN_MOVE | libc::IN_DELETE;
        // SAFETY: the path ends in NUL.
        let watch = unsafe { libc::inotify_add_watch(descriptor, path.as_ptr(), changes) };
        if watch < 0 {
            return;
        }
    }
    // The first call covers whatever was saved before the watch began.
    loop {
        on_change();
        let length = events.read(&mut [0; 4096]).unwrap_or(0);
        if length == 0 {
            return;
        }
    }
}

#[cfg(windows)]
fn follow([folder, _]: [&Path; 2], on_change: &dyn Fn()) {
    use std::os::windows::ffi::OsStrExt;
    use windows_sys::Win32::Foundation::{INVALID_HANDLE_VALUE, WAIT_OBJECT_0};
    use windows_sys::Win32::Storage::FileSystem::*;
    use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};
    let Ok(folder) = std::path::absolute(folder) else { return };
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let with_subfolders = 1;
    let changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE;
    // SAFETY: the path ends in NUL.
    let handle = unsafe { FindFirstChangeNotificationW(path.as_ptr(), with_subfolders, changes) };
    let mut is_watching = handle != INVALID_HANDLE_VALUE;
    while is_watching {
        on_change();
        // SAFETY: the handle is open.
        let signal = unsafe { WaitForSingleObject(handle, INFINITE) };
        // SAFETY: as above.
        let is_renewed = unsafe { FindNextChangeNotification(handle) } != 0;
        is_watching = signal == WAIT_OBJECT_0 && is_renewed;
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
fn follow(_: [&Path; 2], _: &dyn Fn()) {}
