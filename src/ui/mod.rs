//! What the duel and the league share.
//!
//! A page is one function that adds its labels and controls to a [`Scene`], in design units. A
//! [`Screen`] paints that at any size, and works out what each event means for it. The function is
//! then run again with that reply, and `scene.add(button)` is true for the button that was chosen.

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

pub use control::{Control, Look};
pub use cues::{Cue, Cues};
pub use dialog::Dialog;
pub use field::Field;
pub use figure::Figure;
pub use icon::icon;
pub use label::{Label, size};
pub use rect::{GAP, MARGIN, REST, Rect, SMALL_GAP};
pub use scene::Scene;
pub use screen::Screen;

#[cfg(test)]
pub use {control::State, figure::Kind};
