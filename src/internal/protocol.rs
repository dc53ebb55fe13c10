//! All that a hand-in and `tictactoe check` say to each other. The hand-in's drawing layer sends a
//! `Snapshot`, and then waits for one `Order`. They have two pipes of their own for this.

use super::picture::{Picture, PixelRow};
use std::io::{self, ErrorKind, Read};
use std::time::Duration;

/// It names a script, or holds an `Invitation`.
pub const VARIABLE: &str = "GRAPHICS_SCRIPT";

/// Change it whenever the protocol changes. A program on another version then takes the invitation
/// for the name of a missing script, and stops at once.
pub const VERSION: &str = "tictactoe-check-1.5";

/// How long `check` waits for a hand-in.
pub const PATIENCE: Duration = Duration::from_secs(8);

/// A snapshot leaves out whatever lies past these limits.
pub const LONGEST_SIDE: usize = 2_000;
pub const MOST_CAPTIONS: usize = 200;
pub const MOST_CHARACTERS: usize = 300;

/// Every snapshot starts with this, so that nonsense is noticed at once.
const SNAPSHOT_START: usize = 0x5EEF_4A3E;

/// How a row is sent. Most rows are like one that has been sent already.
const ROW_AS_BEFORE: u8 = 0;
const ROW_AS_ABOVE: u8 = 1;
const ROW_IN_RUNS: u8 = 2;

/// What `check` tells a hand-in as it starts it.
pub struct Invitation {
    /// The system's numbers for the hand-in's ends of the two pipes.
    pub snapshots: usize,
    pub orders: usize,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Doing {
    /// It shows a frame and goes on, as in `pause`, `update` and `flush`.
    #[default]
    Showing,
    /// It asks for input, but goes on if there is none.
    Polling,
    /// It does nothing until there is input.
    Waiting,
}

#[derive(Clone, Default, PartialEq)]
pub struct Snapshot {
    pub doing: Doing,
    pub title: String,
    pub captions: Vec<Caption>,
    pub picture: Picture,
}

/// A text that can be seen, and the pixel at its centre.
#[derive(Clone, PartialEq)]
pub struct Caption {
    pub words: String,
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    GoOn,
    Click(usize, usize),
    Key(char),
    /// The user closes the window.
    Close,
}

impl Invitation {
    pub fn to_text(&self) -> String {
        let seed = self.seed.map_or("unseeded".into(), |seed| seed.to_string());
        format!("{VERSION},{},{},{seed}", self.snapshots, self.orders)
    }

    pub fn from_text(text: &str) -> Option<Invitation> {
        let parts: Vec<&str> = text.split(',').collect();
        let [VERSION, snapshots, orders, seed] = parts[..] else { return None };
        Some(Invitation {
            snapshots: snapshots.parse().ok()?,
            orders: orders.parse().ok()?,
            seed: seed.parse().ok(),
        })
    }
}

impl Snapshot {
    /// `before` is the picture of the snapshot that was sent last.
    pub fn to_bytes(&self, before: &Picture) -> Vec<u8> {
        let mut bytes = Vec::new();
        put(&mut bytes, &[SNAPSHOT_START, self.doing as usize]);
        put_words(&mut bytes, &self.title);
        put(&mut bytes, &[self.captions.len()]);
        for caption in &self.captions {
            put_words(&mut bytes, &caption.words);
            put(&mut bytes, &[caption.x, caption.y]);
        }
        let rows = &self.picture.rows;
        put(&mut bytes, &[self.picture.width(), rows.len()]);
        for (y, row) in rows.iter().enumerate() {
            if before.rows.get(y) == Some(row) {
                bytes.push(ROW_AS_BEFORE);
            } else if y > 0 && rows[y - 1] == *row {
                bytes.push(ROW_AS_ABOVE);
            } else {
                bytes.push(ROW_IN_RUNS);
                put_runs(&mut bytes, row);
            }
        }
        bytes
    }

