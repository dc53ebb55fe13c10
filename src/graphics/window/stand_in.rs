//! Whoever stands in for the user when there is no screen: a script, or `tictactoe check`.
//! A window tells them what the program is doing through these functions alone.

use super::script::{self, Moment};
use super::surface::{self, SharedSurface};
use super::{checker, queue::Wanted};
use crate::graphics::GraphicsError;
use crate::internal::protocol::{Doing, PATIENCE};
use std::time::Instant;

pub use script::alarm;

/// What a program gets when it asks for input and finds none.
pub enum Response {
    /// There may be input now.
    LookAgain,
    /// Its wait is over, although the time has not passed.
    TimeIsUp,
    /// It gets nothing yet, and its time runs as usual.
    Nothing,
}

/// Call it before a window opens. Returns whether anyone stands in.
pub fn arrive() -> Result<bool, GraphicsError> {
    if checker::is_marking() {
        checker::seed_the_dice();
    } else {
        script::start()?;
    }
    Ok(is_present())
}

pub fn is_present() -> bool {
    checker::is_marking() || script::is_playing()
}

/// Under `check`, a pause takes no time.
pub fn skips_pauses() -> bool {
    checker::is_marking()
}

pub fn window_opens(window: &SharedSurface) {
    script::turn(Moment::Opens(window));
    checker::show(window, Doing::Showing);
}

/// The program shows its windows, and asks for nothing.
pub fn program_shows() {
    script::turn(Moment::Shows);
    if checker::is_marking()
        && let Some(window) = surface::first_open()
    {
        checker::show(&window, Doing::Showing);
    }
}

/// Only an entry can take input from such a loop. With none, it may just be a long calculation.
pub fn program_only_asks_if_open(window: &SharedSurface) {
    let has_entries = window.borrow().stage.layer.borrow().has_entries();
    if has_entries && window.borrow().is_open {
        script::turn(Moment::Asks(window, Wanted::Any, Some(Instant::now())));
    } else {
        script::turn(Moment::Shows);
    }
}

/// The program has asked this window for input, and found none.
pub fn program_asks(window: &SharedSurface, wanted: Wanted, deadline: Option<Instant>) -> Response {
    if !checker::is_marking() {
        let has_input = script::turn(Moment::Asks(window, wanted, deadline));
        return if has_input { Response::LookAgain } else { Response::Nothing };
    }
    let ends_soon = deadline.is_some_and(|due| due <= Instant::now() + PATIENCE);
    // Another thread may be thinking, and wake the program when it has its move.
    let may_be_woken = window.borrow().waker.may_wake();
    let doing = if ends_soon || may_be_woken { Doing::Polling } else { Doing::Waiting };
    let has_input = checker::show(window, doing);
    if ends_soon && !has_input { Response::TimeIsUp } else { Response::LookAgain }
}
