//! Shapes that stay with a window and can change after they are drawn.

mod handle;
mod item;
mod methods;
mod scene;
mod stage;
#[cfg(test)]
mod tests;
mod typing;

pub use handle::{AnyShape, Drawn};
pub use item::Shape;
pub(super) use stage::Stage;
