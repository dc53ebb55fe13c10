//! macOS, where minifb owns the window and its pixels, and an event monitor takes the input.
//!
//! minifb keeps the button as a level, which loses a trackpad's taps.

#![allow(unsafe_code)]

use super::notice::{Frame, Keystroke, Notice, Request};
use crate::graphics::{Color, Cursor, Event, GraphicsError, Key, Point};
use crate::graphics::{area::Area, canvas::FIRST_BACKGROUND};
use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::{MainThreadMarker, runtime::AnyObject};
use objc2_app_kit::{NSApplication, NSCursor, NSScreen, NSView};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags as Flags, NSEventType};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSOperationQueue, NSPoint};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use std::{cell::RefCell, ptr::NonNull, rc::Rc, time::Duration};

/// The key codes of the number row, from 0 to 9.
const DIGIT_KEYS: [u16; 10] = [29, 18, 19, 20, 21, 23, 22, 26, 28, 25];

/// Ends a sleep from another thread, by having the main thread post an event to itself.
#[derive(Clone, Debug)]
pub struct Bell;

impl Bell {
    pub fn new() -> Result<Bell, GraphicsError> {
        Ok(Bell)
    }

    pub fn ring(&self) {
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
}

pub struct Native {
    window: minifb::Window,
    view: Retained<NSView>,
    monitor: Option<Retained<AnyObject>>,
    inbox: Rc<RefCell<Vec<Notice>>>,
    size: (u32, u32),
}

impl Native {
    pub fn open(request: &mut Request) -> Result<Native, GraphicsError> {
        let refuse = |cause: &str| GraphicsError::Window(cause.to_owned());
        let main = MainThreadMarker::new()
            .ok_or_else(|| refuse("on macOS, only the main thread can open one"))?;
        if let Some(screen) = NSScreen::mainScreen(main) {
            let size = screen.visibleFrame().size;
            request.fit(size.width, size.height);
        }
        let mut window = request.open()?;
        let view = match window.window_handle().map(|handle| handle.as_raw()) {
            // SAFETY: minifb's handle is a live `MTKView`, which is an `NSView`.
            Ok(RawWindowHandle::AppKit(handle)) => unsafe {
                Retained::retain(handle.ns_view.as_ptr().cast::<NSView>())
            },
            _ => None,
        };
        let view = view.ok_or_else(|| refuse("minifb has no view"))?;
        let Color { r, g, b } = FIRST_BACKGROUND;
        window.set_background_color(r, g, b);
        // minifb takes a buffer only after its first update.
        window.update();
        let _ = window.update_with_buffer(&[FIRST_BACKGROUND.into()], 1, 1);

        let inbox: Rc<RefCell<Vec<Notice>>> = Rc::default();
        let (our_inbox, our_view) = (Rc::clone(&inbox), view.clone());
        let listen = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit passes a live event.
            let seen = unsafe { event.as_ref() };
            if seen.window(main) == our_view.window() {
                our_inbox.borrow_mut().extend(notices_of(seen, &our_view));
            }
            event.as_ptr()
        });
        // SAFETY: the block returns the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &listen)
        };
        Ok(Native { window, view, monitor, inbox, size: request.size })
    }

    pub fn paint(&mut self, frame: Frame, _: &[Area]) {
        let (width, height) = (frame.area.right as usize, frame.area.bottom as usize);
        // It fails only for a buffer smaller than its stated size.
        let _ = autoreleasepool(|_| self.window.update_with_buffer(frame.pixels, width, height));
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.window.update();
        let mut notices = self.inbox.take();
        let bounds = self.view.bounds().size;
        let size = (bounds.width as u32, bounds.height as u32);
        if size != self.size {
            self.size = size;
            notices.push(Notice::Resized(size.0, size.1));
        }
        if !self.window.is_open() {
            notices.push(Notice::Closed);
        }
        notices
    }

    pub fn sleep(windows: &[&Native], _: &Bell, timeout: Option<Duration>) {
        // One window's update delivers the events of them all.
        let has_news =
            |native: &&Native| !native.inbox.borrow().is_empty() || !native.window.is_open();
        let Some(main) = MainThreadMarker::new().filter(|_| !windows.iter().any(has_news)) else {
            return;
        };
        autoreleasepool(|_| {
            let until = match timeout {
                Some(time) => NSDate::dateWithTimeIntervalSinceNow(time.as_secs_f64()),
                None => NSDate::distantFuture(),
            };
            // SAFETY: Foundation sets this constant before `main` runs.
            let mode = unsafe { NSDefaultRunLoopMode };
            let app = NSApplication::sharedApplication(main);
            let event = app.nextEventMatchingMask_untilDate_inMode_dequeue(
                NSEventMask::Any,
                Some(&until),
                mode,
                true,
            );
            if let Some(event) = event {
                app.sendEvent(&event);
            }
        });
    }

    /// minifb has already asked for the pointer's moves.
    pub fn follow_pointer(&mut self) {}

    pub fn set_cursor(&mut self, cursor: Cursor) {
        match cursor {
            Cursor::Arrow => NSCursor::arrowCursor().set(),
            Cursor::Hand => NSCursor::pointingHandCursor().set(),
            Cursor::TextBar => NSCursor::IBeamCursor().set(),
        }
    }

    /// On macOS, an icon belongs to an application bundle and not to a window.
    pub fn set_icon(&mut self, _: Frame, _: &str) {}
}

