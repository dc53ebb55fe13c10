//! The three games, each a state machine over events that draws itself on a canvas.

pub mod duel;
mod grid;
pub mod lab;
#[cfg(feature = "league")]
pub mod league;
#[cfg(test)]
mod testing;
mod widgets;

use std::time::Duration;
use tictactoe::game::{Board, Square};
use tictactoe::graphics::{Canvas, Event, Key, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// A game. It never sleeps, reads a clock or opens a window, so the same code runs in a test,
/// under `--moves` and on the screen. `now` is the time since it started.
pub trait Mode {
    /// The width and the height of its canvas.
    const SIZE: (u32, u32);

    fn handle(&mut self, event: Event, now: Duration) -> Flow;

    fn draw(&self, canvas: &mut Canvas, now: Duration);

    /// Does what has fallen due, and returns how long it can now be left alone, unless for ever.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }
}

/// A game that `--moves` can play.
pub trait Scripted: Mode {
    fn center_of(square: Square) -> Point;

    fn board(&self) -> Board;

    fn message(&self) -> Option<String>;
}

/// The character that an event types, whatever the state of Shift or Caps Lock.
fn shortcut(event: Event) -> Option<char> {
    match event {
        Event::Key(Key::Char(character)) => Some(character.to_ascii_lowercase()),
        _ => None,
    }
}
