//! The start page.

use super::look::{self, BLUE, GOLD, GREEN, PURPLE, RED};
use super::{Action, Purpose};
use crate::app::grid::Area;
use crate::app::widgets::{Button, INK, paint_box};
use crate::store::Store;
use tictactoe::{game::Level, graphics::*};

pub struct Start {
    pub has_accounts: bool,
}

impl Start {
    pub fn new(store: &Store) -> Start {
        // A file that cannot be read gets its dialog at the login.
        Start { has_accounts: store.has_accounts().unwrap_or(true) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        look::draw_header(canvas, "Tic-Tac-Toe League");
        Text::new(Point::new(300, 482), "The computer's level").size(14).fill(INK).draw(canvas);
        if !self.has_accounts {
            let notice = Area::new(80, 576, 440, 48);
            paint_box(canvas, notice, 10, GOLD);
            look::fitted("No players yet. Make one in Settings.", notice, 18).draw(canvas);
        }
        look::draw_footer(canvas, "Click, or use 1 to 4, Tab and Enter. Press q to quit.");
    }
}

pub fn buttons(chosen: Level) -> Vec<Button<Action>> {
    let menu = [
        ("1  Two players", '1', BLUE, Action::OpenForm(Purpose::FirstLogin)),
        ("2  Versus computer", '2', RED, Action::OpenForm(Purpose::SoloLogin)),
        ("3  Ranking", '3', GREEN, Action::OpenRanking),
        ("4  Settings", '4', PURPLE, Action::OpenForm(Purpose::Create)),
    ];
    let menu = (0..).zip(menu).map(|(row, (label, key, color, action))| {
        let area = Area::new(80, 132 + 80 * row, 440, 64);
        Button::new(area, label, action).key(key).colored(Some(color))
    });
    let levels = (0..).zip(Level::ALL).map(|(column, &level)| {
        let area = Area::new(80 + 113 * column, 504, 101, 44);
        Button::new(area, level.name(), Action::SetLevel(level))
            .colored((level == chosen).then_some(INK))
    });
    menu.chain(levels).collect()
}
