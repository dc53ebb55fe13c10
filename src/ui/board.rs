//! Squares, marks and the players' badges.

use super::control::{Control, Look, Role};
use super::label::{Label, size};
use super::palette::{CARD, EDGE, GOLD, SOFT_INK, mix};
use super::rect::{GAP, MARGIN, REST, Rect};
use super::{figure::Figure, scene::Scene};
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

/// The nine squares of a game.
pub struct Grid<'a> {
    pub round: &'a Round,
    pub animation: Animation,
    pub color_of: fn(Mark) -> Color,
    /// Whether a taken square has its player's colour, as in the duel, or only its mark has.
    pub has_colored_squares: bool,
    pub can_play: bool,
    pub hint: Option<Square>,
}

impl Grid<'_> {
    /// Returns the square that the user has just chosen, if any.
    pub fn show(&self, scene: &mut Scene, place: Rect) -> Option<Square> {
        // The line runs behind the squares, and shows in the gaps between them.
        if self.has_colored_squares
            && let Some([first, _, last]) = self.round.board().winning_line()
        {
            let ends = [first, last].map(|square| place_of(square, place).center());
            scene.figures.push(Figure::stroke(ends, 24.0 * self.animation.part_of(WIN_TIME), GOLD));
        }
        let mut chosen = None;
        for square in Square::all() {
            if scene.add(self.square(square, place)) {
                chosen = Some(square);
            }
        }
        chosen
    }

    pub fn square(&self, square: Square, grid: Rect) -> Control {
        let (place, number) = (place_of(square, grid), square.number());
        let mut control = Control::new(format!("Square {number}"), place, Role::Idle);
        if let Some(owner) = self.round.board().get(square) {
            self.add_mark(&mut control, square, owner);
        } else if self.can_play {
            control.role = Role::Button;
            control.key = char::from_digit(number, 10).map(Key::Char);
            let corner =
                Rect::around(Point::new(place.right - 16.0, place.bottom - 18.0), 16.0, 20.0);
            let digit = Label::new(number, size::SMALL).color(SOFT_INK);
            control.face.push(Figure::label(corner, digit));
        }
        if self.hint == Some(square) {
            let turn = self.round.turn();
            let faint = mix(CARD, (self.color_of)(turn), 0.35);
            let [_, caption] = place.inset(2.0 * MARGIN, 0.0).rows([REST, 36.0], 0.0);
            control.face.extend(mark(turn, place.center(), 0.45 * place.width(), faint));
            control.face.push(Figure::label(caption, Label::note("Try here")));
        }
        control
    }

    fn add_mark(&self, control: &mut Control, square: Square, owner: Mark) {
        let place = control.place;
        let is_winning =
            self.round.board().winning_line().is_some_and(|line| line.contains(&square));
        // How far it is lit, and how far it has grown, from 0 to 1.
        let glow = if is_winning { self.animation.part_of(WIN_TIME) } else { 0.0 };
        let is_newest = self.round.moves().last() == Some(&square);
        let growth = if is_newest { self.animation.part_of(MARK_TIME) } else { 1.0 };
        let side = place.width() * (0.5 + 0.5 * growth);
        let color = (self.color_of)(owner);
        let ring = if self.has_colored_squares {
            control.look = Look::Colored(color);
            control.face = mark(owner, place.center(), 0.56 * side, mix(CARD, GOLD, glow));
            Figure::border(place.inset(-2.0, -2.0), 8.0 * glow, GOLD).rounded(12.0)
        } else {
            control.face = mark(owner, place.center(), 0.64 * side, color);
            if is_winning {
                control.look = Look::Colored(mix(CARD, GOLD, 0.4 * glow));
            }
            Figure::border(place, 5.0 * glow, GOLD)
        };
        if is_winning {
            control.face.push(ring);
        }
    }
}

fn place_of(square: Square, grid: Rect) -> Rect {
    let row = grid.rows([REST; 3], GAP)[square.row() as usize];
    row.columns([REST; 3], GAP)[square.column() as usize]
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
        figures.extend(Figure::whole_label(name, Label::new(self.name, 2.0 * unit).bold().left()));
        let wins_label = Label::new(self.wins, 2.4 * unit).color(SOFT_INK).bold().right();
        figures.push(Figure::label(wins, wins_label));
        figures
    }
}
