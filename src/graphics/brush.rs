//! The only code that changes pixels. Everything paints through a brush.
//!
//! Students build their programs without optimisation, where a `while` loop is several times as
//! quick as an iterator or `fill`. That is why the loops over pixels are written out.

use super::{Color, area::Area};

/// From this length on, doubling a run with copies is quicker than writing each pixel.
const LONG_RUN: usize = 64;

/// The pixels of one row from `left` up to, but not including, `right`.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

#[derive(Debug)]
pub struct Brush<'a> {
    pixels: &'a mut [u32],
    width: usize,
    /// Nothing outside this is painted.
    clip: Area,
}

impl<'a> Brush<'a> {
    pub fn new(pixels: &'a mut [u32], size: Area) -> Self {
        Brush { pixels, width: size.right as usize, clip: size }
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

    /// Paints a run that is already inside the clip.
    pub fn run(&mut self, Run { y, left, right }: Run, color: Color) {
        if left < right {
            let (start, end) = (self.index(left, y), self.index(right, y));
            fill(&mut self.pixels[start..end], color.into());
        }
    }

    /// Paints short runs, whose places are counted from `origin`.
    pub fn runs(&mut self, runs: &[Run], origin: (i32, i32), color: Color) {
        let (pixels, pixel) = (&mut *self.pixels, u32::from(color));
        let (x, y, width) = (origin.0 as i64, origin.1 as i64, self.width as i64);
        let (clip_left, clip_right) = (self.clip.left as i64, self.clip.right as i64);
        let mut index = 0;
        while index < runs.len() {
            let run = runs[index];
            index += 1;
            let (row, left, right) = (y + run.y as i64, x + run.left as i64, x + run.right as i64);
            let left = if left > clip_left { left } else { clip_left };
            let right = if right < clip_right { right } else { clip_right };
            if left >= right || row < self.clip.top as i64 || row >= self.clip.bottom as i64 {
                continue;
            }
            let (mut at, end) = ((row * width + left) as usize, (row * width + right) as usize);
            while at < end {
                pixels[at] = pixel;
                at += 1;
            }
        }
    }

    /// Lays a colour over a box, with an opacity from 0 (none) to 255 (full).
    pub fn tint(&mut self, area: Area, color: Color, opacity: u8) {
        let area = area.within(self.clip);
        let mut y = area.top;
        while y < area.bottom {
            let (mut at, end) = (self.index(area.left, y), self.index(area.right, y));
            if opacity == u8::MAX {
                fill(&mut self.pixels[at..end], color.into());
            } else {
                while at < end {
                    self.pixels[at] = color.over(self.pixels[at], opacity);
                    at += 1;
                }
            }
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
        }
    }

    /// Copies pixels to the start of a row. They must fit.
    pub fn copy_row(&mut self, y: i32, row: &[u32]) {
        let start = self.index(0, y);
        self.pixels[start..start + row.len()].copy_from_slice(row);
    }

    /// Copies a run that is inside the clip from another picture of the same size.
    pub fn copy_run(&mut self, Run { y, left, right }: Run, from: &[u32]) {
        let (start, end) = (self.index(left, y), self.index(right, y));
        self.pixels[start..end].copy_from_slice(&from[start..end]);
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.width + x as usize
    }
}

fn fill(run: &mut [u32], pixel: u32) {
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
