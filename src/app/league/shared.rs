//! What outlasts a page.

use super::records::Records;
use crate::ui::Cues;
use tictactoe::game::Level;

pub struct Shared {
    pub records: Records,
    pub level: Level,
    /// Gives each computer player its seed.
    pub seeds: fastrand::Rng,
    pub cues: Cues,
}
