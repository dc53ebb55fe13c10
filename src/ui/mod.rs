//! What the duel and the league share.
//!
//! A game describes what it shows as a [`Scene`], in design units. A [`Screen`] paints that at
//! any size, and turns the user's events into the scene's actions.

// Fields and dialogs serve only the league.
#![cfg_attr(not(feature = "league"), allow(dead_code, unused_imports))]

pub mod board;
mod control;
mod cues;
mod dialog;
mod field;
mod figure;
mod icon;
mod input;
mod label;
mod painter;
pub mod palette;
mod rect;
mod scene;
mod screen;
mod view;

pub use control::{Control, Style};
pub use cues::{Cue, Cues};
pub use dialog::Dialog;
pub use field::{Edit, Field};
pub use figure::Figure;
pub use icon::icon;
pub use input::Reply;
pub use label::{Label, size};
pub use rect::{GAP, MARGIN, REST, Rect, SMALL_GAP};
pub use scene::Scene;
pub use screen::Screen;

#[cfg(test)]
pub use {control::State, figure::Shape};
