//! A script in place of the user. `steps.md` says what each step does, and this file decides when.

mod look;
mod step;

use super::back_end::{Notice, Request};
use super::queue::Wanted;
use super::surface::{self, SharedSurface};
use crate::graphics::{Event, GraphicsError};
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cell::RefCell, collections::VecDeque, env, process, rc::Rc};
use step::Step;

const VARIABLE: &str = "GRAPHICS_SCRIPT";

/// A program that waits no longer than this for input is polling, between two frames.
const LONGEST_POLL: Duration = Duration::from_millis(100);

thread_local! {
    static SCRIPT: RefCell<Option<Script>> = RefCell::default();
}

#[derive(Default)]
struct Script {
    /// The steps that are still to take, each with the number of its line.
    steps: VecDeque<(usize, Step)>,
    /// The window that asked for input last, or else the first that is open.
    window: Option<SharedSurface>,
    /// When the present `wait` is over.
    held_until: Option<Instant>,
    /// Whether there has been a `wait` since the last input.
    has_waited: bool,
    /// The polls that have found nothing since the last input.
    empty_polls: Vec<(SharedSurface, Wanted)>,
}

/// Reads the script, if the variable names one and it has not been read yet.
pub fn start() -> Result<(), GraphicsError> {
    let path = env::var_os(VARIABLE).unwrap_or_default();
    if !path.is_empty() && !is_playing() {
        let mut script = Script::default();
        script.steps = step::read_all(path.as_ref())?;
        tell(&format!("playing {}, so no real window opens", path.display()));
        SCRIPT.set(Some(script));
    }
    Ok(())
}

pub fn is_playing() -> bool {
    with_script(|_| ()).is_some()
}

pub fn window_opened(window: &SharedSurface, request: &Request) {
    with_script(|script| {
        let Request { title, size: (width, height), .. } = request;
        tell(&format!("a window of {width} x {height} is titled \"{title}\""));
        if !script.has_open_window() {
            script.window = Some(Rc::clone(window));
        }
        if let Some(&(_, Step::Seed(seed))) = script.steps.front() {
            script.steps.pop_front();
            fastrand::seed(seed);
        }
        script.start_waits();
    });
}

pub fn window_closed(window: &SharedSurface) {
    with_script(|script| {
        let another = surface::all().into_iter().find(|other| other.borrow().is_open);
        script.window = another.or(Some(Rc::clone(window)));
        if !script.has_open_window() {
            script.take_last_looks().unwrap_or_else(give_up);
        }
    });
}

/// The program has asked this window for input, and found none. Returns whether a step was taken.
pub fn answer(window: &SharedSurface, wanted: Wanted, deadline: Option<Instant>) -> bool {
    let has_answered = with_script(|script| {
        script.window = Some(Rc::clone(window));
        // A program that polls may not have drawn its answer to the last input yet. It has by the
        // time that the same poll comes round again. Until then it gets only what it asks for.
        let is_polling = deadline.is_some_and(|due| due <= Instant::now() + LONGEST_POLL);
        let has_drawn = !is_polling || script.has_found_nothing(window, wanted);
        let is_asked_for = script.next_input().is_some_and(|event| wanted.includes(event));
        let is_due = script.held_until.is_none() && (has_drawn || is_asked_for);
        if is_due {
            script.take_step().unwrap_or_else(give_up);
        }
        is_due
    });
    has_answered == Some(true)
}

pub fn poll_found_nothing(window: &SharedSurface, wanted: Wanted) {
    with_script(|script| {
        if !script.has_found_nothing(window, wanted) {
            script.empty_polls.push((Rc::clone(window), wanted));
        }
    });
}

pub fn event_taken() {
    with_script(|script| script.empty_polls.clear());
}

/// Ends a `wait` that is over. The steps up to the next input then need no asking.
pub fn keep_time() {
    with_script(|script| {
        if script.held_until.is_some_and(|end| end <= Instant::now()) {
            script.held_until = None;
        }
        while script.has_waited && script.held_until.is_none() && script.next_input().is_none() {
            script.take_step().unwrap_or_else(give_up);
        }
    });
}

/// The time at which a sleeping program must wake, because a `wait` is over.
pub fn alarm() -> Option<Instant> {
    with_script(|script| script.held_until)?
}

/// Does nothing if there is no script, or if the thread is ending and the script has gone.
fn with_script<T>(work: impl FnOnce(&mut Script) -> T) -> Option<T> {
    SCRIPT.try_with(|script| script.borrow_mut().as_mut().map(work)).ok()?
}

impl Script {
    fn take_step(&mut self) -> Result<(), GraphicsError> {
        let Some(window) = self.window.clone() else { return Ok(()) };
        let Some((line, step)) = self.steps.pop_front() else {
            self.has_waited = false;
            for window in surface::all() {
                window.borrow_mut().accept(Notice::Closed);
            }
            return Ok(());
        };
        if step.input().is_some() {
            self.has_waited = false;
            self.empty_polls.clear();
        }
        let mut window = window.borrow_mut();
        match step {
            Step::Click(pixel) if !window.stage.area().contains(pixel) => {
                tell(&format!("the click on line {line} is outside the window"));
            }
            Step::Click(pixel) => {
                window.accept(Notice::Pointer(Event::Click(pixel)));
                window.accept(Notice::Pointer(Event::Release(pixel)));
            }
            Step::Key(keystroke) => window.accept(Notice::Key(keystroke)),
            Step::Save(path) => look::save(&window, &path)?,
            Step::Texts => look::print_texts(&window),
            Step::Seed(seed) => fastrand::seed(seed),
            Step::Wait(_) => {}
        }
        self.start_waits();
        Ok(())
    }

    /// The program's last window is going, so a `save` or a `texts` that is next cannot wait.
    fn take_last_looks(&mut self) -> Result<(), GraphicsError> {
        while matches!(self.steps.front(), Some((_, Step::Save(_) | Step::Texts))) {
            self.take_step()?;
        }
        self.held_until = None;
        self.has_waited = false;
        match self.steps.front() {
            Some((line, _)) => tell(&format!("the program closed its window before line {line}")),
            None => tell("the program closed its window"),
        }
        Ok(())
    }

    /// A `wait` runs from the step before it, whether or not the program asks for input.
    fn start_waits(&mut self) {
        while let Some(&(_, Step::Wait(time))) = self.steps.front() {
            self.steps.pop_front();
            self.held_until = Some(self.held_until.unwrap_or(Instant::now()) + time);
            self.has_waited = true;
        }
    }

    fn next_input(&self) -> Option<Event> {
        self.steps.front()?.1.input()
    }

    fn has_open_window(&self) -> bool {
        self.window.as_ref().is_some_and(|window| window.borrow().is_open)
    }

    fn has_found_nothing(&self, window: &SharedSurface, wanted: Wanted) -> bool {
        self.empty_polls.iter().any(|poll| Rc::ptr_eq(&poll.0, window) && poll.1 == wanted)
    }
}

/// `process::exit` drops no window, but on most systems it drops this.
impl Drop for Script {
    fn drop(&mut self) {
        if self.has_open_window() {
            self.take_last_looks().unwrap_or_else(|error| tell(&format!("error: {error}")));
        }
    }
}

/// A `pause` has no way to return an error, and a program could take one for a closed window.
fn give_up(error: GraphicsError) {
    tell(&format!("error: {error}"));
    process::exit(1);
}

fn tell(news: &str) {
    let _ = writeln!(io::stderr(), "{VARIABLE}: {news}");
}
