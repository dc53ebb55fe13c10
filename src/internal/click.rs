//! What makes a double click, for an entry and for the games' pages alike.

use std::{ops::Add, time::Duration};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Click<Time> {
    place: (f64, f64),
    time: Time,
    /// 1 for a single click, 2 for the second half of a double click, and so on.
    pub count: u32,
}

impl<Time: Copy + PartialOrd + Add<Duration, Output = Time>> Click<Time> {
    /// It goes on from the last click if it comes soon after, and within `reach` of it.
    pub fn after(last: Option<Self>, (x, y): (f64, f64), time: Time, reach: f64) -> Self {
        let last = last.filter(|last| {
            let is_near = (x - last.place.0).abs() <= reach && (y - last.place.1).abs() <= reach;
            is_near && time < last.time + DOUBLE_CLICK_TIME
        });
        Click { place: (x, y), time, count: last.map_or(1, |last| last.count.saturating_add(1)) }
    }
}
