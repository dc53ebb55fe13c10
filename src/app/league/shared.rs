//! What outlasts a page, and where a page can lead. Pages know each other only through these.

use super::{records::Records, sitting::Player};
use crate::ui::Cues;
use tictactoe::game::Level;

pub struct Shared {
    pub records: Records,
    pub level: Level,
    /// Gives each computer player its seed.
    pub seeds: fastrand::Rng,
    pub cues: Cues,
    /// Whether only the teacher makes and deletes players.
    pub is_classroom: bool,
}

/// Who plays O and who plays X, as far as that is known.
pub type Seats = [Option<Player>; 2];

pub enum Route {
    Stay,
    /// Stay, with the focus where the page would open with it.
    Refocus,
    /// To the page that opened this one.
    Back,
    /// To ask who takes the empty seats.
    Login(Seats),
    /// The players are O and then X.
    Board([Player; 2]),
    Ranking,
    Settings,
    Quit,
}
