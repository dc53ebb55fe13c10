//! Windows and macOS, where minifb can only be polled.

use super::surface::{Notice, open_minifb};
use crate::graphics::{Event, GraphicsError, Key, Point};
use minifb::{InputCallback, MouseButton, MouseMode};
use std::{cell::RefCell, rc::Rc, thread, time::Duration};

/// minifb reports the button as a level, so a click shorter than this can be missed.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub(super) struct Native {
    window: minifb::Window,
    notices: Rc<RefCell<Vec<Notice>>>,
    was_down: bool,
    has_painted: bool,
}

impl Native {
    pub fn open(title: &str, size: (u32, u32)) -> Result<Native, GraphicsError> {
        let mut window = open_minifb(title, size)?;
        let notices = Rc::default();
        let keyboard =
            Keyboard { notices: Rc::clone(&notices), shift: false, high_surrogate: None };
        window.set_input_callback(Box::new(keyboard));
        Ok(Native { window, notices, was_down: false, has_painted: false })
    }

    pub fn paint(&mut self, frame: &[u32], width: usize) {
        // It fails only for a buffer smaller than its stated size.
        let _ = self.window.update_with_buffer(frame, width, frame.len() / width);
        self.read_mouse();
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.window.update();
        self.read_mouse();
        let mut notices = self.notices.take();
        if !self.window.is_open() {
            notices.push(Notice::Closed);
        } else if !std::mem::replace(&mut self.has_painted, true) {
            // The first frame may have come before the window was on the screen.
            notices.push(Notice::NeedsPaint);
        }
        notices
    }

    pub fn sleep(_: &[&Native], timeout: Option<Duration>) {
        thread::sleep(timeout.map_or(POLL_INTERVAL, |timeout| timeout.min(POLL_INTERVAL)));
    }

    fn read_mouse(&mut self) {
        let is_down = self.window.get_mouse_down(MouseButton::Left);
        let was_down = std::mem::replace(&mut self.was_down, is_down);
        if is_down
            && !was_down
            && let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Discard)
        {
            let click = Event::Click(Point::new(x.floor(), y.floor()));
            self.notices.borrow_mut().push(Notice::Input(click));
        }
    }
}

struct Keyboard {
    notices: Rc<RefCell<Vec<Notice>>>,
    shift: bool,
    high_surrogate: Option<u16>,
}

impl Keyboard {
    fn report(&self, key: Key) {
        self.notices.borrow_mut().push(Notice::Input(Event::Key(key)));
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // Windows sends UTF-16 halves. macOS sends its arrow keys in the private use area.
        let character = match (self.high_surrogate.take(), code) {
            (_, 0xD800..=0xDBFF) => return self.high_surrogate = Some(code as u16),
            (Some(high), 0xDC00..=0xDFFF) => {
                char::decode_utf16([high, code as u16]).flatten().next()
            }
            (_, 0xF700..=0xF8FF) => None,
            _ => char::from_u32(code),
        };
        if let Some(character) = character.filter(|character| !character.is_control()) {
            self.report(Key::Char(character));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        use minifb::Key as Physical;
        self.report(match key {
            Physical::LeftShift | Physical::RightShift => return self.shift = is_down,
            _ if !is_down => return,
            Physical::Enter | Physical::NumPadEnter => Key::Enter,
            Physical::Escape => Key::Escape,
            Physical::Tab if self.shift => Key::BackTab,
            Physical::Tab => Key::Tab,
            Physical::Backspace => Key::Backspace,
            Physical::Delete => Key::Delete,
            Physical::Left => Key::Left,
            Physical::Right => Key::Right,
            Physical::Up => Key::Up,
            Physical::Down => Key::Down,
            Physical::Home => Key::Home,
            Physical::End => Key::End,
            Physical::PageUp => Key::PageUp,
            Physical::PageDown => Key::PageDown,
            _ => return,
        });
    }
}
