//! Small ovals, remembered as runs of pixels, since an animation paints the same few many times.

use super::raster::Figure;
use crate::graphics::brush::{Brush, Run};
use crate::graphics::{Color, Point, area::Area};
use std::cell::RefCell;

/// How far from its centre a remembered oval can reach.
const REACH: i32 = 40;
const SLOTS: usize = 64;

#[derive(Clone, Default)]
struct Remembered {
    radii: Point,
    pen: f64,
    fill: Vec<Run>,
    outline: Vec<Run>,
}

thread_local! {
    static OVALS: RefCell<Vec<Remembered>> = RefCell::new(vec![Remembered::default(); SLOTS]);
}

pub fn is_small(figure: Figure, pen: f64) -> bool {
    figure.radii.x + pen < REACH as f64 && figure.radii.y + pen < REACH as f64
}

/// Paints a small oval. A pen of 0 makes no outline.
pub fn paint(brush: &mut Brush, figure: Figure, pen: f64, fill: Option<Color>, outline: Color) {
    let Figure { center, radii, .. } = figure;
    // The sides are on whole pixels, so this corner is too.
    let corner = ((center.x - radii.x) as i32, (center.y - radii.y) as i32);
    let slot = (2.0 * radii.x + 16.0 * radii.y + 5.0 * pen) as usize % SLOTS;
    OVALS.with_borrow_mut(|ovals| {
        let oval = &mut ovals[slot];
        if oval.radii != radii || oval.pen != pen {
            oval.trace(radii, pen);
        }
        if let Some(color) = fill {
            brush.runs(&oval.fill, corner, color);
        }
        brush.runs(&oval.outline, corner, outline);
    });
}

impl Remembered {
    fn trace(&mut self, radii: Point, pen: f64) {
        let figure = Figure { center: radii, radii, is_round: true };
        let room = Area::EMPTY.shrunk(-2 * REACH);
        (self.radii, self.pen) = (radii, pen);
        self.fill.clear();
        self.outline.clear();
        figure.trace_inside(room, |run| self.fill.push(run));
        if pen > 0.0 {
            figure.trace_outline(room, pen, |run| self.outline.push(run));
        }
    }
}
