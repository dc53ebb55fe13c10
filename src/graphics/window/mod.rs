//! A canvas on the screen, and the input that comes back from it.

mod extras;
mod graph_win;
mod notice;
mod queue;
mod surface;
mod waiting;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod native;

pub use extras::Waker;
pub use graph_win::GraphWin;
