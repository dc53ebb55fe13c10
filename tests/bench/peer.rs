//! `cargo bench`: our release build against the same lab on the real graphics.py, turn about on
//! one Xvfb with openbox, and then the times that have no peer.

#[cfg(target_os = "linux")]
#[path = "../window/desktop.rs"]
#[allow(dead_code, reason = "the real-window tests use the rest")]
mod desktop;
#[cfg(target_os = "linux")]
mod measures;

fn main() {
    #[cfg(target_os = "linux")]
    measures::run();
    #[cfg(not(target_os = "linux"))]
    println!("The benchmark runs only on Linux.");
}
