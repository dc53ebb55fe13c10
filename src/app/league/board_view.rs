//! How a game looks, while it is played and once it is over.

use super::game::Game;
use super::look::{self, GOLD, color_of};
use crate::app::grid::{Area, Grid};
use crate::app::widgets::{EDGE, INK, paint_box, paint_card, paint_mark, paint_stroke};
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

pub const GRID: Grid = Grid { first: Area::new(3, 3, 194, 194), pitch: 200 };

/// The winning line takes this long to draw, and a new mark half of it.
pub const ANIMATION: Duration = Duration::from_millis(320);

const HIGHLIGHT: Color = Color::rgb(0xFF, 0xF1, 0xC2);

impl Game {
    pub fn draw(&self, canvas: &mut Canvas, now: Duration) {
        let progress = self.since_move(now).div_duration_f64(ANIMATION);
        let line = self.round.board().winning_line();
        paint_box(canvas, Area::new(0, 0, 600, 600), 0, INK);
        for square in Square::all() {
            let is_lit =
                self.hint == Some(square) || line.is_some_and(|line| line.contains(&square));
            let is_newest = self.round.moves().last() == Some(&square);
            self.draw_square(canvas, square, is_lit, if is_newest { 2.0 * progress } else { 1.0 });
        }
        if let Some([from, _, to]) = line.map(|line| line.map(|square| GRID.area(square).center()))
        {
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            let along = |share: f64| from.moved(dx * share, dy * share);
            paint_stroke(canvas, [along(-0.2), along(-0.2 + 1.4 * eased(progress))], 15.0, INK);
        }
        if let Some(result) = self.result() {
            draw_banner(canvas, &result);
        }
        self.draw_bar(canvas);
    }

    pub fn result(&self) -> Option<String> {
        Some(match self.round.outcome()? {
            Outcome::Win(mark) => format!("{} wins!", self.name(mark)),
            Outcome::Draw => "Tie!".into(),
        })
    }

    fn name(&self, mark: Mark) -> String {
        self.player(mark).map_or("Computer".into(), ToString::to_string)
    }

    fn draw_square(&self, canvas: &mut Canvas, square: Square, is_lit: bool, growth: f64) {
        let (area, center) = (GRID.area(square), GRID.area(square).center());
        paint_box(canvas, area, 10, if is_lit { HIGHLIGHT } else { Color::WHITE });
        match self.round.board().get(square) {
            Some(mark) => {
                paint_mark(canvas, mark, center, 16.0 + 44.0 * eased(growth), color_of(mark))
            }
            None if is_lit => paint_mark(canvas, self.round.turn(), center, 44.0, GOLD),
            None if self.round.outcome().is_none() => {
                Text::new(center, square.number()).size(24).fill(EDGE).draw(canvas);
            }
            None => {}
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        let turn = self.round.outcome().is_none().then(|| self.round.turn());
        for (mark, left) in [(Mark::O, 12), (Mark::X, 306)] {
            let (area, color) = (Area::new(left, 608, 282, 36), color_of(mark));
            let (fill, ink) =
                if turn == Some(mark) { (color, Color::WHITE) } else { (Color::WHITE, color) };
            paint_card(canvas, area, fill, color);
            paint_mark(canvas, mark, Point::new(left + 22, area.center().y), 9.0, ink);
            let room = Area { left: left + 42, width: 232, ..area };
            look::fitted_left(&self.name(mark), room, 18).fill(ink).draw(canvas);
        }
        let status = match turn {
            None => "Game over".into(),
            Some(_) if self.is_computers_turn() => "Thinking...".into(),
            Some(mark) => format!("{mark}'s turn"),
        };
        look::fitted_left(&status, Area::new(16, 652, 176, 36), 18).draw(canvas);
    }
}

/// Narrow enough to leave the ends of a winning line in view.
fn draw_banner(canvas: &mut Canvas, result: &str) {
    const ROOM: i32 = 460;
    let size =
        [36, 24].into_iter().find(|&size| look::width_of(result, size) <= ROOM).unwrap_or(18);
    let text =
        Text::new(Point::new(300, 300), look::wrap(result, size, ROOM, true).join("\n")).size(size);
    let (width, height) = (text.extent().0 as i32 + 48, text.extent().1 as i32 + 20);
    let area = Area::new(300 - width / 2, 300 - height / 2, width, height);
    paint_box(canvas, area.grown(4), 18, INK);
    paint_box(canvas, area, 14, GOLD);
    text.fill(INK).draw(canvas);
}

/// From 0 to 1, slowing as it arrives.
fn eased(progress: f64) -> f64 {
    1.0 - (1.0 - progress.min(1.0)).powi(2)
}
