//! What the games' tests share.

use super::{Flow, Mode, Scripted};
use std::time::Duration;
use tictactoe::game::Square;
use tictactoe::graphics::{Canvas, Event, Key, Point};

pub fn click(mode: &mut impl Mode, at: Point) -> Flow {
    mode.handle(Event::Click(at), Duration::ZERO)
}

pub fn press(mode: &mut impl Mode, character: char) -> Flow {
    mode.handle(Event::Key(Key::Char(character)), Duration::ZERO)
}

pub fn squares(moves: &str) -> impl Iterator<Item = Square> {
    moves.split_terminator(',').map(|number| Square::new(number.parse().unwrap()).unwrap())
}

pub fn played<M: Scripted>(mut mode: M, moves: &str) -> M {
    for square in squares(moves) {
        assert_eq!(click(&mut mode, M::center_of(square)), Flow::Continue);
    }
    mode
}

/// The board as `XO./.X./..O`.
pub fn board(mode: &impl Scripted) -> String {
    mode.board().to_string().replace('\n', "/")
}

/// The picture once every animation has ended.
pub fn frame<M: Mode>(mode: &M) -> Canvas {
    let mut canvas = Canvas::new(M::SIZE.0, M::SIZE.1).unwrap();
    mode.draw(&mut canvas, Duration::MAX);
    canvas
}

/// Any key, or a click in or near the window, or at no sensible place at all.
pub fn any_event<M: Mode>(rng: &mut fastrand::Rng) -> Event {
    use Key::*;
    let named = [
        Enter, Escape, Tab, BackTab, Backspace, Delete, Left, Right, Up, Down, Home, End, PageUp,
        PageDown,
    ];
    let mut near = |side: u32| rng.i32(-20..side as i32 + 20);
    let point = Point::new(near(M::SIZE.0), near(M::SIZE.1));
    let wild = [f64::NAN, f64::INFINITY, f64::MIN, -0.5, 1e18];
    match rng.u8(..10) {
        0 => Event::Key(Char(rng.char(..))),
        1 | 2 => Event::Key(Char(rng.choice(b"123456789123huryn ".map(char::from)).unwrap())),
        3 | 4 => Event::Key(rng.choice(named).unwrap()),
        5 => Event::Click(Point::new(rng.choice(wild).unwrap(), point.y)),
        _ => Event::Click(point),
    }
}

/// Compares with `tests/frames/NAME.png`, which the README shows. With `UPDATE_FRAMES` set, it
/// writes that file first.
#[cfg(feature = "image")]
pub fn assert_golden(mode: &impl Mode, name: &str) {
    let (path, frame) = (format!("tests/frames/{name}.png"), frame(mode));
    if std::env::var_os("UPDATE_FRAMES").is_some() {
        frame.save(&path).unwrap();
    }
    let center = Point::new(frame.width() / 2, frame.height() / 2);
    let image = tictactoe::graphics::Image::load(center, &path).unwrap();
    let mut golden = Canvas::new(image.width(), image.height()).unwrap();
    image.draw(&mut golden);
    assert!(frame.pixels() == golden.pixels(), "the frame differs from {path}");
}
