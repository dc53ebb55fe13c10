//! Linux's speaker. ALSA is loaded when first needed, so building needs none of its files.

#![allow(unsafe_code)]

use super::samples::RATE;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::{mem, ptr};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const LATENCY_IN_MICROSECONDS: c_uint = 50_000;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Finish = unsafe extern "C" fn(Pcm) -> c_int;

/// Without this, a machine with no sound card prints eight lines for each sound.
extern "C" fn ignore_error() {}

/// Returns when the sound has ended and the device is free again.
pub fn play(samples: &[i16]) -> Option<()> {
    // SAFETY: each type is that function's in ALSA's headers, the samples outlive the write, and
    // the device is used only between its opening and its closing.
    unsafe {
        let set_error_handler: SetErrorHandler = function(c"snd_lib_error_set_handler")?;
        let open: Open = function(c"snd_pcm_open")?;
        let set_params: SetParams = function(c"snd_pcm_set_params")?;
        let write: Write = function(c"snd_pcm_writei")?;
        let drain: Finish = function(c"snd_pcm_drain")?;
        let close: Finish = function(c"snd_pcm_close")?;

        set_error_handler(ignore_error);
        let mut pcm = ptr::null_mut();
        let status = open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0);
        if status < 0 {
            return None;
        }
        let (channels, may_resample) = (1, 1);
        let status = set_params(
            pcm,
            FORMAT_S16,
            ACCESS_RW_INTERLEAVED,
            channels,
            RATE,
            may_resample,
            LATENCY_IN_MICROSECONDS,
        );
        if status >= 0 {
            write(pcm, samples.as_ptr(), samples.len() as c_ulong);
            drain(pcm);
        }
        close(pcm);
    }
    Some(())
}

/// # Safety
///
/// `Function` must be the type of ALSA's function of that name.
unsafe fn function<Function>(name: &CStr) -> Option<Function> {
    // SAFETY: both names end in NUL, and the library is never unloaded.
    unsafe {
        let library = ptr::NonNull::new(libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY))?;
        let address = ptr::NonNull::new(libc::dlsym(library.as_ptr(), name.as_ptr()))?;
        Some(mem::transmute_copy(&address))
    }
}
