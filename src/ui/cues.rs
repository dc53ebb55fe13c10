//! The sounds that a game asks for. Playing them is someone else's job.

use super::control::{Control, Look};
use super::{rect::Rect, scene::Scene};
use tictactoe::{game::Mark, graphics::Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Tick(Mark),
    Applause,
    /// For a tie, or a loss to the computer.
    LowPhrase,
}

pub struct Cues {
    is_muted: bool,
    waiting: Vec<Cue>,
}

impl Cues {
    pub const KEY: Key = Key::Char('m');

    pub fn new(is_muted: bool) -> Cues {
        Cues { is_muted, waiting: Vec::new() }
    }

    pub fn play(&mut self, cue: Cue) {
        if !self.is_muted {
            self.waiting.push(cue);
        }
    }

    pub fn take(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.waiting)
    }

    pub fn toggle(&mut self) {
        self.is_muted = !self.is_muted;
    }

    pub fn add_button(&mut self, scene: &mut Scene, place: Rect) {
        let text = if self.is_muted { "Sound is off" } else { "Sound is on" };
        if scene.add(Control::button(text, place).named("Sound").look(Look::Flat).key(Cues::KEY)) {
            self.toggle();
        }
    }
}
