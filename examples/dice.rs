//! A dice roller, with a `Button` type that keeps its own shapes.

use std::process::ExitCode;
use tictactoe::graphics::*;

struct Button {
    frame: Drawn<Rectangle>,
    label: Drawn<Text>,
    is_active: bool,
}

impl Button {
    fn new(win: &mut GraphWin, center: Point, words: &str) -> Button {
        let frame = Rectangle::new(center.moved(-50, -18), center.moved(50, 18));
        let frame = win.add(frame.fill(Color::WHITE));
        let label = win.add(Text::new(center, words).fill(Color::GRAY));
        Button { frame, label, is_active: false }
    }

    fn activate(&mut self) {
        self.is_active = true;
        self.frame.set_width(2);
        self.label.set_fill(Color::BLACK);
    }

    fn is_clicked(&self, click: Point) -> bool {
        let (p, q) = (self.frame.p1(), self.frame.p2());
        self.is_active && (p.x..=q.x).contains(&click.x) && (p.y..=q.y).contains(&click.y)
    }
}

fn main() -> ExitCode {
    exit_code(roller())
}

fn roller() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Dice", 280, 220)?;
    let mut roll = Button::new(&mut win, Point::new(80, 180), "Roll");
    let mut quit = Button::new(&mut win, Point::new(200, 180), "Quit");
    roll.activate();
    let mut pips: Vec<Drawn<Circle>> = Vec::new();
    let dice = [Point::new(80, 80), Point::new(200, 80)];
    for die in dice {
        win.add(Rectangle::new(die.moved(-50, -50), die.moved(50, 50)).fill(Color::WHITE));
    }
    loop {
        let click = win.get_mouse()?;
        if quit.is_clicked(click) {
            return Ok(());
        }
        if roll.is_clicked(click) {
            for pip in &mut pips {
                pip.undraw();
            }
            pips.clear();
            for die in dice {
                for (dx, dy) in pip_places(fastrand::usize(1..=6)) {
                    let pip = Circle::new(die.moved(28 * dx, 28 * dy), 9);
                    pips.push(win.add(pip.fill(Color::BLACK)));
                }
            }
            quit.activate();
        }
    }
}

/// Pips come in opposite pairs, and an odd number has one more in the middle.
fn pip_places(value: usize) -> Vec<(i32, i32)> {
    let mut places = vec![(0, 0); value % 2];
    for (dx, dy) in [(1, -1), (1, 1), (1, 0)].into_iter().take(value / 2) {
        places.extend([(dx, dy), (-dx, -dy)]);
    }
    places
}
