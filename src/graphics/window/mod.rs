//! A canvas on the screen, and the input that comes back from it.

mod surface;

#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "polling.rs")]
mod native;

use super::{Canvas, Entry, Event, GraphicsError, Key, Point, error::checked_area};
use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};
use std::{cell::RefCell, fmt, rc::Rc};
use surface::Surface;

/// A window. It derefs to its [`Canvas`], and shows it whenever it waits for input, checks for
/// input or is flushed. Dropping it closes it.
///
/// Clicks and keys queue, the latest 10,000 of them. After the user closes the window, what they
/// did before still arrives, and then every wait or check gives [`GraphicsError::Closed`].
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// let mut win = GraphWin::new("Dots", 300, 200)?;
/// for _ in 0..5 {
///     let click = win.get_mouse()?;
///     Circle::new(click, 8).fill(Color::RED).draw(&mut win);
/// }
/// # Ok::<(), GraphicsError>(())
/// ```
pub struct GraphWin {
    canvas: Canvas,
    may_have_changed: bool,
    surface: Rc<RefCell<Surface>>,
    last_update: Instant,
}

impl GraphWin {
    /// Opens a window that the user cannot resize. Each side is from 1 to 16,384.
    ///
    /// On X11, if `XMODIFIERS` names an input method, the first call changes that environment
    /// variable, so make it before you start threads that use the environment. If the X server
    /// goes away later, the process prints one line and exits with 1, as Xlib requires.
    pub fn new(title: &str, width: u32, height: u32) -> Result<GraphWin, GraphicsError> {
        checked_area(width, height)?;
        let surface = Surface::open(&title.replace(char::is_control, " "), (width, height))?;
        // The pixels come second, while the window manager is busy showing the window.
        let canvas = Canvas::new(width, height)?;
        surface.borrow_mut().set_frame(&canvas);
        Ok(GraphWin { canvas, may_have_changed: false, surface, last_update: Instant::now() })
    }

    /// Waits for the next click or key. With a timeout, gives `None` once that has passed.
    pub fn next_event(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Event>, GraphicsError> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        self.take(deadline, Some)
    }

    /// Waits for a click, and throws away the keys that come before it.
    pub fn get_mouse(&mut self) -> Result<Point, GraphicsError> {
        self.skip_to(click_of)
    }

    /// Waits for a key, and throws away the clicks that come before it.
    pub fn get_key(&mut self) -> Result<Key, GraphicsError> {
        self.skip_to(key_of)
    }

    /// The oldest waiting click, if there is one. Keys stay queued.
    pub fn check_mouse(&mut self) -> Result<Option<Point>, GraphicsError> {
        self.take(Some(Instant::now()), click_of)
    }

    /// The oldest waiting key, if there is one. Clicks stay queued.
    pub fn check_key(&mut self) -> Result<Option<Key>, GraphicsError> {
        self.take(Some(Instant::now()), key_of)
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
            match self.skip_to(Some)? {
                event @ Event::Key(Key::Enter) => return Ok(event),
                Event::Key(Key::Tab) => focus = (focus + 1) % count,
                Event::Key(Key::BackTab) => focus = (focus + count - 1) % count,
                Event::Key(key) => entries.get_mut(focus).map_or((), |entry| entry.press(key)),
                event @ Event::Click(at) => {
                    match entries.iter_mut().position(|entry| entry.click_in(self.coords(), at)) {
                        Some(index) => focus = index,
                        None => return Ok(event),
                    }
                }
            }
        }
    }

    /// Shows the canvas now.
    pub fn flush(&mut self) {
        if std::mem::take(&mut self.may_have_changed) {
            self.surface.borrow_mut().set_frame(&self.canvas);
        }
        Surface::serve_all();
    }

    /// Shows the canvas, then pauses so that calls come at most `rate` times a second.
    /// A rate that is not above zero makes no pause.
    pub fn update(&mut self, rate: impl Into<f64>) {
        self.flush();
        let period = Duration::try_from_secs_f64(rate.into().recip()).unwrap_or_default();
        let now = Instant::now();
        self.last_update = self.last_update.checked_add(period).map_or(now, |due| due.max(now));
        while self.is_open() && Instant::now() < self.last_update {
            Surface::sleep(Some(self.last_update));
            Surface::serve_all();
        }
    }

    /// Closes the window. The canvas can still be drawn on and saved.
    pub fn close(&mut self) {
        self.surface.borrow_mut().close();
    }

    /// False once the program has closed the window, or has seen that the user did.
    pub fn is_open(&self) -> bool {
        self.surface.borrow().is_open()
    }

    fn skip_to<T>(&mut self, pick: fn(Event) -> Option<T>) -> Result<T, GraphicsError> {
        loop {
            if let Some(picked) = self.take(None, Some)?.and_then(pick) {
                return Ok(picked);
            }
        }
    }

    /// Removes the oldest event that `pick` accepts, waiting for one until the deadline.
    fn take<T>(
        &mut self,
        deadline: Option<Instant>,
        pick: fn(Event) -> Option<T>,
    ) -> Result<Option<T>, GraphicsError> {
        loop {
            self.flush();
            let event = self.surface.borrow_mut().take(|event| pick(event).is_some());
            match event {
                Some(Event::Click(pixel)) => {
                    let (x, y) = self.to_world(pixel.x, pixel.y);
                    return Ok(pick(Event::Click(Point { x, y })));
                }
                Some(key) => return Ok(pick(key)),
                None if !self.is_open() => return Err(GraphicsError::Closed),
                None if deadline.is_some_and(|due| Instant::now() >= due) => return Ok(None),
                None => Surface::sleep(deadline),
            }
        }
    }
}

fn click_of(event: Event) -> Option<Point> {
    if let Event::Click(point) = event { Some(point) } else { None }
}

fn key_of(event: Event) -> Option<Key> {
    if let Event::Key(key) = event { Some(key) } else { None }
}

impl Deref for GraphWin {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for GraphWin {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.may_have_changed = true;
        &mut self.canvas
    }
}

impl fmt::Debug for GraphWin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphWin").field("canvas", &self.canvas).finish_non_exhaustive()
    }
}