impl Drop for Native {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: this is the monitor that `open` added.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

fn notices_of(event: &NSEvent, view: &NSView) -> Vec<Notice> {
    if event.r#type() == NSEventType::KeyDown {
        return keystrokes(event).into_iter().map(Notice::Key).collect();
    }
    pointer_event(event, view).into_iter().map(Notice::Pointer).collect()
}

fn pointer_event(event: &NSEvent, view: &NSView) -> Option<Event> {
    // AppKit counts from the bottom, and the title bar lies above the view.
    let (place, size) =
        (view.convertPoint_fromView(event.locationInWindow(), None), view.bounds().size);
    let at = Point::new(place.x.floor(), (size.height - place.y).floor());
    let is_inside = (0.0..size.width).contains(&at.x) && (0.0..size.height).contains(&at.y);
    match event.r#type() {
        NSEventType::LeftMouseDown if is_inside => Some(Event::Click(at)),
        NSEventType::LeftMouseUp => Some(Event::Release(at)),
        NSEventType::MouseMoved | NSEventType::LeftMouseDragged => Some(Event::Motion(at)),
        NSEventType::MouseExited => Some(Event::Leave),
        NSEventType::ScrollWheel if event.deltaY().abs() >= 0.1 => {
            Some(Event::Wheel(-event.deltaY().signum() as i32))
        }
        _ => None,
    }
}

fn keystrokes(event: &NSEvent) -> Vec<Keystroke> {
    // With Command, a Russian or Greek layout gives the Latin letter of each key.
    let with_command = event.charactersByApplyingModifiers(Flags::Command);
    let letter =
        with_command.and_then(|text| text.to_string().chars().find(char::is_ascii_lowercase));
    let digit = ('0'..='9').zip(DIGIT_KEYS).find(|&(_, code)| code == event.keyCode());
    let shortcut = letter.or(digit.map(|(digit, _)| digit));
    let keys: Vec<Key> = if event.modifierFlags().intersects(Flags::Control | Flags::Command) {
        letter.into_iter().map(Key::Ctrl).collect()
    } else {
        let text = event.characters().map(|text| text.to_string()).unwrap_or_default();
        text.chars().filter_map(key_of).collect()
    };
    keys.into_iter().map(|key| Keystroke { key, is_repeat: event.isARepeat(), shortcut }).collect()
}

/// AppKit gives each named key a character; see its `NSText.h` and `NSEvent.h`.
fn key_of(character: char) -> Option<Key> {
    Some(match u32::from(character) {
        0x03 | 0x0D => Key::Enter,
        0x09 => Key::Tab,
        0x19 => Key::BackTab,
        0x1B => Key::Escape,
        0x7F => Key::Backspace,
        0xF700 => Key::Up,
        0xF701 => Key::Down,
        0xF702 => Key::Left,
        0xF703 => Key::Right,
        function @ 0xF704..=0xF70F => Key::F((function - 0xF703) as u8),
        0xF727 => Key::Insert,
        0xF728 => Key::Delete,
        0xF729 => Key::Home,
        0xF72B => Key::End,
        0xF72C => Key::PageUp,
        0xF72D => Key::PageDown,
        0x00..=0x1F | 0xF710..=0xF8FF => return None,
        _ => Key::Char(character),
    })
}
