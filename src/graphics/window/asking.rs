//! Keeping the windows alive for a program whose loop only asks whether one is open.
//!
//! A program that also waits must not show a frame that it has half drawn. So asking serves the
//! windows only once the program has asked again and again for a while, with no wait in between.

use std::time::{Duration, Instant};

/// Few programs take this long over a frame, and a user hardly notices the delay.
const PATIENCE: Duration = Duration::from_millis(250);
/// From then on, the program runs for this long between two frames, however often it asks.
const BETWEEN_FRAMES: Duration = Duration::from_millis(30);

/// How often the program has asked since the window was last served.
#[derive(Clone, Copy)]
pub enum Asked {
    Never,
    Once,
    Repeatedly { serve_at: Instant },
}

impl Asked {
    /// After we have served the windows because of its asking.
    pub fn just_served() -> Asked {
        Asked::Repeatedly { serve_at: Instant::now() + BETWEEN_FRAMES }
    }

    pub fn once_more(self) -> Asked {
        match self {
            Asked::Never => Asked::Once,
            Asked::Once => Asked::Repeatedly { serve_at: Instant::now() + PATIENCE },
            Asked::Repeatedly { .. } => self,
        }
    }

    pub fn is_time_to_serve(self) -> bool {
        matches!(self, Asked::Repeatedly { serve_at } if Instant::now() >= serve_at)
    }
}
