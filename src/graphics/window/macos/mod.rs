//! macOS, where minifb owns the window and its pixels, and an event monitor takes the input.
//!
//! minifb keeps the button as a level, which loses a trackpad's taps.

#![allow(unsafe_code)]

mod events;

use super::back_end::{BackEnd, Frame, Notice, Request};
use super::mac_decisions::Pacer;
use crate::graphics::{Cursor, GraphicsError, area::Area, canvas::FIRST_BACKGROUND};
use block2::RcBlock;
use events::{Inbox, QUITS};
use objc2::rc::{Retained, autoreleasepool};
use objc2::{MainThreadMarker, runtime::AnyObject, sel};
use objc2_app_kit::{NSApplication, NSCursor, NSScreen, NSView};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags as Flags, NSEventType};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSOperationQueue, NSPoint};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use std::ptr::{NonNull, null_mut};
use std::time::{Duration, Instant};
use std::{cell::RefCell, mem::ManuallyDrop, rc::Rc, sync::atomic::Ordering};

pub struct Native {
    /// It is never dropped: minifb would free its state, and a late event would then write to it.
    window: ManuallyDrop<minifb::Window>,
    view: Retained<NSView>,
    monitor: Option<Retained<AnyObject>>,
    inbox: Rc<RefCell<Inbox>>,
    size: (u32, u32),
    quits_before: u32,
    /// Our copy of the last frame, to show when the pacer says so.
    picture: Vec<u32>,
    picture_area: Area,
    pacer: Pacer,
}

impl BackEnd for Native {
    type Bell = ();

    fn new_bell() -> Result<(), GraphicsError> {
        Ok(())
    }

    /// Has the main thread post an event to itself.
    fn ring(_: &()) {
        let post = RcBlock::new(|| {
            let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                NSEventType::ApplicationDefined, NSPoint::ZERO, Flags::empty(), 0.0, 0, None, 0, 0, 0,
            );
            if let (Some(main), Some(event)) = (MainThreadMarker::new(), event) {
                NSApplication::sharedApplication(main).postEvent_atStart(&event, false);
            }
        });
        // SAFETY: the block holds nothing, so it can run on any thread.
        unsafe { NSOperationQueue::mainQueue().addOperationWithBlock(&post) };
    }

    fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        let refuse = |cause: &str| GraphicsError::Window(cause.to_owned());
        let main = MainThreadMarker::new()
            .ok_or_else(|| refuse("on macOS, only the main thread can open one"))?;
        if let Some(screen) = NSScreen::mainScreen(main) {
            let size = screen.visibleFrame().size;
            request.fit(1.0, size.width, size.height);
        }
        let window = ManuallyDrop::new(request.open()?);
        let view = match window.window_handle().map(|handle| handle.as_raw()) {
            // SAFETY: minifb's handle is a live `MTKView`, which is an `NSView`.
            Ok(RawWindowHandle::AppKit(handle)) => unsafe {
                Retained::retain(handle.ns_view.as_ptr().cast::<NSView>())
            },
            _ => None,
        };
        let view = view.ok_or_else(|| refuse("minifb has no view"))?;
        make_quit_close_the_window(main);
        // The system may refuse to activate us, which would leave the window behind the terminal.
        if let Some(window) = view.window() {
            window.orderFrontRegardless();
        }

        // No event has been delivered yet. The monitor must be there before the first is.
        let inbox: Rc<RefCell<Inbox>> = Rc::default();
        let monitor = add_monitor(Rc::clone(&inbox), view.clone());
        let mut native = Native {
            window,
            view,
            monitor,
            inbox,
            size: request.size,
            quits_before: QUITS.load(Ordering::SeqCst),
            picture: vec![FIRST_BACKGROUND.into()],
            picture_area: Area::sized(1, 1),
            pacer: Pacer::new(Instant::now()),
        };
        native.window.update();
        native.inbox.borrow_mut().is_minifb_ready = true;
        native.show_picture();
        Ok(native)
    }

    fn paint(&mut self, frame: Frame, boxes: &[Area]) {
        if frame.area != self.picture_area {
            self.picture = frame.pixels.to_vec();
            self.picture_area = frame.area;
        }
        for area in boxes {
            area.copy(&frame.pixels, &mut self.picture, frame.area.right as usize);
        }
        self.pacer.note_change();
    }

    fn notices(&mut self) -> Vec<Notice> {
        if self.pacer.time_left(Instant::now()) == Some(Duration::ZERO) {
            self.show_picture();
            self.pacer.note_shown(Instant::now());
        }
        self.window.update();
        let mut notices = std::mem::take(&mut self.inbox.borrow_mut().notices);
        let bounds = self.view.bounds().size;
        let size = (bounds.width as u32, bounds.height as u32);
        if size != self.size {
            self.size = size;
            notices.push(Notice::Resized(size.0, size.1));
        }
        if self.is_closed() {
            notices.push(Notice::Closed);
        }
        notices
    }

    fn sleep(windows: &[&Native], _: &(), timeout: Option<Duration>) {
        let Some(main) = MainThreadMarker::new() else { return };
        // One window's update delivers the events of them all.
        if windows.iter().any(|native| native.is_closed() || native.has_notices()) {
            return;
        }
        let repaints = windows.iter().filter_map(|native| native.pacer.time_left(Instant::now()));
        let timeout = repaints.chain(timeout).min();
        autoreleasepool(|_| {
            let until = match timeout {
                Some(time) => NSDate::dateWithTimeIntervalSinceNow(time.as_secs_f64()),
                None => NSDate::distantFuture(),
            };
            // SAFETY: Foundation sets this constant before `main` runs.
            let mode = unsafe { NSDefaultRunLoopMode };
            let (app, any) = (NSApplication::sharedApplication(main), NSEventMask::Any);
            let event =
                app.nextEventMatchingMask_untilDate_inMode_dequeue(any, Some(&until), mode, true);
            if let Some(event) = event {
                app.sendEvent(&event);
            }
        });
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        match cursor {
            Cursor::Arrow => NSCursor::arrowCursor().set(),
            Cursor::Hand => NSCursor::pointingHandCursor().set(),
            Cursor::TextBar => NSCursor::IBeamCursor().set(),
        }
    }
}

