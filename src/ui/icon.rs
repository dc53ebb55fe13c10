//! The picture on the title bar and the task bar.

use super::palette::{CARD, RED, TEAL};
use super::rect::{REST, Rect};
use super::{board, scene::Scene, screen::Screen};
use tictactoe::game::Mark;
use tictactoe::graphics::{Canvas, GraphicsError};

const SIZE: (u32, u32) = (64, 64);

pub fn icon() -> Result<Canvas, GraphicsError> {
    let mut scene = Scene::new(None);
    scene.background = CARD;
    let rows = Rect::sized(SIZE).inset(3.0, 3.0).rows([REST; 2], 2.0);
    let places = rows.into_iter().flat_map(|row| row.columns([REST; 2], 2.0));
    let (o, x) = ((Mark::O, TEAL), (Mark::X, RED));
    for (place, (mark, color)) in places.zip([o, x, x, o]) {
        scene.figures.extend(board::mark(mark, place.center(), place.width(), color));
    }
    let mut canvas = Canvas::new(SIZE.0, SIZE.1)?;
    Screen::new(SIZE).paint(&scene, &mut canvas);
    Ok(canvas)
}
