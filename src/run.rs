//! The loop that runs a game in a window, and its twin that needs no display.

use crate::app::{Flow, Mode, TurnBased};
use crate::{sound::Speaker, ui};
use std::time::{Duration, Instant};
use tictactoe::game::Square;
use tictactoe::graphics::{Cursor, Event, GraphWin, GraphicsError};

/// The lab's window.
pub fn fixed_window<M: Mode>(title: &str, scale: u32) -> Result<GraphWin, GraphicsError> {
    GraphWin::new(title, M::SIZE.0 * scale, M::SIZE.1 * scale)
}

/// The window of the duel or the league.
pub fn resizable_window<M: Mode>(title: &str, scale: u32) -> Result<GraphWin, GraphicsError> {
    let mut win = GraphWin::resizable(title, M::SIZE.0 * scale, M::SIZE.1 * scale)?;
    win.set_icon(&ui::icon()?, "tictactoe");
    win.report_pointer();
    win.report_shift();
    Ok(win)
}

/// Runs until the game quits or the window closes.
pub fn in_window<M: Mode>(mode: &mut M, mut win: GraphWin) -> Result<(), GraphicsError> {
    if !M::TAKES_TEXT {
        win.disable_input_method();
    }
    win.report_shortcuts();
    match serve(mode, &mut win) {
        Err(GraphicsError::Closed) => Ok(()),
        ended => ended,
    }
}

fn serve(mode: &mut impl Mode, win: &mut GraphWin) -> Result<(), GraphicsError> {
    let start = Instant::now();
    let speaker = Speaker::default();
    let mut cursor = Cursor::Arrow;
    mode.handle(Event::Resize(win.width(), win.height()), Duration::ZERO);
    loop {
        let now = start.elapsed();
        let mut timeout = mode.tick(now);
        mode.draw(win, now);
        speaker.play(mode.take_cues());
        if mode.cursor() != cursor {
            cursor = mode.cursor();
            win.set_cursor(cursor);
        }
        // A burst of input costs one frame, not one each.
        while let Some(event) = win.next_event(timeout)? {
            let flow = mode.handle(event, start.elapsed());
            if flow == Flow::Quit {
                return Ok(());
            }
            // The next wait would show the new canvas while it is still blank.
            if matches!(event, Event::Resize(..)) {
                break;
            }
            timeout = Some(Duration::ZERO);
        }
    }
}

/// Plays these squares, and returns the board and the message as lines of text.
pub fn without_window(mode: &mut impl TurnBased, moves: &[Square]) -> String {
    for &square in moves {
        mode.play(square);
    }
    match mode.message() {
        Some(message) => format!("{}\n{message}\n", mode.board()),
        None => format!("{}\n", mode.board()),
    }
}

/// Saves what the window would show.
#[cfg(feature = "image")]
pub fn save_screenshot<M: Mode>(
    mode: &mut M,
    scale: u32,
    path: &std::path::Path,
) -> Result<(), GraphicsError> {
    let mut canvas = tictactoe::graphics::Canvas::new(M::SIZE.0 * scale, M::SIZE.1 * scale)?;
    mode.handle(Event::Resize(canvas.width(), canvas.height()), Duration::ZERO);
    mode.draw(&mut canvas, Duration::ZERO);
    canvas.save(path)
}
