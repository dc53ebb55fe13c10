//! A canvas on the screen, and the input that comes back from it.
//!
//! How a pixel reaches the screen:
//!
//! 1. A shape paints the `Canvas`, which shares its pixels and the changed boxes in its `Mirror`.
//! 2. When the program waits, each window's `Surface` asks its `Stage` for the picture: the mirror,
//!    with the added shapes painted over those boxes.
//! 3. The system's back end hands the picture to minifb's `update_with_buffer`. On X11 it sends
//!    small boxes itself, because a whole frame would be slow. On Windows it sends them all, so
//!    that a window paints while it is dragged.
//!
//! Every back end opens a minifb window, shows boxes of a picture, reports what has happened with
//! no click or key lost, and sleeps until there is more. `back_end.rs` has the details.
//! A script and `tictactoe check` need no back end. They give a `Surface` the same notices.

mod asking;
mod back_end;
mod checker;
mod graph_win;
#[cfg(any(target_os = "macos", test))]
#[path = "macos/decisions.rs"]
mod mac_decisions;
mod queue;
mod script;
mod serving;
mod stand_in;
mod surface;
mod waiting;
mod waker;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod native;

pub use graph_win::GraphWin;
pub use waiting::pause;
pub use waker::Waker;
