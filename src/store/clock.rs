//! The local time, which the standard library lacks.

#![allow(unsafe_code)]

/// The time on the classroom's wall, as `2026-03-09 14:05:59`.
pub fn local_time() -> String {
    let [year, month, day, hour, minute, second] = fields();
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}

pub fn local_date() -> String {
    local_time().chars().take_while(|&character| character != ' ').collect()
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
