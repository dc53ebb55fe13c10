//! What the user does.

use super::Point;
use std::fmt;

/// Something that the user did in a window.
///
/// ```
/// # use tictactoe::graphics::*;
/// fn wants_to_quit(event: Event) -> bool {
///     matches!(event, Event::Key(Key::Char('q') | Key::Escape))
/// }
/// assert!(!wants_to_quit(Event::Click(Point::new(1, 2))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The left button went down here, in world coordinates.
    Click(Point),
    /// A key went down, or repeated.
    Key(Key),
}

/// A key, as the user's own layout has it. It prints as its character or its name.
///
/// ```
/// # use tictactoe::graphics::*;
/// assert_eq!(format!("{} {}", Key::Char('ş'), Key::Up), "ş Up");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A typed character, the space included.
    Char(char),
    /// Enter, or Return.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Shift and Tab.
    BackTab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(character) => write!(f, "{character}"),
            named => write!(f, "{named:?}"),
        }
    }
}
