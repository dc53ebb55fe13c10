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

#[test]
fn color_gives_what_named_gives() {
    let checked =
        [color!("Alice Blue"), color!("dark grey"), color!("yellowgreen"), color!("#f80")];
    assert_eq!(checked.map(u32::from), [0xF0F8FF, 0xA9A9A9, 0x9ACD32, 0xFF8800]);
    for name in ["", "re", "redd", "#", "#12", "#12345g", "red ff0000", &"x".repeat(99)] {
        assert_names(Color::named(name), "unknown colour");
    }
}
