//! What counts as a line, a mark and a move, on small canvases.

mod lines;
mod marks;
mod moves;

use super::grid::GridLines;
use tictactoe::game::Square;
use tictactoe::graphics::{Canvas, Circle, Color, Line, Point, Rectangle, Text};
use tictactoe::internal::picture::Picture;

/// Squares of 60 pixels, with a margin on the right and a strip below.
const GRID: GridLines =
    GridLines { window: (190, 220), xs: [0, 60, 120, 180], ys: [0, 60, 120, 180] };

fn picture_of(canvas: &Canvas) -> Picture {
    Picture { rows: canvas.pixels().chunks(canvas.width() as usize).map(Into::into).collect() }
}

fn square(number: u32) -> Square {
    Square::new(number).unwrap()
}

fn middle(number: u32) -> Point {
    let (x, y) = GRID.middle(square(number));
    Point::new(x as f64, y as f64)
}

fn line(canvas: &mut Canvas, from: (u32, u32), to: (u32, u32), width: u32) {
    Line::new(Point::new(from.0, from.1), Point::new(to.0, to.1)).width(width).draw(canvas);
}

/// A board such as `"X.. .O. ..."`. A `?` is a drawing that is neither mark.
fn board(marks: &str) -> Canvas {
    let mut canvas = Canvas::new(190, 220).unwrap();
    for at in [60, 120] {
        line(&mut canvas, (at, 0), (at, 180), 1);
        line(&mut canvas, (0, at), (180, at), 1);
    }
    for (number, mark) in (1..).zip(marks.replace(' ', "").chars()) {
        match mark {
            'X' => cross(&mut canvas, middle(number), 15, Color::BLACK),
            'O' => Circle::new(middle(number), 15).width(3).draw(&mut canvas),
            '?' => Line::new(middle(number).moved(-20, 0), middle(number)).draw(&mut canvas),
            _ => {}
        }
    }
    canvas
}

fn cross(canvas: &mut Canvas, middle: Point, reach: i32, color: Color) {
    for slope in [reach, -reach] {
        let (from, to) = (middle.moved(-reach, -slope), middle.moved(reach, slope));
        Line::new(from, to).width(3).fill(color).draw(canvas);
    }
}
