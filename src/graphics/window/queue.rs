//! The events that a program has not yet asked for.

use super::back_end::Keystroke;
use crate::graphics::{Event, Key};
use std::collections::VecDeque;

const LIMIT: usize = 10_000;

/// The kind of event that a program asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Click,
    Key,
    Any,
}

impl Wanted {
    pub fn includes(self, event: Event) -> bool {
        match self {
            Wanted::Click => matches!(event, Event::Click(_)),
            Wanted::Key => matches!(event, Event::Key(_) | Event::ShiftKey(_)),
            Wanted::Any => true,
        }
    }
}

#[derive(Default)]
pub struct Queue {
    events: VecDeque<Event>,
    /// The pointer's latest move. It is kept apart so that moving never pushes out a click.
    motion: Option<Event>,
    pub wants_pointer: bool,
    pub wants_shortcuts: bool,
}

impl Queue {
    pub fn push(&mut self, event: Event) {
        match event {
            Event::Motion(_) | Event::Leave | Event::Release(_) | Event::Wheel(_)
                if !self.wants_pointer =>
            {
                return;
            }
            Event::Motion(_) | Event::Leave => {
                self.motion = Some(event);
                return;
            }
            Event::Click(_) | Event::Release(_) => self.motion = None,
            Event::Resize(..) if matches!(self.events.back(), Some(Event::Resize(..))) => {
                self.events.pop_back();
            }
            _ => {}
        }
        if self.events.len() == LIMIT {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    pub fn push_key(&mut self, keystroke: Keystroke) {
        let Keystroke { key, is_repeat, shortcut, .. } = keystroke;
        // A program that is slower than the keyboard must not go on after the key is let go.
        if is_repeat && self.events.contains(&keystroke.event()) {
            return;
        }
        self.push(keystroke.event());
        let types_something_else =
            matches!(key, Key::Char(typed) if !typed.is_ascii_alphanumeric());
        if let Some(shortcut) = shortcut
            && types_something_else
            && self.wants_shortcuts
        {
            self.push(Event::Shortcut(shortcut));
        }
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    /// Removes the oldest event of a wanted kind.
    pub fn take(&mut self, wanted: Wanted) -> Option<Event> {
        match self.events.iter().position(|&event| wanted.includes(event)) {
            Some(index) => self.events.remove(index),
            None => self.motion.take_if(|event| wanted.includes(*event)),
        }
    }

    /// Forgets what the user did. A new size or a wake-up still has to be heard of.
    pub fn discard_input(&mut self) {
        self.events.retain(|event| matches!(event, Event::Resize(..) | Event::Wake));
        self.motion = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::Point;

    fn drained(mut queue: Queue) -> Vec<Event> {
        std::iter::from_fn(|| queue.take(Wanted::Any)).collect()
    }

    #[test]
    fn repeats_do_not_pile_up_and_separate_presses_all_arrive() {
        let mut queue = Queue::default();
        for is_repeat in [false, true, true, false, false, true] {
            queue.push_key(Keystroke { is_repeat, ..Keystroke::plain(Key::Right) });
        }
        assert_eq!(drained(queue), [Event::Key(Key::Right); 3]);
    }

    #[test]
    fn a_program_that_has_not_asked_gets_only_clicks_and_keys() {
        let (mut queue, at) = (Queue::default(), Point::default());
        for event in [Event::Click(at), Event::Release(at), Event::Wheel(1), Event::Motion(at)] {
            queue.push(event);
        }
        queue.push_key(Keystroke { shortcut: Some('q'), ..Keystroke::plain(Key::Char('й')) });
        assert_eq!(drained(queue), [Event::Click(at), Event::Key(Key::Char('й'))]);
    }

    #[test]
    fn motion_is_merged_and_never_pushes_out_a_click() {
        let mut queue = Queue { wants_pointer: true, ..Queue::default() };
        for x in 0..LIMIT as u32 {
            queue.push(Event::Click(Point::new(x, 0)));
            queue.push(Event::Motion(Point::new(x, 1)));
            queue.push(Event::Motion(Point::new(x, 2)));
        }
        let events = drained(queue);
        assert_eq!(events[0], Event::Click(Point::new(0, 0)));
        assert_eq!(events[LIMIT..], [Event::Motion(Point::new(9_999, 2))]);
    }
}
