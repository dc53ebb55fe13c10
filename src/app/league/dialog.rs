//! A message over the page, which takes all input until it is answered.

use super::look::{self, GREEN, RED};
use super::{Action, League, draw_buttons, navigate};
use crate::app::widgets::{Button, INK, paint_box};
use crate::app::{Mode, grid::Area};
use crate::store::{Name, Refusal};
use tictactoe::graphics::*;

const TEXT_WIDTH: i32 = 472;
const MOST_LINES: usize = 16;

pub struct Dialog {
    title: &'static str,
    color: Color,
    pub lines: Vec<String>,
    size: u32,
    area: Area,
    pub buttons: Vec<Button<Action>>,
    focus: usize,
}

impl Dialog {
    pub fn done(message: &str) -> Dialog {
        Dialog::new("Done", GREEN, message, &[("OK", Action::Dismiss)])
    }

    pub fn refusal(why: &Refusal) -> Dialog {
        Dialog::new("That did not work", RED, &why.to_string(), &[("OK", Action::Dismiss)])
    }

    pub fn failed_save(why: &Refusal) -> Dialog {
        let answers = [("Try again", Action::SaveResults), ("Later", Action::Dismiss)];
        Dialog::new("The result is not saved yet", RED, &why.to_string(), &answers)
    }

    /// Keep comes first, so that a second Enter deletes nobody.
    pub fn confirm_delete(name: &Name) -> Dialog {
        let answers = [("Keep", Action::Dismiss), ("Delete", Action::ConfirmDelete)];
        Dialog::new("Are you sure?", RED, &format!("Delete {name} and all their scores?"), &answers)
    }

    fn new(
        title: &'static str,
        color: Color,
        message: &str,
        answers: &[(&'static str, Action)],
    ) -> Dialog {
        let size = if look::width_of(message, 18) < 3 * TEXT_WIDTH { 18 } else { 14 };
        let mut lines = look::wrap(message, size, TEXT_WIDTH, true);
        if lines.len() > MOST_LINES {
            // Only a path is this long, and the cause comes after it.
            lines.splice(2..lines.len() + 3 - MOST_LINES, ["...".into()]);
        }
        let text = Text::new(Point::default(), lines.join("\n")).size(size);
        let height = (text.extent().1 as i32).max(84) + 168;
        let area = Area::new(40, (League::SIZE.1 as i32 - height) / 2, 520, height);
        let first_left = 308 - 88 * answers.len() as i32;
        let buttons = (0..).zip(answers).map(|(index, &(label, action))| {
            Button::new(
                Area::new(first_left + 176 * index, area.top + height - 68, 160, 44),
                label,
                action,
            )
        });
        Dialog { title, color, lines, size, area, buttons: buttons.collect(), focus: 0 }
    }

    pub fn handle(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::Key(Key::Escape) => Some(Action::Dismiss),
            _ => navigate(event, 0, &self.buttons, &mut self.focus),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let heading = Area { height: 60, ..self.area };
        let body = Area { top: heading.top + 60, height: self.area.height - 60, ..self.area };
        canvas.tint(INK, 170);
        paint_box(canvas, self.area.grown(4), 18, self.color);
        paint_box(canvas, body, 14, Color::WHITE);
        look::fitted(self.title, heading, 24).fill(Color::WHITE).draw(canvas);
        let above_buttons = Area { height: body.height - 68, ..body }.center();
        Text::new(above_buttons, self.lines.join("\n")).size(self.size).fill(INK).draw(canvas);
        draw_buttons(canvas, &self.buttons, Some(self.focus));
    }
}
