//! A name, one or two passwords, and the button that sends them.

use super::layout::BUTTON_HEIGHT;
use crate::store::{Name, Password, Refusal};
use crate::ui::*;
use tictactoe::graphics::Key;

pub const NAME: usize = 0;
pub const PASSWORD: usize = 1;
pub const NEW_PASSWORD: usize = 2;

const CAPTION_HEIGHT: f64 = 30.0;
const SHOW_WIDTH: f64 = 60.0;

pub struct Form {
    pub fields: Vec<Field>,
    button: Rect,
    /// The part of its place that it leaves free.
    pub below: Rect,
}

impl Form {
    pub fn height(fields: usize) -> f64 {
        fields as f64 * (CAPTION_HEIGHT + BUTTON_HEIGHT + GAP) + GAP + BUTTON_HEIGHT + SMALL_GAP
    }

    pub fn new(place: Rect, captions: &[&'static str]) -> Form {
        let mut fields = Vec::new();
        let mut rest = place;
        for (index, caption) in captions.iter().enumerate() {
            let [_, place, _, below] = rest.rows([CAPTION_HEIGHT, BUTTON_HEIGHT, GAP, REST], 0.0);
            let mut field = Field::new(caption, place);
            if index != NAME {
                field.is_masked = true;
                field.button_width = SHOW_WIDTH;
            }
            fields.push(field);
            rest = below;
        }
        let [_, button, below] = rest.rows([GAP, BUTTON_HEIGHT + SMALL_GAP, REST], 0.0);
        Form { fields, button, below }
    }

    pub fn name(&self) -> Result<Name, Refusal> {
        Name::new(&self.fields[NAME].text())
    }

    pub fn password(&self, field: usize) -> Result<Password, Refusal> {
        Password::new(&self.fields[field].text())
    }

    pub fn clear_passwords(&mut self) {
        for field in &mut self.fields[PASSWORD..] {
            field.set_text("");
        }
    }

    pub fn toggle_mask(&mut self, field: usize) {
        self.fields[field].is_masked = !self.fields[field].is_masked;
    }

    /// The page opens on the first empty field.
    pub fn add_to<Action: Copy>(
        &self,
        scene: &mut Scene<Action>,
        verb: &str,
        submit: Action,
        toggle_mask: fn(usize) -> Action,
    ) {
        for (index, field) in self.fields.iter().enumerate() {
            let caption = Rect {
                top: field.place.top - CAPTION_HEIGHT,
                bottom: field.place.top,
                ..field.place
            };
            scene.label(caption, Label::note(field.name).left());
            scene.add(field.control(index));
        }
        let first_empty = self.fields.iter().find(|field| field.text().is_empty());
        scene.first_focus = Some(first_empty.unwrap_or(&self.fields[NAME]).name.to_owned());
        scene.add(Control::button(verb, self.button, submit).style(Style::Main).key(Key::Enter));
        // These come last, so that Tab goes straight from one field to the next.
        for (index, field) in self.fields.iter().enumerate().skip(PASSWORD) {
            let [_, place] =
                field.place.inset(SMALL_GAP, SMALL_GAP).columns([REST, SHOW_WIDTH], 0.0);
            let text = if field.is_masked { "Show" } else { "Hide" };
            let button = Control::button(text, place, toggle_mask(index)).style(Style::Flat);
            scene.add(button.named(format!("Show {}", field.name)));
        }
    }
}
