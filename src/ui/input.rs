//! The one rule for hover, press and focus, for every control.

use super::control::{Control, Role, State};
use super::{field::Edit, rect::Rect, scene::Scene};
use std::time::Duration;
use tictactoe::graphics::{Cursor, Event, Key, Point};

/// A click that comes this soon after a page opens, and this near to the click that opened it, is
/// the second half of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_AREA: f64 = 40.0;

/// What an event asks of a page.
#[derive(Debug, PartialEq)]
pub enum Reply<Action> {
    Chosen(Action),
    /// The number says which field.
    Edited(usize, Edit),
}

#[derive(Default)]
pub struct Input {
    pointer: Option<Point>,
    pressed: Option<String>,
    pub focus: Option<String>,
    page: String,
    page_opened_at: Duration,
    last_click: Option<Point>,
    /// The last click before this page opened.
    opening_click: Option<Point>,
}

impl Input {
    /// Notices a new page, and a focused control that has gone.
    pub fn follow<Action: Copy>(&mut self, scene: &Scene<Action>, now: Duration) {
        if self.page != scene.name {
            let (pointer, opening_click) = (self.pointer, self.last_click);
            *self = Input {
                pointer,
                opening_click,
                page: scene.name.clone(),
                page_opened_at: now,
                ..Input::default()
            };
        }
        if self.focused(scene).is_none() {
            self.focus.clone_from(&scene.first_focus);
        }
    }

    /// Places in the event are in design units.
    pub fn interpret<Action: Copy>(
        &mut self,
        event: Event,
        scene: &Scene<Action>,
        now: Duration,
    ) -> Option<Reply<Action>> {
        match event {
            Event::Click(point) => return self.press(point, scene, now),
            Event::Release(point) => return self.release(point, scene),
            Event::Key(key) => return self.key(key, scene),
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

    pub fn states<Action: Copy>(&self, scene: &Scene<Action>) -> Vec<State> {
        let hovered = self.hovered(scene).map(|control| &control.name);
        let state = |control: &Control<Action>| {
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

    pub fn cursor<Action: Copy>(&self, scene: &Scene<Action>) -> Cursor {
        match self.hovered(scene).map(|control| &control.role) {
            Some(Role::Button(_)) => Cursor::Hand,
            Some(Role::Field { .. }) => Cursor::TextBar,
            _ => Cursor::Arrow,
        }
    }

    /// A click moves the focus only to a field, so that Enter keeps its meaning.
    fn press<Action: Copy>(
        &mut self,
        point: Point,
        scene: &Scene<Action>,
        now: Duration,
    ) -> Option<Reply<Action>> {
        let is_near = |first: Point| {
            Rect::around(first, DOUBLE_CLICK_AREA, DOUBLE_CLICK_AREA).contains(point)
        };
        let is_soon = now.saturating_sub(self.page_opened_at) < DOUBLE_CLICK_TIME;
        self.pointer = Some(point);
        self.pressed = None;
        if is_soon && self.opening_click.is_some_and(is_near) {
            return None;
        }
        self.last_click = Some(point);
        let control = scene.control_at(point)?;
        match control.role {
            Role::Field { index, .. } => {
                self.focus = Some(control.name.clone());
                return Some(Reply::Edited(index, Edit::Click(point.x)));
            }
            Role::Button(_) => self.pressed = Some(control.name.clone()),
            Role::Idle | Role::Disabled => {}
        }
        None
    }

    fn release<Action: Copy>(
        &mut self,
        point: Point,
        scene: &Scene<Action>,
    ) -> Option<Reply<Action>> {
        self.pointer = Some(point);
        let pressed = self.pressed.take()?;
        let control = scene.control_at(point)?;
        match control.role {
            Role::Button(action) if control.name == pressed => Some(Reply::Chosen(action)),
            _ => None,
        }
    }

    fn key<Action: Copy>(&mut self, key: Key, scene: &Scene<Action>) -> Option<Reply<Action>> {
        use Key::*;
        self.last_click = None;
        let focused = self.focused(scene);
        let target = match (key, focused.map(|control| &control.role)) {
            (
                Char(_) | Ctrl(_) | Backspace | Delete | Left | Right | Home | End,
                Some(&Role::Field { index, .. }),
            ) => {
                return Some(Reply::Edited(index, Edit::Press(key)));
            }
            (Enter, Some(Role::Field { .. })) => next_empty_field(scene, focused),
            // In a dialog, a space is more likely part of a name that is being typed ahead.
            (Char(' '), _) if scene.has_dialog => None,
            (Enter | Char(' '), Some(&Role::Button(action))) => return Some(Reply::Chosen(action)),
            (Tab, _) => after(focused, scene.enabled_controls()).first().copied(),
            (BackTab, _) => after(focused, scene.enabled_controls()).last().copied(),
            (Left | Right | Up | Down, _) => nearest_towards(key, scene, focused),
            _ => None,
        };
        if let Some(control) = target {
            self.focus = Some(control.name.clone());
            return None;
        }
        let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
        scene.action_for(key).map(Reply::Chosen)
    }

    fn is_typing<Action: Copy>(&self, scene: &Scene<Action>) -> bool {
        self.focused(scene).is_some_and(|control| matches!(control.role, Role::Field { .. }))
    }

    fn focused<'a, Action: Copy>(&self, scene: &'a Scene<Action>) -> Option<&'a Control<Action>> {
        scene.control_named(self.focus.as_ref()?)
    }

    fn hovered<'a, Action: Copy>(&self, scene: &'a Scene<Action>) -> Option<&'a Control<Action>> {
        scene.control_at(self.pointer?)
    }
}

/// The other controls, starting after the focused one and going round.
fn after<'a, Action>(
    focused: Option<&Control<Action>>,
    mut controls: Vec<&'a Control<Action>>,
) -> Vec<&'a Control<Action>> {
    if let Some(focused) = focused
        && let Some(index) = controls.iter().position(|control| control.name == focused.name)
    {
        controls.rotate_left(index + 1);
        controls.pop();
    }
    controls
}

fn next_empty_field<'a, Action: Copy>(
    scene: &'a Scene<Action>,
    focused: Option<&Control<Action>>,
) -> Option<&'a Control<Action>> {
    let later = scene
        .controls
        .iter()
        .skip_while(|control| Some(&control.name) != focused.map(|own| &own.name));
    later.skip(1).find(|control| matches!(control.role, Role::Field { is_empty: true, .. }))
}

/// Where an arrow key leads. A control that is in line counts as nearer than one that is not.
fn nearest_towards<'a, Action: Copy>(
    arrow: Key,
    scene: &'a Scene<Action>,
    focused: Option<&Control<Action>>,
) -> Option<&'a Control<Action>> {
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
