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
    /// The left button came up here. Only after
    /// [`report_pointer`](super::GraphWin::report_pointer), as are the next three.
    Release(Point),
    /// The pointer is now here. Of several moves in a row, only the last arrives.
    Motion(Point),
    /// The pointer has left the window.
    Leave,
    /// The wheel turned this many notches towards the user, or away if it is negative.
    Wheel(i32),
    /// The key just reported typed no letter from `a` to `z` and no digit, but stands for this
    /// one: `q` for the `й` of a Russian keyboard, or `1` for the `&` of a French one. Only after
    /// [`report_shortcuts`](super::GraphWin::report_shortcuts).
    Shortcut(char),
    /// A [resizable](super::GraphWin::resizable) window now has this width and height. Its canvas
    /// is a new one of that size, with the same background and no world coordinates.
    Resize(u32, u32),
    /// A [`Waker`](super::Waker) was used.
    Wake,
    /// Left, Right, Home or End went down with Shift held. Only after
    /// [`report_shift`](super::GraphWin::report_shift). Until then, it arrives as a plain `Key`.
    ShiftKey(Key),
}

/// How the pointer looks, for [`set_cursor`](super::GraphWin::set_cursor).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cursor {
    /// The usual arrow.
    #[default]
    Arrow,
    /// A pointing hand.
    Hand,
    /// The bar that shows over text.
    TextBar,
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
    /// Insert.
    Insert,
    /// A function key, from `F(1)` to `F(12)`.
    F(u8),
    /// Ctrl, or on a Mac also Command, with a letter from `a` to `z`.
    Ctrl(char),
}

impl Key {
    /// These are the keys that select with Shift.
    pub(super) fn moves_the_caret(self) -> bool {
        matches!(self, Key::Left | Key::Right | Key::Home | Key::End)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(character) => write!(f, "{character}"),
            Key::F(number) => write!(f, "F{number}"),
            Key::Ctrl(letter) => write!(f, "Ctrl+{letter}"),
            named => write!(f, "{named:?}"),
        }
    }
}
