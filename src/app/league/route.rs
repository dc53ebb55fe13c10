//! Where an action leads. Pages know each other only through this.

use super::sitting::Player;
use tictactoe::game::Level;

pub enum Route {
    Stay,
    /// Stay, with the focus where the page would open with it.
    Refocus,
    Start,
    /// For two people, or for one against the computer at this level.
    Login {
        computer: Option<Level>,
    },
    /// The players are O and then X.
    Board([Player; 2]),
    Ranking,
    Settings,
    Quit,
}
