//! A mark is ink: what differs from the square's paper, and was not there at the start.

use super::*;
use crate::check::ink::Ink;

/// The ink on the centre square of an empty board, after this drawing.
fn ink_of(draw: impl FnOnce(&mut Canvas)) -> Option<Ink> {
    let mut canvas = board("");
    draw(&mut canvas);
    Ink::find(&GRID, square(5), &picture_of(&canvas), &picture_of(&board("")))
}

#[test]
fn a_speck_a_thicker_line_and_new_paper_are_no_ink() {
    assert!(ink_of(|canvas| middle(5).draw(canvas)).is_none());
    assert!(ink_of(|canvas| line(canvas, (60, 0), (60, 180), 13)).is_none());
    assert!(ink_of(|canvas| canvas.set_background(Color::GREEN)).is_none());
}

#[test]
fn what_a_square_showed_at_the_start_is_no_ink() {
    let first = picture_of(&board("... .?. ..."));
    assert!(Ink::find(&GRID, square(5), &first, &first).is_none());
    assert!(Ink::find(&GRID, square(5), &picture_of(&board("... .X. ...")), &first).is_some());
}

#[test]
fn a_mark_is_like_itself_in_another_colour_or_place_but_not_in_another_size_or_shape() {
    let cross_of = |at, reach, color| ink_of(|canvas| cross(canvas, at, reach, color)).unwrap();
    let plain = cross_of(middle(5), 15, Color::BLACK);
    let red = cross_of(middle(5), 15, Color::RED);
    assert!(plain.is_like(&red) && plain != red);
    assert!(plain.is_like(&cross_of(middle(5).moved(3, -2), 15, Color::BLACK)));
    assert!(!plain.is_like(&cross_of(middle(5), 8, Color::BLACK)));
    let ring = ink_of(|canvas| Circle::new(middle(5), 15).width(3).draw(canvas)).unwrap();
    assert!(!plain.is_like(&ring));
}

#[test]
fn a_circle_and_the_letter_o_are_rings_and_a_disc_and_the_letter_x_are_not() {
    let is_a_ring = |ink: Option<Ink>| ink.unwrap().is_a_ring();
    let letter = |letter| ink_of(|canvas| Text::new(middle(5), letter).size(24).draw(canvas));
    let circle = Circle::new(middle(5), 15);
    assert!(is_a_ring(ink_of(|canvas| circle.draw(canvas))) && is_a_ring(letter("O")));
    assert!(!is_a_ring(ink_of(|canvas| circle.fill(Color::RED).draw(canvas))));
    assert!(!is_a_ring(letter("X")));
}
