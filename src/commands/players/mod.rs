//! `players` and the commands under it.

pub mod add;
mod grid_text;
pub mod list;
mod passwords;
mod questions;
pub mod remove;
pub mod rename;
pub mod reset;
mod screen;
