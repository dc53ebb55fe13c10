//! The ranking page.

use super::Action;
use super::look::{self, GOLD, MUTED};
use crate::app::grid::Area;
use crate::app::widgets::{Button, paint_box};
use crate::store::Standing;
use tictactoe::graphics::*;

const ROWS: usize = 12;

/// The left edge and the width of each column.
const COLUMNS: [(i32, i32); 5] = [(28, 60), (100, 264), (372, 60), (438, 68), (512, 56)];

const MEDALS: [Color; 3] = [GOLD, Color::rgb(0xD3, 0xD8, 0xE2), Color::rgb(0xEB, 0xB4, 0x86)];

pub struct Table {
    standings: Vec<Standing>,
    pub page: usize,
}

pub fn pages_turned_by(key: Key) -> Option<isize> {
    match key {
        Key::Left | Key::PageUp => Some(-1),
        Key::Right | Key::PageDown => Some(1),
        Key::Home => Some(isize::MIN),
        Key::End => Some(isize::MAX),
        _ => None,
    }
}

impl Table {
    pub fn new(standings: Vec<Standing>) -> Table {
        Table { standings, page: 0 }
    }

    fn page_count(&self) -> usize {
        self.standings.len().div_ceil(ROWS).max(1)
    }

    pub fn turn(&mut self, pages: isize) {
        self.page = self.page.saturating_add_signed(pages).min(self.page_count() - 1);
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let button =
            |left: i32, label, action| Button::new(Area::new(left, 636, 104, 44), label, action);
        let back = button(472, "Back", Action::Back);
        if self.page_count() == 1 {
            return vec![back];
        }
        vec![
            button(140, "Next", Action::TurnPages(1)),
            back,
            button(24, "Previous", Action::TurnPages(-1)),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        look::draw_header(canvas, "Ranking");
        if self.standings.is_empty() {
            return look::fitted("No games have been played yet.", Area::new(0, 300, 600, 60), 18)
                .draw(canvas);
        }
        for text in cells(&Standing::HEADINGS, 104, 14) {
            text.fill(MUTED).draw(canvas);
        }
        let shown = self.standings.iter().skip(self.page * ROWS).take(ROWS);
        for (top, standing) in (142..).step_by(40).zip(shown) {
            paint_box(canvas, Area::new(24, top, 552, 36), 8, Color::WHITE);
            if let Some(&medal) = MEDALS.get(standing.rank - 1) {
                paint_box(canvas, Area::new(43, top + 3, 31, 31), 15, medal);
            }
            cells(&standing.cells(), top, 18).for_each(|text| text.draw(canvas));
        }
        if self.page_count() > 1 {
            let place = format!("Page {} of {}", self.page + 1, self.page_count());
            look::fitted(&place, Area::new(256, 636, 204, 44), 14).draw(canvas);
        }
    }
}

fn cells(texts: &[impl AsRef<str>; 5], top: i32, size: u32) -> impl Iterator<Item = Text> {
    COLUMNS.iter().zip(texts).enumerate().map(move |(index, (&(left, width), text))| {
        let fit = if index == 1 { look::fitted_left } else { look::fitted };
        fit(text.as_ref(), Area::new(left, top, width, 36), size)
    })
}