    /// Nonsense gives an error of the kind `InvalidData`.
    pub fn read(pipe: &mut impl Read, before: &Picture) -> io::Result<Snapshot> {
        if take(pipe, SNAPSHOT_START)? != SNAPSHOT_START {
            return Err(nonsense());
        }
        let doing = [Doing::Showing, Doing::Polling, Doing::Waiting][take(pipe, 2)?];
        let title = take_words(pipe)?;
        let mut captions = Vec::new();
        for _ in 0..take(pipe, MOST_CAPTIONS)? {
            let words = take_words(pipe)?;
            let x = take(pipe, LONGEST_SIDE)?;
            let y = take(pipe, LONGEST_SIDE)?;
            captions.push(Caption { words, x, y });
        }
        let width = take(pipe, LONGEST_SIDE)?;
        let mut rows: Vec<PixelRow> = Vec::new();
        for y in 0..take(pipe, LONGEST_SIDE)? {
            let mut how = [0];
            pipe.read_exact(&mut how)?;
            let row = match how[0] {
                ROW_AS_BEFORE => before.rows.get(y).cloned(),
                ROW_AS_ABOVE => rows.last().cloned(),
                ROW_IN_RUNS => Some(take_runs(pipe, width)?),
                _ => None,
            };
            rows.push(row.filter(|row| row.len() == width).ok_or_else(nonsense)?);
        }
        Ok(Snapshot { doing, title, captions, picture: Picture { rows } })
    }
}

impl Order {
    pub fn to_bytes(self) -> Vec<u8> {
        let numbers = match self {
            Order::GoOn => [0, 0, 0],
            Order::Click(x, y) => [1, x, y],
            Order::Key(letter) => [2, letter as usize, 0],
            Order::Close => [3, 0, 0],
        };
        let mut bytes = Vec::new();
        put(&mut bytes, &numbers);
        bytes
    }

    pub fn read(pipe: &mut impl Read) -> io::Result<Order> {
        let kind = take(pipe, 3)?;
        let first = take(pipe, char::MAX as usize)?;
        let second = take(pipe, LONGEST_SIDE)?;
        match kind {
            0 => Ok(Order::GoOn),
            1 => Ok(Order::Click(first, second)),
            2 => char::from_u32(first as u32).map(Order::Key).ok_or_else(nonsense),
            _ => Ok(Order::Close),
        }
    }
}

fn put(bytes: &mut Vec<u8>, numbers: &[usize]) {
    for &number in numbers {
        bytes.extend_from_slice(&(number as u32).to_le_bytes());
    }
}

fn take(pipe: &mut impl Read, largest: usize) -> io::Result<usize> {
    let mut bytes = [0; 4];
    pipe.read_exact(&mut bytes)?;
    let number = u32::from_le_bytes(bytes) as usize;
    if number <= largest { Ok(number) } else { Err(nonsense()) }
}

fn put_words(bytes: &mut Vec<u8>, words: &str) {
    let words: String = words.chars().take(MOST_CHARACTERS).collect();
    put(bytes, &[words.len()]);
    bytes.extend_from_slice(words.as_bytes());
}

fn take_words(pipe: &mut impl Read) -> io::Result<String> {
    // A character has up to four bytes.
    let mut bytes = vec![0; take(pipe, 4 * MOST_CHARACTERS)?];
    pipe.read_exact(&mut bytes)?;
    String::from_utf8(bytes).map_err(|_| nonsense())
}

/// A run is a number of pixels, and the colour that they all have.
fn put_runs(bytes: &mut Vec<u8>, row: &[u32]) {
    // A hand-in is a debug build, in which `chunk_by` takes several times as long as this loop.
    let mut start = 0;
    while start < row.len() {
        let mut end = start;
        while end < row.len() && row[end] == row[start] {
            end += 1;
        }
        put(bytes, &[end - start, row[start] as usize]);
        start = end;
    }
}

fn take_runs(pipe: &mut impl Read, width: usize) -> io::Result<PixelRow> {
    let mut row = Vec::with_capacity(width);
    while row.len() < width {
        let length = take(pipe, width - row.len())?;
        let color = take(pipe, 0xFF_FFFF)?;
        row.resize(row.len() + length, color as u32);
    }
    Ok(row.into())
}

fn nonsense() -> io::Error {
    ErrorKind::InvalidData.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random_snapshot(dice: &mut fastrand::Rng) -> Snapshot {
        let width = dice.usize(1..4);
        let rows = (0..dice.usize(1..9)).map(|_| (0..width).map(|_| dice.u32(..2)).collect());
        let picture = Picture { rows: rows.collect() };
        let captions = vec![Caption { words: "O kazandı".into(), x: 150, y: 325 }];
        Snapshot { doing: Doing::Polling, title: "2029".into(), captions, picture }
    }

    #[test]
    fn a_snapshot_arrives_as_it_was_sent_and_a_spoilt_one_never_panics() {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut before = Picture::default();
        for _ in 0..2_000 {
            let sent = random_snapshot(&mut dice);
            let mut bytes = sent.to_bytes(&before);
            assert!(Snapshot::read(&mut &bytes[..], &before).unwrap() == sent);

            let place = dice.usize(..bytes.len());
            assert!(Snapshot::read(&mut &bytes[..place], &before).is_err());
            bytes[place] = dice.u8(..);
            if let Ok(Snapshot { picture, .. }) = Snapshot::read(&mut &bytes[..], &before) {
                assert!(picture.rows.iter().all(|row| row.len() == picture.width()));
            }
            before = sent.picture;
        }
    }
}
