//! Turning AppKit's events into notices.

use crate::graphics::window::back_end::{Keystroke, Notice};
use crate::graphics::window::mac_decisions::{Closing, Scroll, Swipe, closing_by};
use crate::graphics::{Event, Key, Point};
use objc2::MainThreadOnly;
use objc2_app_kit::{NSEvent, NSEventModifierFlags as Flags, NSEventPhase, NSEventType, NSView};
use std::sync::atomic::{AtomicU32, Ordering};

/// The key codes of the number row, from 0 to 9.
const DIGIT_KEYS: [u16; 10] = [29, 18, 19, 20, 21, 23, 22, 26, 28, 25];

/// How often Command+Q has been pressed. A window closes when it sees this change.
pub static QUITS: AtomicU32 = AtomicU32::new(0);

/// What a window's monitor has seen.
#[derive(Default)]
pub struct Inbox {
    pub notices: Vec<Notice>,
    /// Until minifb's first update has returned, its own handlers use null pointers.
    pub is_minifb_ready: bool,
    swipe: Swipe,
}

impl Inbox {
    /// Returns whether AppKit may go on to deliver the event.
    pub fn receive(&mut self, event: &NSEvent, view: &NSView) -> bool {
        let window = event.window(view.mtm());
        let is_ours = window == view.window();
        if event.r#type() == NSEventType::KeyDown {
            let has_command = event.modifierFlags().contains(Flags::Command);
            // The menu would answer Command+Q by ending the process, with a result still unsaved.
            match latin_letter(event).filter(|_| has_command).and_then(closing_by) {
                Some(Closing::AllWindows) => _ = QUITS.fetch_add(1, Ordering::SeqCst),
                Some(Closing::ThisWindow) if is_ours => self.notices.push(Notice::Closed),
                _ if is_ours => {
                    self.notices.extend(keystrokes(event).into_iter().map(Notice::Key));
                    return true;
                }
                _ => return true,
            }
            return false;
        }
        if is_ours && let Some(pointer) = self.pointer_event(event, view) {
            self.notices.push(Notice::Pointer(pointer));
        }
        let may_reach_minifb = is_ours || window.is_none();
        self.is_minifb_ready || !may_reach_minifb || !is_handled_by_minifb(event.r#type())
    }

    fn pointer_event(&mut self, event: &NSEvent, view: &NSView) -> Option<Event> {
        if event.r#type() == NSEventType::ScrollWheel {
            let notches = self.swipe.add(Scroll {
                distance: event.scrollingDeltaY(),
                is_precise: event.hasPreciseScrollingDeltas(),
                is_momentum: event.momentumPhase() != NSEventPhase::None,
            });
            return (notches != 0).then_some(Event::Wheel(notches));
        }
        // AppKit counts from the bottom, and the title bar lies above the view.
        let place = view.convertPoint_fromView(event.locationInWindow(), None);
        let size = view.bounds().size;
        let at = Point::new(place.x.floor(), (size.height - place.y).floor());
        let is_inside = (0.0..size.width).contains(&at.x) && (0.0..size.height).contains(&at.y);
        match event.r#type() {
            NSEventType::LeftMouseDown if is_inside => Some(Event::Click(at)),
            NSEventType::LeftMouseUp => Some(Event::Release(at)),
            NSEventType::MouseMoved | NSEventType::LeftMouseDragged => Some(Event::Motion(at)),
            NSEventType::MouseExited => Some(Event::Leave),
            _ => None,
        }
    }
}

/// Keys are left out, since minifb checks its pointers for those.
fn is_handled_by_minifb(kind: NSEventType) -> bool {
    use NSEventType as Kind;
    let presses = [Kind::LeftMouseDown, Kind::RightMouseDown, Kind::OtherMouseDown];
    let releases = [Kind::LeftMouseUp, Kind::RightMouseUp, Kind::OtherMouseUp];
    let others = [Kind::ScrollWheel, Kind::FlagsChanged];
    presses.contains(&kind) || releases.contains(&kind) || others.contains(&kind)
}

/// With Command, a Russian or Greek layout gives the Latin letter of each key.
fn latin_letter(event: &NSEvent) -> Option<char> {
    let text = event.charactersByApplyingModifiers(Flags::Command)?;
    text.to_string().chars().find(char::is_ascii_lowercase)
}

fn keystrokes(event: &NSEvent) -> Vec<Keystroke> {
    let letter = latin_letter(event);
    let digit = ('0'..='9').zip(DIGIT_KEYS).find(|&(_, code)| code == event.keyCode());
    let shortcut = letter.or(digit.map(|(digit, _)| digit));
    let keys: Vec<Key> = if event.modifierFlags().intersects(Flags::Control | Flags::Command) {
        letter.into_iter().map(Key::Ctrl).collect()
    } else {
        let text = event.characters().map(|text| text.to_string()).unwrap_or_default();
        text.chars().filter_map(key_of).collect()
    };
    let (is_repeat, has_shift) = (event.isARepeat(), event.modifierFlags().contains(Flags::Shift));
    keys.into_iter().map(|key| Keystroke { key, is_repeat, shortcut, has_shift }).collect()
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
