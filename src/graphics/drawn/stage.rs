//! What a window shows: its canvas, with the added shapes above it.

use super::{handle::Drawn, item::Shape, scene::Scene};
use crate::graphics::{Canvas, Key, Point, area::Area, brush::Brush, mirror::SharedMirror};
use std::{cell::RefCell, mem, rc::Rc};

/// A changed box is narrowed in steps of this many pixels.
const NARROWING: i32 = 16;

pub struct Stage {
    mirror: SharedMirror,
    scene: Rc<RefCell<Scene>>,
    area: Area,
    /// Empty until it is first painted.
    frame: Vec<u32>,
}

impl Stage {
    pub fn new(canvas: &mut Canvas) -> Stage {
        let scene = Rc::new(RefCell::new(Scene::new()));
        Stage { mirror: canvas.new_mirror(), scene, area: canvas.area(), frame: Vec::new() }
    }

    /// Starts afresh if the window has been given another canvas.
    pub fn follow(&mut self, canvas: &mut Canvas) {
        if !canvas.has_mirror(&self.mirror) {
            self.frame = Vec::new();
            self.mirror = canvas.new_mirror();
            self.area = canvas.area();
        }
    }

    pub fn add<S: Shape>(&self, shape: S) -> Drawn<S> {
        Drawn::new(Rc::clone(&self.scene), shape)
    }

    /// Returns whether an added entry took the click.
    pub fn click(&self, pixel: Point) -> bool {
        self.scene.borrow_mut().click(pixel)
    }

    pub fn press(&self, key: Key) {
        self.scene.borrow_mut().press(key);
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn frame(&self) -> &[u32] {
        &self.frame
    }

    /// Brings the frame up to date, and returns the boxes of it that may have changed.
    pub fn refresh(&mut self) -> Vec<Area> {
        let mut mirror = self.mirror.lock();
        let mut scene = self.scene.borrow_mut();
        scene.set_coords(mirror.coords);
        scene.damage.add(mem::take(&mut mirror.changed));
        let is_first = self.frame.is_empty();
        self.frame.resize(mirror.pixels.len(), 0);

        let width = self.area.right as usize;
        let mut boxes = scene.damage.take();
        for area in &mut boxes {
            *area = area.within(self.area);
            // A program that clears and draws everything again has often changed very little.
            if scene.is_empty() && !is_first {
                *area = differing_part(*area, &mirror.pixels, &self.frame, width);
            }
            area.copy(&mirror.pixels, &mut self.frame, width);
            Brush::new(&mut self.frame, self.area, None).within(*area, |brush| scene.paint(brush));
        }
        boxes.retain(|area| !area.is_empty());
        boxes
    }

    /// Draws every added shape on a canvas.
    pub fn draw_shapes(&self, canvas: &mut Canvas) {
        for item in self.scene.borrow().items() {
            item.borrow().paint_on(canvas);
        }
    }
}

fn row_range(width: usize, y: i32, left: i32, right: i32) -> std::ops::Range<usize> {
    let row = y as usize * width;
    row + left as usize..row + right as usize
}

/// A box inside `area` that holds every pixel of it where two pictures differ.
fn differing_part(area: Area, new: &[u32], old: &[u32], width: usize) -> Area {
    let differs = |y, left, right| {
        new[row_range(width, y, left, right)] != old[row_range(width, y, left, right)]
    };
    let mut part = Area { left: area.right, top: area.bottom, right: area.left, bottom: area.top };
    for y in area.top..area.bottom {
        if !differs(y, area.left, area.right) {
            continue;
        }
        part.top = part.top.min(y);
        part.bottom = y + 1;
        while differs(y, area.left, part.left) {
            part.left = area.left.max(part.left - NARROWING);
        }
        while differs(y, part.right, area.right) {
            part.right = area.right.min(part.right + NARROWING);
        }
    }
    part.within(area)
}
