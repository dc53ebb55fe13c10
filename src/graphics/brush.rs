//! The only code that changes pixels. Everything paints through a brush.
//!
//! Students build their programs without optimisation, where a `while` loop is several times as
//! quick as an iterator or `fill`. That is why the loops over pixels are written out.

use super::{Color, area::Area, mirror::Mirror};
use std::sync::MutexGuard;

/// From this length on, doubling a run with copies is quicker than writing each pixel.
const LONG_RUN: usize = 64;

pub struct Brush<'a> {
    pixels: &'a mut [u32],
    width: usize,
    /// Nothing outside this is painted.
    clip: Area,
    mirror: Option<MutexGuard<'a, Mirror>>,
}

impl<'a> Brush<'a> {
    pub fn new(pixels: &'a mut [u32], size: Area, mirror: Option<MutexGuard<'a, Mirror>>) -> Self {
        Brush { pixels, width: size.right as usize, clip: size, mirror }
    }

    pub fn clip(&self) -> Area {
        self.clip
    }

    /// Paints with whatever falls outside `area` left out.
    pub fn within(&mut self, area: Area, paint: impl FnOnce(&mut Brush)) {
        let whole = self.clip;
        self.clip = area.within(whole);
        paint(self);
        self.clip = whole;
    }

    /// Paints the pixels of a row whose centres are at `left` or beyond, and before `right`.
    pub fn span(&mut self, y: i32, left: f64, right: f64, pixel: u32) {
        let from = first_whole_from(left, self.clip.left, self.clip.right);
        let to = first_whole_from(right, self.clip.left, self.clip.right);
        if from < to {
            self.fill_run(y, from, to, pixel);
            self.painted(y, from, to);
        }
    }

    /// The rows whose centres are at `top` or beyond, and before `bottom`.
    pub fn rows(&self, top: f64, bottom: f64) -> std::ops::Range<i32> {
        let Area { top: first, bottom: end, .. } = self.clip;
        first_whole_from(top, first, end)..first_whole_from(bottom, first, end)
    }

    /// Lays a colour over a box, with an opacity from 0 (none) to 255 (full).
    pub fn tint(&mut self, area: Area, color: Color, opacity: u8) {
        let Area { left, top, right, bottom } = area.within(self.clip);
        let mut y = top;
        while y < bottom {
            if opacity == u8::MAX {
                self.fill_run(y, left, right, color.into());
            } else {
                let (mut at, end) = (self.index(left, y), self.index(right, y));
                while at < end {
                    self.pixels[at] = color.over(self.pixels[at], opacity);
                    at += 1;
                }
            }
            self.painted(y, left, right);
            y += 1;
        }
    }

    /// Lays a colour through a stencil that covers `area`, with one opacity a pixel.
    pub fn stencil(&mut self, area: Area, opacities: &[u8], color: Color) {
        let Area { left, top, right, bottom } = area.within(self.clip);
        let solid = u32::from(color);
        let mut y = top;
        while y < bottom {
            let mut source =
                ((y - area.top) * (area.right - area.left) + left - area.left) as usize;
            let (mut at, end) = (self.index(left, y), self.index(right, y));
            while at < end {
                match opacities[source] {
                    0 => {}
                    u8::MAX => self.pixels[at] = solid,
                    opacity => self.pixels[at] = color.over(self.pixels[at], opacity),
                }
                source += 1;
                at += 1;
            }
            self.painted(y, left, right);
            y += 1;
        }
    }

    /// Lays a picture that covers `area`, with red, green, blue and opacity for each pixel.
    pub fn picture(&mut self, area: Area, rgba: &[u8]) {
        let Area { left, top, right, bottom } = area.within(self.clip);
        for y in top..bottom {
            let before = (y - area.top) * (area.right - area.left) + left - area.left;
            let mut source = 4 * before as usize;
            let (mut at, end) = (self.index(left, y), self.index(right, y));
            while at < end {
                let color = Color { r: rgba[source], g: rgba[source + 1], b: rgba[source + 2] };
                match rgba[source + 3] {
                    0 => {}
                    u8::MAX => self.pixels[at] = u32::from(color),
                    opacity => self.pixels[at] = color.over(self.pixels[at], opacity),
                }
                source += 4;
                at += 1;
            }
            self.painted(y, left, right);
        }
    }

    /// Copies pixels to the start of a row. They must fit.
    pub fn copy_row(&mut self, y: i32, row: &[u32]) {
        let start = self.index(0, y);
        self.pixels[start..start + row.len()].copy_from_slice(row);
        self.painted(y, 0, row.len() as i32);
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.width + x as usize
    }

    fn fill_run(&mut self, y: i32, left: i32, right: i32, pixel: u32) {
        let start = self.index(left, y);
        let run = &mut self.pixels[start..start + (right - left) as usize];
        let length = run.len();
        let by_hand = if length < LONG_RUN { length } else { LONG_RUN };
        let mut done = 0;
        while done < by_hand {
            run[done] = pixel;
            done += 1;
        }
        while done < length {
            let more = done.min(length - done);
            run.copy_within(..more, done);
            done += more;
        }
    }

    /// Tells the window, if there is one, that a part of a row has changed.
    fn painted(&mut self, y: i32, left: i32, right: i32) {
        let Some(mirror) = &mut self.mirror else { return };
        let row = y as usize * self.width;
        let (start, end) = (row + left as usize, row + right as usize);
        mirror.pixels[start..end].copy_from_slice(&self.pixels[start..end]);
        mirror.changed.include(Area { left, top: y, right, bottom: y + 1 });
    }
}

/// The first whole number that is not below `value`, kept between `low` and `high`.
fn first_whole_from(value: f64, low: i32, high: i32) -> i32 {
    if value >= high as f64 {
        high
    } else if value > low as f64 {
        let whole = value as i32;
        if (whole as f64) < value { whole + 1 } else { whole }
    } else {
        low
    }
}
