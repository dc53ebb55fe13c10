//! Playing cues. Where there is no sound, nothing happens.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod device;
mod samples;
#[cfg(any(windows, target_os = "macos"))]
mod wav;

use crate::ui::Cue;
use std::{sync::Arc, thread};

/// More are dropped, so that a device that hangs cannot gather threads.
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Speaker {
    /// Each sound that is playing holds a copy, so the number of copies counts them.
    counter: Arc<()>,
}

impl Speaker {
    /// Plays them one after another, on a thread that a game never waits for.
    pub fn play(&self, cues: Vec<Cue>) -> Option<thread::JoinHandle<()>> {
        if cues.is_empty() || Arc::strong_count(&self.counter) > MOST_AT_ONCE {
            return None;
        }
        let counter = Arc::clone(&self.counter);
        let playing = thread::Builder::new().spawn(move || {
            let samples: Vec<i16> = cues.into_iter().flat_map(samples::of).collect();
            device::play(&samples);
            drop(counter);
        });
        playing.ok()
    }
}
