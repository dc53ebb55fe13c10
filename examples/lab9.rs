//! The whole lab on the drawing layer alone: `cargo run --example lab9 -- 20290001`.

use std::process::ExitCode;
use tictactoe::graphics::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn main() -> ExitCode {
    exit_code(play())
}

fn play() -> Result<(), GraphicsError> {
    let student_id = std::env::args_os().nth(1).unwrap_or("TicTacToe".into());
    let mut win = GraphWin::new(&student_id.to_string_lossy(), 305, 350)?;
    win.disable_input_method();
    let mut board = [' '; 9];
    draw(&mut win, board, "");
    while result(board).is_none() {
        let click = win.get_mouse()?;
        let Some(square) = square_at(click) else { continue };
        if board[square] != ' ' {
            draw(&mut win, board, "You cannot click the filled squares!");
            continue;
        }
        board[square] = 'X';
        let empty: Vec<usize> = (0..9).filter(|&square| board[square] == ' ').collect();
        if result(board).is_none() {
            let choice = fastrand::usize(..empty.len());
            board[empty[choice]] = 'O';
        }
        draw(&mut win, board, result(board).unwrap_or(""));
    }
    loop {
        let key = win.get_key()?;
        if key == Key::Char('q') || key == Key::Char('Q') {
            return Ok(());
        }
    }
}

/// Nothing for a click on a line or outside the grid.
fn square_at(click: Point) -> Option<usize> {
    let (x, y) = (click.x as usize, click.y as usize);
    (x < 300 && y < 300 && x % 100 != 0 && y % 100 != 0).then(|| y / 100 * 3 + x / 100)
}

fn result(board: [char; 9]) -> Option<&'static str> {
    let has_won = |mark| LINES.iter().any(|line| line.iter().all(|&square| board[square] == mark));
    if has_won('X') {
        Some("X Wins")
    } else if has_won('O') {
        Some("O Wins")
    } else if board.contains(&' ') {
        None
    } else {
        Some("Draw!")
    }
}

/// Paints the whole window afresh, which is the one job for `draw`. Other programs use `win.add`.
fn draw(win: &mut GraphWin, board: [char; 9], message: &str) {
    win.clear();
    for (square, mark) in (0..).zip(board) {
        let corner = Point::new(square % 3 * 100, square / 3 * 100);
        Rectangle::new(corner, corner.moved(100, 100)).draw(win);
        // Each dot of a letter is 2 by 2 pixels. For larger marks, raise those two numbers, or put
        // `.size(36)` in place of `.pixel_font(2, 2)`. The pixel font takes no notice of `size`.
        Text::new(corner.moved(50, 50), mark).pixel_font(2, 2).draw(win);
    }
    Text::new(Point::new(150, 325), message).pixel_font(1, 2).draw(win);
}
