//! The Mac's decisions that need no AppKit, so that their tests run on every system.

use std::time::{Duration, Instant};

/// Metal makes a second frame within one refresh wait, or drops it.
const REFRESH: Duration = Duration::from_millis(16);
/// minifb's view never paints itself, so a frame that may have been dropped is shown once more.
const SETTLING: Duration = Duration::from_millis(50);
/// By then the window is sure to be on the screen.
const OPENING: Duration = Duration::from_millis(500);

/// When to show the picture.
pub struct Pacer {
    last_shown: Option<Instant>,
    has_changed: bool,
    /// When it is to be shown again though it has not changed.
    repeats: [Option<Instant>; 2],
}

impl Pacer {
    pub fn new(opened: Instant) -> Pacer {
        Pacer { last_shown: None, has_changed: false, repeats: [Some(opened + OPENING), None] }
    }

    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    /// How soon it must be shown, or `None` if the window can sleep.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let due = match self.last_shown {
            Some(shown) if self.has_changed => shown + REFRESH,
            None if self.has_changed => now,
            _ => self.repeats.into_iter().flatten().min()?,
        };
        Some(due.saturating_duration_since(now))
    }

    pub fn note_shown(&mut self, now: Instant) {
        let [after_opening, _] = self.repeats;
        let after_change = self.has_changed.then_some(now + SETTLING);
        self.repeats = [after_opening.filter(|&due| due > now), after_change];
        self.last_shown = Some(now);
        self.has_changed = false;
    }
}

/// One event of a wheel or a trackpad.
pub struct Scroll {
    /// Away from the user: in points if it is precise, as a trackpad's is, and otherwise in lines.
    pub distance: f64,
    pub is_precise: bool,
    /// Whether the fingers have already left the trackpad.
    pub is_momentum: bool,
}

/// Adds up the many small events of a swipe.
#[derive(Default)]
pub struct Swipe {
    points: f64,
}

impl Swipe {
    const POINTS_TO_A_NOTCH: f64 = 150.0;

    /// Returns the whole notches, towards the user, that this event completes.
    pub fn add(&mut self, scroll: Scroll) -> i32 {
        if scroll.is_momentum || scroll.distance == 0.0 {
            return 0;
        }
        if !scroll.is_precise {
            return -scroll.distance.signum() as i32;
        }
        self.points -= scroll.distance;
        let notches = self.points / Swipe::POINTS_TO_A_NOTCH;
        self.points %= Swipe::POINTS_TO_A_NOTCH;
        notches as i32
    }
}

#[derive(Debug, PartialEq)]
pub enum Closing {
    ThisWindow,
    AllWindows,
}

/// What a letter closes when it is pressed with Command.
pub fn closing_by(letter: char) -> Option<Closing> {
    match letter {
        'w' => Some(Closing::ThisWindow),
        'q' => Some(Closing::AllWindows),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds at which a picture is shown, if it changes at these.
    fn showings(changes: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let changes: Vec<u64> = changes.into_iter().collect();
        let opened = Instant::now();
        let mut pacer = Pacer::new(opened);
        let mut shown = Vec::new();
        for time in 0..2_000 {
            let now = opened + Duration::from_millis(time);
            if changes.contains(&time) {
                pacer.note_change();
            }
            if pacer.time_left(now) == Some(Duration::ZERO) {
                pacer.note_shown(now);
                shown.push(time);
            }
        }
        assert_eq!(pacer.time_left(opened + Duration::from_secs(2)), None, "it must then sleep");
        shown
    }

    #[test]
    fn a_frame_shows_at_once_and_again_when_it_has_settled_and_when_the_window_has_opened() {
        assert_eq!(showings([3]), [3, 53, 500]);
        assert_eq!(showings([3, 900]), [3, 53, 500, 900, 950]);
        assert_eq!(showings([]), [500]);
    }

    #[test]
    fn quick_frames_show_once_a_refresh_and_the_last_is_never_lost() {
        assert_eq!(showings(1_000..1_040), [500, 1_000, 1_016, 1_032, 1_048, 1_098]);
    }

    #[test]
    fn a_swipe_turns_one_page_and_its_momentum_none() {
        let mut swipe = Swipe::default();
        let mut notches = |count, distance, is_precise, is_momentum| -> i32 {
            (0..count).map(|_| swipe.add(Scroll { distance, is_precise, is_momentum })).sum()
        };
        assert_eq!(notches(80, -2.5, true, false), 1);
        assert_eq!(notches(120, -20.0, true, true), 0);
        assert_eq!(notches(80, 2.5, true, false), -1);
        assert_eq!(notches(3, -0.1, false, false), 3, "each notch of a wheel counts");
        assert_eq!(notches(3, 0.0, false, false), 0, "a sideways turn does not");
    }

    #[test]
    fn command_with_w_or_q_closes() {
        let closings = ['w', 'q', 'a'].map(closing_by);
        assert_eq!(closings, [Some(Closing::ThisWindow), Some(Closing::AllWindows), None]);
    }
}
