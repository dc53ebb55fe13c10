//! Everything that a page shows and can do, at one moment.

use super::control::{Control, Role};
use super::palette::{CARD, EDGE, PAPER};
use super::{figure::Figure, label::Label, rect::Rect};
use tictactoe::graphics::{Color, Key, Point};

/// What an event asks of a page. Controls are known by their names.
pub enum Reply {
    Chosen(String),
    Edited(String, Edit),
    /// A key that no control has.
    Shortcut(Key),
}

#[derive(Clone, Copy)]
pub enum Edit {
    Press(Key),
    PressWithShift(Key),
    /// A click, this far across the page.
    Click(f64),
    DoubleClick,
}

pub struct Scene {
    /// When this changes, the user is on a new page.
    pub name: String,
    pub background: Color,
    pub figures: Vec<Figure>,
    /// These lie above the figures. Tab visits them in this order.
    pub controls: Vec<Control>,
    /// The name of the control that has the focus when the page opens.
    pub first_focus: Option<String>,
    /// Where a dialog goes, on a page that it must not cover.
    pub dialog_place: Option<Rect>,
    pub has_dialog: bool,
    /// What the user has just done. With none, making the scene changes nothing.
    pub(super) reply: Option<Reply>,
}

impl Scene {
    pub fn new(reply: Option<Reply>) -> Scene {
        Scene {
            name: String::new(),
            background: PAPER,
            figures: Vec::new(),
            controls: Vec::new(),
            first_focus: None,
            dialog_place: None,
            has_dialog: false,
            reply,
        }
    }

    /// Returns whether the user has just chosen it.
    pub fn add(&mut self, control: Control) -> bool {
        let is_chosen = matches!(&self.reply, Some(Reply::Chosen(name)) if *name == control.name);
        self.controls.push(control);
        is_chosen
    }

    /// Likewise for the control that the page opens on.
    pub fn add_focused(&mut self, control: Control) -> bool {
        self.first_focus = Some(control.name.clone());
        self.add(control)
    }

    /// Whether the user has just pressed this key, which no control has.
    pub fn is_shortcut(&self, key: Key) -> bool {
        matches!(self.reply, Some(Reply::Shortcut(pressed)) if pressed == key)
    }

    pub fn label(&mut self, place: Rect, label: Label) {
        self.figures.push(Figure::label(place, label));
    }

    /// Writes from the top of a place, on as many lines as it needs and has room for.
    pub fn paragraph(&mut self, mut place: Rect, label: Label) {
        let pitch = label.line_pitch();
        for line in label.lines(place.width(), (place.height() / pitch) as usize) {
            self.label(Rect { bottom: place.top + pitch, ..place }, line);
            place.top += pitch;
        }
    }

    pub fn card(&mut self, place: Rect) {
        self.figures.push(Figure::fill(place, CARD));
        self.figures.push(Figure::border(place, 1.4, EDGE));
    }

    pub fn enabled_controls(&self) -> Vec<&Control> {
        self.controls.iter().filter(|control| !matches!(control.role, Role::Disabled)).collect()
    }

    pub fn control_named(&self, name: &str) -> Option<&Control> {
        self.enabled_controls().into_iter().find(|control| control.name == name)
    }

    pub fn control_at(&self, point: Point) -> Option<&Control> {
        self.enabled_controls().into_iter().rfind(|control| control.place.contains(point))
    }
}
