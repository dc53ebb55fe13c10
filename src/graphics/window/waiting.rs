//! Waiting for the user, for the clock and for the terminal.

use super::{graph_win::GraphWin, surface};
use crate::graphics::{Entry, Event, GraphicsError, Key, Point};
use std::io::{self, BufRead, Write};
use std::sync::{atomic::Ordering, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, thread};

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
            if let Some(Event::Key(key)) = self.next_event(None)? {
                return Ok(key);
            }
        }
    }

    /// The oldest waiting click, if there is one. Keys stay queued.
    pub fn check_mouse(&mut self) -> Result<Option<Point>, GraphicsError> {
        let event = self.take(Some(Instant::now()), |event| matches!(event, Event::Click(_)))?;
        match event {
            Some(Event::Click(point)) => Ok(Some(point)),
            _ => Ok(None),
        }
    }

    /// The oldest waiting key, if there is one. Clicks stay queued.
    pub fn check_key(&mut self) -> Result<Option<Key>, GraphicsError> {
        let event = self.take(Some(Instant::now()), |event| matches!(event, Event::Key(_)))?;
        match event {
            Some(Event::Key(key)) => Ok(Some(key)),
            _ => Ok(None),
        }
    }

    /// Waits for the next event of any kind. With a timeout, gives `None` once that has passed.
    pub fn next_event(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Event>, GraphicsError> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        self.take(deadline, |_| true)
    }

    /// Forgets the clicks and keys so far, as graphics.py does when `getMouse` starts.
    pub fn discard_input(&mut self) {
        self.flush();
        self.surface.borrow_mut().queue.discard_input();
    }

    /// Draws these entries and lets the user type in them, until Enter or a click outside them
    /// all, which it returns. Tab, Shift+Tab and a click move between them.
    pub fn edit(&mut self, entries: &mut [&mut Entry]) -> Result<Event, GraphicsError> {
        let count = entries.len().max(1);
        let mut focus = entries.iter().position(|entry| entry.has_focus()).unwrap_or(0);
        loop {
            for (index, entry) in entries.iter_mut().enumerate() {
                entry.set_focus(index == focus);
                entry.draw(self);
            }
            match self.next_event(None)? {
                Some(Event::Key(Key::Enter)) => return Ok(Event::Key(Key::Enter)),
                Some(Event::Key(Key::Tab)) => focus = (focus + 1) % count,
                Some(Event::Key(Key::BackTab)) => focus = (focus + count - 1) % count,
                Some(Event::Key(key)) if !entries.is_empty() => entries[focus].press(key),
                Some(Event::Click(at)) => {
                    let hit = entries.iter().position(|entry| entry.contains(self.coords(), at));
                    let Some(index) = hit else { return Ok(Event::Click(at)) };
                    entries[index].click_in(self.coords(), at);
                    focus = index;
                }
                _ => {}
            }
        }
    }

    /// Shows what has been drawn, then pauses so that calls come at most `rate` times a second,
    /// even once the window is closed. A rate that is not above zero makes no pause.
    pub fn update(&mut self, rate: impl Into<f64>) {
        let period = Duration::try_from_secs_f64(rate.into().recip()).unwrap_or_default();
        let now = Instant::now();
        let due = self.last_update.checked_add(period).unwrap_or(now);
        self.last_update = due.max(now);
        self.pause_until(Some(self.last_update));
    }

    /// Shows what has been drawn, and keeps the window alive for this many seconds.
    pub fn sleep(&mut self, seconds: impl Into<f64>) {
        let time = Duration::try_from_secs_f64(seconds.into().max(0.0)).ok();
        self.pause_until(time.and_then(|time| Instant::now().checked_add(time)));
    }

    /// Prints a prompt, and keeps the window alive until a line is typed in the terminal. The
    /// line comes without its ending. At the end of the input, it is empty.
    pub fn input(&mut self, prompt: impl fmt::Display) -> String {
        // A program with nowhere to print can still read.
        let _ = write!(io::stdout(), "{prompt}");
        let _ = io::stdout().flush();
        let (sender, receiver) = mpsc::channel();
        let bell = self.bell.clone();
        thread::spawn(move || {
            let mut line = Vec::new();
            let _ = io::stdin().lock().read_until(b'\n', &mut line);
            let _ = sender.send(line);
            bell.ring();
        });
        loop {
            self.flush();
            if let Ok(line) = receiver.try_recv() {
                return String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
            }
            surface::sleep(&self.bell, None);
        }
    }

    fn pause_until(&mut self, deadline: Option<Instant>) {
        self.flush();
        while !has_passed(deadline) {
            surface::sleep(&self.bell, deadline);
            self.flush();
        }
    }

    /// Removes the oldest event of a wanted kind, waiting for one until the deadline.
    fn take(
        &mut self,
        deadline: Option<Instant>,
        is_wanted: fn(Event) -> bool,
    ) -> Result<Option<Event>, GraphicsError> {
        loop {
            self.flush();
            let is_woken = self.is_woken.swap(false, Ordering::SeqCst);
            if is_woken {
                self.surface.borrow_mut().queue.push(Event::Wake);
            }
            let event = self.surface.borrow_mut().queue.take(is_wanted);
            match event {
                Some(event) => return self.deliver(event).map(Some),
                None if !self.is_open() => return Err(GraphicsError::Closed),
                None if has_passed(deadline) => return Ok(None),
                None => surface::sleep(&self.bell, deadline),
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
                event
            }
            _ => event,
        })
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|due| Instant::now() >= due)
}
