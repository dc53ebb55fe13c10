//! The first page: what to do, and how well the computer plays.

use crate::app::league::{layout, route::Route, shared::Shared, sitting::level_name};
use crate::ui::{palette::*, *};
use tictactoe::game::{Level, Mark, Square};
use tictactoe::graphics::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    TwoPlayers,
    VersusComputer,
    SetLevel(Level),
    Ranking,
    Settings,
    ToggleSound,
    Quit,
}

pub fn perform(action: Action, shared: &mut Shared) -> Route {
    match action {
        Action::TwoPlayers => return Route::Login { computer: None },
        Action::VersusComputer => return Route::Login { computer: Some(shared.level) },
        Action::Ranking => return Route::Ranking,
        Action::Settings => return Route::Settings,
        Action::Quit => return Route::Quit,
        Action::SetLevel(level) => shared.level = level,
        Action::ToggleSound => shared.cues.toggle(),
    }
    Route::Stay
}

pub fn scene(shared: &Shared) -> Scene<Action> {
    let page = layout::whole_page().inset(3.0 * MARGIN, MARGIN);
    let [_, body, notice, footer] = page.rows([REST, 440.0, 52.0, 36.0], GAP);
    let [left, menu] = body.columns([REST, 380.0], 3.0 * MARGIN);
    let [title, picture] = left.rows([REST, 360.0], GAP);
    let [_, sound, quit, _] = footer.columns([REST, 140.0, 84.0, REST], GAP);

    let mut scene = Scene::new("Start");
    scene.label(title, Label::new("Tic-Tac-Toe League", size::TITLE + 2.0).bold());
    add_picture(&mut scene, Rect::around(picture.center(), picture.height(), picture.height()));
    add_menu(&mut scene, menu, shared.level);
    if let Some(text) = shared.records.notice() {
        scene.paragraph(notice.inset(0.0, GAP / 2.0), layout::warning(text));
    }
    scene.add(shared.cues.button(sound, Action::ToggleSound));
    scene.add(Control::button("Quit", quit, Action::Quit).style(Style::Flat).key(Key::Char('q')));
    scene
}

fn add_menu(scene: &mut Scene<Action>, menu: Rect, chosen: Level) {
    let [_, two, versus, levels, remark, ranking, settings] =
        menu.rows([GAP, 76.0, 76.0, 44.0, REST, 56.0, 56.0], GAP);
    let item =
        |digit, text, place, action| Control::button(text, place, action).key(Key::Char(digit));
    scene.add_focused(item('1', "Two players", two, Action::TwoPlayers).style(Style::Main));
    scene.add(item('2', "Versus computer", versus, Action::VersusComputer).style(Style::Main));
    for (&level, place) in Level::ALL.iter().zip(levels.columns([REST; 4], SMALL_GAP)) {
        let button = Control::button(level_name(level), place, Action::SetLevel(level));
        scene.add(button.chosen(level == chosen));
    }
    scene.paragraph(remark, Label::note(description(chosen)));
    scene.add(item('3', "Ranking", ranking, Action::Ranking));
    scene.add(item('4', "Settings", settings, Action::Settings));
}

fn description(level: Level) -> &'static str {
    match level {
        Level::Random => "Easy plays anywhere, and is not ranked.",
        Level::Blocker => "Medium takes a win and blocks yours.",
        Level::Perfect => "Hard never loses. Can you get a tie?",
        _ => "Learner taught itself by playing on its own.",
    }
}

/// A game that O has won.
fn add_picture(scene: &mut Scene<Action>, picture: Rect) {
    for (square, letter) in Square::all().zip("OX.XO.X.O".chars()) {
        let place = board::place_of(square, picture);
        let mark = match letter {
            'O' => Mark::O,
            'X' => Mark::X,
            _ => {
                scene.card(place);
                continue;
            }
        };
        if mark == Mark::O {
            scene.figures.push(Figure::fill(place, layout::winning_color(1.0)));
            scene.figures.push(Figure::border(place, 3.0, GOLD));
        } else {
            scene.card(place);
        }
        let (side, color) = (0.64 * place.width(), layout::color_of(mark));
        scene.figures.extend(board::mark(mark, place.center(), side, color));
    }
}
