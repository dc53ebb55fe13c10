//! Compound interest as a bar chart, in world coordinates. A click closes it.

use std::process::ExitCode;
use tictactoe::graphics::*;

const DEPOSIT: f64 = 1000.0;
const RATE: f64 = 0.12;
const YEARS: i32 = 12;

fn main() -> ExitCode {
    exit_code(chart())
}

fn chart() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Interest", 520, 360)?;
    win.set_background(Color::WHITE);
    // Across in years, and up in money.
    win.set_coords(-2.5, -500, YEARS + 1, 4800)?;
    let title = format!("{DEPOSIT} at {:.0}% a year", 100.0 * RATE);
    win.add(Text::new(Point::new(YEARS / 2, 4450), title).size(18));

    for money in (0..=4000).step_by(1000) {
        win.add(Text::new(Point::new(-1.5, money), money));
        let rule = Line::new(Point::new(-0.6, money), Point::new(f64::from(YEARS) + 0.6, money));
        win.add(rule.fill(color!("light gray")));
    }
    for year in 0..=YEARS {
        let (foot, balance) = (Point::new(year, 0), DEPOSIT * (1.0 + RATE).powi(year));
        let bar = Rectangle::new(foot.moved(-0.4, 0), foot.moved(0.4, balance));
        win.add(bar.fill(color!("sea green")));
        win.add(Text::new(foot.moved(0, -220), year));
    }
    win.get_mouse()?;
    Ok(())
}
