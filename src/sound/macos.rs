//! macOS's speaker.

use super::wav;
use objc2::{AnyThread, rc::autoreleasepool};
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;
use std::{thread, time::Duration};

/// Time for the device to start.
const SLACK: Duration = Duration::from_millis(200);

/// Returns when the sound has ended.
pub fn play(samples: &[i16]) {
    autoreleasepool(|_| {
        let file = NSData::with_bytes(&wav::bytes(samples));
        let Some(sound) = NSSound::initWithData(NSSound::alloc(), &file) else { return };
        sound.play();
        // `play` returns at once, and the sound must live until it is over.
        thread::sleep(Duration::try_from_secs_f64(sound.duration()).unwrap_or_default() + SLACK);
    });
}
