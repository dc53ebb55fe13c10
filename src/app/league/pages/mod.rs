//! Each page has its own state and its own actions.

pub mod board;
pub mod login;
pub mod ranking;
pub mod settings;
pub mod start;
