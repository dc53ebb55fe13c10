//! The one rule for hover, press and focus, for every control.

use super::control::{Control, Role, State};
use super::rect::Rect;
use super::scene::{Edit, Reply, Scene};
use std::time::Duration;
use tictactoe::graphics::{Cursor, Event, Key, Point};
use tictactoe::internal::click::Click;

/// A young child's hand moves between the two halves of a double click.
const DOUBLE_CLICK_REACH: f64 = 20.0;

#[derive(Default)]
pub struct Input {
    pointer: Option<Point>,
    pressed: Option<String>,
    pub focus: Option<String>,
    page: String,
    /// Unless a key has come since.
    last_click: Option<Click<Duration>>,
    clicked_page: String,
}

impl Input {
    /// Notices a new page, and a focused control that has gone.
    pub fn follow(&mut self, scene: &Scene) {
        if self.page != scene.name {
            self.page.clone_from(&scene.name);
            self.pressed = None;
            self.focus = None;
        }
        if self.focused(scene).is_none() {
            self.focus.clone_from(&scene.first_focus);
        }
    }

    /// Places in the event are in design units.
    pub fn interpret(&mut self, event: Event, scene: &Scene, now: Duration) -> Option<Reply> {
        match event {
            Event::Click(point) => return self.press(point, scene, now),
            Event::Release(point) => return self.release(point, scene, now),
            Event::ShiftKey(key) if self.is_typing(scene) => {
                self.last_click = None;
                return Some(Reply::Edited(self.focus.clone()?, Edit::PressWithShift(key)));
            }
            Event::Key(key) | Event::ShiftKey(key) => return self.key(key, scene),
            Event::Wheel(..=-1) => return self.key(Key::PageUp, scene),
            Event::Wheel(1..) => return self.key(Key::PageDown, scene),
            Event::Shortcut(letter) if !self.is_typing(scene) => {
                return self.key(Key::Char(letter), scene);
            }
            Event::Motion(point) => self.pointer = Some(point),
            Event::Leave => self.pointer = None,
            _ => {}
        }
        None
    }

    pub fn states(&self, scene: &Scene) -> Vec<State> {
        let hovered = self.hovered(scene).map(|control| &control.name);
        let state = |control: &Control| {
            let name = Some(&control.name);
            let is_hovered = name == hovered;
            State {
                is_hovered,
                is_pressed: is_hovered && name == self.pressed.as_ref(),
                is_focused: name == self.focus.as_ref(),
            }
        };
        scene.controls.iter().map(state).collect()
    }

    pub fn cursor(&self, scene: &Scene) -> Cursor {
        match self.hovered(scene).map(|control| &control.role) {
            Some(Role::Button) => Cursor::Hand,
            Some(Role::Field { .. }) => Cursor::TextBar,
            _ => Cursor::Arrow,
        }
    }

    /// A click moves the focus only to a field, so that Enter keeps its meaning.
    fn press(&mut self, point: Point, scene: &Scene, now: Duration) -> Option<Reply> {
        self.pointer = Some(point);
        self.pressed = None;
        let click = Click::after(self.last_click, (point.x, point.y), now, DOUBLE_CLICK_REACH);
        let is_double = click.count > 1;
        // The second half of a double click must not act on a page that the first has opened.
        if is_double && self.clicked_page != scene.name {
            return None;
        }
        self.last_click = Some(click);
        self.clicked_page.clone_from(&scene.name);
        let control = scene.control_at(point)?;
        match control.role {
            Role::Field { .. } => {
                self.focus = Some(control.name.clone());
                let edit = if is_double { Edit::DoubleClick } else { Edit::Click(point.x) };
                return Some(Reply::Edited(control.name.clone(), edit));
            }
            Role::Button => self.pressed = Some(control.name.clone()),
            Role::Idle | Role::Disabled => {}
        }
        None
    }

