//! Two things about the end of a process that only the C library offers.

#![allow(unsafe_code)]

use std::ffi::c_int;
use std::io::{self, Write};

// SAFETY: every system's C library has these two, and neither takes a pointer to data.
unsafe extern "C" {
    safe fn atexit(work: extern "C" fn()) -> c_int;
    safe fn _exit(code: c_int) -> !;
}

/// Not every system drops the main thread's thread-locals when `main` returns. A Mac does.
pub fn call_at_exit(work: extern "C" fn()) {
    if !cfg!(target_os = "macos") {
        atexit(work);
    }
}

/// Exits with 1. Unlike `process::exit`, this works while the process is already ending.
pub fn fail_at_once() -> ! {
    let _ = io::stdout().flush();
    _exit(1)
}
