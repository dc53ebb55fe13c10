//! A bouncing ball, steered by the arrow keys. `q` closes it.

use std::process::ExitCode;
use tictactoe::graphics::*;

const SIDE: f64 = 400.0;
const RADIUS: f64 = 15.0;

fn main() -> ExitCode {
    exit_code(bounce())
}

fn bounce() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Bounce", SIDE as u32, SIDE as u32)?;
    win.add(Text::new(Point::new(SIDE / 2.0, 20), "Arrow keys steer, q closes"));
    let mut ball = win.add(Circle::new(Point::new(100, 200), RADIUS).fill(Color::ORANGE));
    let (mut dx, mut dy) = (3.0, 2.0);
    loop {
        match win.check_key()? {
            Some(Key::Left) => dx -= 1.0,
            Some(Key::Right) => dx += 1.0,
            Some(Key::Up) => dy -= 1.0,
            Some(Key::Down) => dy += 1.0,
            Some(Key::Char('q')) => return Ok(()),
            _ => {}
        }
        dx = rebound(ball.center().x, dx);
        dy = rebound(ball.center().y, dy);
        ball.move_by(dx, dy);
        win.update(60);
    }
}

/// The speed along one axis, turned round if it would take the ball through a wall.
fn rebound(position: f64, speed: f64) -> f64 {
    let speed = speed.clamp(-20.0, 20.0);
    if (RADIUS..=SIDE - RADIUS).contains(&(position + speed)) { speed } else { -speed }
}
