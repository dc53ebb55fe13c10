//! Waiting for the user, for the clock and for the terminal.

use super::stand_in::{self, Response};
use super::{asking::Asked, graph_win::GraphWin, queue::Wanted, serving, surface};
use crate::graphics::{Drawn, Entry, Event, GraphicsError, Key, Point, drawn::Layer};
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};
use std::{cell::RefCell, fmt, rc::Rc, sync::mpsc, thread};

impl GraphWin {
    /// Waits for a click, and throws away the keys that come before it.
    pub fn get_mouse(&mut self) -> Result<Point, GraphicsError> {
        loop {
            if let Some(Event::Click(point)) = self.next_event(None)? {
                return Ok(point);
            }
        }
    }

    /// Waits for a key, and throws away the clicks that come before it.
    pub fn get_key(&mut self) -> Result<Key, GraphicsError> {
        loop {
            if let Some(Event::Key(key) | Event::ShiftKey(key)) = self.next_event(None)? {
                return Ok(key);
            }
        }
    }

    /// The oldest waiting click, if there is one. Keys stay queued.
    pub fn check_mouse(&mut self) -> Result<Option<Point>, GraphicsError> {
        let event = self.take(Some(Instant::now()), Wanted::Click)?;
        match event {
            Some(Event::Click(point)) => Ok(Some(point)),
            _ => Ok(None),
        }
    }

    /// The oldest waiting key, if there is one. Clicks stay queued.
    pub fn check_key(&mut self) -> Result<Option<Key>, GraphicsError> {
        let event = self.take(Some(Instant::now()), Wanted::Key)?;
        match event {
            Some(Event::Key(key) | Event::ShiftKey(key)) => Ok(Some(key)),
            _ => Ok(None),
        }
    }

    /// Waits for the next event of any kind. With a timeout, gives `None` once that has passed.
    pub fn next_event(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Event>, GraphicsError> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        match self.take(deadline, Wanted::Any)? {
            Some(Event::ShiftKey(key)) if !self.wants_shift => Ok(Some(Event::Key(key))),
            event => Ok(event),
        }
    }

    /// Forgets the clicks and keys so far, as graphics.py does when `getMouse` starts.
    pub fn discard_input(&mut self) {
        self.flush();
        self.surface.borrow_mut().queue.discard_input();
    }

    /// Draws these entries and lets the user type in them, until Enter or a click outside them
    /// all, which it returns. Tab, Shift+Tab and a click move between them.
    pub fn edit(&mut self, entries: &mut [&mut Entry]) -> Result<Event, GraphicsError> {
        // Copies on a layer of their own behave just as added entries do.
        let layer: Rc<RefCell<Layer>> = Rc::default();
        layer.borrow_mut().set_coords(self.coords());
        let mut copies: Vec<Drawn<Entry>> = Vec::new();
        for entry in entries.iter() {
            copies.push(Drawn::new(&layer, Entry::clone(entry)));
        }
        if let Some(index) = entries.iter().position(|entry| entry.has_focus()) {
            copies[index].focus();
        }
        loop {
            for (entry, copy) in entries.iter_mut().zip(&copies) {
                **entry = copy.get();
                entry.draw(self);
            }
            match self.take(None, Wanted::Any)? {
                Some(Event::Key(Key::Enter)) => return Ok(Event::Key(Key::Enter)),
                Some(Event::Key(key)) => layer.borrow_mut().press(key),
                Some(Event::ShiftKey(key)) => layer.borrow_mut().press_with_shift(key),
                Some(Event::Click(at)) => {
                    let pixel = self.coords().to_screen(at);
                    let is_for_an_entry = layer.borrow_mut().click(pixel, Instant::now());
                    if !is_for_an_entry {
                        return Ok(Event::Click(at));
                    }
                }
                _ => {}
            }
        }
    }

    /// Shows what has been drawn, then pauses so that calls come at most `rate` times a second,
    /// even once the window is closed. A rate that is not above zero makes no pause.
    ///
    /// For graphics.py's `update()` with no rate, call [`flush`](Self::flush).
    pub fn update(&mut self, rate: impl Into<f64>) {
        let period = Duration::try_from_secs_f64(rate.into().recip()).unwrap_or_default();
        let now = Instant::now();
        let due = self.last_update.checked_add(period).unwrap_or(now);
        self.last_update = due.max(now);
        self.flush();
        serve_until(Some(self.last_update));
    }

    /// Shows what has been drawn, and keeps the window alive for this many seconds.
    pub fn sleep(&mut self, seconds: impl Into<f64>) {
        self.serve();
        pause(seconds);
    }

