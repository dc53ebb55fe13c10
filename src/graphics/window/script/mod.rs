//! A script in place of the user. `steps.md` says what each step does, and `timing.rs` decides when.

mod exit;
mod look;
mod step;
mod timing;

pub use timing::Moment;

use super::back_end::Notice;
use super::surface::{self, SharedSurface};
use crate::graphics::GraphicsError;
use crate::internal::protocol::VARIABLE;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cell::RefCell, collections::VecDeque, env, rc::Rc};
use {step::Step, timing::Timing};

/// If the program asks for no input for this long, we say what the script is waiting for.
const SILENCE: Duration = Duration::from_secs(2);

thread_local! {
    static SCRIPT: RefCell<Option<Script>> = RefCell::default();
}

struct Script {
    /// The steps that are still to take, each with the number of its line.
    steps: VecDeque<(usize, Step)>,
    /// The window that asked for input last, or else one that is open, or else the last to close.
    window: Option<SharedSurface>,
    timing: Timing,
    /// When the `wait` that held the last turn back is over. We keep this copy because `Timing`
    /// forgets a `wait` as it ends, and a program that falls asleep just then must still be woken.
    held_until: Option<Instant>,
    /// When we will say what the script is waiting for. `None` once we have.
    hint_at: Option<Instant>,
    has_ended: bool,
}

/// Reads the script, if the variable names one and it has not been read yet.
pub fn start() -> Result<(), GraphicsError> {
    let path = env::var_os(VARIABLE).unwrap_or_default();
    if path.is_empty() || is_playing() {
        return Ok(());
    }
    SCRIPT.set(Some(Script {
        steps: step::read_all(path.as_ref())?,
        window: None,
        timing: Timing::default(),
        held_until: None,
        hint_at: Some(Instant::now() + SILENCE),
        has_ended: false,
    }));
    exit::call_at_exit(drop_the_script);
    tell(&format!("playing {}, so no real window opens", path.display()));
    Ok(())
}

pub fn is_playing() -> bool {
    with_script(|_| ()).is_some()
}

/// Takes the steps that are due. Returns whether the program has got input from them.
pub fn turn(moment: Moment) -> bool {
    with_script(|script| script.turn(moment)) == Some(true)
}

/// When a sleeping program must wake, to give the script a turn.
pub fn alarm() -> Option<Instant> {
    with_script(|script| script.held_until.or(script.hint_at).filter(|_| script.has_open_window()))?
}

/// Does nothing if there is no script, or if the thread is ending and the script has gone.
fn with_script<T>(work: impl FnOnce(&mut Script) -> T) -> Option<T> {
    SCRIPT.try_with(|script| script.borrow_mut().as_mut().map(work)).ok()?
}

extern "C" fn drop_the_script() {
    let _ = SCRIPT.try_with(RefCell::take);
}

impl Script {
    fn turn(&mut self, moment: Moment) -> bool {
        self.follow(moment);
        self.held_until = self.timing.held_until();
        while self.has_open_window() && self.timing.is_due(self.next_step(), moment) {
            let is_input = self.next_step().is_none_or(|step| step.input().is_some());
            self.take_step();
            if is_input {
                self.hint_at = self.hint_at.map(|_| Instant::now() + SILENCE);
                return true;
            }
            self.held_until = self.timing.held_until();
        }
        self.timing.note_no_input(moment);
        self.hint_after_a_silence(moment);
        false
    }

    /// Chooses the window that the next step goes to.
    fn follow(&mut self, moment: Moment) {
        if let Moment::Asks(window, ..) = moment {
            self.window = Some(Rc::clone(window));
        } else if !self.has_open_window() {
            self.window = surface::first_open().or(self.window.take());
        }
        if let Moment::Opens(window) = moment {
            let window = window.borrow();
            let (width, height) = (window.stage.area().right, window.stage.area().bottom);
            tell(&format!("a window of {width} x {height} is titled \"{}\"", window.title));
        }
    }

    fn take_step(&mut self) {
        let Some(window) = self.window.clone() else { return };
        let Some((line, step)) = self.steps.pop_front() else { return self.end() };
        self.timing.note_step(&step);
        let mut window = window.borrow_mut();
        match step {
            Step::Click(pixel) if !window.stage.area().contains(pixel) => {
                tell(&format!("the click on line {line} is outside the window"));
            }
            Step::Click(pixel) => window.click(pixel),
            Step::Key(keystroke) => window.accept(Notice::Key(keystroke)),
            Step::Seed(seed) => fastrand::seed(seed),
            Step::Save(path) => look::save(&window, &path).unwrap_or_else(give_up),
            Step::Texts => look::print_texts(&window),
            Step::Wait(_) => {}
        }
    }

    fn end(&mut self) {
        if !self.has_ended {
            tell("the script has ended, and has closed the windows");
        }
        self.has_ended = true;
        self.timing = Timing::default();
        surface::close_all();
    }

    fn hint_after_a_silence(&mut self, moment: Moment) {
        let Some(hint_at) = self.hint_at else { return };
        if self.held_until.is_some() || !matches!(moment, Moment::Shows) {
            self.hint_at = Some(self.held_until.unwrap_or(Instant::now()) + SILENCE);
            return;
        } else if Instant::now() < hint_at || !self.has_open_window() {
            return;
        }
        self.hint_at = None;
        let (step, advice) = match self.steps.front() {
            Some((line, step)) if step.input().is_some() => {
                (format!("line {line}"), "a click or a key needs a program that asks")
            }
            Some((line, _)) => {
                (format!("line {line}"), "to go on without that, put `wait 1` before it")
            }
            None => ("the end of the script".into(), "to go on without that, end it with `wait 1`"),
        };
        tell(&format!("{step} is waiting for the program to ask for input; {advice}"));
    }

    fn next_step(&self) -> Option<&Step> {
        self.steps.front().map(|(_, step)| step)
    }

    fn has_open_window(&self) -> bool {
        self.window.as_ref().is_some_and(|window| window.borrow().is_open)
    }
}

/// The program is ending, so a `save` or a `texts` that is next gets the last picture.
impl Drop for Script {
    fn drop(&mut self) {
        if self.has_ended || self.window.is_none() {
            return;
        }
        while self.next_step().is_some_and(|step| step.input().is_none()) {
            self.take_step();
        }
        match self.steps.front() {
            Some((line, _)) => tell(&format!("the program closed its window before line {line}")),
            None => tell("the program closed its window"),
        }
    }
}

/// A `pause` has no way to return an error, and a program could take one for a closed window.
fn give_up(error: GraphicsError) {
    tell(&format!("error: {error}"));
    exit::fail_at_once();
}

fn tell(news: &str) {
    let _ = writeln!(io::stderr(), "{VARIABLE}: {news}");
}
