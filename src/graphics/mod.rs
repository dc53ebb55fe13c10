#![doc = include_str!("guide.md")]

mod area;
mod brush;
mod cache;
mod canvas;
mod color;
mod coords;
mod damage;
mod drawn;
mod entry;
mod error;
mod event;
mod hints;
mod image;
mod mirror;
mod paint;
mod plots;
mod point;
mod shapes;
mod text;
mod window;

// Add no name here. Programs write `use tictactoe::graphics::*`, so a new one would clash with any
// that they get from another `use ...::*`.
#[doc(inline)]
pub use crate::__color as color;
pub use canvas::Canvas;
pub use color::Color;
pub use drawn::{AnyShape, Drawn, Shape};
pub use entry::Entry;
pub use error::{GraphicsError, boxed_exit_code, exit_code};
pub use event::{Cursor, Event, Key};
pub use image::Image;
pub use point::Point;
pub use shapes::{Arrow, Circle, Dot, Line, Oval, Polygon, Rectangle};
pub use text::{Face, FontStyle, Text};
pub use window::{GraphWin, Waker, pause};
