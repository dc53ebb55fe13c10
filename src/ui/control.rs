//! Buttons, squares and fields: how each looks in each state.

use super::figure::{Figure, RADIUS};
use super::label::{Label, size};
use super::palette::*;
use super::rect::{GAP, Rect, SMALL_GAP};
use tictactoe::graphics::{Color, Key};

#[derive(Clone)]
pub struct Control {
    /// What the focus and the tests know it by. No two in a scene share one.
    pub name: String,
    pub place: Rect,
    pub role: Role,
    pub key: Option<Key>,
    pub look: Look,
    pub text: Option<Label>,
    /// Whatever else is painted on it.
    pub face: Vec<Figure>,
}

#[derive(Clone)]
pub enum Role {
    Button,
    /// With the focus, it shows `focused_face` instead.
    Field {
        is_empty: bool,
        focused_face: Vec<Figure>,
    },
    /// It does nothing, but the focus can cross it, as with a filled square.
    Idle,
    Disabled,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Main,
    /// The present one of several choices.
    Chosen,
    /// It has no box until the pointer is on it.
    Flat,
    Colored(Color),
}

#[derive(Clone, Copy, Default)]
pub struct State {
    pub is_hovered: bool,
    pub is_pressed: bool,
    pub is_focused: bool,
}

impl Control {
    pub fn new(name: impl ToString, place: Rect, role: Role) -> Self {
        let name = name.to_string();
        Control { name, place, role, key: None, look: Look::Plain, text: None, face: Vec::new() }
    }

    pub fn button(text: impl ToString, place: Rect) -> Self {
        let size = match place.height() {
            ..46.0 => size::SMALL + 1.0,
            ..70.0 => size::LARGE - 1.0,
            _ => size::HEADING,
        };
        let text = Label::new(text, size);
        let button = Control::new(&text.text, place, Role::Button);
        Control { text: Some(text), ..button }
    }

    pub fn named(self, name: impl ToString) -> Self {
        Control { name: name.to_string(), ..self }
    }

    pub fn key(self, key: Key) -> Self {
        Control { key: Some(key), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Control { look, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.look(if is_chosen { Look::Chosen } else { Look::Plain })
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Control { role: Role::Disabled, ..self } }
    }

    pub fn figures(&self, state: State) -> Vec<Figure> {
        let (fill, edge, ink) = self.colors(state);
        let mut figures = Vec::new();
        figures.extend(fill.map(|color| Figure::fill(self.place, color)));
        figures.extend(edge.map(|color| Figure::border(self.place, 1.4, color)));
        if let Some(text) = &self.text {
            figures.extend(self.lettering(text, ink));
        }
        match &self.role {
            Role::Field { focused_face, .. } if state.is_focused => {
                figures.push(Figure::border(self.place, 2.4, ACCENT));
                figures.extend_from_slice(focused_face);
            }
            _ if state.is_focused => {
                let ring = Figure::border(self.place.inset(-4.0, -4.0), 2.4, INK);
                figures.push(ring.rounded(RADIUS + 4.0));
                figures.extend_from_slice(&self.face);
            }
            _ => figures.extend_from_slice(&self.face),
        }
        figures
    }

    /// The colours of its inside, its edge and its text.
    fn colors(&self, state: State) -> (Option<Color>, Option<Color>, Color) {
        let depth = match self.role {
            Role::Disabled => return (Some(DISABLED), None, mix(SOFT_INK, DISABLED, 0.09)),
            Role::Field { .. } if state.is_hovered => return (Some(CARD), Some(ACCENT), INK),
            Role::Button if state.is_pressed => 0.24,
            Role::Button if state.is_hovered => 0.12,
            _ => 0.0,
        };
        let is_lit = depth > 0.0;
        let light = mix(CARD, ACCENT, depth);
        match self.look {
            Look::Plain => (Some(light), Some(if is_lit { ACCENT } else { EDGE }), INK),
            Look::Main => (Some(mix(ACCENT, Color::BLACK, depth)), None, CARD),
            Look::Chosen => (Some(mix(INK, CARD, depth)), None, CARD),
            Look::Flat => (is_lit.then_some(light), None, SOFT_INK),
            Look::Colored(color) => (Some(color), None, INK),
        }
    }

    /// Its text, and its shortcut key at the right.
    fn lettering(&self, text: &Label, ink: Color) -> Vec<Figure> {
        let is_quiet = self.look == Look::Flat || matches!(self.role, Role::Disabled);
        let text = if is_quiet { text.clone() } else { text.clone().bold() };
        let text = text.color(ink);
        let inside = self.place.inset(SMALL_GAP, 0.0);
        let Some(key) = self.key else { return Figure::whole_label(inside, text) };
        let key_ink = if ink == INK { SOFT_INK } else { ink };
        let key = Label::new(key_name(key), size::SMALL - 1.0).color(key_ink).right();
        let right = self.place.right - GAP;
        let key_place = Rect { left: right - key.width() - 2.0, right, ..inside };
        // The text keeps to the middle of the button, unless it would then touch the key.
        let beside = Rect { right: key_place.left - 2.0, ..inside };
        let middle = inside.inset(inside.right - beside.right + SMALL_GAP, 0.0);
        let text_place = if text.width() < middle.width() { middle } else { beside };
        vec![Figure::label(text_place, text), Figure::label(key_place, key)]
    }
}

fn key_name(key: Key) -> String {
    match key {
        Key::Escape => "Esc".to_owned(),
        Key::PageUp => "PgUp".to_owned(),
        Key::PageDown => "PgDn".to_owned(),
        other => other.to_string(),
    }
}
