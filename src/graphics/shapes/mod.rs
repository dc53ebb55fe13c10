//! graphics.py's shapes, as plain values.

mod boxes;
mod dot;
mod line;
mod ovals;
mod polygon;
mod raster;
mod style;

pub use boxes::{Circle, Oval, Rectangle};
pub use dot::Dot;
pub use line::{Arrow, Line};
pub use polygon::Polygon;
pub(super) use style::Style;
