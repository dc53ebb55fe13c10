//! Shapes that stay with a window and can change after they are drawn.

mod handle;
mod item;
mod layer;
mod methods;
mod stage;
#[cfg(test)]
mod tests;

pub use handle::{AnyShape, Drawn};
pub use item::Shape;
pub(super) use layer::Layer;
pub(super) use stage::Stage;
