//! The words that a window shows, and which of them are a message.

use super::grid::GridLines;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use tictactoe::internal::protocol::{Caption, Snapshot};

const LONGEST_QUOTE: usize = 100;

/// The words that go with any game, such as a prompt or a move counter. They are no message.
#[derive(Default)]
pub struct Routine(BTreeSet<String>);

impl Routine {
    pub fn learn(&mut self, texts: &[String]) {
        self.0.extend(texts.iter().map(|text| without_digits(text)));
    }

    /// Those of these texts that are not routine.
    pub fn unusual(&self, texts: &[String]) -> Vec<String> {
        texts.iter().filter(|text| !self.0.contains(&without_digits(text))).cloned().collect()
    }
}

/// A counter says the same whatever its number.
pub fn without_digits(text: &str) -> String {
    text.replace(char::is_numeric, "")
}

/// Every text that shows, but for the marks.
pub fn showing(snapshot: &Snapshot, grid: &GridLines) -> Vec<String> {
    let captions = snapshot.captions.iter().filter(|caption| !is_mark(caption, grid));
    let mut texts: Vec<String> = captions.clone().map(|it| it.words.trim().into()).collect();
    if captions.clone().all(|caption| grid.contains(caption.x, caption.y)) {
        texts.extend(drawing_in_the_strip(snapshot, grid));
    }
    texts
}

pub fn lie_on_the_board(snapshot: &Snapshot, grid: &GridLines) -> bool {
    let mut captions = snapshot.captions.iter().filter(|caption| !is_mark(caption, grid));
    captions.any(|caption| grid.contains(caption.x, caption.y))
}

fn is_mark(caption: &Caption, grid: &GridLines) -> bool {
    grid.contains(caption.x, caption.y) && caption.words.trim().chars().count() == 1
}

/// A message may be a picture. We cannot read it, so it gets a name that follows from its pixels.
fn drawing_in_the_strip(snapshot: &Snapshot, grid: &GridLines) -> Option<String> {
    // The strip lies below the board, and may have a border.
    let rows = snapshot.picture.rows.get(grid.ys[3] + 9..grid.window.1.checked_sub(8)?)?;
    if rows.iter().all(|row| *row == rows[0]) {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    rows.hash(&mut hasher);
    let letters = hasher.finish().to_le_bytes().map(|byte| char::from(b'a' + byte % 26));
    Some(format!("(picture {})", String::from_iter(letters)))
}

/// The texts in quotes, on one line that cannot steer a terminal.
pub fn quote(texts: &[String]) -> String {
    // A message that is typed out letter by letter is quoted once.
    let is_whole = |text: &&String| !texts.iter().any(|t| t != *text && t.starts_with(*text));
    let whole: Vec<&str> = texts.iter().filter(is_whole).map(String::as_str).collect();
    format!("\"{}\"", one_line(&whole.join("\" and \""), LONGEST_QUOTE))
}

pub fn one_line(text: &str, most_characters: usize) -> String {
    let line: String = text.chars().take(most_characters).collect();
    let dots = if line.len() < text.len() { "..." } else { "" };
    line.replace(char::is_control, " ") + dots
}