    fn release(&mut self, point: Point, scene: &Scene, now: Duration) -> Option<Reply> {
        self.pointer = Some(point);
        let pressed = self.pressed.take()?;
        // A button acts now, however long it was held, so a double click counts from here.
        self.last_click = Some(Click::after(None, (point.x, point.y), now, DOUBLE_CLICK_REACH));
        let control = scene.control_at(point)?;
        let is_chosen = control.name == pressed && matches!(control.role, Role::Button);
        is_chosen.then_some(Reply::Chosen(pressed))
    }

    fn key(&mut self, key: Key, scene: &Scene) -> Option<Reply> {
        use Key::*;
        self.last_click = None;
        let focused = self.focused(scene);
        let is_edit =
            matches!(key, Char(_) | Ctrl(_) | Backspace | Delete | Left | Right | Home | End);
        let target = match (key, focused.map(|control| &control.role)) {
            (_, Some(Role::Field { .. })) if is_edit => {
                return Some(Reply::Edited(focused?.name.clone(), Edit::Press(key)));
            }
            (Enter, Some(Role::Field { .. })) => next_empty_field(scene, focused),
            // In a dialog, a space is more likely part of a name that is being typed ahead.
            (Char(' '), _) if scene.has_dialog => None,
            (Enter | Char(' '), Some(Role::Button)) => {
                return Some(Reply::Chosen(focused?.name.clone()));
            }
            (Tab, _) => after(focused, scene.enabled_controls()).first().copied(),
            (BackTab, _) => after(focused, scene.enabled_controls()).last().copied(),
            (Left | Right | Up | Down, _) => nearest_towards(key, scene, focused),
            _ => None,
        };
        if let Some(control) = target {
            self.focus = Some(control.name.clone());
            // As in an entry, coming to a field by a key selects all that it holds.
            return Some(Reply::Edited(control.name.clone(), Edit::Press(Ctrl('a'))));
        }
        let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
        match scene.enabled_controls().into_iter().find(|control| control.key == Some(key)) {
            Some(control) => Some(Reply::Chosen(control.name.clone())),
            None if scene.has_dialog => None,
            None => Some(Reply::Shortcut(key)),
        }
    }

    fn is_typing(&self, scene: &Scene) -> bool {
        self.focused(scene).is_some_and(|control| matches!(control.role, Role::Field { .. }))
    }

    fn focused<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        scene.control_named(self.focus.as_ref()?)
    }

    fn hovered<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        scene.control_at(self.pointer?)
    }
}

/// The other controls, starting after the focused one and going round.
fn after<'a>(focused: Option<&Control>, mut controls: Vec<&'a Control>) -> Vec<&'a Control> {
    if let Some(focused) = focused
        && let Some(index) = controls.iter().position(|control| control.name == focused.name)
    {
        controls.rotate_left(index + 1);
        controls.pop();
    }
    controls
}

fn next_empty_field<'a>(scene: &'a Scene, focused: Option<&Control>) -> Option<&'a Control> {
    let later = scene
        .controls
        .iter()
        .skip_while(|control| Some(&control.name) != focused.map(|own| &own.name));
    later.skip(1).find(|control| matches!(control.role, Role::Field { is_empty: true, .. }))
}

/// Where an arrow key leads. A control that is in line counts as nearer than one that is not.
fn nearest_towards<'a>(
    arrow: Key,
    scene: &'a Scene,
    focused: Option<&Control>,
) -> Option<&'a Control> {
    let controls = scene.enabled_controls();
    let Some(from) = focused.map(|control| control.place) else { return controls.first().copied() };
    let distance = |to: Rect| {
        let aside_across = (to.left - from.right).max(from.left - to.right).max(0.0);
        let aside_down = (to.top - from.bottom).max(from.top - to.bottom).max(0.0);
        let (ahead, aside) = match arrow {
            Key::Left => (from.left - to.right, aside_down),
            Key::Right => (to.left - from.right, aside_down),
            Key::Up => (from.top - to.bottom, aside_across),
            _ => (to.top - from.bottom, aside_across),
        };
        (ahead >= 0.0).then_some((ahead + 4.0 * aside) as u32)
    };
    let ahead = controls.into_iter().filter(|control| distance(control.place).is_some());
    ahead.min_by_key(|control| distance(control.place))
}
