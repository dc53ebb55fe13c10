//! The two settings of the whole process that the keyboard needs. Changing either would be unsound
//! while another thread reads it, so each is changed only while there is one thread.

use std::ffi::{CStr, CString};
use std::{env, fs, sync::OnceLock};
use x11_dl::xlib::Xlib;

pub const NO_INPUT_METHOD: &CStr = c"@im=none";

/// The user's `XMODIFIERS`, if it names an input method.
pub static INPUT_METHOD: OnceLock<CString> = OnceLock::new();

/// The system calls the functions in this section before `main`.
#[used]
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = hide_input_method;

/// minifb crashes on any input method, live or dead, and nothing but this variable stops it.
extern "C" fn hide_input_method() {
    let named = env::var_os("XMODIFIERS").unwrap_or_default().into_encoded_bytes();
    let named = CString::new(named).unwrap_or_default();
    if !named.is_empty() && *named != *NO_INPUT_METHOD {
        let _ = INPUT_METHOD.set(named);
        // SAFETY: the program has not begun, and so has started no threads.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
    }
}

/// An empty name means the user's locale. Take that up only after minifb has opened its window,
/// which would otherwise spend 15 ms on reading the locale's dead keys.
pub fn set(x: &Xlib, name: &CStr) {
    let is_only_thread = fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if !is_only_thread {
        return;
    }
    // SAFETY: no other thread can read the locale, and both names end in NUL.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, name.as_ptr());
        if (x.XSupportsLocale)() == 0 {
            libc::setlocale(libc::LC_CTYPE, c"C".as_ptr());
        }
    }
}
