//! The keyboard. Named keys come from `WM_KEYDOWN`, and text from the `WM_CHAR` that follows it.

use crate::graphics::Key;
use crate::graphics::window::back_end::Keystroke;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

impl Modifiers {
    /// As they were when the message in hand was sent.
    pub fn now() -> Modifiers {
        // SAFETY: this takes no pointers.
        let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
        Modifiers { shift: is_down(VK_SHIFT), control: is_down(VK_CONTROL), alt: is_down(VK_MENU) }
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// The letter or digit that the last key is known by. A Russian layout also has a `Q` key.
    shortcut: Option<char>,
    /// The first half of a character that takes two messages.
    high_surrogate: Option<u16>,
}

impl Keyboard {
    /// A key that an input method has used arrives as `VK_PROCESSKEY`, and so names nothing.
    pub fn key_down(
        &mut self,
        code: VIRTUAL_KEY,
        held: Modifiers,
        is_repeat: bool,
    ) -> Option<Keystroke> {
        self.shortcut = match code {
            VK_0..=VK_9 | VK_A..=VK_Z => Some(char::from(code as u8).to_ascii_lowercase()),
            _ => None,
        };
        let key = match code {
            // AltGr counts as Ctrl and Alt, and types a character.
            VK_A..=VK_Z if held.control && !held.alt => Key::Ctrl(self.shortcut?),
            VK_RETURN => Key::Enter,
            VK_ESCAPE => Key::Escape,
            VK_TAB if held.shift => Key::BackTab,
            VK_TAB => Key::Tab,
            VK_BACK => Key::Backspace,
            VK_DELETE => Key::Delete,
            VK_INSERT => Key::Insert,
            VK_LEFT => Key::Left,
            VK_RIGHT => Key::Right,
            VK_UP => Key::Up,
            VK_DOWN => Key::Down,
            VK_HOME => Key::Home,
            VK_END => Key::End,
            VK_PRIOR => Key::PageUp,
            VK_NEXT => Key::PageDown,
            VK_F1..=VK_F12 => Key::F((code - VK_F1 + 1) as u8),
            _ => return None,
        };
        Some(Keystroke { key, is_repeat, shortcut: None, has_shift: held.shift })
    }

    pub fn character(&mut self, unit: u16, is_repeat: bool) -> Option<Keystroke> {
        let high = self.high_surrogate.take();
        if (0xD800..0xDC00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return None;
        }
        let character = char::decode_utf16(high.into_iter().chain([unit])).last()?.ok()?;
        if character.is_control() {
            return None;
        }
        let shortcut = self.shortcut.take();
        Some(Keystroke { is_repeat, shortcut, ..Keystroke::plain(Key::Char(character)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_an_input_method_has_used_does_nothing_and_its_text_is_no_shortcut() {
        let mut keyboard = Keyboard::default();
        keyboard.key_down(VK_Q, Modifiers::default(), false);
        assert!(keyboard.key_down(VK_PROCESSKEY, Modifiers::default(), false).is_none());
        let typed = keyboard.character('陳' as u16, false).unwrap();
        assert_eq!((typed.key, typed.shortcut), (Key::Char('陳'), None));
    }

    #[test]
    fn two_halves_make_one_character_and_a_lone_half_none() {
        let mut keyboard = Keyboard::default();
        let units = "𠮷".encode_utf16().chain([0xDC00, 0xD800, 'a' as u16]);
        let keys: Vec<Key> =
            units.filter_map(|unit| Some(keyboard.character(unit, false)?.key)).collect();
        assert_eq!(keys, [Key::Char('𠮷'), Key::Char('a')]);
    }

    #[test]
    fn alt_gr_with_a_letter_is_not_ctrl_with_it() {
        let key = |alt| {
            let held = Modifiers { shift: false, control: true, alt };
            Keyboard::default().key_down(VK_Q, held, false)
        };
        assert_eq!(key(false).unwrap().key, Key::Ctrl('q'));
        assert!(key(true).is_none());
    }
}
