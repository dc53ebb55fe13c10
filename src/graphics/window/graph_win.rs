//! Opening, showing and closing a window.

use super::native::{Bell, Native};
use super::notice::Request;
use super::surface::{self, Surface};
use crate::graphics::{Canvas, Drawn, GraphicsError, Shape, drawn::Stage, error::checked_area};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, atomic::AtomicBool};
use std::{cell::RefCell, fmt, rc::Rc, time::Instant};

/// A window. It derefs to its [`Canvas`]. Every window shows what has been drawn whenever one of
/// them waits, checks for input or is flushed. Dropping it closes it.
///
/// Clicks and keys queue, the latest 10,000 of them, but a held key's repeats do not pile up.
/// After the user closes the window, what they did before still arrives, and then every wait for
/// input gives [`GraphicsError::Closed`].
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
    pub(super) canvas: Canvas,
    pub(super) surface: Rc<RefCell<Surface>>,
    pub(super) last_update: Instant,
    pub(super) bell: Bell,
    pub(super) is_woken: Arc<AtomicBool>,
}

impl GraphWin {
    /// Opens a window that the user cannot resize. Each side is from 1 to 16,384.
    ///
    /// On macOS, only the main thread can open one. On X11, if `XMODIFIERS` names an input
    /// method, the first call changes that environment variable, so make it before you start
    /// threads that use the environment. If the X server goes away later, the process prints one
    /// line and exits with 1, as Xlib requires.
    pub fn new(title: &str, width: u32, height: u32) -> Result<GraphWin, GraphicsError> {
        GraphWin::open(title, (width, height), false)
    }

    pub(super) fn open(
        title: &str,
        size: (u32, u32),
        is_resizable: bool,
    ) -> Result<GraphWin, GraphicsError> {
        checked_area(size.0, size.1)?;
        let mut request =
            Request { title: title.replace(char::is_control, " "), size, is_resizable };
        let bell = Bell::new()?;
        let native = Native::open(&mut request)?;
        // The pixels come second, while the window manager is busy showing the window.
        let mut canvas = Canvas::new(request.size.0, request.size.1)?;
        let stage = Stage::new(&mut canvas);
        let surface = Surface::new(native, stage, is_resizable.then_some(request.size));
        Ok(GraphWin {
            canvas,
            surface,
            last_update: Instant::now(),
            bell,
            is_woken: Arc::default(),
        })
    }

    /// Draws a shape that can be moved, changed or undrawn later.
    ///
    /// Added shapes lie above the canvas, in the order of adding. They survive `clear` and
    /// `set_background`, and follow `set_coords`. An added [`Entry`](crate::graphics::Entry)
    /// takes typing during any wait, and the first has the focus at once. A click in one is not
    /// reported to the program; keys are.
    pub fn add<S: Shape>(&mut self, shape: S) -> Drawn<S> {
        self.surface.borrow().stage.add(shape)
    }

    /// A copy of what the window shows: its canvas, with the added shapes drawn on it.
    pub fn picture(&self) -> Canvas {
        let mut picture = self.canvas.clone();
        self.surface.borrow().stage.draw_shapes(&mut picture);
        picture
    }

    /// Writes its [`picture`](Self::picture) to a file, as [`Canvas::save`] does.
    #[cfg(feature = "image")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), GraphicsError> {
        self.picture().save(path)
    }

    /// Shows what has been drawn, now.
    pub fn flush(&mut self) {
        self.surface.borrow_mut().stage.follow(&mut self.canvas);
        surface::serve_all();
    }

    /// Closes the window. The canvas can still be drawn on and saved.
    pub fn close(&mut self) {
        let mut surface = self.surface.borrow_mut();
        surface.native = None;
        surface.queue.discard_input();
    }

    /// False once the program has closed the window, or has seen that the user did.
    pub fn is_open(&self) -> bool {
        self.surface.borrow().native.is_some()
    }
}

impl Deref for GraphWin {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for GraphWin {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}

impl fmt::Debug for GraphWin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphWin").field("canvas", &self.canvas).finish_non_exhaustive()
    }
}
