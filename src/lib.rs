//! The two reusable halves of the `tictactoe` program.
//!
//! - [`graphics`] is a port of John Zelle's graphics.py, to write the next lab with.
//! - [`game`] holds the rules and the computer's four levels.

#![deny(missing_docs, missing_debug_implementations)]

pub mod game;
pub mod graphics;
#[doc(hidden)]
pub mod internal;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
