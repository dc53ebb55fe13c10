//! What the loop in `run.rs` needs of a game.

use crate::ui::Cue;
use std::time::Duration;
use tictactoe::game::{Board, Square};
use tictactoe::graphics::{Canvas, Cursor, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// A game. It never sleeps, reads a clock or opens a window, so the same code runs in a test,
/// under `--moves` and on the screen. `now` is the time since it started.
pub trait Mode {
    /// Its width and height at `--scale 1`.
    const SIZE: (u32, u32);

    /// If it takes none, an input method must not keep its keys for itself.
    const TAKES_TEXT: bool = false;

    /// The first event is a `Resize` that gives the size of its canvas.
    fn handle(&mut self, event: Event, now: Duration) -> Flow;

    /// The canvas still holds the last frame, unless a `Resize` has come since.
    fn draw(&mut self, canvas: &mut Canvas, now: Duration);

    /// Does what has fallen due. Returns how soon to call again, or `None` if only an event can
    /// change anything.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        Vec::new()
    }

    fn cursor(&self) -> Cursor {
        Cursor::Arrow
    }
}

/// The rules of a game of one board, which `--moves` can play with no window.
pub trait TurnBased: Mode {
    /// Does what a click on the square does.
    fn play(&mut self, square: Square);

    fn board(&self) -> Board;

    fn message(&self) -> Option<String>;
}
