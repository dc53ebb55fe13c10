//! The loop that runs a game in a window, and its twin that needs no display.

use crate::app::{Flow, Mode, Scripted};
use std::time::{Duration, Instant};
use tictactoe::game::Square;
use tictactoe::graphics::{Canvas, Event, GraphWin, GraphicsError, Point};

/// Runs until the game quits or the window closes.
pub fn in_window<M: Mode>(mode: &mut M, title: &str, scale: u32) -> Result<(), GraphicsError> {
    let mut win = GraphWin::new(title, M::SIZE.0 * scale, M::SIZE.1 * scale)?;
    match serve(mode, &mut win, scale) {
        Err(GraphicsError::Closed) => Ok(()),
        ended => ended,
    }
}

fn serve(mode: &mut impl Mode, win: &mut GraphWin, scale: u32) -> Result<(), GraphicsError> {
    let start = Instant::now();
    let unscaled = |at: f64| (at / f64::from(scale)).floor();
    loop {
        let now = start.elapsed();
        let mut timeout = mode.tick(now);
        draw_scaled(mode, win, scale, now)?;
        // A burst of input costs one frame, not one each.
        while let Some(mut event) = win.next_event(timeout)? {
            if let Event::Click(at) = &mut event {
                *at = Point::new(unscaled(at.x), unscaled(at.y));
            }
            if mode.handle(event, start.elapsed()) == Flow::Quit {
                return Ok(());
            }
            timeout = Some(Duration::ZERO);
        }
    }
}

/// Clicks these squares, and returns the board and the message as lines of text.
pub fn without_window<M: Scripted>(mode: &mut M, moves: &[Square]) -> String {
    for &square in moves {
        mode.handle(Event::Click(M::center_of(square)), Duration::ZERO);
    }
    let message = mode.message().map(|message| message + "\n").unwrap_or_default();
    format!("{}\n{message}", mode.board())
}

/// What the window would show.
#[cfg(feature = "image")]
pub fn screenshot<M: Mode>(mode: &M, scale: u32) -> Result<Canvas, GraphicsError> {
    let mut canvas = Canvas::new(M::SIZE.0 * scale, M::SIZE.1 * scale)?;
    draw_scaled(mode, &mut canvas, scale, Duration::ZERO)?;
    Ok(canvas)
}

fn draw_scaled<M: Mode>(
    mode: &M,
    canvas: &mut Canvas,
    scale: u32,
    now: Duration,
) -> Result<(), GraphicsError> {
    if scale == 1 {
        mode.draw(canvas, now);
    } else {
        let mut small = Canvas::new(M::SIZE.0, M::SIZE.1)?;
        mode.draw(&mut small, now);
        canvas.paste(&small, scale);
    }
    Ok(())
}
