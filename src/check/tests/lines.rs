//! A line is a long, sharp edge. A board is two of them each way, across three bands.

use super::*;
use crate::check::{strays, turn::Act};

fn lines_in(canvas: &Canvas) -> Option<([usize; 4], [usize; 4])> {
    GridLines::find(&picture_of(canvas)).map(|grid| (grid.xs, grid.ys))
}

/// Lines between `count` squares of this side each way, in a window that just holds them.
fn ruled(count: u32, side: u32, width: u32) -> Canvas {
    let mut canvas = Canvas::new(count * side, count * side).unwrap();
    for at in (1..count).map(|number| number * side) {
        line(&mut canvas, (at, 0), (at, count * side), width);
        line(&mut canvas, (0, at), (count * side, at), width);
    }
    canvas
}

#[test]
fn two_lines_each_way_are_a_board_however_thick_they_are_and_whatever_marks_it_has() {
    for canvas in [ruled(3, 60, 1), ruled(3, 60, 9), board("XOX .O. X.O")] {
        assert_eq!(lines_in(&canvas), Some((GRID.xs, GRID.ys)));
    }
}

#[test]
fn the_gaps_between_tiles_are_lines_too() {
    let mut canvas = Canvas::new(190, 220).unwrap();
    for number in 1..=9 {
        let (corner, opposite) = (middle(number).moved(-26, -26), middle(number).moved(26, 26));
        Rectangle::new(corner, opposite).fill(Color::BLUE).outline(Color::BLUE).draw(&mut canvas);
    }
    assert_eq!(lines_in(&canvas), Some((GRID.xs, GRID.ys)));
}

#[test]
fn too_few_squares_too_many_and_lines_that_stop_short_are_no_board() {
    let mut short = board("");
    let paper = Color::rgb(240, 240, 240);
    let lowest_row = Rectangle::new(Point::new(0, 125), Point::new(190, 220));
    lowest_row.fill(paper).outline(paper).draw(&mut short);
    for canvas in [ruled(1, 180, 1), ruled(2, 90, 1), ruled(4, 60, 1), short] {
        assert_eq!(lines_in(&canvas), None);
    }
}

#[test]
fn stray_clicks_go_to_the_windows_edges_the_lines_and_the_middles_between_them() {
    let grid = GridLines { window: (220, 240), xs: [20, 80, 140, 200], ys: GRID.ys };
    let clicks: Vec<Act> = strays::clicks(&grid).collect();
    let across = [0, 10, 20, 50, 80, 110, 140, 170, 200, 209, 219];
    let down = [0, 30, 60, 90, 120, 150, 180, 209, 239];
    assert_eq!(clicks.len(), across.len() * down.len() - 9);
    for (x, y) in across.into_iter().flat_map(|x| down.map(|y| (x, y))) {
        let is_a_middle = [50, 110, 170].contains(&x) && [30, 90, 150].contains(&y);
        assert_eq!(clicks.contains(&Act::Stray(x, y)), !is_a_middle, "{x}, {y}");
    }
}

#[test]
fn a_place_on_a_line_is_no_distance_from_the_squares_on_both_sides() {
    let distances = |x, y| [1, 2, 3, 9].map(|number| GRID.distance(square(number), x, y));
    assert_eq!(distances(60, 30), [0, 0, 60, 90]);
    assert_eq!(distances(189, 195), [135, 135, 135, 15]);
}
