//! The part of a window that must be served even while the program waits on another one.

use super::native::Native;
use crate::graphics::{Canvas, Event, GraphicsError};
use std::rc::{Rc, Weak};
use std::{cell::RefCell, collections::VecDeque, time::Instant};

const QUEUE_LIMIT: usize = 10_000;

/// What a back end reports. Clicks are in pixels.
pub(super) enum Notice {
    Input(Event),
    NeedsPaint,
    Closed,
}

pub(super) struct Surface {
    /// Before `frame`, so that it is dropped first: on Windows it points into that buffer.
    native: Option<Native>,
    frame: Vec<u32>,
    frame_width: usize,
    needs_paint: bool,
    events: VecDeque<Event>,
}

thread_local! {
    static SURFACES: RefCell<Vec<Weak<RefCell<Surface>>>> = RefCell::default();
}

fn all_surfaces() -> Vec<Rc<RefCell<Surface>>> {
    SURFACES.with_borrow_mut(|all| {
        all.retain(|surface| surface.strong_count() > 0);
        all.iter().filter_map(Weak::upgrade).collect()
    })
}

/// Opens minifb's window, with its frame limiter off and its stretching too, which would move
/// the picture away from the clicks after a forced resize.
pub(super) fn open_minifb(title: &str, size: (u32, u32)) -> Result<minifb::Window, GraphicsError> {
    let options =
        minifb::WindowOptions { scale_mode: minifb::ScaleMode::UpperLeft, ..Default::default() };
    let (width, height) = (size.0 as usize, size.1 as usize);
    let mut window = minifb::Window::new(title, width, height, options)
        .map_err(|error| GraphicsError::Window(format!("{error:?}")))?;
    window.set_target_fps(0);
    Ok(window)
}

impl Surface {
    /// It needs a frame before it is served.
    pub fn open(title: &str, size: (u32, u32)) -> Result<Rc<RefCell<Surface>>, GraphicsError> {
        let surface = Rc::new(RefCell::new(Surface {
            native: Some(Native::open(title, size)?),
            frame: Vec::new(),
            frame_width: 0,
            needs_paint: false,
            events: VecDeque::new(),
        }));
        SURFACES.with_borrow_mut(|all| all.push(Rc::downgrade(&surface)));
        Ok(surface)
    }

    /// Paints each window that needs it and queues its input, without waiting.
    pub fn serve_all() {
        all_surfaces().iter().for_each(|surface| surface.borrow_mut().serve());
    }

    /// Sleeps until any window may have news, or the deadline. Call it after `serve_all`.
    pub fn sleep(deadline: Option<Instant>) {
        let surfaces = all_surfaces();
        let surfaces: Vec<_> = surfaces.iter().map(|surface| surface.borrow()).collect();
        let open: Vec<&Native> = surfaces.iter().flat_map(|surface| &surface.native).collect();
        Native::sleep(&open, deadline.map(|due| due.saturating_duration_since(Instant::now())));
    }

    pub fn set_frame(&mut self, canvas: &Canvas) {
        if self.frame != canvas.pixels() {
            canvas.pixels().clone_into(&mut self.frame);
            self.frame_width = canvas.width() as usize;
            self.needs_paint = true;
        }
    }

    pub fn take(&mut self, is_wanted: impl Fn(Event) -> bool) -> Option<Event> {
        let index = self.events.iter().position(|&event| is_wanted(event))?;
        self.events.remove(index)
    }

    pub fn is_open(&self) -> bool {
        self.native.is_some()
    }

    pub fn close(&mut self) {
        self.native = None;
        self.events.clear();
    }

    fn serve(&mut self) {
        while let Some(native) = &mut self.native {
            // Notices are read after painting, which can itself swallow the close button's.
            if std::mem::take(&mut self.needs_paint) {
                native.paint(&self.frame, self.frame_width);
            }
            for notice in native.notices() {
                match notice {
                    Notice::Input(event) => self.events.push_back(event),
                    Notice::NeedsPaint => self.needs_paint = true,
                    Notice::Closed => self.native = None,
                }
            }
            self.events.drain(..self.events.len().saturating_sub(QUEUE_LIMIT));
            if !self.needs_paint {
                break;
            }
        }
    }
}
