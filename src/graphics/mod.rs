//! A port of graphics.py.

mod canvas;
mod color;
mod entry;
mod error;
mod event;
#[cfg(feature = "image")]
mod files;
mod font;
mod glyph;
mod image;
mod letters;
mod line;
mod point;
mod raster;
mod shapes;
mod text;
mod window;

pub use canvas::Canvas;
pub use color::Color;
pub use entry::Entry;
pub use error::{GraphicsError, exit_code};
pub use event::{Event, Key};
pub use font::Face;
pub use image::Image;
pub use line::{Arrow, Line};
pub use point::{Dot, Point};
pub use shapes::{Circle, Oval, Polygon, Rectangle};
pub use text::Text;
pub use window::GraphWin;