    /// Prints a prompt, and keeps the window alive until a line is typed in the terminal. The
    /// line comes without its ending. At the end of the input, it is empty.
    pub fn input(&mut self, prompt: impl fmt::Display) -> String {
        // A program with nowhere to print can still read.
        let _ = write!(io::stdout(), "{prompt}");
        let _ = io::stdout().flush();
        note_wait();
        let (sender, receiver) = mpsc::channel();
        let waker = self.waker();
        thread::spawn(move || {
            let mut line = Vec::new();
            let _ = io::stdin().lock().read_until(b'\n', &mut line);
            let _ = sender.send(line);
            waker.ring();
        });
        loop {
            self.flush();
            if let Ok(line) = receiver.try_recv() {
                return String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
            }
            serving::sleep(&self.waker(), None);
        }
    }

    /// False once the program has closed the window, or has seen that the user did.
    ///
    /// A loop that only asks this, and never waits, still works. After a quarter of a second, the
    /// asking starts to show every window, to give typing to the entries and to notice a closing.
    pub fn is_open(&self) -> bool {
        let asked = self.surface.borrow().asked.once_more();
        self.surface.borrow_mut().asked = asked;
        // The marks that `check` gives must not depend on the clock.
        if asked.is_time_to_serve() && !stand_in::skips_pauses() {
            note_wait();
            serving::serve_all();
            stand_in::program_only_asks_if_open(&self.surface);
            self.surface.borrow_mut().asked = Asked::just_served();
        }
        self.surface.borrow().is_open
    }

    /// The opposite of [`is_open`](Self::is_open).
    pub fn is_closed(&self) -> bool {
        !self.is_open()
    }

    /// Removes the oldest event of a wanted kind, waiting for one until the deadline.
    fn take(
        &mut self,
        deadline: Option<Instant>,
        wanted: Wanted,
    ) -> Result<Option<Event>, GraphicsError> {
        note_wait();
        let mut is_last_look = false;
        loop {
            self.serve();
            let event = self.surface.borrow_mut().take(wanted);
            if let Some(event) = event {
                return self.deliver(event).map(Some);
            }
            if !self.surface.borrow().is_open {
                return Err(GraphicsError::Closed);
            }
            if is_last_look {
                return Ok(None);
            }
            match stand_in::program_asks(&self.surface, wanted, deadline) {
                Response::LookAgain => is_last_look = has_passed(deadline),
                Response::Nothing if !has_passed(deadline) => {
                    serving::sleep(&self.waker(), deadline)
                }
                Response::Nothing | Response::TimeIsUp => return Ok(None),
            }
        }
    }

    /// Puts places in world coordinates, and gives the canvas its new size.
    fn deliver(&mut self, event: Event) -> Result<Event, GraphicsError> {
        let coords = self.coords();
        Ok(match event {
            Event::Click(pixel) => Event::Click(coords.to_world(pixel)),
            Event::Release(pixel) => Event::Release(coords.to_world(pixel)),
            Event::Motion(pixel) => Event::Motion(coords.to_world(pixel)),
            Event::Resize(width, height) => {
                self.canvas = self.canvas.resized(width, height)?;
                self.surface.borrow_mut().stage.follow(&mut self.canvas);
                event
            }
            _ => event,
        })
    }
}

/// graphics.py's `time.sleep`: shows every window, and keeps them all alive for this many seconds.
/// It needs no window at hand. `std::thread::sleep` would leave them blank or frozen.
///
/// ```
/// # use tictactoe::graphics::*;
/// pause(0.01);
/// ```
pub fn pause(seconds: impl Into<f64>) {
    let time = Duration::try_from_secs_f64(seconds.into().max(0.0)).unwrap_or(Duration::MAX);
    if surface::all().is_empty() && !stand_in::skips_pauses() {
        return thread::sleep(time);
    }
    serving::serve_all();
    stand_in::program_shows();
    serve_until(Instant::now().checked_add(time));
}

/// Call it only after the windows have been served.
fn serve_until(deadline: Option<Instant>) {
    let Some(waker) = surface::all().first().map(|any| any.borrow().waker.clone()) else { return };
    while !has_passed(deadline) && !stand_in::skips_pauses() {
        serving::sleep(&waker, deadline);
        serving::serve_all();
        stand_in::program_shows();
    }
}

/// The user can type in any window while the program asks one of them for input.
fn note_wait() {
    for surface in surface::all() {
        surface.borrow().stage.layer.borrow_mut().note_wait();
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|due| Instant::now() >= due)
}
