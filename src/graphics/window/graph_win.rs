//! Opening, showing and closing a window.

use super::back_end::{BackEnd, Frame, Notice, Request};
use super::surface::{SharedSurface, Surface};
use super::{native::Native, serving, stand_in, waker::Waker};
use crate::graphics::{Canvas, Cursor, Drawn, GraphicsError, Shape};
use crate::graphics::{drawn::Stage, error::checked_area};
use std::ops::{Deref, DerefMut};
use std::{fmt, sync::Arc, time::Instant};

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
///     win.add(Circle::new(click, 8).fill(Color::RED));
/// }
/// # Ok::<(), GraphicsError>(())
/// ```
#[doc = include_str!("script/steps.md")]
pub struct GraphWin {
    pub(super) canvas: Canvas,
    pub(super) surface: SharedSurface,
    pub(super) last_update: Instant,
    pub(super) wants_shift: bool,
}

impl GraphWin {
    /// Opens a window that the user cannot resize. Each side is from 1 to 16,384.
    ///
    /// On macOS, only the main thread can open one.
    ///
    /// On X11:
    ///
    /// - If `XMODIFIERS` names an input method, on which minifb would crash, that variable is set
    ///   to `@im=none` before `main` starts. The window still uses the method. This is unsound only
    ///   if the library is part of a shared library, and a program loads that while another of its
    ///   threads reads the environment.
    /// - Input methods, and dead keys beyond Latin-1, need the C library's locale, which is safe to
    ///   set only while the process has one thread. So open a window before you start others.
    /// - If the X server goes away, the process prints one line and exits with 1.
    pub fn new(title: &str, width: u32, height: u32) -> Result<GraphWin, GraphicsError> {
        GraphWin::open(title, (width, height), false)
    }

    fn open(title: &str, size: (u32, u32), is_resizable: bool) -> Result<GraphWin, GraphicsError> {
        checked_area(size.0, size.1)?;
        let mut request =
            Request { title: title.replace(char::is_control, " "), size, is_resizable };
        let has_stand_in = stand_in::arrive()?;
        let waker = Waker::new(has_stand_in)?;
        let native = if has_stand_in { None } else { Some(Native::open(&mut request)?) };
        // The pixels come second, while the window manager is busy showing the window.
        let mut canvas = Canvas::new(request.size.0, request.size.1)?;
        let stage = Stage::new(&mut canvas);
        let surface = Surface::new(request, native, waker, stage);
        surface.borrow_mut().keep_frame();
        stand_in::window_opens(&surface);
        Ok(GraphWin { canvas, surface, last_update: Instant::now(), wants_shift: false })
    }

    /// Draws a shape that can be moved, changed or undrawn later.
    ///
    /// Added shapes lie above the canvas, in the order of adding. They survive `clear` and
    /// `set_background`, and follow `set_coords`. An added [`Entry`](crate::graphics::Entry) lies
    /// above them all, and takes typing during any wait. Of the entries that are added between two
    /// waits for input, the first gets the typing. A click in an entry is not reported to the
    /// program, but keys are.
    pub fn add<S: Shape>(&mut self, shape: S) -> Drawn<S> {
        let stage = &mut self.surface.borrow_mut().stage;
        stage.follow(&mut self.canvas);
        Drawn::new(&stage.layer, shape)
    }

    /// Undraws every added shape. Their handles can still change and [`redraw`](Drawn::redraw)
    /// them. What `draw` and `plot` have painted stays until [`clear`](Canvas::clear).
    pub fn undraw_all(&mut self) {
        self.surface.borrow().stage.layer.borrow_mut().remove_all();
    }

    /// A copy of what the window shows: its canvas, with the added shapes drawn on it.
    pub fn picture(&self) -> Canvas {
        self.surface.borrow().stage.picture(&self.canvas)
    }

    /// Writes its [`picture`](Self::picture) to a file, as [`Canvas::save`] does.
    #[cfg(feature = "image")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), GraphicsError> {
        self.picture().save(path)
    }

    /// Shows what has been drawn, now. A Mac shows one frame for each refresh of its display, and
    /// keeps a quicker one for the next wait or flush.
    pub fn flush(&mut self) {
        self.serve();
        stand_in::program_shows();
    }

    pub(super) fn serve(&mut self) {
        self.surface.borrow_mut().stage.follow(&mut self.canvas);
        serving::serve_all();
    }

    /// Closes the window. The canvas can still be drawn on and saved.
    pub fn close(&mut self) {
        let mut surface = self.surface.borrow_mut();
        surface.queue.discard_input();
        if !surface.is_open {
            return;
        }
        surface.stage.follow(&mut self.canvas);
        surface.keep_frame();
        drop(surface);
        stand_in::program_shows();
        self.surface.borrow_mut().accept(Notice::Closed);
    }
}

/// What a window can do beyond graphics.py's. A program gets none of it unless it asks.
impl GraphWin {
    /// Opens a window that the user can resize and maximise; see
    /// [`Event::Resize`](crate::graphics::Event::Resize). It opens smaller if the screen is too
    /// small, and larger if the desktop is set to enlarge things, so ask it for its size.
    pub fn resizable(title: &str, width: u32, height: u32) -> Result<GraphWin, GraphicsError> {
        GraphWin::open(title, (width, height), true)
    }

    /// Makes [`next_event`](Self::next_event) report `Release`, `Motion`, `Leave` and `Wheel`.
    pub fn report_pointer(&mut self) {
        self.surface.borrow_mut().queue.wants_pointer = true;
        self.if_open(Native::follow_pointer);
    }

    /// Makes [`next_event`](Self::next_event) report `Shortcut`.
    pub fn report_shortcuts(&mut self) {
        self.surface.borrow_mut().queue.wants_shortcuts = true;
    }

    /// Makes [`next_event`](Self::next_event) report `ShiftKey`, for a program that passes keys
    /// on to an entry itself.
    pub fn report_shift(&mut self) {
        self.wants_shift = true;
    }

    /// For a program that takes no text: `q` then arrives at once, where a Chinese or Japanese
    /// input method would start a word with it. On X11, the other windows may lose theirs too.
    pub fn disable_input_method(&mut self) {
        self.if_open(Native::disable_input_method);
    }

    /// Sets how the pointer looks over the window.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.if_open(|native| native.set_cursor(cursor));
    }

    /// Sets the window's icon, on X11 and Windows, and the class name that X11 groups it by.
    pub fn set_icon(&mut self, icon: &Canvas, class_name: &str) {
        let icon = Frame { pixels: Arc::new(icon.pixels().to_vec()), area: icon.area() };
        self.if_open(|native| native.set_icon(icon, class_name));
    }

    /// A way for another thread to end this window's wait.
    pub fn waker(&self) -> Waker {
        self.surface.borrow().waker.clone()
    }

    fn if_open(&mut self, change: impl FnOnce(&mut Native)) {
        if let Some(native) = &mut self.surface.borrow_mut().native {
            change(native);
        }
    }
}

impl Drop for GraphWin {
    fn drop(&mut self) {
        self.close();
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
