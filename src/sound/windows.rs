//! Windows's speaker.

#![allow(unsafe_code)]

use super::wav;
use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT, SND_SYNC};

/// Returns when the sound has ended.
pub fn play(samples: &[i16]) {
    let file = wav::bytes(samples);
    let flags = SND_MEMORY | SND_NODEFAULT | SND_SYNC;
    // SAFETY: the bytes are a whole WAV file, and the call is done with them when it returns.
    unsafe { PlaySoundW(file.as_ptr().cast(), std::ptr::null_mut(), flags) };
}
