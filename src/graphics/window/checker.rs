//! `tictactoe check` in place of the user. It is shown each frame, and answers with a click, a key
//! or "go on". `internal/protocol.rs` defines what the two say.

use super::back_end::{Keystroke, Notice};
use super::surface::{self, SharedSurface};
use crate::graphics::{Key, Point, text::TextFinder};
use crate::internal::protocol::{Doing, Invitation, LONGEST_SIDE, Order, Snapshot, VARIABLE};
use crate::internal::{picture::Picture, pipes};
use std::io::{self, BufReader, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs::File, process};

static CHECKER: LazyLock<Option<Mutex<Checker>>> = LazyLock::new(Checker::connect);

struct Checker {
    snapshots: File,
    orders: BufReader<File>,
    /// It is used up when the first window opens.
    seed: Option<u64>,
    text_finder: TextFinder,
    last_picture: Picture,
}

pub fn is_marking() -> bool {
    CHECKER.is_some()
}

pub fn seed_the_dice() {
    let seed = checker().and_then(|mut checker| checker.seed.take());
    if let Some(seed) = seed {
        fastrand::seed(seed);
    }
}

/// Shows this window to the checker, and does what it orders. Returns whether that was input.
pub fn show(window: &SharedSurface, doing: Doing) -> bool {
    let Some(mut checker) = checker() else { return false };
    // The pipes fail only if the checker has gone, and then nobody is left to play.
    let order = checker.exchange(window, doing).unwrap_or_else(|_| process::exit(1));
    match order {
        Order::GoOn => return false,
        Order::Click(x, y) => window.borrow_mut().click(Point::new(x as f64, y as f64)),
        Order::Key(letter) => {
            window.borrow_mut().accept(Notice::Key(Keystroke::plain(Key::Char(letter))));
        }
        Order::Close => surface::close_all(),
    }
    true
}

fn checker() -> Option<MutexGuard<'static, Checker>> {
    Some(CHECKER.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Checker {
    fn connect() -> Option<Mutex<Checker>> {
        let invitation = Invitation::from_text(&env::var(VARIABLE).ok()?)?;
        Some(Mutex::new(Checker {
            snapshots: pipes::inherited(invitation.snapshots),
            orders: BufReader::new(pipes::inherited(invitation.orders)),
            seed: invitation.seed,
            text_finder: TextFinder::new(),
            last_picture: Picture::default(),
        }))
    }

    fn exchange(&mut self, window: &SharedSurface, doing: Doing) -> io::Result<Order> {
        let window = window.borrow();
        let picture = window.kept_picture(LONGEST_SIDE);
        let added = window.stage.layer.borrow().texts_in_pixels();
        let captions = self.text_finder.read(&picture, added);
        let snapshot = Snapshot { doing, title: window.title.clone(), captions, picture };
        self.snapshots.write_all(&snapshot.to_bytes(&self.last_picture))?;
        self.last_picture = snapshot.picture;
        Order::read(&mut self.orders)
    }
}