impl Native {
    fn show_picture(&mut self) {
        let (width, height) = (self.picture_area.right as usize, self.picture_area.bottom as usize);
        // It fails only for a buffer smaller than its stated size.
        let _ = autoreleasepool(|_| self.window.update_with_buffer(&self.picture, width, height));
    }

    fn has_notices(&self) -> bool {
        !self.inbox.borrow().notices.is_empty()
    }

    fn is_closed(&self) -> bool {
        !self.window.is_open() || QUITS.load(Ordering::SeqCst) != self.quits_before
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        if let Some(window) = self.view.window() {
            window.close();
        }
        // The window leaves the screen only when events are next delivered.
        self.window.update();
        if let Some(monitor) = &self.monitor {
            // SAFETY: this is the monitor that `open` added.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

fn add_monitor(inbox: Rc<RefCell<Inbox>>, view: Retained<NSView>) -> Option<Retained<AnyObject>> {
    let listen = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event.
        let may_go_on = inbox.borrow_mut().receive(unsafe { event.as_ref() }, &view);
        if may_go_on { event.as_ptr() } else { null_mut() }
    });
    // SAFETY: the block returns the event that it was given, or null to swallow it.
    unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &listen) }
}

/// Quit would end the process with a result still unsaved. AppKit adds a hidden second Quit to
/// minifb's menu, so they are found by their action and not by their place.
fn make_quit_close_the_window(main: MainThreadMarker) -> Option<()> {
    let bar = NSApplication::sharedApplication(main).mainMenu()?;
    let menu = bar.itemArray().firstObject()?.submenu()?;
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: every window answers this action.
            unsafe { item.setAction(Some(sel!(performClose:))) };
        }
    }
    Some(())
}
