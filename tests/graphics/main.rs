//! The drawing layer, with no window.

mod entry;
#[cfg(feature = "image")]
mod files;
#[cfg(feature = "image")]
mod scenes;
mod shapes;
mod text;

use tictactoe::graphics::*;

const BLANK: u32 = 0xF0F0F0;

fn drawn(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(width, height).unwrap();
    draw(&mut canvas);
    canvas
}

/// The left, top, right and bottom of what is not background.
fn ink_box(canvas: &Canvas) -> Option<[u32; 4]> {
    let inked = (0..).zip(canvas.pixels()).filter(|(_, pixel)| **pixel != BLANK);
    let places = inked.map(|(index, _)| (index % canvas.width(), index / canvas.width()));
    places
        .map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

#[track_caller]
fn assert_names<T>(result: Result<T, GraphicsError>, value: &str) {
    let message = result.err().expect("it was accepted").to_string();
    assert!(message.contains(value), "{message:?} does not name {value:?}");
}
