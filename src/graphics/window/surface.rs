//! The part of a window that must be served even while the program waits on another one.

use super::back_end::{BackEnd, Frame, Notice, Request};
use super::queue::{Queue, Wanted};
use super::{asking::Asked, native::Native, waker::Waker};
use crate::graphics::{Event, Point, area::Area, drawn::Stage, error::MAX_SIDE};
use crate::internal::picture::{Picture, PixelRow};
use std::rc::{Rc, Weak};
use std::{cell::RefCell, mem, time::Instant};

pub type SharedSurface = Rc<RefCell<Surface>>;

pub struct Surface {
    pub title: String,
    pub is_open: bool,
    pub asked: Asked,
    /// `None` while someone stands in for the user, and once the window is closed.
    pub native: Option<Native>,
    /// For a stand-in, the picture that a real window would have shown last.
    kept_frame: Option<Frame>,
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

/// A window in a thread-local may close after this list has gone. The list is then empty.
pub fn all() -> Vec<SharedSurface> {
    let listed = SURFACES.try_with(|surfaces| {
        let mut surfaces = surfaces.borrow_mut();
        surfaces.retain(|surface| surface.strong_count() > 0);
        surfaces.iter().filter_map(Weak::upgrade).collect()
    });
    listed.unwrap_or_default()
}

pub fn first_open() -> Option<SharedSurface> {
    all().into_iter().find(|surface| surface.borrow().is_open)
}

/// Closes every window, as the user would.
pub fn close_all() {
    for surface in all() {
        surface.borrow_mut().accept(Notice::Closed);
    }
}

impl Surface {
    pub fn new(
        request: Request,
        native: Option<Native>,
        waker: Waker,
        stage: Stage,
    ) -> SharedSurface {
        let surface = Surface {
            title: request.title,
            is_open: true,
            asked: Asked::Never,
            native,
            kept_frame: None,
            stage,
            queue: Queue::default(),
            waker,
            resizable_size: request.is_resizable.then_some(request.size),
            exposed: Area::EMPTY,
        };
        let surface = Rc::new(RefCell::new(surface));
        SURFACES.with_borrow_mut(|surfaces| surfaces.push(Rc::downgrade(&surface)));
        surface
    }

    pub fn serve(&mut self) {
        self.asked = Asked::Never;
        self.keep_frame();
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

    /// Does nothing for a real window, or for one that is closed.
    pub fn keep_frame(&mut self) {
        if self.native.is_some() || !self.is_open {
            return;
        }
        if let Some((pixels, _)) = self.stage.refresh() {
            self.kept_frame = Some(Frame { pixels, area: self.stage.area() });
        }
    }

    /// The kept frame, without whatever lies more than `longest_side` from its top or its left.
    pub fn kept_picture(&self, longest_side: usize) -> Picture {
        let Some(Frame { pixels, area }) = &self.kept_frame else { return Picture::default() };
        let width = area.right as usize;
        let mut rows: Vec<PixelRow> = Vec::new();
        for row in pixels.chunks(width).take(longest_side) {
            let row = &row[..width.min(longest_side)];
            let same_as_above = rows.last().filter(|above| above[..] == *row).cloned();
            rows.push(same_as_above.unwrap_or_else(|| row.into()));
        }
        Picture { rows }
    }

    /// A stand-in presses the left button and lets it go.
    pub fn click(&mut self, pixel: Point) {
        self.accept(Notice::Pointer(Event::Click(pixel)));
        self.accept(Notice::Pointer(Event::Release(pixel)));
    }

    /// Removes the oldest event of a wanted kind.
    pub fn take(&mut self, wanted: Wanted) -> Option<Event> {
        let is_woken = self.waker.take_wake();
        if is_woken {
            self.queue.push(Event::Wake);
        }
        self.queue.take(wanted)
    }

    pub fn accept(&mut self, notice: Notice) {
        match notice {
            Notice::Pointer(Event::Click(pixel)) => {
                let is_for_an_entry = self.stage.layer.borrow_mut().click(pixel, Instant::now());
                if !is_for_an_entry {
                    self.queue.push(Event::Click(pixel));
                }
            }
            Notice::Pointer(event) => self.queue.push(event),
            Notice::Key(keystroke) => {
                let mut layer = self.stage.layer.borrow_mut();
                if keystroke.selects() {
                    layer.press_with_shift(keystroke.key);
                } else {
                    layer.press(keystroke.key);
                }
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
            Notice::Closed => {
                self.is_open = false;
                self.native = None;
            }
        }
    }
}
