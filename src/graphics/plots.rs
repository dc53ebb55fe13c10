//! Where a window's plotted pixels lie in the order of its added shapes.
//!
//! A plotted pixel is painted on the canvas like any other. For each one, we also note which shape
//! was added last at that time. Only the latest plot of a pixel can ever show, so one number for
//! each pixel is enough, however often the program plots.

use super::{Color, area::Area, brush::Brush, brush::Run};

/// A note is this number plus a shape's id. Every colour is less than this, so painting over the
/// notes with a brush erases them.
const PLOTTED: u32 = 0x0100_0000;

pub struct Plots {
    /// One for each pixel of the canvas, row by row.
    notes: Vec<u32>,
    size: Area,
    /// It holds every pixel that lies above a shape.
    raised: Area,
}

/// Plotted pixels that lie next to each other, just above the shape with this id.
pub struct PlottedRun {
    pub run: Run,
    pub above: u64,
}

impl Plots {
    pub fn new(size: Area) -> Plots {
        Plots { notes: vec![0; size.size() as usize], size, raised: Area::EMPTY }
    }

    /// The pixel must be on the canvas. `last_id` is 0 if no shape has been added yet.
    pub fn note(&mut self, pixel: Area, last_id: u64) {
        let index = pixel.top as usize * self.size.right as usize + pixel.left as usize;
        self.notes[index] = u32::try_from(u64::from(PLOTTED) + last_id).unwrap_or(u32::MAX);
        if last_id > 0 {
            self.raised.include(pixel);
        }
    }

    /// Whatever this brush paints over is no longer a plotted pixel.
    pub fn eraser(&mut self) -> Brush<'_> {
        Brush::new(&mut self.notes, self.size)
    }

    /// Puts them all below every shape, and returns the part of the window that this may change.
    pub fn lower(&mut self) -> Area {
        if !self.raised.is_empty() {
            for note in &mut self.notes {
                *note = PLOTTED.min(*note);
            }
        }
        std::mem::take(&mut self.raised)
    }

    /// Paints every pixel that was not plotted.
    pub fn paint_around(&self, brush: &mut Brush, color: Color) {
        self.each_run(self.size, |run, note| {
            if note < PLOTTED {
                brush.run(run, color);
            }
        });
    }

    /// Those in this area that lie above a shape, with the highest first.
    pub fn raised_in(&self, area: Area) -> Vec<PlottedRun> {
        let mut runs = Vec::new();
        self.each_run(area.within(self.raised), |run, note| {
            if note > PLOTTED {
                runs.push(PlottedRun { run, above: u64::from(note - PLOTTED) });
            }
        });
        runs.sort_by_key(|plotted| std::cmp::Reverse(plotted.above));
        runs
    }

    /// Cuts each row of an area into runs that have the same note.
    fn each_run(&self, area: Area, mut visit: impl FnMut(Run, u32)) {
        for y in area.top..area.bottom {
            let row = &self.notes[y as usize * self.size.right as usize..];
            let mut left = area.left;
            while left < area.right {
                let note = row[left as usize];
                let mut right = left + 1;
                while right < area.right && row[right as usize] == note {
                    right += 1;
                }
                visit(Run { y, left, right }, note);
                left = right;
            }
        }
    }
}
