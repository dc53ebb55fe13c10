//! A port of graphics.py.

mod canvas;
mod color;
mod error;
mod line;
mod point;
mod raster;
mod shapes;

pub use canvas::Canvas;
pub use color::Color;
pub use error::{GraphicsError, exit_code};
pub use line::{Arrow, Line};
pub use point::{Dot, Point};
pub use shapes::{Circle, Oval, Polygon, Rectangle};
