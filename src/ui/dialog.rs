//! A message or a question that takes all the input until it is answered.

use super::control::{Control, Look, State};
use super::label::{Label, size};
use super::palette::{INK, mix};
use super::rect::{GAP, MARGIN, Rect};
use super::scene::Scene;
use tictactoe::graphics::Key;

const WIDTH: f64 = 480.0;
const TITLE_HEIGHT: f64 = 40.0;
const BUTTON_HEIGHT: f64 = 48.0;

/// How much the page behind is darkened.
const VEIL: f64 = 0.5;

pub struct Dialog<Answer> {
    title: &'static str,
    text: String,
    /// The first has the focus, so it must do no harm. None may share a name with one on the page.
    buttons: Vec<(String, Answer)>,
    /// What Esc answers.
    cancel: Answer,
}

impl<Answer: Copy + PartialEq> Dialog<Answer> {
    pub fn new(title: &'static str, text: impl ToString, cancel: Answer) -> Self {
        Dialog { title, text: text.to_string(), buttons: Vec::new(), cancel }
    }

    pub fn button(mut self, text: impl ToString, answer: Answer) -> Self {
        self.buttons.push((text.to_string(), answer));
        self
    }

    /// Puts it on a scene whose whole page is `page`, and returns the answer just given, if any.
    pub fn show(&self, scene: &mut Scene, page: Rect) -> Option<Answer> {
        let room =
            scene.dialog_place.unwrap_or(Rect::around(page.center(), WIDTH, 0.8 * page.height()));
        disable_page(scene);
        scene.name = self.title.to_owned();

        let text = Label::new(&self.text, size::LARGE - 1.0);
        let buttons_height = self.buttons.len() as f64 * (GAP + BUTTON_HEIGHT);
        let other_height = 2.0 * MARGIN + TITLE_HEIGHT + GAP + buttons_height;
        let most_lines = (room.height() - other_height) / text.line_pitch();
        let lines = text.lines(room.width() - 2.0 * MARGIN, most_lines as usize).len();
        let text_height = lines as f64 * text.line_pitch();
        let card = Rect::around(room.center(), room.width(), other_height + text_height);
        let inside = card.inset(MARGIN, MARGIN);
        let [title_place, text_place] = inside.rows([TITLE_HEIGHT, text_height + 1.0], GAP / 2.0);
        scene.card(card);
        scene.label(title_place, Label::new(self.title, size::HEADING).bold());
        scene.paragraph(text_place, text);

        let mut top = inside.bottom - buttons_height + GAP;
        for (index, (text, answer)) in self.buttons.iter().enumerate() {
            let mut button =
                Control::button(text, Rect { top, bottom: top + BUTTON_HEIGHT, ..inside });
            if *answer == self.cancel {
                button = button.key(Key::Escape);
            }
            let is_chosen = match index {
                0 => scene.add_focused(button.look(Look::Main)),
                _ => scene.add(button),
            };
            if is_chosen {
                return Some(*answer);
            }
            top += BUTTON_HEIGHT + GAP;
        }
        None
    }
}

/// Turns a page into a picture that takes no input, and makes way for the dialog.
fn disable_page(scene: &mut Scene) {
    for control in scene.controls.drain(..) {
        scene.figures.extend(control.figures(State::default()));
    }
    scene.first_focus = None;
    scene.has_dialog = true;
    if let Some(place) = scene.dialog_place {
        scene.figures.retain(|figure| !figure.place.overlaps(place));
        return;
    }
    scene.background = mix(scene.background, INK, VEIL);
    for color in scene.figures.iter_mut().map(|figure| figure.color_mut()) {
        *color = mix(*color, INK, VEIL);
    }
}
