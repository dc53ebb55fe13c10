//! The first page: what to do, and how well the computer plays.

use crate::app::league::layout::{self, color_of};
use crate::app::league::shared::{Route, Shared};
use crate::app::league::sitting::{Player, is_ranked_level, level_name};
use crate::ui::board::{Animation, Grid};
use crate::ui::*;
use std::time::Duration;
use tictactoe::game::{Level, Mark, Round, Square};
use tictactoe::graphics::Key;

pub fn show(scene: &mut Scene, shared: &mut Shared) -> Route {
    let page = layout::whole_page().inset(3.0 * MARGIN, MARGIN);
    let [_, body, notice, footer] = page.rows([REST, 440.0, 52.0, 36.0], GAP);
    let [left, menu] = body.columns([REST, 380.0], 3.0 * MARGIN);
    let [title, picture] = left.rows([REST, 360.0], GAP);
    let [_, two, versus, levels, remark, ranking, settings] =
        menu.rows([GAP, 76.0, 76.0, 44.0, REST, 56.0, 56.0], GAP);
    let [_, sound, quit, _] = footer.columns([REST, 140.0, 84.0, REST], GAP);

    scene.name = "Start".to_owned();
    scene.label(title, Label::new("Tic-Tac-Toe League", size::TITLE + 2.0).bold());
    add_picture(scene, Rect::around(picture.center(), picture.height(), picture.height()));
    if let Some(text) = shared.records.notice() {
        scene.paragraph(notice.inset(0.0, GAP / 2.0), layout::warning(text));
    }

    let item = |digit, text, place| Control::button(text, place).key(Key::Char(digit));
    if scene.add_focused(item('1', "Two players", two).look(Look::Main)) {
        return Route::Login([None, None]);
    }
    if scene.add(item('2', "Versus computer", versus).look(Look::Main)) {
        return Route::Login([None, Some(Player::Computer(shared.level))]);
    }
    for (&level, place) in Level::ALL.iter().zip(levels.columns([REST; 4], SMALL_GAP)) {
        if scene.add(Control::button(level_name(level), place).chosen(level == shared.level)) {
            shared.level = level;
        }
    }
    scene.paragraph(remark, Label::note(caption(shared.level)));
    if scene.add(item('3', "Ranking", ranking)) {
        return Route::Ranking;
    }
    if scene.add(item('4', "Settings", settings)) {
        return Route::Settings;
    }
    shared.cues.add_button(scene, sound);
    if scene.add(item('q', "Quit", quit).look(Look::Flat)) {
        return Route::Quit;
    }
    Route::Stay
}

fn caption(level: Level) -> String {
    let play = match level {
        Level::Random => "Easy plays anywhere.",
        Level::Blocker => "Medium takes a win and blocks yours.",
        Level::Perfect => "Hard never loses. Can you get a tie?",
        _ => "Learner taught itself, and never loses.",
    };
    let ranking = if is_ranked_level(level) { "Ranked." } else { "Not ranked." };
    format!("{play} {ranking}")
}

/// A game that O has won.
fn add_picture(scene: &mut Scene, place: Rect) {
    let mut round = Round::new(Mark::X);
    for square in [2, 1, 4, 5, 7, 9].into_iter().filter_map(Square::new) {
        let _ = round.play(square);
    }
    let grid = Grid {
        round: &round,
        animation: Animation(Duration::MAX),
        color_of,
        has_colored_squares: false,
        can_play: false,
        hint: None,
    };
    for square in Square::all() {
        scene.figures.extend(grid.square(square, place).figures(Default::default()));
    }
}
