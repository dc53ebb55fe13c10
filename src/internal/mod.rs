//! What the library shares with the `tictactoe` program. It is no part of the API, and any release
//! may change it. It stands outside `graphics` and `game`, because those may get no new name.

#![allow(missing_docs, missing_debug_implementations)]

pub mod click;
pub mod picture;
pub mod pipes;
pub mod protocol;
