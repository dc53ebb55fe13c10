//! The drawing layer, with no window.

#[cfg(feature = "image")]
mod scenes;
