//! Each page is one function, `show`, that lays it out and acts on what the user has chosen.

mod board;
mod login;
mod ranking;
mod settings;
pub mod start;

pub use {board::BoardPage, login::LoginPage, ranking::RankingPage, settings::SettingsPage};
