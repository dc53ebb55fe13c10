//! Making sure that nothing which a hand-in starts outlives the check, even if we are interrupted.

#![cfg_attr(windows, allow(unsafe_code))]

use std::io;
use std::process::{Child, Command};

/// A process group. Its leader waits for our end of a pipe to close, and then ends the whole group.
#[cfg(unix)]
pub struct Family(Child);

#[cfg(unix)]
impl Family {
    pub fn new() -> io::Result<Family> {
        use std::{os::unix::process::CommandExt, process::Stdio};
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read line; kill -9 0"]).process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Family(leader.spawn()?))
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        use std::os::unix::process::CommandExt;
        command.process_group(self.0.id() as i32).spawn()
    }
}

#[cfg(unix)]
impl Drop for Family {
    fn drop(&mut self) {
        // This closes the pipe first.
        let _ = self.0.wait();
    }
}

/// A job that we join, as all that we start then does. Windows ends its members when we end.
#[cfg(windows)]
pub struct Family;

#[cfg(windows)]
impl Family {
    pub fn new() -> io::Result<Family> {
        use std::ptr::null;
        use windows_sys::Win32::System::{JobObjects::*, Threading::GetCurrentProcess};
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps each crash from going to Error Reporting, which would seem a hang.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size describe `limits`, and a failed job fails the next call.
        let has_joined = unsafe {
            let job = CreateJobObjectW(null(), null());
            SetInformationJobObject(job, kind, (&raw const limits).cast(), size) != 0
                && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
        };
        if has_joined { Ok(Family) } else { Err(io::Error::last_os_error()) }
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }
}
