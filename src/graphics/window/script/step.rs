//! Reading a script's file into steps.

use crate::graphics::window::back_end::Keystroke;
use crate::graphics::{Event, GraphicsError, Key, Point};
use std::path::{Path, PathBuf};
use std::{collections::VecDeque, fs::File, io::Read, time::Duration};

const MOST_BYTES: u64 = 1 << 20;
const LONGEST_WAIT: f64 = 86_400.0;
const PICTURE_NAMES: &str = if cfg!(feature = "image") {
    "a name that ends in .png or .ppm"
} else {
    "a name that ends in .ppm, because this build lacks the `image` feature"
};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Click(Point),
    Key(Keystroke),
    Wait(Duration),
    Seed(u64),
    Save(PathBuf),
    Texts,
}

impl Step {
    /// What the program gets from it, if it is a click or a key.
    pub fn input(&self) -> Option<Event> {
        match *self {
            Step::Click(pixel) => Some(Event::Click(pixel)),
            Step::Key(keystroke) => Some(keystroke.event()),
            _ => None,
        }
    }
}

/// Each step comes with the number of its line.
pub fn read_all(path: &Path) -> Result<VecDeque<(usize, Step)>, GraphicsError> {
    let refuse = |cause: String| GraphicsError::Script(path.into(), cause);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(refuse("it is larger than the limit of 1 MB".into()));
    }
    let text = String::from_utf8(bytes).map_err(|_| refuse("save it as UTF-8 text".into()))?;

    let mut steps = VecDeque::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{FEFF}').lines()) {
        for step in read(line).map_err(|cause| refuse(format!("line {number}: {cause}")))? {
            steps.push_back((number, step));
        }
    }
    Ok(steps)
}

/// A blank line or a comment has no step, and `type` has one for each character.
fn read(line: &str) -> Result<Vec<Step>, String> {
    let line = line.trim_start();
    if line.is_empty() || line.starts_with('#') {
        return Ok(Vec::new());
    }
    let (word, typed) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let rest = typed.trim();
    let (step, wanted) = match word.to_lowercase().as_str() {
        "type" => return Ok(typed.chars().map(key_that_types).map(Step::Key).collect()),
        "click" => (pixel(rest).map(Step::Click), "two whole numbers, as in `click 150 50`"),
        "key" => {
            (keystroke(rest).map(Step::Key), "one key, such as q, space, Enter, Up, F1 or Ctrl+a")
        }
        "wait" => (time(rest).map(Step::Wait), "from 0 to 86400 seconds, as in `wait 0.5`"),
        "seed" => (rest.parse().ok().map(Step::Seed), "a whole number, as in `seed 7`"),
        "save" => (picture_name(rest).map(Step::Save), PICTURE_NAMES),
        "texts" => (rest.is_empty().then_some(Step::Texts), "nothing after it"),
        _ => return Err(format!("{word:?} is not click, key, type, wait, seed, save or texts")),
    };
    match step {
        Some(step) => Ok(vec![step]),
        None => Err(format!("`{word}` takes {wanted}, and not {rest:?}")),
    }
}

fn key_that_types(character: char) -> Keystroke {
    Keystroke::plain(if character == '\t' { Key::Tab } else { Key::Char(character) })
}

fn pixel(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',').or(text.split_once(char::is_whitespace))?;
    let x: u32 = x.trim().parse().ok()?;
    let y: u32 = y.trim().parse().ok()?;
    Some(Point::new(x, y))
}

fn keystroke(name: &str) -> Option<Keystroke> {
    match name.to_lowercase().strip_prefix("shift+") {
        Some(rest) => {
            let key = key(rest).filter(|key| key.moves_the_caret())?;
            Some(Keystroke { has_shift: true, ..Keystroke::plain(key) })
        }
        None => key(name).map(Keystroke::plain),
    }
}

fn key(name: &str) -> Option<Key> {
    use Key::*;
    if let Ok(character) = name.parse() {
        return Some(Char(character));
    }
    if name.eq_ignore_ascii_case("space") {
        return Some(Char(' '));
    }
    // This is Python's name for it.
    if name.eq_ignore_ascii_case("Return") {
        return Some(Enter);
    }
    let mut keys = vec![Enter, Escape, Tab, BackTab, Backspace, Delete, Insert];
    keys.extend([Left, Right, Up, Down, Home, End, PageUp, PageDown]);
    keys.extend((1..=12).map(F));
    keys.extend(('a'..='z').map(Ctrl));
    keys.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name))
}

fn time(text: &str) -> Option<Duration> {
    let seconds: f64 = text.replace(',', ".").parse().ok()?;
    (0.0..=LONGEST_WAIT).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

fn picture_name(text: &str) -> Option<PathBuf> {
    let path = PathBuf::from(text);
    let extension = path.extension()?.to_ascii_lowercase();
    (extension == "ppm" || (extension == "png" && cfg!(feature = "image"))).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_read_however_it_is_typed() {
        for line in ["click 3 40", "Click 3,40", "  CLICK\t3 , 40  ", "click 3   40"] {
            assert_eq!(read(line), Ok(vec![Step::Click(Point::new(3, 40))]), "{line}");
        }
        for (name, key) in [
            ("Q", Key::Char('Q')),
            ("#", Key::Char('#')),
            ("ş", Key::Char('ş')),
            ("Space", Key::Char(' ')),
            ("enter", Key::Enter),
            ("Return", Key::Enter),
            ("F12", Key::F(12)),
            ("Ctrl+A", Key::Ctrl('a')),
        ] {
            assert_eq!(read(&format!("key {name}")), Ok(vec![Step::Key(Keystroke::plain(key))]));
        }
        let keys = [Key::Char(' '), Key::Char('#'), Key::Tab, Key::Char('b')];
        assert_eq!(read("type  #\tb"), Ok(keys.map(Keystroke::plain).map(Step::Key).to_vec()));
        assert_eq!(read("wait 0,5"), Ok(vec![Step::Wait(Duration::from_millis(500))]));
        assert_eq!(read("save my #1.PPM "), Ok(vec![Step::Save("my #1.PPM".into())]));
        assert_eq!(read("  # click"), Ok(vec![]));
    }

    #[test]
    fn a_bad_step_names_what_is_wrong() {
        for line in [
            "click 3",
            "click -1 2",
            "click 1 2 3",
            "key F13",
            "key Shift+a",
            "seed -1",
            "wait NaN",
            "wait -1",
            "wait 1e30",
            "save a.jpg",
            "texts now",
        ] {
            let (_, rest) = line.split_once(' ').unwrap();
            assert!(read(line).unwrap_err().ends_with(&format!("{rest:?}")), "{line}");
        }
        assert!(read("clik 1 2").unwrap_err().starts_with("\"clik\" is not"));
    }
}
