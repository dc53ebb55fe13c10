//! Small ovals, remembered as runs of pixels.
//!
//! An animation paints the same few ovals thousands of times. Without this, a debug build would
//! move a thousand balls more slowly than graphics.py does.

use super::raster::Body;
use crate::graphics::brush::{Brush, Run};
use crate::graphics::{Color, Point, area::Area, cache::with_cache};
use std::cell::RefCell;

/// How far from its centre a small oval can reach.
const REACH: i32 = 40;
const MOST_REMEMBERED: usize = 64;

/// The pixels of an oval, counted from the top left corner of its box.
struct Stamp {
    radii: Point,
    pen: f64,
    inside: Vec<Run>,
    outline: Vec<Run>,
}

thread_local! {
    static STAMPS: RefCell<Vec<Stamp>> = RefCell::default();
}

pub fn is_small(body: Body, pen: f64) -> bool {
    body.radii.x + pen < REACH as f64 && body.radii.y + pen < REACH as f64
}

/// Paints a small oval. A pen of 0 makes no outline.
pub fn paint(brush: &mut Brush, body: Body, pen: f64, fill: Option<Color>, outline: Color) {
    let Body { center, radii, .. } = body;
    // The sides are on whole pixels, so this corner is too.
    let corner = ((center.x - radii.x) as i32, (center.y - radii.y) as i32);
    with_cache(&STAMPS, |stamps| {
        let stamp = find_or_make(stamps, radii, pen);
        if let Some(color) = fill {
            brush.runs(&stamp.inside, corner, color);
        }
        brush.runs(&stamp.outline, corner, outline);
    });
}

fn find_or_make(stamps: &mut Vec<Stamp>, radii: Point, pen: f64) -> &Stamp {
    if let Some(index) = stamps.iter().position(|stamp| stamp.radii == radii && stamp.pen == pen) {
        return &stamps[index];
    }
    if stamps.len() == MOST_REMEMBERED {
        stamps.clear();
    }
    let body = Body { center: radii, radii, is_round: true };
    // A wide outline spreads above and to the left of the box.
    let room = Area { left: -REACH, top: -REACH, right: 2 * REACH, bottom: 2 * REACH };
    let mut stamp = Stamp { radii, pen, inside: Vec::new(), outline: Vec::new() };
    body.trace_inside(room, |run| stamp.inside.push(run));
    if pen > 0.0 {
        body.trace_outline(room, pen, |run| stamp.outline.push(run));
    }
    stamps.push(stamp);
    &stamps[stamps.len() - 1]
}
