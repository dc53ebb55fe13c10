//! When a script takes its next step. All that decides it is here, in `Timing::is_due`.

use super::step::Step;
use crate::graphics::window::{queue::Wanted, surface::SharedSurface};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A program that waits no longer than this for input is polling, between two frames.
const LONGEST_POLL: Duration = Duration::from_millis(100);

/// What the program is doing.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Opens(&'a SharedSurface),
    /// It pauses, flushes or closes a window.
    Shows,
    /// It asks this window for input, and will stop waiting at the deadline.
    Asks(&'a SharedSurface, Wanted, Option<Instant>),
}

#[derive(Default)]
pub struct Timing {
    /// When the latest `wait` ends, if there has been one since the last click or key.
    wait_end: Option<Instant>,
    /// The polls that have found nothing since the last click or key.
    empty_polls: Vec<Poll>,
}

#[derive(PartialEq)]
struct Poll {
    window_address: usize,
    wanted: Wanted,
    /// Once the program has taken one of these, it has something new to answer.
    events_queued: usize,
}

impl Timing {
    /// With no step left, what comes next is the end of the script.
    pub fn is_due(&self, next: Option<&Step>, moment: Moment) -> bool {
        if matches!(next, Some(Step::Wait(_))) {
            return true;
        } else if self.held_until().is_some() {
            return false;
        }
        let input = next.and_then(Step::input);
        let has_waited = self.wait_end.is_some();
        match moment {
            Moment::Opens(_) => matches!(next, Some(Step::Seed(_))),
            // After a `wait`, only a click or a key still needs the program to ask for input.
            Moment::Shows => has_waited && input.is_none(),
            Moment::Asks(window, wanted, deadline) => {
                let is_polling = deadline.is_some_and(|due| due <= Instant::now() + LONGEST_POLL);
                // A program that polls has drawn its answer by the time that the same poll comes
                // round again. Until then, it gets only the kind of input that it asks for.
                let has_drawn = !is_polling || self.empty_polls.contains(&Poll::of(window, wanted));
                has_waited || has_drawn || input.is_some_and(|event| wanted.includes(event))
            }
        }
    }

    /// The end of a `wait` that is not over yet.
    pub fn held_until(&self) -> Option<Instant> {
        self.wait_end.filter(|&end| end > Instant::now())
    }

    pub fn note_step(&mut self, step: &Step) {
        if let Step::Wait(time) = *step {
            self.wait_end = Some(self.held_until().unwrap_or(Instant::now()) + time);
        } else if step.input().is_some() {
            *self = Timing::default();
        }
    }

    pub fn note_no_input(&mut self, moment: Moment) {
        let Moment::Asks(window, wanted, Some(deadline)) = moment else { return };
        let poll = Poll::of(window, wanted);
        if deadline <= Instant::now() && !self.empty_polls.contains(&poll) {
            self.empty_polls.push(poll);
        }
    }
}

impl Poll {
    fn of(window: &SharedSurface, wanted: Wanted) -> Poll {
        let window_address = Rc::as_ptr(window).addr();
        Poll { window_address, wanted, events_queued: window.borrow().queue.len() }
    }
}
