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
}

impl Form {
    pub fn new(passwords: &[&'static str]) -> Form {
        let mut fields = vec![Field::new("Name", false)];
        fields.extend(passwords.iter().map(|caption| Field::new(caption, true)));
        Form { fields }
    }

    pub fn height(&self) -> f64 {
        let fields = self.fields.len() as f64 * (CAPTION_HEIGHT + BUTTON_HEIGHT + GAP);
        fields + GAP + BUTTON_HEIGHT + SMALL_GAP
    }

    pub fn name(&self) -> Result<Name, Refusal> {
        Name::new(&self.filled_in(NAME)?)
    }

    pub fn password(&self, field: usize) -> Result<Password, Refusal> {
        Password::new(&self.filled_in(field)?)
    }

    /// A password may be all spaces, but a name may not.
    fn filled_in(&self, field: usize) -> Result<String, Refusal> {
        let text = self.fields[field].entry.text();
        if text.is_empty() || (field == NAME && text.trim().is_empty()) {
            let caption = self.fields[field].name.to_lowercase();
            return Err(Refusal::new(format!("The {caption} is blank")));
        }
        Ok(text)
    }

    pub fn clear_passwords(&mut self) {
        for field in &mut self.fields[PASSWORD..] {
            field.entry.set_text("");
        }
    }

    /// Returns whether the user has just sent it. The page opens on the first empty field.
    pub fn show(&mut self, scene: &mut Scene, mut place: Rect, verb: &str) -> bool {
        let mut places = Vec::new();
        for (index, field) in self.fields.iter_mut().enumerate() {
            let [caption, line, _, below] =
                place.rows([CAPTION_HEIGHT, BUTTON_HEIGHT, GAP, REST], 0.0);
            scene.label(caption, Label::note(field.name).left());
            field.show(scene, line, if index == NAME { 0.0 } else { SHOW_WIDTH });
            places.push(line);
            place = below;
        }
        let first_empty = self.fields.iter().find(|field| field.entry.text().is_empty());
        scene.first_focus = Some(first_empty.unwrap_or(&self.fields[NAME]).name.to_owned());
        let [_, button] = place.rows([GAP, BUTTON_HEIGHT + SMALL_GAP], 0.0);
        let is_sent = scene.add(Control::button(verb, button).look(Look::Main).key(Key::Enter));
        // These come last, so that Tab goes straight from one field to the next.
        for (field, line) in self.fields.iter_mut().zip(places).skip(PASSWORD) {
            let [_, place] = line.inset(SMALL_GAP, SMALL_GAP).columns([REST, SHOW_WIDTH], 0.0);
            let text = if field.is_masked { "Show" } else { "Hide" };
            let button = Control::button(text, place).look(Look::Flat);
            if scene.add(button.named(format!("Show {}", field.name))) {
                field.is_masked = !field.is_masked;
            }
        }
        is_sent
    }
}
