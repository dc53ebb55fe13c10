//! Everything that a page shows and can do, at one moment.

use super::control::{Control, Role};
use super::palette::{CARD, EDGE, PAPER};
use super::{figure::Figure, label::Label, rect::Rect};
use tictactoe::graphics::{Color, Key, Point};

pub struct Scene<Action> {
    /// When this changes, the user is on a new page.
    pub name: String,
    pub background: Color,
    pub figures: Vec<Figure>,
    /// These lie above the figures. Tab visits them in this order.
    pub controls: Vec<Control<Action>>,
    /// Keys that have no control of their own.
    pub shortcuts: Vec<(Key, Action)>,
    /// The name of the control that has the focus when the page opens.
    pub first_focus: Option<String>,
    /// Where a dialog goes, on a page that it must not cover.
    pub dialog_place: Option<Rect>,
    pub has_dialog: bool,
}

impl<Action: Copy> Scene<Action> {
    pub fn new(name: impl ToString) -> Self {
        Scene {
            name: name.to_string(),
            background: PAPER,
            figures: Vec::new(),
            controls: Vec::new(),
            shortcuts: Vec::new(),
            first_focus: None,
            dialog_place: None,
            has_dialog: false,
        }
    }

    pub fn add(&mut self, control: Control<Action>) {
        self.controls.push(control);
    }

    /// Adds the control that the page opens on.
    pub fn add_focused(&mut self, control: Control<Action>) {
        self.first_focus = Some(control.name.clone());
        self.add(control);
    }

    pub fn shortcut(&mut self, key: Key, action: Action) {
        self.shortcuts.push((key, action));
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

    /// The same scene, with each action wrapped in another kind.
    pub fn map<New>(self, wrap: fn(Action) -> New) -> Scene<New> {
        let Scene { name, background, figures, first_focus, dialog_place, has_dialog, .. } = self;
        let controls = self.controls.into_iter().map(|control| control.map(wrap)).collect();
        let shortcuts =
            self.shortcuts.into_iter().map(|(key, action)| (key, wrap(action))).collect();
        Scene {
            name,
            background,
            figures,
            controls,
            shortcuts,
            first_focus,
            dialog_place,
            has_dialog,
        }
    }

    pub fn enabled_controls(&self) -> Vec<&Control<Action>> {
        self.controls.iter().filter(|control| !matches!(control.role, Role::Disabled)).collect()
    }

    pub fn control_named(&self, name: &str) -> Option<&Control<Action>> {
        self.enabled_controls().into_iter().find(|control| control.name == name)
    }

    pub fn control_at(&self, point: Point) -> Option<&Control<Action>> {
        self.enabled_controls().into_iter().rfind(|control| control.place.contains(point))
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        for control in &self.controls {
            if let Role::Button(action) = control.role
                && control.key == Some(key)
            {
                return Some(action);
            }
        }
        let shortcut = self.shortcuts.iter().find(|shortcut| shortcut.0 == key)?;
        Some(shortcut.1)
    }
}
