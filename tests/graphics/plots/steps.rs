//! Plots between added shapes. Each picture here is what `paint_with_tk.py` got from graphics.py.

use tictactoe::graphics::*;

pub const STEPS: usize = 7;

pub fn tks_picture(step: usize) -> Vec<u32> {
    let path = format!("{}/tests/graphics/plots/{step}.png", env!("CARGO_MANIFEST_DIR"));
    let image = image::open(path).unwrap().into_rgb8();
    image.pixels().map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect()
}

/// After each step, it compares `picture()` with Tk's, and waits for a click.
pub fn program() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("plots", 160, 100)?;
    win.set_background(color!("gray80"));
    let mut panel = add_box(&mut win, 10, 10, Color::WHITE);
    hatch(&mut win, Color::RED, 1);
    let mut cover = add_box(&mut win, 50, 30, Color::YELLOW);
    hatch(&mut win, Color::BLUE, 3);
    let mut top = add_box(&mut win, 70, 5, Color::CYAN);
    for step in 0..STEPS {
        match step {
            0 => {}
            1 => {
                panel.move_by(5, 30);
                top.move_by(15, 10);
            }
            2 => cover.undraw(),
            3 => win.set_background(Color::BLACK),
            4 => panel.redraw(),
            5 => {
                hatch(&mut win, Color::MAGENTA, 2);
                win.set_coords(0, 99, 159, 0)?;
            }
            _ => win.undraw_all(),
        }
        assert!(win.picture().pixels() == tks_picture(step), "step {step}");
        win.get_mouse()?;
    }
    Ok(())
}

fn add_box(win: &mut GraphWin, left: u32, top: u32, color: Color) -> Drawn<Rectangle> {
    let corner = Point::new(left, top);
    win.add(Rectangle::new(corner, corner.moved(70, 50)).fill(color))
}

fn hatch(win: &mut GraphWin, color: Color, slope: u32) {
    for x in 0..160 {
        for y in (0..100).filter(|y| (x + slope * y).is_multiple_of(7)) {
            win.plot(x, y, color);
        }
    }
}
