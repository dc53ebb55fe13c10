//! Squares, marks and the players' badges.

use super::control::{Control, Role};
use super::figure::Figure;
use super::label::{Label, size};
use super::palette::{CARD, EDGE, SOFT_INK};
use super::rect::{GAP, REST, Rect};
use std::time::Duration;
use tictactoe::game::{Mark, Round, Square};
use tictactoe::graphics::{Color, Key, Point};

const MARK_TIME: Duration = Duration::from_millis(150);
const WIN_TIME: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(16);

/// How long ago the last move was made. Everything that moves follows from it.
#[derive(Clone, Copy)]
pub struct Animation(pub Duration);

impl Animation {
    pub fn since(moved_at: Option<Duration>, now: Duration) -> Animation {
        Animation(moved_at.map_or(Duration::MAX, |then| now.saturating_sub(then)))
    }

    /// The share of its full size that the mark on a square has.
    pub fn mark_size(self, round: &Round, square: Square) -> f64 {
        let is_newest = round.moves().last() == Some(&square);
        if is_newest { 0.5 + 0.5 * self.part_of(MARK_TIME) } else { 1.0 }
    }

    /// How far the winning three are lit, from 0 to 1.
    pub fn win(self) -> f64 {
        self.part_of(WIN_TIME)
    }

    /// How soon the next frame is needed, if anything is still moving.
    pub fn next_frame(self) -> Option<Duration> {
        (self.0 < WIN_TIME).then_some(FRAME)
    }

    /// It starts quickly and slows down.
    fn part_of(self, time: Duration) -> f64 {
        let left = 1.0 - self.0.div_duration_f64(time).min(1.0);
        1.0 - left * left
    }
}

pub fn place_of(square: Square, board: Rect) -> Rect {
    let row = board.rows([REST; 3], GAP)[square.row() as usize];
    row.columns([REST; 3], GAP)[square.column() as usize]
}

/// A square that plays, and shows its digit, only if it has an action.
pub fn square<Action>(square: Square, board: Rect, action: Option<Action>) -> Control<Action> {
    let (place, number) = (place_of(square, board), square.number());
    let name = format!("Square {number}");
    let Some(action) = action else { return Control::new(name, place, Role::Idle) };
    let corner = Rect::around(Point::new(place.right - 16.0, place.bottom - 18.0), 16.0, 20.0);
    let digit = Figure::label(corner, Label::new(number, size::SMALL).color(SOFT_INK));
    let key = char::from_digit(number, 10).map(Key::Char);
    Control { key, face: vec![digit], ..Control::new(name, place, Role::Button(action)) }
}

/// An X or an O that is `side` wide.
pub fn mark(mark: Mark, center: Point, side: f64, color: Color) -> Vec<Figure> {
    let width = (side / 7.5).max(3.0);
    if mark == Mark::O {
        return vec![Figure::border(Rect::around(center, side, side), width, color).rounded(side)];
    }
    let arm = 0.46 * side - width / 2.0;
    let stroke = |rise: f64| {
        Figure::stroke([center.moved(-arm, -rise), center.moved(arm, rise)], width, color)
    };
    vec![stroke(arm), stroke(-arm)]
}

/// A player's mark, name and wins.
pub struct Badge<'a> {
    pub mark: Mark,
    pub color: Color,
    pub name: &'a str,
    pub wins: u32,
    /// Whether it is their turn, or they have won.
    pub is_lit: bool,
}

impl Badge<'_> {
    pub fn figures(&self, place: Rect) -> Vec<Figure> {
        let unit = place.height() / 8.0;
        let inside = place.inset(1.5 * unit, 0.0);
        let [mark_place, name, wins] = inside.columns([3.6 * unit, REST, 3.6 * unit], unit);
        let (width, edge) = if self.is_lit { (3.0, self.color) } else { (1.4, EDGE) };
        let mut figures = vec![Figure::fill(place, CARD), Figure::border(place, width, edge)];
        figures.extend(mark(self.mark, mark_place.center(), mark_place.width(), self.color));
        figures.push(Figure::label(name, Label::new(self.name, 2.0 * unit).bold().left()));
        let wins_label = Label::new(self.wins, 2.4 * unit).color(SOFT_INK).bold().right();
        figures.push(Figure::label(wins, wins_label));
        figures
    }
}
