//! The part of a window that must be served even while the program waits on another one.

use super::back_end::{BackEnd, Frame, Notice};
use super::native::Native;
use super::queue::Queue;
use crate::graphics::{Event, GraphicsError, area::Area, drawn::Stage, error::MAX_SIDE};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{cell::RefCell, mem, time::Instant};

pub struct Surface {
    /// `None` once the window is closed.
    pub native: Option<Native>,
    pub stage: Stage,
    pub queue: Queue,
    pub waker: Waker,
    /// The size last reported to the program, if the user can change it.
    resizable_size: Option<(u32, u32)>,
    exposed: Area,
}

thread_local! {
    static SURFACES: RefCell<Vec<Weak<RefCell<Surface>>>> = RefCell::default();
}

pub fn all() -> Vec<Rc<RefCell<Surface>>> {
    SURFACES.with_borrow_mut(|surfaces| {
        surfaces.retain(|surface| surface.strong_count() > 0);
        surfaces.iter().filter_map(Weak::upgrade).collect()
    })
}

/// Shows what has changed in every window and queues its input, without waiting.
pub fn serve_all() {
    for surface in all() {
        surface.borrow_mut().serve();
    }
}

/// Sleeps until any window may have news, the waker is used, or the deadline. Call it only after
/// `serve_all`, since a back end may already hold news that would not wake it.
pub fn sleep(waker: &Waker, deadline: Option<Instant>) {
    let surfaces = all();
    let surfaces: Vec<_> = surfaces.iter().map(|surface| surface.borrow()).collect();
    let open: Vec<&Native> = surfaces.iter().flat_map(|surface| &surface.native).collect();
    let timeout = deadline.map(|due| due.saturating_duration_since(Instant::now()));
    Native::sleep(&open, &waker.bell, timeout);
}

impl Surface {
    pub fn new(
        native: Native,
        waker: Waker,
        stage: Stage,
        resizable_size: Option<(u32, u32)>,
    ) -> Rc<RefCell<Surface>> {
        let (native, queue) = (Some(native), Queue::default());
        let surface = Surface { native, stage, queue, waker, resizable_size, exposed: Area::EMPTY };
        let surface = Rc::new(RefCell::new(surface));
        SURFACES.with_borrow_mut(|surfaces| surfaces.push(Rc::downgrade(&surface)));
        surface
    }

    fn serve(&mut self) {
        // Input can change an added entry, so painting and reading take turns until all is quiet.
        while let Some(native) = &mut self.native {
            let Some((pixels, mut boxes)) = self.stage.refresh() else { return };
            let exposed = mem::take(&mut self.exposed).within(self.stage.area());
            if !exposed.is_empty() {
                boxes.push(exposed);
            }
            if !boxes.is_empty() {
                native.paint(Frame { pixels, area: self.stage.area() }, &boxes);
            }
            let notices = native.notices();
            if notices.is_empty() {
                return;
            }
            for notice in notices {
                self.accept(notice);
            }
        }
    }

    /// Removes the oldest event of a wanted kind.
    pub fn take(&mut self, is_wanted: fn(Event) -> bool) -> Option<Event> {
        let is_woken = self.waker.is_woken.swap(false, Ordering::SeqCst);
        if is_woken {
            self.queue.push(Event::Wake);
        }
        self.queue.take(is_wanted)
    }

    fn accept(&mut self, notice: Notice) {
        match notice {
            Notice::Pointer(Event::Click(pixel)) => {
                let is_for_an_entry = self.stage.layer.borrow_mut().click(pixel, Instant::now());
                if !is_for_an_entry {
                    self.queue.push(Event::Click(pixel));
                }
            }
            Notice::Pointer(event) => self.queue.push(event),
            Notice::Key(keystroke) => {
                self.stage.layer.borrow_mut().press(keystroke.key);
                self.queue.push_key(keystroke);
            }
            #[cfg(not(target_os = "macos"))]
            Notice::Exposed(area) => self.exposed.include(area),
            Notice::Resized(width, height) => {
                let size = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
                if self.resizable_size.is_some_and(|known| known != size) {
                    self.resizable_size = Some(size);
                    self.queue.push(Event::Resize(size.0, size.1));
                }
            }
            Notice::Closed => self.native = None,
        }
    }
}

/// Sends [`Event::Wake`] to a window, from any thread.
#[derive(Clone, Debug)]
pub struct Waker {
    is_woken: Arc<AtomicBool>,
    bell: <Native as BackEnd>::Bell,
}

impl Waker {
    pub(super) fn new() -> Result<Waker, GraphicsError> {
        Ok(Waker { is_woken: Arc::default(), bell: Native::new_bell()? })
    }

    /// Several calls close together may arrive as one event.
    pub fn wake(&self) {
        self.is_woken.store(true, Ordering::SeqCst);
        self.ring();
    }

    /// Ends a sleep, and sends no event.
    pub(super) fn ring(&self) {
        Native::ring(&self.bell);
    }
}
