//! The pages with fields: the logins and Settings.

use super::Action;
use super::look::{self, BLUE, FOCUS, GREEN, PURPLE, RED};
use crate::app::grid::Area;
use crate::app::widgets::{Button, INK, paint_ring};
use crate::store::{Name, Password, Refusal};
use tictactoe::graphics::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    SoloLogin,
    FirstLogin,
    SecondLogin,
    Create,
    ChangePassword,
    Delete,
}

const TABS: [(&str, Purpose); 3] = [
    ("New player", Purpose::Create),
    ("Change password", Purpose::ChangePassword),
    ("Delete player", Purpose::Delete),
];

pub struct Form {
    pub purpose: Purpose,
    /// Who is waiting for the second login.
    pub first_player: Option<Name>,
    fields: Vec<(&'static str, Entry)>,
}

fn field_area(index: usize) -> Area {
    Area::new(38, 256 + 104 * index as i32, 524, 34)
}

impl Form {
    pub fn new(purpose: Purpose) -> Form {
        let labels: &[&str] = match purpose {
            Purpose::ChangePassword => &["Name", "Current password", "New password"],
            _ => &["Name", "Password"],
        };
        let fields = labels.iter().enumerate().map(|(index, &label)| {
            let entry = Entry::new(field_area(index).center(), 37).size(18);
            let entry = entry.fill(Color::WHITE).text_color(INK);
            (label, if index == 0 { entry } else { entry.masked() })
        });
        Form { purpose, first_player: None, fields: fields.collect() }
    }

    pub fn second_login(first_player: Name) -> Form {
        Form { first_player: Some(first_player), ..Form::new(Purpose::SecondLogin) }
    }

    pub fn field_count(&self) -> usize {
        self.fields.len()
    }

    pub fn name(&self) -> Result<Name, Refusal> {
        Name::new(&self.fields[0].1.text())
    }

    pub fn password(&self, field: usize) -> Result<Password, Refusal> {
        Password::new(&self.fields[field].1.text())
    }

    pub fn press(&mut self, field: usize, key: Key) {
        self.fields[field].1.press(key);
    }

    /// The field that was clicked, if any.
    pub fn click(&mut self, point: Point) -> Option<usize> {
        self.fields.iter_mut().position(|(_, entry)| entry.click(point))
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let (label, color) = match self.purpose {
            Purpose::Create => ("Create", GREEN),
            Purpose::ChangePassword => ("Change", GREEN),
            Purpose::Delete => ("Delete", RED),
            _ => ("Login", BLUE),
        };
        let top = field_area(self.fields.len()).top - 28;
        let mut buttons = vec![
            Button::new(Area::new(38, top, 254, 64), label, Action::Submit).colored(Some(color)),
            Button::new(Area::new(308, top, 254, 64), "Back", Action::Back),
        ];
        if TABS.iter().any(|&(_, purpose)| purpose == self.purpose) {
            buttons.extend((0..).zip(TABS).map(|(column, (label, purpose))| {
                let area = Area::new(38 + 180 * column, 128, 164, 44);
                Button::new(area, label, Action::OpenForm(purpose))
                    .colored((purpose == self.purpose).then_some(PURPLE))
            }));
        }
        buttons
    }

    pub fn draw(&self, canvas: &mut Canvas, focus: Option<usize>) {
        let (title, subtitle) = match (self.purpose, &self.first_player) {
            (_, Some(first)) => ("Player 2", format!("Log in to play X against {first}")),
            (Purpose::FirstLogin, _) => ("Player 1", "Log in to play O".into()),
            (Purpose::SoloLogin, _) => ("Player 1", "Log in to play O against the computer".into()),
            _ => ("Settings", String::new()),
        };
        look::draw_header(canvas, title);
        look::fitted(&subtitle, Area::new(30, 128, 540, 44), 18).draw(canvas);
        for (index, (label, entry)) in self.fields.iter().enumerate() {
            let (area, mut entry) = (field_area(index), entry.clone());
            look::fitted_left(label, Area { top: area.top - 44, ..area }, 18).draw(canvas);
            if focus == Some(index) {
                paint_ring(canvas, area.grown(3), FOCUS);
                entry.set_focus(true);
            }
            entry.draw(canvas);
        }
        look::draw_footer(canvas, "Tab moves on, Enter sends, Esc goes back.");
    }
}
